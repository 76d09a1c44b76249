## The page: notices

page-notices = Avvisi

## The page: the coach, and the main button

page-details = Dettagli
page-got-it = Ho capito
page-hint-step =
    { $count ->
        [1] Suggerimento: { $move }.
       *[other] Suggerimento, passo { $number } di { $count }: { $move }.
    }
page-stay = Resta qui
page-stay-help = Sei qui. Per muoverti scegli una casella accesa. Se resti, la mossa è finita.
page-go-and-end = Vai e finisci il turno
page-ends-the-turn = così il turno finisce
page-leave-undug = Finisci il turno senza scavare?
page-leave-anyway = Non scavare

## The page: the guided games

page-guide = Impara
page-guide-offer = Prima volta? Impara giocando, in cinque minuti.
page-guide-about = Una partita breve, che ti insegna un passo alla volta. Non serve sapere le regole.
page-guide-no-thanks = No, grazie
page-guide-show = Fammi vedere
page-guide-leave = Esci
page-guide-return = Torna alla guida
page-guide-astray = Hai preso un'altra strada. Continua pure, o torna alla guida.
page-guide-lost = Non questa volta
page-guide-won = Hai vinto!
page-guide-play = Gioca una partita vera
page-guide-other = Impara { $game }
page-guide-treasure-sail = La nave rossa è tua. Fa fino a 4 caselle a turno. Scegli la casella con il cerchio giallo per andarci.
page-guide-treasure-temple = Ti servono 4 pezzi di mappa diversi, e ne hai 2. Sbarca sul tempio: ti dà monete e un gettone che dice dove scavare.
page-guide-treasure-pirate = La X è il tuo luogo di scavo, e la vedi solo tu. Sulla strada c'è un pirata. Vagli accanto: hai una palla di cannone!
page-guide-treasure-fire = Questo pirata non ha cannoni: vinci di sicuro. Spara!
page-guide-treasure-site = Affondato! Ora porta l'equipaggio sulla X. La nave ti aspetta a riva.
page-guide-treasure-dig = Scava, e il terzo pezzo di mappa è tuo.
page-guide-treasure-city = L'ultimo pezzo ce l'ha il blu. Preparati a combattere: vai in città, dove fai acquisti e nessuno può attaccarti.
page-guide-treasure-weapon = Compra la pistola: dà +2 al tuo dado nel corpo a corpo.
page-guide-treasure-rob = Vai sulla nave blu. Tirate un dado a testa: chi vince prende tutto quello che porta l'altro.
page-guide-treasure-eldorado = La mappa è completa e mostra El Dorado: sbarca lì per vincere. È vicino, perché i bordi del tabellone si toccano.
page-guide-treasure-next = In una partita vera parti senza pezzi, i pirati possono inseguirti e anche i rivali ti derubano. Deposita il bottino nella tua città, e chiedi un suggerimento quando vuoi.
page-guide-conquest-march = Giochi con il rosso. Templi e teschi ti danno monete. Scegli gli equipaggi nella città rossa, poi il tempio con il cerchio giallo.
page-guide-conquest-skull = Ogni passo usa uno dei tuoi 6 punti movimento. Per un teschio serve una nave: scegli la tua nave, poi il teschio.
page-guide-conquest-capture = Conquisti i punti su cui ti trovi alla fine del turno. Ora finisci gli ordini.
page-guide-conquest-board = Restano tuoi anche se te ne vai. Il prossimo tempio è oltre il mare: scegli gli equipaggi, poi la nave, per salire a bordo.
page-guide-conquest-ferry = Scegli la nave, poi il tempio. La nave porta gli equipaggi, e loro sbarcano.
page-guide-conquest-area = Tre punti con lo stesso numero sono un'area, e un'area completa rende il doppio. Finisci gli ordini e completa l'area 1.
page-guide-conquest-arm = Con due aree complete la partita finisce, ma il blu ha un teschio dell'area 2. Apri il negozio e compra la pistola: +2 al dado.
page-guide-conquest-second-temple = Ora tocca all'area 2. Porta gli equipaggi al suo tempio.
page-guide-conquest-second-skull = Ti restano 3 punti movimento. Porta la nave sul teschio libero.
page-guide-conquest-income = Finisci gli ordini per prenderli tutti e due. I punti ti pagano a ogni giro, e questa rendita è il tuo punteggio.
page-guide-conquest-attack = Un punto occupato si difende come una nave. Vai sul teschio del blu: la pistola ti aiuterà.
page-guide-conquest-win = Finisci gli ordini: decidono i dadi. Se vinci, hai due aree!
page-guide-conquest-next = Vince la rendita più alta. In una partita vera anche i rivali attaccano i tuoi punti: compra altri equipaggi, navi e palle di cannone. Chiedi un suggerimento quando vuoi.
