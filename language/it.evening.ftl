
## The evening: the table

error-name-other = puoi dare un nome solo al tuo posto
error-name-taken = qui c'è già qualcuno che si chiama { $name }: aggiungi una lettera o un soprannome
error-reclaim-other = puoi riprendere solo il tuo posto
error-timer-real = una partita su un tavolo vero non può avere il timer
table-score-colour = { CAP($colour) }
page-unnamed = { CAP($colour) }
table-score-ai = L'IA
server-evening-moved-on = la serata continua con un'altra partita

## The evening: the page

page-roll = Chi è al tavolo
page-roll-you = tu
page-roll-here = c'è
page-roll-absent = non c'è
page-roll-lent = gioca l'IA
page-roll-resigned = ha abbandonato
page-have-come =
    { $missing ->
        [0] Ci sono tutti.
        [one] Manca ancora una persona.
       *[other] Mancano ancora { $missing } persone.
    }
page-show-codes = Mostra i codici
page-you-resigned = Hai abbandonato, e l'IA continua al tuo posto.
page-you-timed-out = Il tempo è scaduto. L'IA gioca con il { $colour } fino al tuo prossimo turno.
page-reclaim = Riprendo il posto
page-has-resigned = { $name } ha abbandonato. D'ora in poi l'IA gioca con il { $colour }.
page-has-timed-out = { $name } ha finito il tempo: per questo turno l'IA gioca con il { $colour }.
page-missed = Mentre non c'eri, l'IA ha giocato per te a partire dal giro { $round }.
page-next-game = È cominciata una nuova partita.
page-who-are-you = Chi gioca?
page-name-later = Non ora
page-give-name = Scrivi il nome
page-change-name = Cambia il nome
page-evening-score =
    { $games ->
        [one] Vittorie della serata, dopo una partita
       *[other] Vittorie della serata, dopo { $games } partite
    }
page-carry-on = Continua la serata: tieni il punteggio
page-carry-on-shared = Continua la serata: tieni il punteggio e i link di tutti
page-timer = Tempo per muovere, prima che giochi l'IA
page-timer-seconds =
    { $seconds ->
        [one] Un secondo
       *[other] { $seconds } secondi
    }
page-timer-minutes =
    { $minutes ->
        [0] Senza limite
        [one] Un minuto
       *[other] { $minutes } minuti
    }
page-time-left = Tempo rimasto
page-stay-here = Se ci sarà un'altra partita, comincerà qui da sola.
