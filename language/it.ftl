### Italiano. Le variabili e le funzioni sono spiegate in docs/translating.md.

language-name = Italiano

## Lists, and facts that are made of others

list-and =
    { INITIAL($last) ->
        [e] { $others } ed { $last }
       *[other] { $others } e { $last }
    }
list-or = { $others } o { $last }
sentences = { JOIN($parts, " ") }
error-in-english = { $text } (questo messaggio esiste solo in inglese)

## Who. The forms "di", "a" and "da" hold that preposition. "te" is the object, or follows "con", and "contro" follows that word.

colour-r = rosso
    .f = rossa
colour-b = blu
colour-y = giallo
    .f = gialla
colour-g = verde
who-colour = il { $colour }
    .heading = { $colour }
    .di = del { $colour }
    .a = al { $colour }
    .da = dal { $colour }
who-named = { $name } ({ $colour })
    .di = di { $name } ({ $colour })
    .a =
        { INITIAL($name) ->
            [a] ad { $name } ({ $colour })
           *[other] a { $name } ({ $colour })
        }
    .da = da { $name } ({ $colour })
who-you = tu
    .te = te
    .contro = di te
    .di = di te
    .a = a te
    .da = da te
who-stand-in = l'IA al posto del { $colour }
    .di = dell'IA al posto del { $colour }
    .a = all'IA al posto del { $colour }
    .da = dall'IA al posto del { $colour }
who-ship = la nave vuota { FORM($seat, "di") }
    .di = della nave vuota { FORM($seat, "di") }
    .a = alla nave vuota { FORM($seat, "di") }
    .da = dalla nave vuota { FORM($seat, "di") }
who-your-ship = la tua nave vuota
    .di = della tua nave vuota
    .a = alla tua nave vuota
    .da = dalla tua nave vuota
who-pirate = il pirata { $number }
    .heading = pirata { $number }
    .di = del pirata { $number }
    .a = al pirata { $number }
    .da = dal pirata { $number }
who-galleon = il galeone spagnolo
    .heading = galeone spagnolo
    .di = del galeone spagnolo
    .a = al galeone spagnolo
    .da = dal galeone spagnolo
who = { $seat }
who-heading = { CAP(FORM($seat, "heading")) }

## What

to-cell =
    { INITIAL($cell) ->
        [a] ad { $cell }
       *[other] a { $cell }
    }
at-odds =
    { HUNDREDTHS($odds) ->
        [0] allo 0%
        [1] all'1%
        [8] all'8%
        [11] all'11%
        [80] all'80%
        [81] all'81%
        [82] all'82%
        [83] all'83%
        [84] all'84%
        [85] all'85%
        [86] all'86%
        [87] all'87%
        [88] all'88%
        [89] all'89%
       *[other] al { PERCENT($odds) }
    }
from-odds =
    { HUNDREDTHS($other_odds) ->
        [0] dallo 0%
        [1] dall'1%
        [8] dall'8%
        [11] dall'11%
        [80] dall'80%
        [81] dall'81%
        [82] dall'82%
        [83] dall'83%
        [84] dall'84%
        [85] dall'85%
        [86] dall'86%
        [87] dall'87%
        [88] dall'88%
        [89] dall'89%
       *[other] dal { PERCENT($other_odds) }
    }
game-treasure = Mappa del tesoro
game-conquest = Conquista dei Caraibi
face-skull = il teschio ({ $number })
goods = { $goods }
goods-nothing = niente
goods-gold = { coins }
goods-pieces =
    { COUNT($numbers) ->
        [one] il pezzo di mappa { $numbers }
       *[other] i pezzi di mappa { $numbers }
    }
goods-tokens =
    { COUNT($tokens) ->
        [one] il gettone { $tokens }
       *[other] i gettoni { $tokens }
    }
coins =
    { $gold ->
        [one] 1 moneta
       *[other] { $gold } monete
    }
ships =
    { $ships ->
        [one] 1 nave
       *[other] { $ships } navi
    }
crews =
    { $crews ->
        [one] 1 equipaggio
       *[other] { $crews } equipaggi
    }
group =
    { $ships ->
        [0]
            { $crews ->
                [0] nessuna unità
               *[other] { crews }
            }
       *[other]
            { $crews ->
                [0] { ships }
               *[other] { ships } e { crews }
            }
    }

## Cards

card = { $card }
card-named-cannonball = palla di cannone
card-named-camouflage = mimetizzazione
card-named-cutlass = sciabola
card-named-pistol = pistola
card-named-blunderbuss = trombone
card-named-spyglass = cannocchiale
card-named-swivel = spingarda
card-named-culverin = colubrina
card-effect =
    { COUNT($parts) ->
        [0] nessun effetto
       *[other] { $parts }
    }
card-effect-cannonball = un colpo a distanza
card-effect-camouflage = nessuno può sparare a un tuo equipaggio a terra
card-effect-melee = +{ $bonus } nel corpo a corpo
card-effect-ranged = +{ $bonus } a distanza

## Questions

question-move = Dove vai?
question-business = Sei in { $cell } e porti con te { $goods }. Che cosa fai?
question-business-empty = Sei in { $cell }, a mani vuote. Che cosa fai?
question-bribe = { CAP($enemy) } ti ha raggiunto. Lo paghi per mandarlo via?
question-fire = { CAP($enemy) } è a tiro, in { $cell }. Spari?
question-fire-back = { CAP($enemy) } ti spara da { $cell }. Rispondi al fuoco?
question-fire-first = { CAP($enemy) } ora è a tiro, in { $cell }, e non ha sparato. Spari tu?
question-orders =
    { $steps ->
        [one] Hai 1 punto movimento e { coins }. Quali sono i tuoi ordini?
       *[other] Hai { $steps } punti movimento e { coins }. Quali sono i tuoi ordini?
    }
question-gunnery =
    { $count ->
        [one] Hai 1 palla di cannone. Apri il fuoco?
       *[other] Hai { $count } palle di cannone. Apri il fuoco?
    }
question-answer = { CAP($enemy) } spara da { $start } contro le tue forze in { $cell }. Rispondi al fuoco?
question-spin = Gira la freccia della bussola. Quale colore indica sul cerchio interno, e chi gioca per primo?
question-eldorado = Gira la carta mappa. Dov'è El Dorado?
question-token =
    { WHO($seat) ->
        [you] Quale zona c'è sul retro del gettone che peschi?
       *[other] Quale zona c'è sul retro del gettone che pesca { $seat }?
    }
question-die =
    { WHO($seat) ->
        [you] Che cosa esce sul tuo dado per le monete del tempio?
       *[other] Che cosa esce sul dado { FORM($seat, "di") } per le monete del tempio?
    }
question-roll = Che cosa esce { FORM($attacker, "a") } e che cosa { FORM($defender, "a") }? Se i totali sono uguali, si rilancia.

## Options

option-spin =
    { WHO($seat) ->
        [you] { CAP($colour) } sul cerchio interno; cominci tu
       *[other] { CAP($colour) } sul cerchio interno; comincia { $seat }
    }
option-eldorado = El Dorado è in { $cell }
option-token = Zona { $zone }
option-die = { CAP($face) }
option-roll = { CAP(FORM($attacker, "heading")) }: { $attacker_face }; { FORM($defender, "heading") }: { $defender_face }
option-stay = Resta in { $cell }
option-sail = Naviga fino { to-cell }
option-board = Sali sulla nave in { $cell }
option-board-and-sail = Sali a bordo e naviga fino { to-cell }
option-sail-empty = Porta la nave vuota in { $cell }
option-land = Lascia la nave in { $ship } e vai in { $cell }
option-walk = Vai in { $cell }, la nave resta in { $ship }
option-cross = Vai in { $cell }, la nave va in { $ship }
option-bribe = Paga { coins }
option-fight = Combatti
option-fire = Spara una palla di cannone
option-fire-at = Spara da { $start } verso { $cell }
option-hold = Non sparare
option-dig = Scava con il gettone { $token } e prendi il pezzo di mappa { $piece }
option-store = Deposita { $goods }
option-take = Riprendi { $goods }
option-end-turn = Finisci il turno
option-end-orders = Fine degli ordini
option-buy-card = Compra la carta { $card } per { coins }
option-buy-ship = Compra una nave in { $cell } per { coins }
option-buy-crew = Compra un equipaggio in { $cell } per { coins }
option-step = Muovi { group } da { $start } { to-cell }
option-march = Muovi { group } fino { to-cell }
option-march-ferried = Muovi { crews } fino { to-cell }, con un passaggio su { ships }
option-plan = { $about }, poi { JOIN(LOWER($parts), ", poi ") }

## What an option brings

detail-eldorado = El Dorado
detail-wins = El Dorado: con la tua mappa vinci la partita
detail-site =
    { COUNT($tokens) ->
        [one] il luogo di scavo del gettone { $tokens }
       *[other] il luogo di scavo dei gettoni { $tokens }
    }
detail-temple = un tempio pieno
detail-own-city = la tua città: negozio e deposito
detail-city = la città { FORM($colour, "f") }: negozio
detail-coins = { coins }
detail-no-ball = non ti restano palle di cannone per { OR($enemies) }
detail-threats =
    { COUNT($enemies) ->
        [one] { $enemies } può raggiungere la tua nave
       *[other] { $enemies } possono raggiungere la tua nave
    }
detail-one-defeat = se un pirata batte il tuo equipaggio, perdi la partita
detail-bribe = il pirata smette di inseguirti e torna al suo teschio
detail-new-piece = ti manca
detail-old-piece = ce l'hai già
detail-take = solo come prima azione qui
detail-keeps-ball = conservi la palla di cannone
detail-no-more-shots = niente più colpi in questo turno
detail-if-beaten = se perdi, { $about }
detail-beaten = il colpo va a segno: { $about }
detail-beaten-if-fired-at = se il nemico spara, { $about }
detail-point-of-area = { $about } dell'area { $area }
detail-not-taken = non conquisti { $cells }: un'unità deve finire lì il turno
stakes-goods = perdi tutto quello che porti con te e riparti dal tuo porto
stakes-ship = la tua nave vuota torna al porto, e l'equipaggio tiene quello che ha
stakes-game = la partita è persa
stakes-unit =
    { $unit ->
        [ship] perdi una nave in { $cell }
        [crew] perdi un equipaggio in { $cell }
       *[point] perdi il punto strategico in { $cell }
    }
point-free =
    { $terrain ->
        [city] una città libera
        [temple] un tempio libero
       *[skull] un teschio libero
    }
point-held =
    { WHO($seat) ->
        [you]
            { $terrain ->
                [city] la tua città
                [temple] il tuo tempio
               *[skull] il tuo teschio
            }
       *[other]
            { $terrain ->
                [city] una città { FORM($seat, "di") }
                [temple] un tempio { FORM($seat, "di") }
               *[skull] un teschio { FORM($seat, "di") }
            }
    }

## Fights

fight-melee = corpo a corpo con { FORM($enemy, "te") }: vinci { at-odds }
fight-hopeless = corpo a corpo con { FORM($enemy, "te") }: non puoi vincere
fight-duel = duello a cannonate con { FORM($enemy, "te") }: vinci { at-odds }
fight-sure-shot = un colpo a cui { $enemy } non può rispondere: vinci tu
fight-shot-at = { $enemy } può spararti, e tu non puoi rispondere
fight-shot-at-spent = { $enemy } può spararti, e tu hai finito le palle di cannone
fight-then = poi { $about }

## Objectives

objective-marooned = Il tuo equipaggio è rimasto a terra: porta la nave vuota alla sua isola.
objective-solo = Attenzione ai pirati: basta una sconfitta e la partita finisce.
objective-eldorado = Hai la mappa: per vincere, finisci un turno a El Dorado, in { $cell }.
objective-keep-map = Hai la mappa: tienila fino all'inizio del tuo prossimo turno, e si scoprirà dov'è El Dorado.
objective-stop = { CAP($enemy) } ha la mappa: batti il suo equipaggio, ora in { $cell }, prima che arrivi a El Dorado.
objective-stop-before = { CAP($enemy) } ha la mappa: batti il suo equipaggio, ora in { $start }, prima che arrivi in { $cell }.
objective-waylay = { CAP($enemy) } ha la mappa, ma in { $cell } non si può combattere: preparati a quando uscirà.
objective-fetch-map = Riprendi i pezzi depositati nella tua città, in { $cell }: con quelli hai la mappa.
objective-progress =
    { $count ->
        [one] hai 1 pezzo su { $needed }
       *[other] hai { $count } pezzi su { $needed }
    }
objective-dig = Porta l'equipaggio in { OR($cells) } e scava per trovare un pezzo di mappa ({ objective-progress }).
objective-fetch-token = Riprendi il gettone depositato nella tua città, in { $cell }, poi vai a scavare ({ objective-progress }).
objective-rob = Batti { OR($enemies) } per prendere un pezzo che ti manca ({ objective-progress }).
objective-rob-only = Hai già tutti i pezzi che restano da scavare: batti { OR($enemies) } per prenderne uno che ti manca ({ objective-progress }).
objective-wait = Un pezzo che ti manca ce l'ha { OR($enemies) }, ma in città e in porto non si combatte: armati e aspetta ({ objective-progress }).
objective-temple-in-reach = Vai in un tempio pieno per avere un gettone e delle monete; puoi già arrivare in { $cell } ({ objective-progress }).
objective-temple = Vai in un tempio pieno per avere un gettone e delle monete; il più vicino è in { $cell } ({ objective-progress }).
objective-gather = I templi sono tutti vuoti: raccogli monete, compra carte e deruba il prossimo che scava ({ objective-progress }).
objective-areas-progress =
    { $count ->
        [one] hai 1 area completa; con { $needed } la partita finisce
       *[other] hai { $count } aree complete; con { $needed } la partita finisce
    }
objective-keep-areas =
    { $count ->
        [one] Hai 1 area completa su { $limit }: resisti fino alla fine del giro.
       *[other] Hai { $count } aree complete su { $limit }: resisti fino alla fine del giro.
    }
objective-take-points = Conquista i templi con gli equipaggi e i teschi con le navi, e completa le loro aree ({ objective-areas-progress }).
objective-complete = Completa l'area { $area }: conquista { $cells } ({ objective-areas-progress }).

## The log

log-round = Comincia il giro { $round }.
log-spin =
    { WHO($seat) ->
        [you] La bussola indica il { $colour }: cominci tu.
       *[other] La bussola indica il { $colour }: comincia { $seat }.
    }
log-spin-unseated =
    { WHO($seat) ->
        [you] La bussola indica il { $colour }, che non è in gioco, quindi decide un cerchio più esterno: cominci tu.
       *[other] La bussola indica il { $colour }, che non è in gioco, quindi decide un cerchio più esterno: comincia { $seat }.
    }
log-turn = Tocca { FORM($seat, "a") }.
log-roll = { CAP($about) }; { $other }.
log-throw =
    { WHO($fighter) ->
        [you] tu ottieni { $face }
       *[other] { $fighter } ottiene { $face }
    }
log-throw-with-bonus =
    { WHO($fighter) ->
        [you] tu ottieni { $face } + { $bonus } = { $count }
       *[other] { $fighter } ottiene { $face } + { $bonus } = { $count }
    }
log-buy-card =
    { WHO($seat) ->
        [you] Compri la carta { $card } ({ $about }) per { coins }.
       *[other] { CAP($seat) } compra la carta { $card } ({ $about }) per { coins }.
    }
log-galleon-placed = Il galeone spagnolo compare in { $cell }.
log-eldorado = Si gira la carta mappa: El Dorado è in { $cell }.
log-route =
    { WHO($fighter) ->
        [you] { CAP($parts) }.
       *[other] { CAP($fighter) } { $parts }.
    }
log-route-with-coins =
    { WHO($fighter) ->
        [you] { CAP($parts) }, raccogliendo { coins }.
       *[other] { CAP($fighter) } { $parts }, raccogliendo { coins }.
    }
log-route-of-galleon = Il galeone spagnolo { $parts }, lasciando monete nella sua scia.
leg-stay =
    { WHO($fighter) ->
        [you] resti in { $cell }
       *[other] resta in { $cell }
    }
leg-sail =
    { WHO($fighter) ->
        [you] navighi fino { to-cell }
       *[other] naviga fino { to-cell }
    }
leg-land =
    { WHO($fighter) ->
        [you] sbarchi in { $cell }
       *[other] sbarca in { $cell }
    }
leg-walk =
    { WHO($fighter) ->
        [you] cammini fino { to-cell }
       *[other] cammina fino { to-cell }
    }
leg-board =
    { WHO($fighter) ->
        [you] sali sulla nave in { $cell }
       *[other] sale sulla nave in { $cell }
    }
log-meeting =
    { WHO($attacker) ->
        [you] Attacchi { $defender }.
       *[other]
            { WHO($defender) ->
                [you] { CAP($attacker) } ti attacca.
               *[other] { CAP($attacker) } attacca { $defender }.
            }
    }
log-meeting-at-range =
    { WHO($attacker) ->
        [you] Arrivi a tiro { FORM($defender, "di") }.
       *[other]
            { WHO($defender) ->
                [you] { CAP($attacker) } ti arriva a tiro.
               *[other] { CAP($attacker) } arriva a tiro { FORM($defender, "di") }.
            }
    }
log-fire =
    { WHO($fighter) ->
        [you] Spari.
       *[other] { CAP($fighter) } spara.
    }
log-hold =
    { WHO($fighter) ->
        [you] Non spari.
       *[other] { CAP($fighter) } non spara.
    }
log-sunk = { CAP($fighter) } affonda.
log-bribe =
    { WHO($seat) ->
        [you] Paghi { coins } { FORM($enemy, "a") }, che torna al suo teschio.
       *[other] { CAP($seat) } paga { coins } { FORM($enemy, "a") }, che torna al suo teschio.
    }
log-beaten =
    { WHO($winner) ->
        [you] Batti { $loser }.
       *[other]
            { WHO($loser) ->
                [you] { CAP($winner) } ti batte.
               *[other] { CAP($winner) } batte { $loser }.
            }
    }
log-loot =
    { WHO($winner) ->
        [you] Prendi { $goods }.
       *[other] { CAP($winner) } prende { $goods }.
    }
log-no-loot = Non c'è niente da prendere.
log-bounty =
    { WHO($seat) ->
        [you]
            { $gold ->
                [0] Non ricevi nessuna ricompensa.
               *[other] Ricevi una ricompensa di { coins }.
            }
       *[other]
            { $gold ->
                [0] { CAP($seat) } non riceve nessuna ricompensa.
               *[other] { CAP($seat) } riceve una ricompensa di { coins }.
            }
    }
log-sent-home =
    { WHO($fighter) ->
        [you] Torni al tuo porto, in { $cell }.
       *[other] { CAP($fighter) } riparte da { $cell }.
    }
log-chase =
    { WHO($seat) ->
        [you] { CAP($enemy) } comincia a inseguirti.
       *[other] { CAP($enemy) } comincia a inseguire { $seat }.
    }
log-token =
    { WHO($seat) ->
        [you] Saccheggi il tempio in { $cell } e peschi il gettone { $token }.
       *[other] { CAP($seat) } saccheggia il tempio in { $cell } e pesca il gettone { $token }.
    }
log-token-with-zone =
    { WHO($seat) ->
        [you] Saccheggi il tempio in { $cell } e peschi il gettone { $token }, della zona { $zone }.
       *[other] { CAP($seat) } saccheggia il tempio in { $cell } e pesca il gettone { $token }, della zona { $zone }.
    }
log-die =
    { WHO($seat) ->
        [you] Esce { $face }: trovi { coins }.
       *[other] Esce { $face }: { $seat } trova { coins }.
    }
log-dig =
    { WHO($seat) ->
        [you] Scavi in { $cell } con il gettone { $token } e prendi il pezzo di mappa { $piece }.
       *[other] { CAP($seat) } scava in { $cell } con il gettone { $token } e prende il pezzo di mappa { $piece }.
    }
log-take =
    { WHO($seat) ->
        [you] Riprendi tutto dal deposito.
       *[other] { CAP($seat) } riprende tutto dal deposito.
    }
log-store =
    { WHO($seat) ->
        [you] Depositi { $goods }.
       *[other] { CAP($seat) } deposita { $goods }.
    }
log-lull =
    { $needed ->
        [one] La caccia al tesoro è ferma da un po': per una mappa ora basta 1 pezzo.
       *[other] La caccia al tesoro è ferma da un po': per una mappa ora bastano { $needed } pezzi.
    }
log-level = Comincia il livello { $level }: i templi si riempiono, ci sono quattro nuovi pezzi di mappa da trovare e i pirati diventano più forti.
log-step =
    { WHO($seat) ->
        [you] Muovi { group } da { $start } { to-cell }.
       *[other] { CAP($seat) } muove { group } da { $start } { to-cell }.
    }
log-buy-crew =
    { WHO($seat) ->
        [you] Compri un equipaggio in { $cell } per { coins }.
       *[other] { CAP($seat) } compra un equipaggio in { $cell } per { coins }.
    }
log-buy-ship =
    { WHO($seat) ->
        [you] Compri una nave in { $cell } per { coins }.
       *[other] { CAP($seat) } compra una nave in { $cell } per { coins }.
    }
log-shot =
    { WHO($seat) ->
        [you] Spari da { $start } contro { FORM($enemy, "contro") }, in { $cell }.
       *[other] { CAP($seat) } spara da { $start } contro { FORM($enemy, "contro") }, in { $cell }.
    }
log-fire-back =
    { WHO($seat) ->
        [you] Rispondi al fuoco.
       *[other] { CAP($seat) } risponde al fuoco.
    }
log-melee =
    { WHO($seat) ->
        [you] Combatti contro { FORM($enemy, "contro") } in { $cell }.
       *[other] { CAP($seat) } combatte contro { FORM($enemy, "contro") } in { $cell }.
    }
log-loss =
    { WHO($seat) ->
        [you]
            { $unit ->
                [ship] Perdi una nave in { $cell }.
                [crew] Perdi un equipaggio in { $cell }.
               *[point] Perdi il punto strategico in { $cell }.
            }
       *[other]
            { $unit ->
                [ship] { CAP($seat) } perde una nave in { $cell }.
                [crew] { CAP($seat) } perde un equipaggio in { $cell }.
               *[point] { CAP($seat) } perde il punto strategico in { $cell }.
            }
    }
log-area-broken =
    { WHO($seat) ->
        [you] Perdi il punto strategico in { $cell }, e l'area { $area } non è più completa.
       *[other] { CAP($seat) } perde il punto strategico in { $cell }, e l'area { $area } non è più completa.
    }
log-capture =
    { WHO($seat) ->
        [you] Conquisti il punto strategico in { $cell }.
       *[other] { CAP($seat) } conquista il punto strategico in { $cell }.
    }
log-area-completed =
    { WHO($seat) ->
        [you] Conquisti il punto strategico in { $cell } e completi l'area { $area }.
       *[other] { CAP($seat) } conquista il punto strategico in { $cell } e completa l'area { $area }.
    }
log-income =
    { WHO($seat) ->
        [you] Incassi { coins }.
       *[other] { CAP($seat) } incassa { coins }.
    }

## Results

verdict =
    { WHO($winners) ->
        [nobody] la partita è persa
        [you] vinci tu
        [several] { $winners } vincono a pari merito
        [you-and-others] { $winners } vincete a pari merito
       *[other] vince { $winners }
    }
result-eldorado = La mappa è arrivata a El Dorado: { verdict }.
result-limit = Si è giocato l'ultimo giro: { verdict }.
result-sunk = Un pirata ha battuto l'equipaggio: { verdict }.
result-areas =
    { WHO($seat) ->
        [you] Hai più della metà delle aree, quindi la partita finisce: { verdict }.
       *[other] { CAP($seat) } ha più della metà delle aree, quindi la partita finisce: { verdict }.
    }
result-elimination =
    { WHO($seats) ->
        [you] Non hai più niente, quindi la partita finisce: { verdict }.
        [several] { CAP($seats) } non hanno più niente, quindi la partita finisce: { verdict }.
        [you-and-others] { CAP($seats) } non avete più niente, quindi la partita finisce: { verdict }.
       *[other] { CAP($seats) } non ha più niente, quindi la partita finisce: { verdict }.
    }
result-score =
    { WHO($seat) ->
        [you] tu hai { $count }
       *[other] { $seat } ha { $count }
    }
result-incomes = Conta la rendita: { $parts }.
result-gold-level = Anche le monete sono pari.
result-gold = A parità di rendita decidono le monete: { $parts }.
result-double =
    { WHO($seat) ->
        [you] I tuoi punti strategici rendono il doppio dove formano un'area completa.
       *[other] I punti strategici { FORM($seat, "di") } rendono il doppio dove formano un'area completa.
    }
result-awarded =
    { WHO($winners) ->
        [nobody] la partita è persa
       *[other] la vittoria va { FORM($winners, "a") }
    }
result-adjudicated = L'arbitro ha chiuso la partita: { result-awarded }.
result-resigned =
    { WHO($seat) ->
        [you] Hai abbandonato: { result-awarded }.
       *[other] { CAP($seat) } ha abbandonato: { result-awarded }.
    }
result-forfeited =
    { $reason ->
        [crash] { CAP($seat) } perde a tavolino, perché il suo motore si è bloccato: { result-awarded }.
        [hang] { CAP($seat) } perde a tavolino, perché il suo motore non risponde più: { result-awarded }.
        [flood] { CAP($seat) } perde a tavolino, perché il suo motore ha scritto troppo: { result-awarded }.
        [time] { CAP($seat) } perde a tavolino, perché ha finito il tempo: { result-awarded }.
        [illegal] { CAP($seat) } perde a tavolino, perché ha giocato una mossa non permessa: { result-awarded }.
        [refusal] { CAP($seat) } perde a tavolino, perché il suo motore ha rifiutato un comando: { result-awarded }.
       *[other] { CAP($seat) } perde a tavolino: { result-awarded }.
    }
result-had-resigned =
    { WHO($seats) ->
        [you] Avevi abbandonato.
        [several] { CAP($seats) } avevano abbandonato.
        [you-and-others] { CAP($seats) } avevate abbandonato.
       *[other] { CAP($seats) } aveva abbandonato.
    }
headline-unfinished = In corso
headline =
    { $reason ->
        [resignation] { CAP(verdict) } per abbandono
        [forfeit] { CAP(verdict) } a tavolino
        [adjudication] { CAP(verdict) } per decisione dell'arbitro
       *[other] { CAP(verdict) }
    }

## Why an event is not allowed. The rule's number is that of docs/rules.md.

refusal-of = { $event }: { $about }
refusal-in-list = evento { $count }, { $event }: { $about }
refusal-unexplained = ora non è permesso
refusal-over = la partita è finita ({ $rule })
refusal-no-choice = non è una delle scelte possibili ora ({ $rule })
refusal-awaits-spin = ora bisogna girare la freccia della bussola ({ $rule })
refusal-awaits-roll = ora bisogna lanciare i dadi del combattimento ({ $rule })
refusal-awaits-eldorado = ora bisogna scoprire dov'è El Dorado ({ $rule })
refusal-awaits-token = ora bisogna pescare un gettone ({ $rule })
refusal-awaits-die = ora bisogna lanciare il dado del tempio ({ $rule })
refusal-awaits-move =
    { WHO($seat) ->
        [you] ora devi muovere ({ $rule })
       *[other] ora { $seat } deve muovere ({ $rule })
    }
refusal-awaits-bribe =
    { WHO($seat) ->
        [you] ora devi scegliere se pagare o combattere ({ $rule })
       *[other] ora { $seat } deve scegliere se pagare o combattere ({ $rule })
    }
refusal-awaits-fire =
    { WHO($seat) ->
        [you] ora devi scegliere se sparare o no ({ $rule })
       *[other] ora { $seat } deve scegliere se sparare o no ({ $rule })
    }
refusal-awaits-business =
    { WHO($seat) ->
        [you] ora puoi solo scavare, comprare, usare il deposito o finire il turno ({ $rule })
       *[other] ora { $seat } può solo scavare, comprare, usare il deposito o finire il turno ({ $rule })
    }
refusal-awaits-orders =
    { WHO($seat) ->
        [you] ora puoi solo dare un ordine o chiudere gli ordini ({ $rule })
       *[other] ora { $seat } può solo dare un ordine o chiudere gli ordini ({ $rule })
    }
refusal-awaits-gunnery =
    { WHO($seat) ->
        [you] ora devi scegliere un bersaglio o rinunciare a sparare ({ $rule })
       *[other] ora { $seat } deve scegliere un bersaglio o rinunciare a sparare ({ $rule })
    }
refusal-off-the-board = { $cell } non è sul tabellone ({ $rule })
refusal-not-seated = il { $colour } non è in gioco, quindi non può cominciare ({ $rule })
refusal-seated = il { $colour } è in gioco, quindi deve cominciare ({ $rule })
refusal-no-face = sul dado non c'è { $face }, ma solo { $faces } ({ $rule })
refusal-tie = con i bonus è un pareggio, e in caso di pareggio si rilancia ({ $rule })
refusal-no-card = questa carta non esiste; i codici delle carte sono { $names } ({ $rule })
refusal-card-limit =
    { WHO($seat) ->
        [you] il limite per la carta { $card } è { $limit }, e l'hai già raggiunto ({ $rule })
       *[other] il limite per la carta { $card } è { $limit }, e { $seat } l'ha già raggiunto ({ $rule })
    }
refusal-card-price =
    { WHO($seat) ->
        [you]
            { $price ->
                [one] la carta { $card } costa 1 moneta, e tu ne hai { $gold } ({ $rule })
               *[other] la carta { $card } costa { $price } monete, e tu ne hai { $gold } ({ $rule })
            }
       *[other]
            { $price ->
                [one] la carta { $card } costa 1 moneta, e { $seat } ne ha { $gold } ({ $rule })
               *[other] la carta { $card } costa { $price } monete, e { $seat } ne ha { $gold } ({ $rule })
            }
    }
refusal-no-shop = le carte si comprano solo in città ({ $rule })
refusal-eldorado = { $cell } non è né giungla né tempio ({ $rule })
refusal-ship-on-land = { $cell } è terra: scrivi prima la casella della nave e poi quella dell'equipaggio, così: NAVE/EQUIPAGGIO ({ $rule })
refusal-crew-at-sea = { $cell } è mare, quindi l'equipaggio non può sbarcare lì ({ $rule })
refusal-marooned = la nave è lontana dall'isola, e l'equipaggio non può salire a bordo ({ $rule })
refusal-marooned-both = chi è senza nave muove l'equipaggio oppure la nave vuota, non tutti e due ({ $rule })
refusal-too-far =
    { $steps ->
        [one] { $cell } è a più di 1 passo ({ $rule })
       *[other] { $cell } è a più di { $steps } passi ({ $rule })
    }
refusal-berth = l'equipaggio può arrivare in { $cell } solo con la nave in { OR($cells) } ({ $rule })
refusal-token-drawn = in questo livello il gettone della zona { $zone } è già stato pescato ({ $rule })
refusal-zone-at-sea = nella zona { $zone } non c'è terra, quindi il suo gettone non si usa ({ $rule })
refusal-token-not-carried =
    { WHO($seat) ->
        [you] non hai con te il gettone { $token } ({ $rule })
       *[other] { $seat } non ha con sé il gettone { $token } ({ $rule })
    }
refusal-piece-not-carried =
    { WHO($seat) ->
        [you] non hai con te il pezzo di mappa { $piece } ({ $rule })
       *[other] { $seat } non ha con sé il pezzo di mappa { $piece } ({ $rule })
    }
refusal-piece-gone = il pezzo di mappa { $piece } non è tra quelli da scavare ({ $rule })
refusal-not-the-site = { $cell } non è il luogo di scavo del gettone { $token } ({ $rule })
refusal-not-own-city =
    { WHO($seat) ->
        [you] puoi usare il deposito solo nella città { FORM($colour, "f") } ({ $rule })
       *[other] { $seat } può usare il deposito solo nella città { FORM($colour, "f") } ({ $rule })
    }
refusal-nothing-stored =
    { WHO($seat) ->
        [you] non hai niente in deposito ({ $rule })
       *[other] { $seat } non ha niente in deposito ({ $rule })
    }
refusal-take-first = si può riprendere dal deposito solo come prima azione ({ $rule })
refusal-gold-to-store =
    { WHO($seat) ->
        [you] hai con te { coins }: si deposita almeno 1 moneta, e non più di quelle che si hanno ({ $rule })
       *[other] { $seat } ha con sé { coins }: si deposita almeno 1 moneta, e non più di quelle che si hanno ({ $rule })
    }
refusal-no-movement =
    { WHO($seat) ->
        [you] non hai più punti movimento ({ $rule })
       *[other] { $seat } non ha più punti movimento ({ $rule })
    }
refusal-too-few-units =
    { WHO($seat) ->
        [you] in { $cell } non hai abbastanza unità: ci sono { ships } e { crews } ({ $rule })
       *[other] in { $cell } { $seat } non ha abbastanza unità: ci sono { ships } e { crews } ({ $rule })
    }
refusal-contested = in { $cell } c'è un nemico, quindi nessuna unità può andarsene ({ $rule })
refusal-ships-at-sea = { $cell } è terra, e le navi restano in mare ({ $rule })
refusal-not-one-step = { $cell } non è a un passo da { $start } ({ $rule })
refusal-no-ship = un equipaggio va in mare solo su una nave del suo colore, e in { $cell } non ce ne sono ({ $rule })
refusal-crews-adrift = in { $cell } resterebbero degli equipaggi in mare senza nave ({ $rule })
refusal-crowded =
    { $count ->
        [one] in { $cell } ci sarebbe { $count } unità, e il limite è { $limit } ({ $rule })
       *[other] in { $cell } ci sarebbero { $count } unità, e il limite è { $limit } ({ $rule })
    }
refusal-not-a-held-city =
    { WHO($seat) ->
        [you] { $cell } non è una tua città ({ $rule })
       *[other] { $cell } non è una città { FORM($seat, "di") } ({ $rule })
    }
refusal-not-a-held-port =
    { WHO($seat) ->
        [you] { $cell } non è il porto di una tua città ({ $rule })
       *[other] { $cell } non è il porto di una città { FORM($seat, "di") } ({ $rule })
    }
refusal-enemy-in-port = nel porto in { $cell } c'è un nemico ({ $rule })
refusal-unit-price =
    { WHO($seat) ->
        [you]
            { $unit ->
                [ship]
                    { $price ->
                        [one] una nave costa 1 moneta, e tu ne hai { $gold } ({ $rule })
                       *[other] una nave costa { $price } monete, e tu ne hai { $gold } ({ $rule })
                    }
               *[crew]
                    { $price ->
                        [one] un equipaggio costa 1 moneta, e tu ne hai { $gold } ({ $rule })
                       *[other] un equipaggio costa { $price } monete, e tu ne hai { $gold } ({ $rule })
                    }
            }
       *[other]
            { $unit ->
                [ship]
                    { $price ->
                        [one] una nave costa 1 moneta, e { $seat } ne ha { $gold } ({ $rule })
                       *[other] una nave costa { $price } monete, e { $seat } ne ha { $gold } ({ $rule })
                    }
               *[crew]
                    { $price ->
                        [one] un equipaggio costa 1 moneta, e { $seat } ne ha { $gold } ({ $rule })
                       *[other] un equipaggio costa { $price } monete, e { $seat } ne ha { $gold } ({ $rule })
                    }
            }
    }
refusal-ship-limit =
    { WHO($seat) ->
        [you] hai già { ships }, che è il massimo ({ $rule })
       *[other] { $seat } ha già { ships }, che è il massimo ({ $rule })
    }
refusal-crew-limit =
    { WHO($seat) ->
        [you] hai già { crews }, che è il massimo ({ $rule })
       *[other] { $seat } ha già { crews }, che è il massimo ({ $rule })
    }
refusal-no-guns =
    { WHO($seat) ->
        [you] in { $cell } non hai né una nave né un punto strategico da cui sparare ({ $rule })
       *[other] in { $cell } { $seat } non ha né una nave né un punto strategico da cui sparare ({ $rule })
    }
refusal-not-next-to = { $cell } non è accanto a { $start } ({ $rule })
refusal-no-enemy = in { $cell } non ci sono nemici ({ $rule })
refusal-contested-shot = non si spara da una casella contesa, né verso una casella contesa ({ $rule })
refusal-camouflage = la mimetizzazione nasconde gli equipaggi in { $cell } ({ $rule })

## What a move is for

purpose =
    { COUNT($parts) ->
        [0] prendi tempo
       *[other] { JOIN($parts, "; ") }
    }
some-turns =
    { $turns ->
        [one] un turno
       *[other] { $turns } turni
    }
some-steps =
    { $steps ->
        [one] un passo
       *[other] { $steps } passi
    }
purpose-turns-from = a { some-turns } { FORM($about, "da") }
purpose-steps-from = a { some-steps } { FORM($about, "da") }
purpose-nearer = { some-steps } più vicino { FORM($about, "a") }
purpose-keeps-ball = conservi la palla di cannone
purpose-loses-unarmed = perdi il combattimento senza sparare
purpose-loses-if-fired-at = perdi il combattimento se il nemico spara
purpose-stays-marooned = l'equipaggio resta senza nave
purpose-rescue = vai a riprendere l'equipaggio
purpose-escapes = in questo giro nessun pirata raggiunge la tua nave
purpose-coins = raccogli { coins }
purpose-eldorado = arrivi a El Dorado con la mappa
purpose-site = arrivi al tuo luogo di scavo
purpose-temple = arrivi in un tempio pieno, con un gettone e delle monete
purpose-storage = arrivi nella tua città, dove hai depositato { $goods }
purpose-shop = arrivi in una città con { coins } da spendere
purpose-within-reach =
    { COUNT($enemies) ->
        [one] { $enemies } può raggiungerti
       *[other] { $enemies } possono raggiungerti
    }
purpose-ship-within-reach =
    { COUNT($enemies) ->
        [one] { $enemies } può raggiungere la tua nave vuota
       *[other] { $enemies } possono raggiungere la tua nave vuota
    }
purpose-out-of-reach =
    { COUNT($enemies) ->
        [one] { $enemies } non può raggiungerti
       *[other] { $enemies } non possono raggiungerti
    }
purpose-old-piece = un pezzo che hai già
purpose-new-piece = un pezzo nuovo: così ne hai { $count } su { $needed }
purpose-safe = al sicuro dai ladri
purpose-idle = non serve a niente finché resta in deposito
purpose-take = quello che è in deposito conta solo se lo porti con te
purpose-bribe = l'inseguimento finisce senza combattere
purpose-no-bribe = non paghi il pirata
purpose-wins = vinci la partita
purpose-undug = te ne vai senza scavare
purpose-goes-on = prosegui con { $goods }
purpose-goes-on-empty = prosegui a mani vuote
purpose-ships = le navi conquistano i teschi, trasportano gli equipaggi e sparano
purpose-crews = gli equipaggi conquistano templi e città
purpose-movement-unused =
    { $steps ->
        [one] rinunci a 1 punto movimento
       *[other] rinunci a { $steps } punti movimento
    }
purpose-saves = metti da parte { coins }
purpose-units-stay = le tue unità restano dove sono
purpose-run = fino { to-cell } in { some-steps }
purpose-fight-for = { $about }, per { $other }
purpose-takes = conquisti { $about }
purpose-prize = { at-odds } { $about }
purpose-close-area = completi l'area { $area }, che renderà il doppio
purpose-close-area-by-force = { at-odds } completi l'area { $area }
purpose-close-majority = completi abbastanza aree per chiudere la partita
purpose-close-majority-by-force = { at-odds } completi abbastanza aree per chiudere la partita
purpose-shop-melee = con { $cards }, nel corpo a corpo con { $enemy } saliresti { from-odds } { at-odds }
purpose-shop-ranged = con { $cards }, nel duello a cannonate con { $enemy } saliresti { from-odds } { at-odds }
purpose-arm-melee = nel corpo a corpo con { $enemy }, uno contro uno, sali { from-odds } { at-odds }
purpose-arm-ranged = nel duello a cannonate con { $enemy } sali { from-odds } { at-odds }
purpose-leaves = lasci { $cell } prima della conquista
purpose-boards = imbarchi gli equipaggi
purpose-guards = difendi il tuo punto strategico in { $cell }

## The coach

grade-best = La mossa migliore.
grade-equal = Più o meno alla pari: altre mosse valgono quanto questa.
grade-decided =
    { $reason ->
        [won] La partita è quasi vinta: questa mossa cambia poco.
       *[lost] La partita è quasi persa: questa mossa cambia poco.
    }
grade-good = Una buona mossa.
grade-loss =
    { $count ->
        [one] la tua probabilità di vincere scende di 1 punto
       *[other] la tua probabilità di vincere scende di { $count } punti
    }
grade-inaccuracy = Un'imprecisione: { grade-loss }.
grade-mistake = Un errore: { grade-loss }.
grade-blunder = Un errore grave: { grade-loss }.
reason-difference = Con questa mossa: { $about }. Con la migliore: { $other }.
reason-difference-played-on = Con questa mossa, continuando al meglio: { $about }. Con la migliore: { $other }.
reason-nothing-plain = Per ora le due mosse sembrano simili: la differenza si vede solo nei turni successivi.
reason-trials =
    { $count ->
        [one] In 1 prova dei prossimi due giri, dopo questa mossa e dopo la migliore: { JOIN($parts, "; ") }.
       *[other] In { $count } prove dei prossimi due giri, dopo questa mossa e dopo la migliore: { JOIN($parts, "; ") }.
    }
reason-how-often =
    { $count ->
        [one] { $about } 1 volta, contro { $other_count }
       *[other] { $about } { $count } volte, contro { $other_count }
    }
happening-win =
    { WHO($seat) ->
        [you] vinci la partita
       *[other] { $seat } vince la partita
    }
happening-beaten =
    { WHO($seat) ->
        [you] perdi un combattimento
       *[other] { $seat } perde un combattimento
    }
happening-dig =
    { WHO($seat) ->
        [you] trovi un pezzo di mappa
       *[other] { $seat } trova un pezzo di mappa
    }
happening-token =
    { WHO($seat) ->
        [you] saccheggi un tempio
       *[other] { $seat } saccheggia un tempio
    }
happening-bounty =
    { WHO($seat) ->
        [you] affondi il galeone spagnolo
       *[other] { $seat } affonda il galeone spagnolo
    }
happening-bribe =
    { WHO($seat) ->
        [you] devi pagare un pirata
       *[other] { $seat } deve pagare un pirata
    }
happening-capture =
    { WHO($seat) ->
        [you] conquisti { $cell } e la difendi
       *[other] { $seat } conquista { $cell } e la difende
    }
happening-ship-lost =
    { WHO($seat) ->
        [you] perdi una nave
       *[other] { $seat } perde una nave
    }
happening-crew-lost =
    { WHO($seat) ->
        [you] perdi un equipaggio
       *[other] { $seat } perde un equipaggio
    }

## Dice. The figures in brackets are what fair dice would give.

dice-pirates = Pirati
dice-none = nessun lancio
dice-throws =
    { $count ->
        [one] 1 lancio, con media { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } ({ NUMBER($expected, minimumFractionDigits: 2, maximumFractionDigits: 2) } ± { NUMBER($spread, minimumFractionDigits: 2, maximumFractionDigits: 2) })
       *[other] { $count } lanci, con media { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } ({ NUMBER($expected, minimumFractionDigits: 2, maximumFractionDigits: 2) } ± { NUMBER($spread, minimumFractionDigits: 2, maximumFractionDigits: 2) })
    }
dice-seen = { $seen } ({ NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) })
dice-face = faccia { $number }: { dice-seen }
dice-faces = { JOIN($parts, ", ") }
dice-contests = combattimenti vinti: { dice-seen } su { $count }
dice-first = giri aperti: { dice-seen }
clauses = { JOIN($parts, "; ") }

## The text board

board-heading = { $about }, giro { $round } di { $limit }
board-heading-with-level = { board-heading }, livello { $level }
board-over = { $about }. { $other }
board-chance = { $about }, ora decide la sorte
board-turn = { $about }, tocca { FORM($seat, "a") }
board-player = { CAP(FORM($seat, "heading")) }: { JOIN($parts, "; ") }
board-aboard = nave in { $ship }
board-ashore = equipaggio in { $cell }, nave in { $ship }
board-carries = carico: { $goods }
board-stores = in deposito: { $goods }
board-cards =
    { COUNT($parts) ->
        [0] nessuna carta
       *[other] carte: { JOIN($parts, ", ") }
    }
board-card =
    { $count ->
        [1] { $card }
       *[other] { $card } x{ $count }
    }
board-at = in { $cell }
board-sunk = affondato
board-chasing =
    { WHO($seat) ->
        [you] { $about }, ti insegue
       *[other] { $about }, insegue { $seat }
    }
board-holds = ha { $goods }
board-pirate = { CAP(FORM($enemy, "heading")) }: { JOIN($parts, "; ") }
board-galleon = Galeone spagnolo: { JOIN($parts, "; ") }
board-idle-pirates = Pirati fermi: { JOIN($cells, ", ") }
board-temples =
    { COUNT($cells) ->
        [0] Templi pieni: nessuno
       *[other] Templi pieni: { JOIN($cells, ", ") }
    }
board-supply =
    { COUNT($numbers) ->
        [0] Pezzi di mappa da scavare: nessuno (per una mappa: { $needed })
       *[other] Pezzi di mappa da scavare: { JOIN($numbers, ", ") } (per una mappa: { $needed })
    }
board-sites = Luoghi di scavo: { JOIN($parts, ", ") }
board-site = { $cell } ({ $token })
board-eldorado = El Dorado: { $cell }
board-income = rendita { $count }, { coins }
board-points =
    { $count ->
        [one]
            { $other_count ->
                [one] 1 punto strategico, 1 area completa
               *[other] 1 punto strategico, { $other_count } aree complete
            }
       *[other]
            { $other_count ->
                [one] { $count } punti strategici, 1 area completa
               *[other] { $count } punti strategici, { $other_count } aree complete
            }
    }
board-area = Area { $area }: { JOIN($parts, "; ") }
board-area-held = { FORM($seat, "heading") } { $cells }
board-area-free = senza padrone { $cells }

## The rules in short

rules-goal-treasure = Saccheggia i templi per avere i gettoni, scava dove indicano per trovare quattro pezzi di mappa diversi, poi porta la mappa intera a El Dorado prima degli altri.
rules-goal-conquest = Conquista templi e teschi e completa le loro aree. La partita finisce quando qualcuno ha completato più della metà delle aree, o non ha più niente; a quel punto vince la rendita più alta.
rules-board = Il tabellone
rules-board-text = Chi esce a nord rientra da sud, chi esce a ovest rientra da est, e viceversa. Con un passo vai in una qualsiasi delle otto caselle vicine.
rules-rounds = I giri
rules-rounds-text = A ogni giro la bussola sceglie chi comincia. Gli altri seguono in senso orario.
rules-contests = I dadi
rules-contests-text = Ognuno lancia un dado ({ OR($faces) }) e aggiunge il proprio bonus. Vince il totale più alto; in caso di pareggio si rilancia.
rules-moving = Muoversi
rules-moving-text =
    { $steps ->
        [one] Fai al massimo 1 passo: puoi navigare, sbarcare, camminare, o risalire sulla nave e ripartire. I passi dentro un vortice non contano. La tua nave raccoglie le monete su cui passa. Se l'equipaggio è rimasto su un'isola senza la nave, puoi muovere la nave vuota al suo posto.
       *[other] Fai al massimo { $steps } passi: puoi navigare, sbarcare, camminare, o risalire sulla nave e ripartire. I passi dentro un vortice non contano. La tua nave raccoglie le monete su cui passa. Se l'equipaggio è rimasto su un'isola senza la nave, puoi muovere la nave vuota al suo posto.
    }
rules-temples = I templi
rules-temples-text = Se ti fermi in un tempio pieno, peschi un gettone e lanci il dado per le monete. Se esce il teschio, un pirata comincia a inseguirti. Quando tutti i templi sono vuoti si passa al livello successivo, se c'è: i templi si riempiono e arrivano nuovi pezzi di mappa.
rules-digging = Scavare
rules-digging-text = Ogni gettone ti mostra un luogo di scavo segreto. Fermati lì per scambiarlo con un pezzo di mappa a tua scelta, tra quelli rimasti.
rules-winning-treasure = Vincere
rules-winning-treasure-text = Se cominci un turno portando con te quattro pezzi diversi, tutti scoprono dov'è El Dorado. Per vincere, finisci lì un turno con la mappa. Se per molti giri nessuno saccheggia un tempio o scava, per la mappa serve un pezzo in meno. Se si arriva all'ultimo giro, è un pareggio.
rules-fights = Combattere
rules-fights-text = Se ti fermi sulla casella di un nemico, combattete corpo a corpo. Se ti fermi accanto, ogni nave che ha una palla di cannone può sparare: se spara uno solo vince lui, se sparano tutti e due decidono i dadi. Un equipaggio battuto perde tutto quello che porta e riparte dal suo porto. In città e in porto non si combatte.
rules-cities = Le città
rules-cities-text = In qualsiasi città puoi comprare carte. Nella tua puoi anche depositare le tue cose per tenerle al sicuro, e riprenderle più tardi.
rules-pirates = I pirati
rules-pirates-text =
    { $steps ->
        [0] Un pirata che ti insegue non si muove, ma attacca la tua nave se alla fine del giro è sulla sua casella. Con { coins } lo mandi via. I pirati che hanno i cannoni sparano anche se ti fermi accanto a loro ({ JOIN($parts, "; ") }).
        [one] Un pirata che ti insegue fa 1 passo verso la tua nave a ogni giro, e quando arriva attacca. Con { coins } lo mandi via. I pirati che hanno i cannoni sparano anche se ti fermi accanto a loro ({ JOIN($parts, "; ") }).
       *[other] Un pirata che ti insegue fa { $steps } passi verso la tua nave a ogni giro, e quando arriva attacca. Con { coins } lo mandi via. I pirati che hanno i cannoni sparano anche se ti fermi accanto a loro ({ JOIN($parts, "; ") }).
    }
rules-galleon = Il galeone spagnolo
rules-galleon-text =
    { $steps ->
        [0] Resta nel porto in cui compare e non attacca mai.
       *[other] Mentre naviga lascia cadere delle monete, e non attacca mai.
    }
rules-solo = In solitario
rules-solo-text = Il livello è sempre il 2, e dopo ogni tempio un altro pirata comincia a inseguirti. Se un pirata batte il tuo equipaggio, perdi la partita.
rules-rulings-treasure = Le nostre scelte
rules-rulings-treasure-text = Il regolamento lascia aperte alcune cose, e le abbiamo decise noi. In caso di pareggio si rilancia. Puoi restare dove sei. I porti sono sicuri come le città. Un pirata affondato torna al livello successivo. La posizione di El Dorado si estrae a sorte. I nomi, i prezzi e i bonus delle carte sono nostri, e si possono correggere con un file dei componenti.
rules-orders = Gli ordini
rules-orders-text =
    { $steps ->
        [one] A ogni turno hai 1 punto movimento. Con un punto muovi di un passo un gruppo delle tue unità. Le navi vanno per mare e possono trasportare gli equipaggi; gli equipaggi camminano, sbarcano e si imbarcano. Un vortice conta come una sola casella. In una casella puoi avere al massimo { $limit } unità, e nessuna può lasciare una casella in cui c'è un nemico.
       *[other] A ogni turno hai { $steps } punti movimento. Con un punto muovi di un passo un gruppo delle tue unità. Le navi vanno per mare e possono trasportare gli equipaggi; gli equipaggi camminano, sbarcano e si imbarcano. Un vortice conta come una sola casella. In una casella puoi avere al massimo { $limit } unità, e nessuna può lasciare una casella in cui c'è un nemico.
    }
rules-buying = Comprare
rules-buying-text =
    { $price ->
        [one] Mentre dai gli ordini puoi comprare carte, equipaggi ({ coins }, in una tua città) e navi (1 moneta, nel suo porto). Per ogni scatola in gioco puoi avere { ships } e { crews }.
       *[other] Mentre dai gli ordini puoi comprare carte, equipaggi ({ coins }, in una tua città) e navi ({ $price } monete, nel suo porto). Per ogni scatola in gioco puoi avere { ships } e { crews }.
    }
rules-gunnery = I cannoni
rules-gunnery-text = Dopo gli ordini, le tue navi e i tuoi punti strategici possono sparare palle di cannone ai nemici vicini. Se il nemico non risponde, vinci tu; se risponde decidono i dadi, con +1 per ogni cannone oltre il primo. Chi viene battuto subisce una perdita.
rules-melee = Il corpo a corpo
rules-melee-text = Poi si combatte fino alla fine in ogni casella in cui sei insieme a un nemico, con +1 per ogni unità oltre la prima; un punto strategico conta come un'unità. Ogni lancio perso ti costa un equipaggio; se non ne hai, una nave; se non ne hai, il punto strategico.
rules-points = I punti strategici
rules-points-text = Città, templi e teschi sono punti strategici. Per conquistarne uno libero, finisci il turno con un'unità lì sopra; resta tuo anche quando l'unità se ne va. Ognuno rende 1 moneta a giro, o 2 se hai tutta la sua area.
rules-winning-conquest = Vincere
rules-winning-conquest-text = La partita finisce se al termine di un giro qualcuno ha completato più della metà delle aree o non ha più niente, oppure dopo l'ultimo giro. Vince la rendita più alta; a parità di rendita, chi ha più monete.
rules-rulings-conquest = Le nostre scelte
rules-rulings-conquest-text = Il regolamento lascia aperte alcune cose, e le abbiamo decise noi. In caso di pareggio si rilancia. Si comincia senza monete e senza carte. Nessuna unità lascia una casella in cui c'è un nemico. I limiti di unità e di giri sono nostri, come i nomi, i prezzi e i bonus delle carte, che si possono correggere con un file dei componenti.
rules-pirate-level = livello { $level }: +{ $bonus } nel corpo a corpo, senza cannoni
rules-pirate-level-with-guns = livello { $level }: +{ $bonus } nel corpo a corpo, +{ $count } a distanza
rules-galleon-bounty = Se lo affondi ricevi { OR($numbers) } monete, a seconda del livello.

## The legend of the text board

legend-sea = mare
legend-sea-meaning = qui vanno le navi; i bordi opposti del tabellone sono uniti
legend-eddy = vortice
legend-eddy-meaning = una corrente che porta le navi più lontano
legend-jungle = giungla
legend-jungle-meaning = qui camminano gli equipaggi
legend-full-temple = tempio pieno
legend-full-temple-meaning = contiene un gettone e delle monete
legend-empty-temple = tempio vuoto
legend-empty-temple-meaning = è già stato saccheggiato
legend-city = città
legend-city-meaning = del rosso (B, Y, G: gli altri); sicura, con un negozio
legend-port = porto
legend-port-meaning = del rosso (b, y, g: gli altri); sicuro
legend-lair = teschio
legend-lair-meaning = il covo di un pirata
legend-ship = nave
legend-ship-meaning = del rosso, con l'equipaggio a bordo
legend-empty-ship = nave vuota
legend-empty-ship-meaning = del rosso, aspetta il suo equipaggio
legend-crew = equipaggio
legend-crew-meaning = del rosso, a terra
legend-pirate = pirata
legend-pirate-meaning = insegue chi saccheggia i templi
legend-galleon = galeone spagnolo
legend-galleon-meaning = non ha armi e vale una ricompensa
legend-coin = moneta
legend-coin-meaning = la raccoglie la nave che ci passa sopra
legend-site = luogo di scavo
legend-site-meaning = di uno dei tuoi gettoni
legend-eldorado = El Dorado
legend-eldorado-meaning = porta qui una mappa intera
legend-more = altro
legend-more-meaning = nella casella ci sono più cose
legend-free-temple = tempio
legend-free-temple-meaning = un punto strategico libero a terra, qui dell'area 2
legend-free-skull = teschio
legend-free-skull-meaning = un punto strategico libero in mare, qui dell'area 2
legend-held-point = punto conquistato
legend-held-point-meaning = è del rosso; rende monete e combatte come una nave
legend-held-city = città
legend-held-city-meaning = un punto strategico; chi lo ha ci compra gli equipaggi (anche B, Y, G)
legend-held-port = porto
legend-held-port-meaning = chi ha la città ci compra le navi (anche b, y, g)
legend-units = unità
legend-units-meaning = del rosso: 1 nave e 2 equipaggi
legend-contested = casella contesa
legend-contested-meaning = qui il rosso e il blu combattono alla fine del turno

## Places that a move can be near to

place-eldorado = El Dorado ({ $cell })
    .a = a El Dorado ({ $cell })
    .da = da El Dorado ({ $cell })
place-site = il tuo luogo di scavo ({ $cell })
    .a = al tuo luogo di scavo ({ $cell })
    .da = dal tuo luogo di scavo ({ $cell })
place-storage = il tuo deposito ({ $cell })
    .a = al tuo deposito ({ $cell })
    .da = dal tuo deposito ({ $cell })
place-temple = un tempio pieno ({ $cell })
    .a = a un tempio pieno ({ $cell })
    .da = da un tempio pieno ({ $cell })
place-rival = { $cell }, dove ora { $enemy } ha { $goods }
    .a = { to-cell }, dove ora { $enemy } ha { $goods }
    .da = da { $cell }, dove ora { $enemy } ha { $goods }
place-point = { $about } in { $cell }
    .a = a { $about } in { $cell }
    .da = da { $about } in { $cell }
place-last-of-area = { $about } in { $cell }, l'ultimo punto che ti manca dell'area { $area }
    .a = a { place-last-of-area }
    .da = da { place-last-of-area }
place-in-whole-area = { $about } in { $cell }, che fa parte di un'area completa
    .a = a { place-in-whole-area }
    .da = da { place-in-whole-area }

## A game on one line

summary-players = { JOIN($parts, ", ") }
summary-unfinished = { $about }: partita in corso, al giro { $round }
summary-won =
    { COUNT($parts) ->
        [0] { $about }: non ha vinto nessuno al giro { $round }
        [one] { $about }: ha vinto { $parts } al giro { $round }
       *[other] { $about }: hanno vinto { $parts } al giro { $round }
    }
summary-why =
    { $reason ->
        [eldorado] { $about } (El Dorado)
        [limit] { $about } (ultimo giro)
        [areas] { $about } (aree)
        [elimination] { $about } (eliminazione)
        [sunk] { $about } (pirati)
       *[other] { $about } (decisione dell'arbitro)
    }
summary-forfeit = { $about } (a tavolino: { $reason })
summary-resigned = il { $colour } ha abbandonato
summary-takebacks =
    { $count ->
        [one] mosse annullate una volta
       *[other] mosse annullate { $count } volte
    }
result-conceded =
    { COUNT($winners) ->
        [0] { CAP($seat) } abbandona.
       *[other] { CAP($seat) } abbandona, e vince { $winners }.
    }

## Lessons: one sentence of at most 25 words on what a move is for, or on what is wrong with it

lesson-win = Vai a El Dorado, in { $cell }: con la tua mappa vinci la partita.
lesson-site = Vai al tuo luogo di scavo, in { $cell }: lì puoi trovare un pezzo di mappa che ti manca.
lesson-temple = Saccheggia subito il tempio in { $cell }: ti dà un gettone e delle monete.
lesson-coins = Andando in { $cell } raccogli { coins }.
lesson-fetch = Torna nella tua città, in { $cell }: lì puoi riprendere { $goods }.
lesson-can-bank = Torna nella tua città, in { $cell }: lì puoi depositare { $goods }, al sicuro dai ladri.
lesson-shop = Vai a fare acquisti in { $cell }: ti bastano le monete per la carta { $card }.
lesson-shop-melee = In { $cell } puoi comprare { $cards }: nel corpo a corpo con { $enemy } sali { from-odds } { at-odds }.
lesson-shop-ranged = In { $cell } puoi comprare { $cards }: nel duello a cannonate con { $enemy } sali { from-odds } { at-odds }.
lesson-rescue = Porta la nave in { $ship }, così l'equipaggio rimasto a terra potrà risalire a bordo.
lesson-race = Vai in { $cell }: da lì arrivi { FORM($about, "a") } in { some-turns }.
lesson-race-in-turns = Da { $cell } arrivi { FORM($about, "a") } in { some-turns }; da { $start } te ne servirebbero { $other_count }.
lesson-race-in-steps = Da { $cell } arrivi { FORM($about, "a") } in { some-steps }; da { $start } te ne servirebbero { $other_count }.
lesson-berth = Lascia la nave in { $ship }: poi arrivi { FORM($about, "a") } in { some-turns }.
lesson-berth-in-turns = Lascia la nave in { $ship }: poi arrivi { FORM($about, "a") } in { some-turns }; da { $start } te ne servirebbero { $other_count }.
lesson-berth-in-steps = Lascia la nave in { $ship }: poi arrivi { FORM($about, "a") } in { some-steps }; da { $start } te ne servirebbero { $other_count }.
lesson-place-storage = il tuo deposito ({ $cell })
    .a = al tuo deposito ({ $cell })
lesson-place-shop = un negozio ({ $cell })
    .a = a un negozio ({ $cell })
lesson-place-home = la tua città ({ $cell })
    .a = alla tua città ({ $cell })
lesson-chase = Insegui { $enemy }, che ha { $goods }: in { $cell } sei a { some-steps }.
lesson-rob-map = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }) prendi una mappa intera.
lesson-rob = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }) prendi { $goods }.
lesson-rob-sure = Da { $cell } batti di sicuro { $enemy } e prendi { $goods }.
lesson-strand = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }), il suo equipaggio resta a terra.
lesson-strand-sure = Da { $cell } affondi di sicuro { $enemy }, e il suo equipaggio resta a terra.
lesson-sink-pursuer = Da { $cell } attacchi { $enemy }, che ti insegue, e lo affondi { at-odds }.
lesson-send-home = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }), deve ripartire dal suo porto.
lesson-stakes =
    { $reason ->
        [game] perdi la partita
        [goods] perdi tutto quello che porti
       *[other] devi ripartire dal porto
    }
lesson-risky-fight = In { $cell } batti { $enemy } solo { at-odds }, altrimenti { lesson-stakes }.
lesson-lost-fight = In { $cell } { $enemy } può batterti prima che tu faccia qualcosa, e { lesson-stakes }.
lesson-pirate = In { $ship } { $enemy } raggiunge la tua nave alla fine di questo giro.
lesson-exposed = In { $cell } { $enemy } può attaccarti al prossimo turno: se vince ({ PERCENT($odds) }) ti prende tutto.
lesson-exposed-sure = In { $cell } { $enemy } può attaccarti al prossimo turno: vince di sicuro, e ti prende tutto.
lesson-safe = Mettiti al sicuro in { $cell }: lì { $enemy } non può derubarti con una sola mossa.
lesson-ship-exposed = In { $ship } { $enemy } può affondarti la nave vuota ({ PERCENT($odds) }), lasciando a terra l'equipaggio in { $cell }.
lesson-stalk = Da { $cell }, al prossimo turno, puoi rubare { $goods } { FORM($enemy, "a") }, se non scappa.
lesson-stalk-map = Resta vicino { FORM($enemy, "a") }: da { $cell }, se non scappa, al prossimo turno puoi rubare tutta la mappa.
lesson-bribe = Paga { coins }: { $enemy } smette di inseguirti, e non rischi niente.
lesson-no-bribe = Meglio combattere che cedere { coins }.
lesson-fire = Spara: così batti { $enemy } { at-odds }.
lesson-no-answer = Se non spari, il colpo { FORM($enemy, "di") } va a segno di sicuro.
lesson-keep-ball = Non sparare: tieni la palla di cannone per uno scontro più importante.
lesson-dig =
    { $count ->
        [one] Scava qui: così hai 1 pezzo di mappa su { $needed }.
       *[other] Scava qui: così hai { $count } pezzi di mappa su { $needed }.
    }
lesson-old-piece = Hai già il pezzo { $piece }, e per una mappa servono pezzi diversi.
lesson-undug = Stai lasciando il luogo di scavo in { $cell } senza prendere un pezzo di mappa che ti manca.
lesson-bank = Lascia { $goods } nella tua città, al sicuro dai ladri.
lesson-take = Riprendi { $goods }: quello che resta in deposito non conta.
lesson-carry = Tieni con te { $goods }: quello che resta in deposito non conta.
lesson-keep-gold = Tieni { coins } da spendere più avanti.
lesson-arm-melee = Compra { $cards }: nel corpo a corpo con { $enemy }, uno contro uno, sali { from-odds } { at-odds }.
lesson-arm-ranged = Compra { $cards }: nel duello a cannonate con { $enemy } sali { from-odds } { at-odds }.
lesson-bonus-melee = Compra delle armi: aggiungono { $bonus } a ogni tuo lancio nel corpo a corpo.
lesson-bonus-ranged = Compra delle armi: aggiungono { $bonus } a ogni tuo lancio nei duelli a cannonate.
lesson-cannonball = Compra una palla di cannone: un colpo senza risposta vince sempre.
lesson-camouflage = Compra la mimetizzazione: così nessuno può sparare ai tuoi equipaggi a terra.
lesson-take-points = Conquista { $cells }: un punto strategico ti rende monete a ogni giro.
lesson-deny-area = Conquista subito { $cell }: è l'unico punto che manca { FORM($enemy, "a") } per completare l'area { $area }.
lesson-near-area = Conquista { $cell }: poi ti manca solo { $cells } per completare l'area { $area }, che renderebbe il doppio.
lesson-close-area = Conquista { $cells } per completare l'area { $area }: i suoi punti renderanno il doppio.
lesson-close-area-by-force = Punta su { $cells }: { at-odds } completi l'area { $area }, che renderà il doppio.
lesson-close-majority = Conquista { $cells }: avrai più di metà delle aree, abbastanza per chiudere la partita.
lesson-close-majority-by-force = Punta su { $cells }: { at-odds } avrai abbastanza aree per chiudere la partita.
lesson-attack = Attacca { $enemy } in { $cell }: { at-odds } { $about }.
lesson-attack-area = Attacca { $enemy } in { $cells }: { at-odds } { $about }.
lesson-better-odds = Attacca { $cell } con più forza: la probabilità sale { from-odds } { at-odds }, e se vinci { $about }.
lesson-shot = Spara da { $start } contro { $enemy }, in { $cell }: { at-odds } { $about }.
lesson-shot-sure = Spara da { $start } contro { $enemy }, in { $cell }: non può rispondere, quindi { $about }.
lesson-prize-hit = il colpo va a segno
lesson-prize-units = elimini le sue unità che sono lì
lesson-prize-everything = elimini tutto quello che resta
lesson-prize-area = spezzi la sua area { $area }
lesson-prize-ships =
    { $ships ->
        [one] affondi la sua unica nave
       *[other] affondi tutte le sue navi
    }
lesson-prize-point =
    { $terrain ->
        [city] conquisti quella città
        [temple] conquisti quel tempio
       *[skull] conquisti quel teschio
    }
lesson-open-to-attack = Dopo questa mossa { $enemy } può attaccare { $cell }, e { at-odds } { $about }.
lesson-loss-units = elimina le tue unità che sono lì
lesson-loss-everything = ti elimina
lesson-loss-area = spezza la tua area { $area }
lesson-loss-ships =
    { $ships ->
        [one] affonda la tua unica nave
       *[other] affonda tutte le tue navi
    }
lesson-loss-point =
    { $terrain ->
        [city] ti toglie la città
        [temple] ti toglie il tempio
       *[skull] ti toglie il teschio
    }
lesson-weak-attack = L'attacco in { $cell } riesce solo { at-odds }, altrimenti ti costa { group }.
lesson-weak-shot = Se { $enemy } risponde da { $cell }, vinci il duello solo { at-odds }.
lesson-recruit-ship =
    { $count ->
        [one] Compra una nave: le navi conquistano i teschi, trasportano gli equipaggi e sparano.
       *[other] Compra { $count } navi: le navi conquistano i teschi, trasportano gli equipaggi e sparano.
    }
lesson-recruit-crew =
    { $count ->
        [one] Compra un equipaggio: gli equipaggi conquistano templi e città, e rendono più forte un gruppo.
       *[other] Compra { $count } equipaggi: gli equipaggi conquistano templi e città, e rendono più forte un gruppo.
    }
lesson-save-for-ship = Tieni da parte { coins }: sei senza navi, e una nuova ne costa { $price }.
lesson-approach = Vai in { $cell }: da lì arrivi { FORM($about, "a") } in { some-steps }.
lesson-stranded = Così lasci { crews } in { $cell }, su un'isola dove non ci sono né navi né punti da conquistare.
lesson-idle =
    { $steps ->
        [one] Così sprechi 1 punto movimento: il movimento non si conserva per il turno dopo.
       *[other] Così sprechi { $steps } punti movimento: il movimento non si conserva per il turno dopo.
    }
lesson-trials = Dopo questa mossa { $about } in { $count } prove su { $limit }; dopo la migliore, in { $other_count }.
lesson-subtle = La mossa migliore non fa guadagnare di più subito: il vantaggio si vede solo dopo qualche turno.
lesson-quiet = È una mossa tranquilla, in attesa di un momento migliore.

## Before a move, the coach tells what kind of chance it would miss

warning = Attenzione! { $about }
missed-winning = Un'altra mossa ti avvicina di più alla vittoria.
missed-robbery = Guarda chi può derubare chi: hai una mossa migliore.
missed-race = C'è una strada più rapida verso il tesoro.
missed-banking = Pensa a che cosa lasciare nella tua città e a che cosa portare con te.
missed-arming = Puoi usare meglio le tue monete e le tue armi.
missed-pirates = C'è un modo migliore di cavarsela con i pirati.
missed-stranding = Guarda le navi: un equipaggio senza nave è bloccato.
missed-area = Guarda le aree: puoi completarne una, o spezzarne una.
missed-points = Le tue unità possono fare di più per conquistare punti strategici.
missed-battle = Stai rinunciando a un buon combattimento.
missed-quiet = Un'altra mossa è molto più forte, alla lunga.

## An objective for when the best move does not serve the usual one

objective-theme-winning = Punta verso El Dorado.
objective-theme-robbery = In questo turno, guarda chi può derubare chi.
objective-theme-race = In questo turno, cerca la strada più rapida verso un tesoro che nessuno ti porterà via.
objective-theme-banking = In questo turno, pensa alla tua città e al suo deposito.
objective-theme-arming = In questo turno, pensa a che cosa puoi comprare.
objective-theme-pirates = In questo turno, occupati dei pirati.
objective-theme-stranding = In questo turno, guarda le navi: un equipaggio senza nave è bloccato.
objective-theme-area = In questo turno, cerca un'area da completare o da spezzare.
objective-theme-points = In questo turno, punta ai punti strategici più facili da prendere.
objective-theme-battle = In questo turno, cerca un combattimento che puoi vincere.

## The coach at a table

coach-comment =
    { $grade ->
        [inaccuracy] Si poteva fare meglio. { $about }
        [mistake] Un errore. { $about }
       *[blunder] Un errore grave. { $about }
    }
coach-figures = La tua probabilità di vincere passa da { PERCENT($chance) } a { PERCENT($other_chance) }. La mossa migliore era: { $move }. { $about }
