
## The evening: the table

error-name-other = puoi dare un nome solo al tuo posto
error-name-taken = qui c'è già qualcuno che si chiama { $name }: aggiungi una lettera o un soprannome
error-reclaim-other = puoi riprendere solo il tuo posto
error-timer-real = una partita su un tavolo vero non può avere il timer
table-score-colour = { CAP($colour) }
table-score-ai = L'IA
server-evening-moved-on = la serata continua con un'altra partita
