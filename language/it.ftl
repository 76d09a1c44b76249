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
at-other-odds =
    { HUNDREDTHS($other_odds) ->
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
       *[other] al { PERCENT($other_odds) }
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

## Cards. The form "il" holds the article.

card = { $card }
card-named-cannonball = palla di cannone
    .il = la palla di cannone
card-named-camouflage = mimetizzazione
    .il = la mimetizzazione
card-named-cutlass = sciabola
    .il = la sciabola
card-named-pistol = pistola
    .il = la pistola
card-named-blunderbuss = trombone
    .il = il trombone
card-named-spyglass = cannocchiale
    .il = il cannocchiale
card-named-swivel = spingarda
    .il = la spingarda
card-named-culverin = colubrina
    .il = la colubrina
card-effect =
    { COUNT($parts) ->
        [0] nessun effetto
       *[other] { $parts }
    }
card-effect-cannonball = un colpo a distanza
card-effect-camouflage = a terra nessuno ti spara
card-effect-melee = +{ $bonus } nel corpo a corpo
card-effect-ranged = +{ $bonus } a distanza

## Questions

question-move = Dove vai?
question-business = Sei in { $cell } con { $goods }. Che fai?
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
option-march-ferried = Muovi { crews } fino { to-cell }, a bordo di { ships }
option-repeated =
    { $count ->
        [one] { $about }
        [2] { $about }, due volte
       *[other] { $about }, { $count } volte
    }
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
detail-coins = raccogli { coins }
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
detail-point-of-area = { $about } nell'area { $area }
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
fight-sure-shot = un colpo sicuro: { $enemy } non può rispondere
fight-shot-at = { $enemy } può spararti, e tu non puoi rispondere
fight-shot-at-spent = { $enemy } può spararti, e tu hai finito le palle di cannone
fight-then = poi { $about }

## Objectives

objective-marooned = Il tuo equipaggio è rimasto senza nave: vai a riprenderlo sulla sua isola con la nave vuota.
objective-solo = Attenzione ai pirati: basta una sconfitta e la partita finisce.
objective-eldorado = Hai la mappa: per vincere, finisci un turno a El Dorado, in { $cell }.
objective-keep-map = Hai la mappa: tienila fino all'inizio del tuo prossimo turno, e si scoprirà dov'è El Dorado.
objective-stop = { CAP($enemy) } ha la mappa: batti il suo equipaggio, ora in { $cell }, prima che arrivi a El Dorado.
objective-stop-before = { CAP($enemy) } ha la mappa: batti il suo equipaggio, ora in { $start }, prima che arrivi in { $cell }.
objective-waylay = { CAP($enemy) } ha la mappa, ma in { $cell } non si può combattere: preparati per quando uscirà.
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
objective-gather = I templi sono tutti vuoti: raccogli monete, compra carte e deruba il primo che scava ({ objective-progress }).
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
        [you] La bussola sceglie chi comincia il giro: cominci tu.
       *[other] La bussola sceglie chi comincia il giro: comincia { $seat }.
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
log-route-of-galleon = Il galeone spagnolo { $parts }, lasciandosi dietro delle monete.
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
        [your-ship] { CAP($fighter) } torna al tuo porto, in { $cell }.
        [pirate] { CAP($fighter) } torna al suo teschio, in { $cell }.
       *[other] { CAP($fighter) } torna al suo porto, in { $cell }.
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
result-incomes = Vince la rendita più alta: { $parts }.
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
        [crash] { CAP($seat) } perde a tavolino, perché il suo motore si è chiuso all'improvviso: { result-awarded }.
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
        [you] ora puoi solo dare un ordine o finire gli ordini ({ $rule })
       *[other] ora { $seat } può solo dare un ordine o finire gli ordini ({ $rule })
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
refusal-ship-on-land = { $cell } è una casella di terra: scrivi prima quella della nave e poi quella dell'equipaggio, così: NAVE/EQUIPAGGIO ({ $rule })
refusal-crew-at-sea = { $cell } è una casella di mare, quindi l'equipaggio non può sbarcare lì ({ $rule })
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
refusal-ships-at-sea = { $cell } è una casella di terra, e le navi restano in mare ({ $rule })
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
refusal-contested-shot = non si può sparare da o verso una casella in cui ci sono due colori ({ $rule })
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
purpose-turns-from = sei a { some-turns } { FORM($about, "da") }
purpose-steps-from = sei a { some-steps } { FORM($about, "da") }
purpose-nearer = arrivi { some-steps } più vicino { FORM($about, "a") }
purpose-keeps-ball = conservi la palla di cannone
purpose-loses-unarmed = perdi il combattimento senza sparare
purpose-loses-if-fired-at = perdi il combattimento se il nemico spara
purpose-stays-marooned = l'equipaggio resta senza nave
purpose-rescue = vai a riprendere l'equipaggio
purpose-escapes = in questo giro nessun pirata raggiunge la tua nave
purpose-coins = raccogli { coins }
purpose-eldorado = arrivi a El Dorado con la mappa
purpose-site = arrivi al tuo luogo di scavo
purpose-temple = arrivi in un tempio pieno, che ti dà un gettone e delle monete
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
purpose-run = prosegui fino { to-cell } in { some-steps }
purpose-fight-for = { $about }, e in palio c'è { $other }
purpose-takes = conquisti { $about }
purpose-prize = { at-odds } { FORM($about, "nemico") }
purpose-close-area = completi l'area { $area }, che renderà il doppio
purpose-close-area-by-force = { at-odds } completi l'area { $area }
purpose-close-majority = completi abbastanza aree per chiudere la partita
purpose-close-majority-by-force = { at-odds } completi abbastanza aree per chiudere la partita
purpose-shop-melee = con { FORM($cards, "il") }, nel corpo a corpo batteresti { $enemy } { at-odds } invece che { at-other-odds }
purpose-shop-ranged = con { FORM($cards, "il") }, nel duello a cannonate batteresti { $enemy } { at-odds } invece che { at-other-odds }
purpose-arm-melee = nel corpo a corpo, uno contro uno, batti { $enemy } { at-odds } invece che { at-other-odds }
purpose-arm-ranged = nel duello a cannonate batti { $enemy } { at-odds } invece che { at-other-odds }
purpose-leaves = lasci la casella { $cell } prima di averla conquistata
purpose-boards = imbarchi gli equipaggi
purpose-guards = difendi il tuo punto strategico in { $cell }

## The coach

grade-best = La mossa migliore.
grade-equal = Va bene: altre mosse valgono più o meno quanto questa.
grade-decided =
    { $reason ->
        [won] Ormai è quasi vinta: la mossa cambia poco.
       *[lost] Ormai è quasi persa: la mossa cambia poco.
    }
grade-good = Una buona mossa.
grade-loss =
    { $count ->
        [one] la tua probabilità di vincere scende di 1 punto
       *[other] la tua probabilità di vincere scende di { $count } punti
    }
grade-inaccuracy = Un piccolo errore: { grade-loss }.
grade-mistake = Un errore: { grade-loss }.
grade-blunder = Un errore grave: { grade-loss }.
reason-difference = Con questa mossa: { $about }. Con la migliore: { $other }.
reason-difference-played-on = Con questa mossa, continuando al meglio: { $about }. Con la migliore: { $other }.
reason-nothing-plain = Per ora le due mosse sembrano simili: la differenza si vede solo nei turni successivi.
reason-trials =
    { $count ->
        [one] Abbiamo provato 1 volta i prossimi due giri. Con questa mossa { JOIN($parts, "; ") }.
       *[other] Abbiamo provato { $count } volte i prossimi due giri. Con questa mossa { JOIN($parts, "; ") }.
    }
reason-how-often =
    { $count ->
        [one] { $about } 1 volta (con la migliore: { $other_count })
       *[other] { $about } { $count } volte (con la migliore: { $other_count })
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
        [you] conquisti e tieni la casella { $cell }
       *[other] { $seat } conquista e tiene la casella { $cell }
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
dice-first = prima mossa del giro: { dice-seen } volte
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
board-income = rendita { $count }; { coins }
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

rules-goal-treasure = Saccheggia i templi per avere i gettoni, scava dove indicano per trovare quattro pezzi di mappa diversi, poi porta la mappa completa a El Dorado prima degli altri.
rules-goal-conquest = Conquista templi e teschi e completa le loro aree. La partita finisce quando qualcuno ha completato più della metà delle aree, o non ha più niente; a quel punto vince chi ha la rendita più alta, cioè chi incassa più monete a ogni giro.
rules-board = Il tabellone
rules-board-text = Chi esce a nord rientra da sud, chi esce a ovest rientra da est, e viceversa. Con un passo vai in una qualsiasi delle otto caselle vicine.
rules-rounds = I giri
rules-rounds-text = A ogni giro la bussola sceglie chi comincia. Gli altri seguono in senso orario.
rules-contests = I dadi
rules-contests-text = Ognuno lancia un dado ({ OR($faces) }) e aggiunge il proprio bonus. Vince il totale più alto; in caso di pareggio si rilancia.
rules-moving = Muoversi
rules-moving-text =
    { $steps ->
        [one] Fai al massimo 1 passo: puoi navigare, sbarcare, camminare, o risalire sulla nave e ripartire. I passi dentro un vortice non contano. La tua nave raccoglie le monete su cui passa. Se l'equipaggio è rimasto su un'isola senza la nave, puoi muovere la nave vuota invece dell'equipaggio.
       *[other] Fai al massimo { $steps } passi: puoi navigare, sbarcare, camminare, o risalire sulla nave e ripartire. I passi dentro un vortice non contano. La tua nave raccoglie le monete su cui passa. Se l'equipaggio è rimasto su un'isola senza la nave, puoi muovere la nave vuota invece dell'equipaggio.
    }
rules-temples = I templi
rules-temples-text = Se ti fermi in un tempio pieno, peschi un gettone e lanci il dado per le monete. Se esce il teschio, un pirata comincia a inseguirti. Quando tutti i templi sono vuoti si passa al livello successivo, se c'è: i templi si riempiono e arrivano nuovi pezzi di mappa.
rules-digging = Scavare
rules-digging-text = Ogni gettone ti mostra un luogo di scavo segreto. Fermati lì per scambiarlo con un pezzo di mappa a tua scelta, tra quelli rimasti.
rules-winning-treasure = Vincere
rules-winning-treasure-text = Se cominci un turno portando con te quattro pezzi diversi, tutti scoprono dov'è El Dorado. Per vincere, finisci lì un turno con la mappa. Se per molti giri nessuno saccheggia un tempio o scava, per la mappa serve un pezzo in meno. Se dopo l'ultimo giro non ha vinto nessuno, è un pareggio.
rules-fights = Combattere
rules-fights-text = Se ti fermi sulla casella di un nemico, combattete corpo a corpo. Se ti fermi accanto, ogni nave che ha una palla di cannone può sparare: se spara uno solo vince lui, se sparano tutti e due decidono i dadi. Un equipaggio battuto perde tutto quello che porta e riparte dal suo porto. In città e in porto non si combatte.
rules-cities = Le città
rules-cities-text = In qualsiasi città puoi comprare carte. Nella tua puoi anche depositare le tue cose per tenerle al sicuro, e riprenderle più tardi.
rules-pirates = I pirati
rules-pirates-text =
    { $steps ->
        [0] Un pirata che ti insegue non si muove, ma attacca la tua nave se alla fine del giro è sulla sua casella. Con { coins } lo mandi via. I pirati che hanno i cannoni ti sparano se ti fermi accanto a loro ({ JOIN($parts, "; ") }).
        [one] Un pirata che ti insegue fa 1 passo verso la tua nave a ogni giro, e quando arriva attacca. Con { coins } lo mandi via. I pirati che hanno i cannoni ti sparano se ti fermi accanto a loro ({ JOIN($parts, "; ") }).
       *[other] Un pirata che ti insegue fa { $steps } passi verso la tua nave a ogni giro, e quando arriva attacca. Con { coins } lo mandi via. I pirati che hanno i cannoni ti sparano se ti fermi accanto a loro ({ JOIN($parts, "; ") }).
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
rules-rulings-treasure-text = Il regolamento lascia aperte alcune cose, e le abbiamo decise noi. In caso di pareggio si rilancia. Puoi restare dove sei. I porti sono sicuri come le città. Un pirata affondato ricompare quando comincia il livello successivo. La posizione di El Dorado si estrae a sorte. I nomi, i prezzi e i bonus delle carte sono nostri, e si possono correggere con un file dei componenti.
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
rules-melee-text = Poi si combatte fino alla fine in ogni casella in cui sei insieme a un nemico, con +1 per ogni unità oltre la prima; un punto strategico conta come un'unità. Ogni lancio perso ti costa un equipaggio; finiti gli equipaggi, una nave; finite le navi, il punto strategico.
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
legend-eldorado-meaning = porta qui una mappa completa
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
lesson-shop = Vai a fare acquisti in { $cell }: hai abbastanza monete per la carta { $card }.
lesson-shop-melee = In { $cell } puoi comprare { FORM($cards, "il") }: nel corpo a corpo batterai { $enemy } { at-odds } invece che { at-other-odds }.
lesson-shop-ranged = In { $cell } puoi comprare { FORM($cards, "il") }: nel duello a cannonate batterai { $enemy } { at-odds } invece che { at-other-odds }.
lesson-rescue = Porta la nave in { $ship }, così l'equipaggio rimasto sull'isola potrà risalire a bordo.
lesson-race = Vai in { $cell }: da lì arrivi { FORM($about, "a") } in { some-turns }.
lesson-race-in-turns = Da { $cell } arrivi { FORM($about, "a") } in { some-turns }; da { $start } te ne servirebbero { $other_count }.
lesson-race-in-steps = Da { $cell } arrivi { FORM($about, "a") } in { some-steps }; da { $start } te ne servirebbero { $other_count }.
lesson-berth = Lascia la nave in { $ship }: poi arrivi { FORM($about, "a") } in { some-turns }.
lesson-berth-in-turns = Lascia la nave in { $ship }: poi arrivi { FORM($about, "a") } in { some-turns }; da { $start } te ne servirebbero { $other_count }.
lesson-berth-in-steps = Lascia la nave in { $ship }: poi arrivi { FORM($about, "a") } in { some-steps }; da { $start } te ne servirebbero { $other_count }.
lesson-berth-better = La meta { $cell } è giusta, ma la nave sta meglio in { $ship } che in { $start }.
lesson-place-storage = il tuo deposito ({ $cell })
    .a = al tuo deposito ({ $cell })
lesson-place-shop = un negozio ({ $cell })
    .a = a un negozio ({ $cell })
lesson-place-home = la tua città ({ $cell })
    .a = alla tua città ({ $cell })
lesson-chase = Insegui { $enemy }, che ha { $goods }: in { $cell } sei a { some-steps } di distanza.
lesson-rob-map = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }) prendi una mappa completa.
lesson-rob = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }) prendi { $goods }.
lesson-rob-sure = Da { $cell } batti di sicuro { $enemy } e prendi { $goods }.
lesson-strand = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }), il suo equipaggio resta senza nave.
lesson-strand-sure = Da { $cell } affondi di sicuro { $enemy }, e il suo equipaggio resta senza nave.
lesson-sink-pursuer = Da { $cell } attacchi { $enemy }, che ti insegue, e lo affondi { at-odds }.
lesson-send-home = Da { $cell } attacchi { $enemy }: se vinci ({ PERCENT($odds) }), deve ripartire dal suo porto.
lesson-stakes =
    { $reason ->
        [game] perdi la partita
        [goods] perdi tutto quello che porti
       *[other] devi ripartire dal porto
    }
lesson-risky-fight = In { $cell } batti { $enemy } solo { at-odds }, altrimenti { lesson-stakes }.
lesson-lost-fight = Se ti fermi in { $cell }, { $enemy } può batterti subito, e allora { lesson-stakes }.
lesson-lost-later = Se vai in { $cell }, dopo il primo scontro { $enemy } può batterti, e { lesson-stakes }.
lesson-pirate = Se la tua nave si ferma in { $ship }, { $enemy } la raggiunge alla fine di questo giro.
lesson-exposed = Se ti fermi in { $cell }, { $enemy } può attaccarti al prossimo turno: se vince ({ PERCENT($odds) }) ti prende tutto.
lesson-exposed-sure = Se ti fermi in { $cell }, { $enemy } può attaccarti al prossimo turno: vince di sicuro, e ti prende tutto.
lesson-safe = Mettiti al sicuro in { $cell }: lì { $enemy } non può derubarti con una sola mossa.
lesson-ship-exposed = Se lasci la nave in { $ship }, al prossimo turno { $enemy } può affondarla ({ PERCENT($odds) }) e bloccare il tuo equipaggio in { $cell }.
lesson-stalk = Segui { $enemy }: da { $cell }, se non scappa, al prossimo turno puoi rubare { $goods }.
lesson-stalk-map = Resta vicino { FORM($enemy, "a") }: da { $cell }, se non scappa, al prossimo turno puoi rubare tutta la mappa.
lesson-bribe = Paga { coins }: { $enemy } smette di inseguirti, e non rischi niente.
lesson-no-bribe = Meglio combattere che pagare { coins }.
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
lesson-arm-melee = Compra { FORM($cards, "il") }: nel corpo a corpo, uno contro uno, batterai { $enemy } { at-odds } invece che { at-other-odds }.
lesson-arm-ranged = Compra { FORM($cards, "il") }: nel duello a cannonate batterai { $enemy } { at-odds } invece che { at-other-odds }.
lesson-bonus-melee = Compra delle armi: aggiungono { $bonus } a ogni tuo lancio nel corpo a corpo.
lesson-bonus-ranged = Compra delle armi: aggiungono { $bonus } a ogni tuo lancio nei duelli a cannonate.
lesson-cannonball = Compra una palla di cannone: se spari e il nemico non risponde, vinci sempre.
lesson-camouflage = Compra la mimetizzazione: così nessuno può sparare ai tuoi equipaggi a terra.
lesson-take-points = Conquista { $cells }: un punto strategico ti rende monete a ogni giro.
lesson-deny-area = Conquista subito { $cell }: è l'unico punto che manca { FORM($enemy, "a") } per completare l'area { $area }.
lesson-near-area = Conquista { $cell }: poi ti manca solo { $cells } per completare l'area { $area }, che renderebbe il doppio.
lesson-close-area = Conquista { $cells } per completare l'area { $area }: i suoi punti renderanno il doppio.
lesson-close-area-by-force = Punta su { $cells }: { at-odds } completi l'area { $area }, che renderà il doppio.
lesson-close-majority = Conquista { $cells }: avrai più della metà delle aree, abbastanza per chiudere la partita.
lesson-close-majority-by-force = Punta su { $cells }: { at-odds } avrai abbastanza aree per chiudere la partita.
lesson-attack = Attacca { $enemy } in { $cell }: { at-odds } { $about }.
lesson-attack-area = Attacca { $enemy } in { $cells }: { at-odds } { $about }.
lesson-better-odds = Attacca { $cell } con più forza: la probabilità sale { from-odds } { at-odds }, e se vinci { $about }.
lesson-shot = Spara da { $start } contro { $enemy }, in { $cell }: { at-odds } { $about }.
lesson-shot-sure = Spara da { $start } contro { $enemy }, in { $cell }: non può rispondere, quindi { $about }.
lesson-prize-hit = il colpo va a segno
lesson-prize-units = elimini le sue unità in quella casella
lesson-prize-everything = elimini le sue ultime forze
    .nemico = elimini le ultime forze di un avversario
lesson-prize-area = spezzi la sua area { $area }
    .nemico = spezzi l'area { $area } di un avversario
lesson-prize-ships =
    { $ships ->
        [one] affondi la sua unica nave
       *[other] affondi tutte le sue navi
    }
    .nemico =
        { $ships ->
            [one] affondi l'unica nave di un avversario
           *[other] affondi tutte le navi di un avversario
        }
lesson-prize-point =
    { $terrain ->
        [city] conquisti quella città
        [temple] conquisti quel tempio
       *[skull] conquisti quel teschio
    }
lesson-open-to-attack = Dopo questa mossa { $enemy } può attaccare { $cell }, e { at-odds } { $about }.
lesson-loss-units = elimina le tue unità in quella casella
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
lesson-stranded = Così lasci { crews } in { $cell }, su un'isola senza punti da conquistare e senza una nave per ripartire.
lesson-idle =
    { $steps ->
        [one] Così sprechi 1 punto movimento: il movimento non si conserva per il turno dopo.
       *[other] Così sprechi { $steps } punti movimento: il movimento non si conserva per il turno dopo.
    }
lesson-trials =
    { $count ->
        [one] Abbiamo fatto { $limit } prove: con questa mossa { $about } 1 volta; con la migliore, { $other_count }.
       *[other] Abbiamo fatto { $limit } prove: con questa mossa { $about } { $count } volte; con la migliore, { $other_count }.
    }
lesson-subtle = La mossa migliore non dà subito un vantaggio: la differenza si vede solo dopo qualche turno.
lesson-quiet = È una mossa tranquilla, in attesa di un momento migliore.

## Before a move, the coach tells what kind of chance it would miss

warning = Attenzione! { $about }
hint-risk = C'è un rischio. { $about }
missed-berth = La meta è giusta, ma c'è un posto migliore per lasciare la nave.
missed-winning = Un'altra mossa ti avvicina di più alla vittoria.
missed-robbery = Guarda chi puoi derubare e chi può derubare te: hai una mossa migliore.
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
objective-theme-robbery = In questo turno, guarda chi puoi derubare e chi può derubare te.
objective-theme-race = In questo turno, cerca la strada più rapida verso un tesoro che nessuno ti porterà via.
objective-theme-banking = In questo turno, pensa alla tua città e al suo deposito.
objective-theme-arming = In questo turno, pensa a che cosa puoi comprare.
objective-theme-pirates = In questo turno, occupati dei pirati.
objective-theme-stranding = In questo turno, guarda le navi: un equipaggio senza nave è bloccato.
objective-theme-area = In questo turno, cerca un'area da completare o da spezzare.
objective-theme-points = In questo turno, cerca i punti strategici più facili da prendere.
objective-theme-battle = In questo turno, cerca un combattimento che puoi vincere.

## The coach at a table

coach-comment =
    { $grade ->
        [inaccuracy] Si poteva fare meglio. { $about }
        [mistake] Un errore. { $about }
       *[blunder] Un errore grave. { $about }
    }
coach-figures = Probabilità di vincere: { PERCENT($chance) } con la mossa migliore, { PERCENT($other_chance) } con la tua. La mossa migliore era: { $move }. { $about }

## The news: what has happened since a seat last moved, and a game's turning points

news-beaten =
    { WHO($winner) ->
        [you] Hai vinto contro { FORM($loser, "contro") } in { $cell }.
       *[other] { CAP($winner) } ha vinto contro { FORM($loser, "contro") } in { $cell }.
    }
news-robbed =
    { WHO($winner) ->
        [you] Hai vinto contro { FORM($loser, "contro") } in { $cell } e hai preso { $goods }.
       *[other] { CAP($winner) } ha vinto contro { FORM($loser, "contro") } in { $cell } e ha preso { $goods }.
    }
news-temple =
    { WHO($seat) ->
        [you] Hai saccheggiato il tempio in { $cell }.
       *[other] { CAP($seat) } ha saccheggiato il tempio in { $cell }.
    }
news-dug =
    { WHO($seat) ->
        [you] Hai trovato il pezzo di mappa { $piece } in { $cell }.
       *[other] { CAP($seat) } ha trovato il pezzo di mappa { $piece } in { $cell }.
    }
news-stored =
    { WHO($seat) ->
        [you] Hai messo { $goods } al sicuro nel deposito.
       *[other] { CAP($seat) } ha messo { $goods } al sicuro nel deposito.
    }
news-fetched =
    { WHO($seat) ->
        [you] Hai ripreso tutto dal deposito.
       *[other] { CAP($seat) } ha ripreso tutto dal deposito.
    }
news-bribed =
    { WHO($seat) ->
        [you] Hai pagato { coins } { FORM($enemy, "a") }.
       *[other] { CAP($seat) } ha pagato { coins } { FORM($enemy, "a") }.
    }
news-chase =
    { WHO($seat) ->
        [you] Ora { $enemy } ti insegue.
       *[other] Ora { $enemy } insegue { $seat }.
    }
news-eldorado = Si è scoperto che El Dorado è in { $cell }.
news-twice =
    { WHO($seat) ->
        [you] Tocca ancora a te: la bussola ti fa cominciare il giro.
       *[other] La bussola ha dato { FORM($seat, "a") } due turni di fila.
    }
news-units =
    { $unit ->
        [ship] { news-ships }
        [crew] { news-crews }
       *[point] { news-places }
    }
news-places =
    { $terrain ->
        [city]
            { $count ->
                [one] una città
               *[other] { $count } città
            }
        [temple]
            { $count ->
                [one] un tempio
               *[other] { $count } templi
            }
       *[skull]
            { $count ->
                [one] un teschio
               *[other] { $count } teschi
            }
    }
news-own-point =
    { WHO($seat) ->
        [you] { point-held }
       *[other] { news-places }
    }
news-where = { $about } ({ JOIN($cells, ", ") })
news-ships =
    { $count ->
        [one] 1 nave
       *[other] { $count } navi
    }
news-crews =
    { $count ->
        [one] 1 equipaggio
       *[other] { $count } equipaggi
    }
news-points =
    { $count ->
        [one] 1 punto strategico
       *[other] { $count } punti strategici
    }
news-lost =
    { WHO($seat) ->
        [you] Hai perso { $parts } contro { FORM($enemy, "contro") }, in { $cell }.
       *[other] { CAP($seat) } ha perso { $parts } contro { FORM($enemy, "contro") }, in { $cell }.
    }
news-lost-apart =
    { WHO($seat) ->
        [you] Hai perso { $parts } contro { FORM($enemy, "contro") }.
       *[other] { CAP($seat) } ha perso { $parts } contro { FORM($enemy, "contro") }.
    }
news-taken =
    { WHO($seat) ->
        [you] Hai conquistato { $parts }.
       *[other] { CAP($seat) } ha conquistato { $parts }.
    }
news-area-completed =
    { WHO($seat) ->
        [you] Hai completato l'area { $area }, in { $cell }.
       *[other] { CAP($seat) } ha completato l'area { $area }, in { $cell }.
    }
news-area-broken =
    { WHO($seat) ->
        [you]
            { WHO($enemy) ->
                [you] Hai spezzato la tua area { $area }, in { $cell }.
               *[other] Hai spezzato l'area { $area } { FORM($enemy, "di") }, in { $cell }.
            }
       *[other]
            { WHO($enemy) ->
                [you] { CAP($seat) } ha spezzato la tua area { $area }, in { $cell }.
               *[other] { CAP($seat) } ha spezzato l'area { $area } { FORM($enemy, "di") }, in { $cell }.
            }
    }
news-lead =
    { WHO($seat) ->
        [you] Hai preso il comando, con una rendita di { $gold }, e non l'hai più perso.
       *[other] { CAP($seat) } ha preso il comando, con una rendita di { $gold }, e non l'ha più perso.
    }
rank-treasure =
    { $count ->
        [one] 1 pezzo di mappa, { coins }
       *[other] { $count } pezzi di mappa, { coins }
    }
rank-treasure-stored = { rank-treasure }; pezzi nel deposito: { $other_count }
rank-conquest =
    { $other_count ->
        [one] rendita { $gold }; { news-points }, 1 area completa
       *[other] rendita { $gold }; { news-points }, { $other_count } aree complete
    }

## Threats. The odds are the attacker's.

threat =
    { WHO($seat) ->
        [you] { CAP($enemy) } può attaccarti in { $parts }.
       *[other] { CAP($enemy) } può attaccare { $seat } in { $parts }.
    }
threat-melee = { $cell } (vince { at-odds })
threat-shot = { $cell } (sparando, vince { at-odds })
threat-more =
    { $count ->
        [one] un'altra casella
       *[other] altre { $count } caselle
    }
threat-none =
    { WHO($seat) ->
        [you] { CAP($enemy) } non può attaccarti al prossimo turno.
       *[other] { CAP($enemy) } non può attaccare { $seat } al prossimo turno.
    }
threat-chaser =
    { WHO($seat) ->
        [you] Se la tua nave si ferma troppo vicino, { $enemy } può raggiungerla.
       *[other] Se la nave { FORM($seat, "di") } si ferma troppo vicino, { $enemy } può raggiungerla.
    }
threat-guns = I pirati sparano a chi si ferma accanto a loro.
detail-attack =
    { COUNT($enemies) ->
        [one] lì { OR($enemies) } può attaccarti (vince { at-odds })
       *[other] lì possono attaccarti { OR($enemies) } (il più forte vince { at-odds })
    }
detail-robbery =
    { COUNT($enemies) ->
        [one] lì { OR($enemies) } può derubarti (vince { at-odds })
       *[other] lì possono derubarti { OR($enemies) } (il più forte vince { at-odds })
    }
detail-shot = lì { OR($enemies) } può spararti (vince { at-odds })
detail-sure-shot = lì { OR($enemies) } ti batte a cannonate: non puoi rispondere
detail-attack-on-ship =
    { COUNT($enemies) ->
        [one] { OR($enemies) } può attaccare la tua nave vuota (vince { at-odds })
       *[other] { OR($enemies) } possono attaccare la tua nave vuota (il più forte vince { at-odds })
    }
objective-beware =
    { COUNT($enemies) ->
        [one] Attenzione: se ti fermi in { $cell }, { OR($enemies) } può attaccarti.
       *[other] Attenzione: se ti fermi in { $cell }, possono attaccarti { OR($enemies) }.
    }
objective-beware-fight = Attenzione: in { $cell } devi combattere contro { FORM($enemy, "contro") }, e vinci { at-odds }.
objective-outmatched = Attenzione: nel corpo a corpo con { FORM($enemy, "te") } vinci solo { at-odds }.

## Alarms: the end of the game is near

alarm-last-piece = { CAP(FORM($enemy, "a")) }, che ha già un gettone per scavare, manca un solo pezzo di mappa.
alarm-stored-map = { CAP($enemy) } ha tutti i pezzi della mappa: deve solo riprenderli in città.
alarm-map = { CAP($enemy) } ha la mappa, e potrebbe arrivare a El Dorado al prossimo turno.
alarm-map-marooned = { CAP($enemy) } ha la mappa, ma prima deve recuperare la nave.
alarm-eldorado =
    { $turns ->
        [one] { CAP($enemy) } ha la mappa, e può arrivare a El Dorado al prossimo turno.
       *[other] { CAP($enemy) } ha la mappa, e può arrivare a El Dorado in { $turns } turni.
    }
alarm-stop-now = { CAP($enemy) } può arrivare a El Dorado al prossimo turno: batti subito il suo equipaggio!
alarm-break-now =
    { $count ->
        [one] { CAP($enemy) } ha 1 area completa: spezzala subito, o la partita finisce.
       *[other] { CAP($enemy) } ha { $count } aree complete: spezzane una subito, o la partita finisce.
    }
alarm-majority =
    { $count ->
        [one] { CAP($enemy) } ha 1 area completa: se nessuno la spezza, la partita finisce con questo giro.
       *[other] { CAP($enemy) } ha { $count } aree complete: se nessuno ne spezza una, la partita finisce con questo giro.
    }
alarm-near-majority =
    { COUNT($cells) ->
        [one] { CAP(FORM($enemy, "a")) } manca solo { $cells } per chiudere la partita.
       *[other] { CAP(FORM($enemy, "a")) } mancano solo { $cells } per chiudere la partita.
    }
alarm-nearly-out =
    { WHO($seat) ->
        [you] Non ti resta quasi niente: se perdi anche quello, la partita finisce.
       *[other] { CAP(FORM($seat, "a")) } non resta quasi niente: se perde anche quello, la partita finisce.
    }
alarm-out =
    { WHO($seat) ->
        [you] Non ti resta niente: la partita finisce con questo giro.
       *[other] { CAP(FORM($seat, "a")) } non resta niente: la partita finisce con questo giro.
    }
alarm-rounds =
    { $count ->
        [one] Questo è l'ultimo giro.
       *[other] Restano solo { $count } giri.
    }
alarm-leader =
    { WHO($seats) ->
        [you] Vince la rendita più alta, e ora ce l'hai tu.
        [several] Vince la rendita più alta, e ora ce l'hanno { $seats }.
        [you-and-others] Vince la rendita più alta, e ora ce l'avete { $seats }.
       *[other] Vince la rendita più alta, e ora ce l'ha { $seats }.
    }
alarm-then-drawn = Se nessuno arriva a El Dorado, finisce in parità.
alarm-then-lost = Arriva a El Dorado in tempo, o la partita è persa.

## The news in the terminal

terminal-typed-threats = minacce
terminal-help-threats = mostra dove ogni avversario e ogni pirata può attaccarti
terminal-no-threats = Per ora nessuno può attaccare.
terminal-place = { $count }° { who-heading }
terminal-in-round = Giro { $round }
terminal-turning-points = I momenti decisivi

## The news in the page

page-recap = Dalla tua ultima mossa
page-recap-help = Dalla più vecchia alla più recente. Scegli una riga per vedere dov'è successo.
page-more-news =
    { $count ->
        [one] un'altra
       *[other] altre { $count }
    }
page-replay = Rivedi
page-replaying = Stai rivedendo le mosse…
page-threats = Minacce
page-no-threats = Per ora nessuno può attaccarti.
page-threats-key = Sulle caselle con l'ombra o un quadratino possono attaccarti.
page-sounds = Suoni
page-turning-points = I momenti decisivi
page-in-round = Giro { $round }: { $text }
page-how-the-dice-fell = Come sono andati i dadi

## Practice

theme-winning = Vincere
theme-winning-advice = Quando hai la mappa vai dritto a El Dorado; se ce l'ha un avversario, fermalo.
theme-robbery = I furti
theme-robbery-advice = Prima di ogni mossa, guarda chi può raggiungerti e chi puoi raggiungere tu.
theme-race = La corsa
theme-race-advice = Conta quanti turni servono per ogni tempio e luogo di scavo, a te e agli altri.
theme-banking = Il deposito
theme-banking-advice = Deposita quello che non puoi difendere, e riprendilo in tempo.
theme-arming = Le armi
theme-arming-advice = Le monete non servono finché non le spendi: compra le armi prima di averne bisogno.
theme-pirates = I pirati
theme-pirates-advice = Prima di fermarti guarda dove sono i pirati, e tieni le monete per pagarne uno.
theme-stranding = Le navi
theme-stranding-advice = Proteggi le tue navi, e punta all'ultima nave dell'avversario.
theme-area = Le aree
theme-area-advice = Completa un'area prima di cominciarne un'altra, e spezza quelle degli avversari.
theme-points = I punti strategici
theme-points-advice = Usa tutto il movimento, e finisci ogni turno con le unità su nuovi punti strategici.
theme-battle = I combattimenti
theme-battle-advice = Guarda le probabilità prima di attaccare, e porta più unità o carte migliori.
theme-quiet = Le mosse tranquille
progress-work-on = Su che cosa allenarti adesso: { LOWER($about) }. { $other }
progress-no-theme = Nelle tue ultime partite non spicca nessun tipo di errore.
progress-no-games = Finisci una partita: i tuoi errori torneranno qui come esercizi.
puzzle-wrong = Non è questa. { $about }
puzzle-going = Fin qui va bene. Continua.
puzzle-solved = Trovata! { $about }
puzzle-answer = La soluzione: { $other }. { $about }
practice-damaged = il quaderno degli esercizi, practice.json, non si può leggere ({ $error }); le tue partite sono al sicuro, e se lo cancelli ne comincia uno nuovo
practice-no-such-puzzle = questo esercizio non c'è più
practice-no-such-theme = il tema può essere { OR($names) }
practice-position-over = in quella posizione la partita è finita
practice-position-and-setup = una posizione ha già il suo gioco, i suoi posti e il suo tabellone, quindi non accetta altre impostazioni
practice-points = { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }
practice-cue = La tua mossa («suggerimento» mostra la soluzione, «esci» chiude)
practice-another = Un altro esercizio?
practice-about = Risolvi gli esercizi: i tuoi errori, e una raccolta divisa per tema.
practice-flag-name = Di chi sono le partite da usare. Se non lo indichi, sono quelle di chi ha giocato l'ultima partita.
practice-flag-theme = Solo gli esercizi di questo tema, per esempio "i furti".
practice-flag-position = Parti da una riga position, come quelle che stampa analyse.
practice-value-theme = TEMA
progress-about = Guarda quanto ti costano le tue scelte partita dopo partita, e su che cosa allenarti.
progress-flag-plot = Disegna il grafico in un file .png, .svg o .pdf.
progress-flag-overwrite = Permetti al grafico di sostituire un file.
progress-no-such-name = nessuno con quel nome ha finito una partita; i nomi sono { $names }
page-practice = Esercizi
page-practice-who = Di chi sono gli esercizi
page-practice-no-name = Senza nome
page-practice-studying = Studio la partita { $number } di { $count }…
page-practice-themes = Esercizi per tema
page-practice-own =
    { $count ->
        [0] Scegli un tema, o lascia fare a noi.
        [one] Ti aspetta un tuo errore da correggere.
       *[other] Ti aspettano { $count } tuoi errori da correggere.
    }
page-practice-done = Non ci sono altri esercizi per oggi. Quelli che hai fatto torneranno un altro giorno.
page-practice-start = Fai un esercizio
page-puzzle = Esercizio
page-puzzle-own = In una tua partita hai sbagliato proprio qui. Trova la mossa migliore.
page-puzzle-stock = Trova la mossa migliore.
page-puzzle-show = Soluzione
page-puzzle-next = Un altro
page-progress-title = Punti di probabilità persi a ogni scelta
page-progress-games = Le tue partite, dalla più vecchia. Più il valore è basso, meglio è.
page-progress-small = Piccoli errori
page-progress-figures = Partita per partita: { $figures }
page-position = Gioca da una posizione
page-position-line = Incolla una riga che comincia con "position".
page-position-play = Gioca

## What must change on a real table

cardboard-aboard = { CAP(FORM($seat, "heading")) }: la nave va in { $ship }, con l'equipaggio a bordo.
cardboard-ashore = { CAP(FORM($seat, "heading")) }: la nave va in { $ship }, e l'equipaggio in { $cell }.
cardboard-carried = { CAP(FORM($seat, "heading")) }, in mano: { $goods }.
cardboard-stored = { CAP(FORM($seat, "heading")) }, in deposito: { $goods }.
cardboard-cards = { CAP(FORM($seat, "heading")) }, { $about }.
cardboard-units = { CAP(FORM($seat, "heading")) } in { $cell }: { group }.
cardboard-point = Il punto strategico in { $cell } passa { FORM($seat, "a") }.
cardboard-freed = Il punto strategico in { $cell } torna libero.
cardboard-rover = { CAP($fighter) } va in { $cell }.
cardboard-sunk = { CAP($fighter) } esce dal tabellone.
cardboard-chase =
    { WHO($seat) ->
        [you] { CAP($fighter) } ora ti insegue.
       *[other] { CAP($fighter) } ora insegue { $seat }.
    }
cardboard-idle = { CAP($fighter) } non insegue più nessuno.
cardboard-hoard = Bottino { FORM($fighter, "di") }: { $goods }.
cardboard-supply =
    { COUNT($numbers) ->
        [0] Pezzi di mappa ancora da scavare: nessuno.
       *[other] Pezzi di mappa ancora da scavare: { $numbers }.
    }
cardboard-coins-put = Metti una moneta in { $cells }.
cardboard-coins-taken =
    { COUNT($cells) ->
        [one] Togli la moneta da { $cells }.
       *[other] Togli le monete da { $cells }.
    }
cardboard-temples-put =
    { COUNT($cells) ->
        [one] Riempi il tempio in { $cells }.
       *[other] Riempi i templi in { $cells }.
    }
cardboard-temples-taken =
    { COUNT($cells) ->
        [one] Svuota il tempio in { $cells }.
       *[other] Svuota i templi in { $cells }.
    }
page-copy =
    { $count ->
        [one] Sul tabellone vero: 1 cosa da cambiare
       *[other] Sul tabellone vero: { $count } cose da cambiare
    }
page-copied = Fatto
page-mistake-figures = Le due mosse, e i numeri
page-game-number = Partita { $number }

## The table: who has a seat

table-player-person = Persona
table-player-ai = IA, livello { $skill }
table-player-guest = Motore ospite

## The table: a real one, and the coach

table-draw-token =
    { WHO($seat) ->
        [you] Pesca un gettone e non mostrare a nessuno il suo luogo di scavo.
       *[other] { who-heading }, pesca un gettone e non mostrare a nessuno il suo luogo di scavo.
    }
table-token-drawn = Ho pescato il gettone

## The table: why the shop does not sell something

table-shop-too-dear = Non hai abbastanza monete.
table-shop-no-city = Per equipaggi e navi serve una città, e non ne hai.
table-shop-limit = Ne hai già il massimo permesso.
table-shop-blockade = C'è un nemico nel tuo porto.
table-shop-crowded = Non c'è posto: prima sposta qualche unità.

## The table: undoing a move

table-undo-shown = Dopo quella mossa si è visto qualcosa di nuovo: { $parts }.
table-undo-shown-compass = il risultato della bussola
table-undo-shown-dice = un lancio di dadi
table-undo-shown-token = il luogo di scavo di un gettone
table-undo-afresh =
    { COUNT($tokens) ->
        [0] Se la mossa viene annullata, i dadi e la bussola potranno dare risultati diversi.
        [one] Se la mossa viene annullata, i dadi e la bussola potranno dare risultati diversi e il luogo di scavo del gettone { $tokens } sarà estratto di nuovo.
       *[other] Se la mossa viene annullata, i dadi e la bussola potranno dare risultati diversi e i luoghi di scavo dei gettoni { $tokens } saranno estratti di nuovo.
    } L'annullamento resterà segnato nella partita salvata.
table-undo-ask = Vuoi annullare la mossa?
table-plea-move =
    { WHO($seat) ->
        [you] Verrebbe annullata la tua mossa: «{ $about }».
       *[other] Verrebbe annullata la mossa { FORM($seat, "di") }: «{ $about }».
    }
table-plea-later =
    { WHO($seats) ->
        [you] Verrebbe annullato anche quello che hai fatto tu dopo.
        [you-and-others] Verrebbe annullato anche quello che { $seats } avete fatto dopo.
        [several] Verrebbe annullato anche quello che { $seats } hanno fatto dopo.
       *[other] Verrebbe annullato anche quello che { $seats } ha fatto dopo.
    }
table-plea-own-move =
    { WHO($seat) ->
        [you] La mossa era tua. Si può annullare?
       *[other] { who-heading }, la mossa era tua. Si può annullare?
    }
table-plea-own-site =
    { WHO($seat) ->
        [you] Un tuo luogo di scavo cambierebbe. Si può annullare la mossa?
       *[other] { who-heading }, un tuo luogo di scavo cambierebbe. Si può annullare la mossa?
    }
table-plea-other =
    { WHO($seat) ->
        [you] Permetti { FORM($enemy, "a") } di annullare una mossa?
       *[other] { who-heading }, permetti { FORM($enemy, "a") } di annullare una mossa?
    }
table-undo-refused =
    { WHO($seat) ->
        [you] La mossa resta valida: hai detto di no.
       *[other] La mossa resta valida: { $seat } ha detto di no.
    }
table-undo-cancelled = La mossa resta valida: la richiesta di annullarla è stata ritirata.
table-undone = L'ultima mossa è stata annullata.
table-move-of = «{ $about }» { FORM($seat, "di") }
table-ai-undone =
    { COUNT($parts) ->
        [one] È stata annullata anche la mossa successiva: { $parts }.
       *[other] Sono state annullate anche le mosse successive: { $parts }.
    } L'IA giocherà di nuovo allo stesso modo, se quello che inserisci ora non cambia la posizione.

## The table: what the host is told

table-save-damaged = Il file { $path } è danneggiato ed è stato saltato: { $error }
table-save-moved = Un altro programma ha modificato { $path }, quindi la partita continua in { $other_path }
table-engine-late =
    { $seconds ->
        [one] Il motore non ha ancora risposto. Ha al massimo 1 secondo oltre il suo tempo.
       *[other] Il motore non ha ancora risposto. Ha al massimo { $seconds } secondi oltre il suo tempo.
    }
table-engine-restarted = Il motore ha avuto un problema ed è stato riavviato: { $error }

## Errors at the table. An error starts with a small letter and has no full stop, since it can be part of another.

error-stale = nel frattempo la partita è andata avanti, quindi non è stato fatto nulla
error-game-over = la partita è finita
error-bad-request = richiesta non valida: { $error }
error-no-request = la richiesta { $request } non esiste
error-no-role = questa partita non ha uno schermo per il ruolo { $role }
error-host-only = può farlo solo chi ospita la partita
error-not-this-screen = adesso non si può fare da questo schermo
error-no-choice = { $event } non è tra le scelte possibili adesso
error-ai-illegal = l'IA ha scelto { $event }, che non è una mossa permessa
error-impossible-zone = il gettone { $token } non può indicare la zona { $zone }
error-contradiction = questo non corrisponde a quello che è stato inserito finora
error-mend-not-real = il tabellone si può correggere solo quando si gioca su un tavolo vero
error-would-drop-events =
    { $count ->
        [one] su quel tabellone l'ultimo evento è impossibile: devi accettare di cancellarlo
       *[other] su quel tabellone gli ultimi { $count } eventi sono impossibili: devi accettare di cancellarli
    }
error-resign-other = puoi abbandonare solo per un colore con cui stai giocando
error-not-lent = si può restituire solo un posto che era stato affidato all'IA
error-cannot-share = per condividere una partita, avvia il programma con --share
error-no-link = questo link non esiste
error-cannot-pause = si può mettere in pausa solo una partita in cui gioca soltanto l'IA
error-no-seat = il { $colour } non gioca in questa partita
error-stranger = il posto { $letter } non c'è in questa partita, che ha i posti { $letters }
error-skill = il livello va da { $least } a { $most }
error-long-name = un nome può avere al massimo { $limit } caratteri
error-undo-unconfirmed = dopo quella mossa si è visto qualcosa di nuovo, quindi per annullarla serve una conferma
error-consent-other = puoi rispondere solo per il tuo colore
error-cancel-other = può ritirare la richiesta solo chi l'ha fatta o chi ospita la partita
error-over-there = in quel punto la partita è finita: torna indietro di almeno un evento
error-no-hint = l'IA non può darti suggerimenti, perché non ha visto i tuoi gettoni
error-record-winners = una partita salvata indica come vincitori { $named }, ma i suoi posti sono { $letters }

## Errors of saving

error-save-exists = { $path } esiste già: continua quella partita con --resume, oppure dai a --save un nome nuovo
error-save-several = { $path } contiene più di una partita
error-save-failed = { $error }. Una mossa vale solo quando è stata salvata, quindi questa non è stata fatta
error-save-in-use = la partita { $path } è aperta in un altro terminale o in un altro browser: continua lì, oppure prima chiudila

## What the operating system refuses

error-in-file = { $path }: { $error }
error-system-full = il disco è pieno
error-system-quota = hai finito il tuo spazio sul disco
error-system-too-large = il file è troppo grande
error-system-read-only = il disco è di sola lettura
error-system-denied = manca il permesso
error-system-missing = il file o la cartella non esiste
error-system-folder = è una cartella, non un file
error-system-no-folder = una parte del percorso non è una cartella
error-system-exists = il file esiste già
error-system-long-name = il nome del file è troppo lungo
error-system-busy = è aperto in un altro programma
error-system-device = il disco ha dato un errore di lettura o di scrittura
error-system-open-files = ci sono troppi file aperti
error-system-memory = la memoria è esaurita
error-system-port = la porta è già usata da un altro programma
error-library = il contenuto non ha la forma giusta (in inglese: { $text })
error-in-field = in `{ $field }`: { $error }
error-in-part = { $path }, { $error }
error-at-line = riga { $line }: { $error }

## Errors of reading and writing files

error-the-file = il file
error-no-file-name = { $path } non è il nome di un file
error-no-regular-file = { $path } non è un file normale
error-cannot-read = non è possibile leggere { $path }: { $error }
error-file-too-large = { $path } supera il limite di { $limit } byte
error-file-encoding = { $path } non è un testo in formato UTF-8 (vedi il byte { $place }): salvalo come UTF-8
error-cannot-write = non è possibile scrivere { $path }: { $error }
error-no-folder = la cartella { $path } non esiste
error-not-regular = non è un file normale
error-read-only = è di sola lettura
error-file-in-use = un'altra copia di shipadventure sta scrivendo in { $path }
error-file-marked = { $error }; se era su un altro computer e ora è chiusa, cancella { $path }

## Errors in a saved game

error-record-gzip = { $path } è compresso con gzip: prima estrai il contenuto
error-record-zip = { $path } è un archivio zip: prima estrai il contenuto
error-record-png = { $path } è un'immagine PNG, non una partita salvata
error-record-jpeg = { $path } è un'immagine JPEG, non una partita salvata
error-record-none = { $path } non contiene nessuna partita salvata
error-record-large-file = { $path } supera { $limit } MiB
error-record-long-line = supera { $limit } MiB
error-record-long = la partita salvata supera { $limit } MiB
error-record-many = { $error }; e le righe danneggiate sono più di { $limit }
error-record-encoding = non è un testo in formato UTF-8; se è una partita, salvala di nuovo come UTF-8
error-record-shape = non è una partita salvata, oppure è danneggiata: { $error }
error-record-version = la partita è salvata nel formato { $text }, ma questo programma legge il formato { $version }
error-record-key-twice = la voce { $text } compare due volte
error-record-key-case = due voci si distinguono solo per le maiuscole
error-record-stranger = la partita salvata nomina il posto { $text }, ma i suoi posti sono { $letters }
error-record-result = il risultato scritto è { $stated }, ma le mosse portano a { $actual }
error-record-unplayable = la partita salvata non è valida: { $error }
error-record-not-written = la partita non è stata salvata, perché poi non si potrebbe riaprire: { $error }
error-record-no-seat = il posto { $text } non c'è in questa partita, che ha i posti { $letters }
error-resigned = il { $colour } ha già abbandonato la partita

## Errors of an engine. Each $text is the protocol's own English, which says what happened.

error-engine-start = non è stato possibile avviare il motore (in inglese: { $text })
error-engine-crash = il motore si è chiuso all'improvviso (in inglese: { $text })
error-engine-timeout = il motore non ha risposto in tempo (in inglese: { $text })
error-engine-flood = il motore ha scritto troppo ed è stato fermato (in inglese: { $text })
error-engine-other = il motore ha dato un errore (in inglese: { $text })
error-engine-illegal = il motore ha scelto '{ $event }', che non è una mossa permessa
error-game-closed = la partita è stata chiusa

## Errors in a typed event

error-event-unknown = non corrisponde a nessuna mossa e a nessun lancio
error-no-cell = { $text } non è una casella di questo tabellone, che va da a1 a { $cell }
error-event-card = la carta { $text } non esiste; i nomi da scrivere sono { $names } (B7)
error-event-group = un gruppo così grande non sta in nessuna casella (C4)
error-event-aboard = se l'equipaggio resta a bordo, scrivi solo la casella della nave (T9)

## Errors in a set-up. Its keys, such as seats and deal, are not translated.

error-setup-key =
    { $key ->
        [boxes] il numero di scatole (boxes)
        [deal] il numero del tabellone (deal)
        [dice] il numero che decide i dadi (dice)
        [limit] il limite di giri (limit)
        [lull] il limite di giri senza progressi (lull)
       *[other] { $key }
    }
error-setup-gold-of = il numero di monete in più per il { $colour }
error-setup-number = { $setting } è { $text }, ma deve essere un numero intero da { $least } a { $most }
error-setup-seats = i posti (seats) sono { $text }, ma devono essere lettere diverse tra loro, scelte tra { $letters }
error-setup-gifts = { $key } è { $text }, ma deve dire a chi va ogni vantaggio, come in { $example }
error-setup-long = la riga delle impostazioni supera il limite di { $limit } caratteri
error-setup-word = { $text } non va bene: scrivi nome=valore, con uno di questi nomi: { $keys }
error-setup-twice = { $key } compare due volte
error-setup-stranger = { $key }: il posto { $text } non c'è in questa partita, che ha i posti { $letters }
error-setup-gold-twice = le monete in più (gold) sono date due volte allo stesso posto
error-setup-no-card = cards: la carta { $text } non esiste; i nomi da scrivere sono { $names } (B7)
error-setup-card-limit = il { $colour } inizierebbe con { $count } × { $card }, ma il limite è { $limit } (B7)
error-setup-game = il gioco (game) è { $text }, ma deve essere { OR($games) }
error-setup-boxes = il numero di scatole (boxes) è { $boxes }, ma deve essere 1, 4 o 9
error-setup-one-box = il numero di scatole (boxes) è { $boxes }, ma Mappa del tesoro si gioca con una scatola sola
error-setup-other-boxes = il numero di scatole (boxes) è { $boxes }, ma questo tabellone ne usa { $count }
error-setup-board-and-deal = indica il tabellone (board) oppure il suo numero (deal), non tutti e due
error-setup-fair = per una partenza equilibrata il tabellone lo sceglie il programma, quindi non indicare né deal né board
error-setup-areas = le aree (areas) esistono solo in Conquista dei Caraibi
error-setup-areas-alone = per indicare le aree (areas) serve anche il tabellone (board), perché un tabellone numerato ha già le sue
error-setup-alone = per Conquista dei Caraibi servono almeno due giocatori
error-setup-lull = il limite di giri senza progressi (lull) esiste solo in Mappa del tesoro

## Errors in a board

error-board-rows =
    il tabellone ha { $count } { $count ->
        [one] riga
       *[other] righe
    }, ma deve averne 12, 24 o 36 (B1)
error-board-row =
    la riga { $row } del tabellone ha { $count } { $count ->
        [one] casella
       *[other] caselle
    }, ma deve averne { $needed } (B1)
error-board-too-large = il tabellone ha { $rows } righe, ma Mappa del tesoro si gioca con una scatola sola
error-board-lake = il mare in { $cell } è separato dal resto del mare (B2)
error-board-symbol = il simbolo { $text } in { $cell } non è uno di questi: { $symbols } (B2)
error-board-eddy = il vortice in { $cell } deve occupare una tessera intera (B2)
error-board-city = la città in { $cell } deve avere un solo porto del suo colore sulla stessa tessera (B2)
error-board-port = il porto in { $cell } deve avere una sola città del suo colore sulla stessa tessera (B2)
error-board-temples =
    il tabellone ha { $count } { $count ->
        [one] tempio
       *[other] templi
    }, ma deve averne { $needed } (B2)
error-board-skulls =
    il tabellone ha { $count } { $count ->
        [one] teschio
       *[other] teschi
    }, ma deve averne { $needed } (B2)
error-board-cities = il tabellone ha { $count } città di colore { $colour }, ma deve averne { $needed } (B2)
error-board-ports =
    il tabellone ha { $count } { $count ->
        [one] porto
       *[other] porti
    } di colore { $colour }, ma deve averne { $needed } (B2)
error-board-land =
    il tabellone ha terra in { $count } { $count ->
        [one] zona
       *[other] zone
    }, ma per Mappa del tesoro deve averla in almeno { $needed } (B2)
error-areas-length =
    l'elenco delle aree ha { $count } { $count ->
        [one] cifra
       *[other] cifre
    }, ma deve averne { $needed }: una per ogni tempio e per ogni teschio (C2)
error-areas-digit = l'area di { $cell } è { $text }, ma deve essere una cifra da 1 a { $most } (C2)
error-areas-size =
    l'area { $area } ha { $count } { $count ->
        [one] punto strategico
       *[other] punti strategici
    }, ma deve averne { $needed } (C2)

## Errors in a components file. Its keys, such as tiles and cards, are not translated.

error-components-long = il file dei componenti supera il limite di { $limit } byte
error-components-dots = la riga { $line } supera il limite di { $limit } punti
error-components-toml = errore di TOML alla riga { $line }: { $error }
error-components-nested = ci sono troppi valori uno dentro l'altro
error-components-twice = { $text } compare due volte, con maiuscole diverse
error-components-order = token_orders: in { $text } deve comparire una volta sola ciascuno di questi angoli: { $corners }
error-components-die = die: le facce del dado sono tutte uguali, quindi ogni sfida finirebbe in parità
error-components-skull = skull: { $number } non è una faccia del dado
error-components-card-name = cards: { $text } deve essere una parola sola, di 24 lettere al massimo, diversa da crew e da ship
error-components-shown = cards.{ $name }.shown: il nome deve essere una sola riga di testo semplice
error-components-card-missing = cards: manca la carta { $name }
error-components-cannonball = cards.cannonball.limit: deve essere almeno 1, perché ogni giocatore inizia con una palla di cannone (T2)
error-components-map-cell = map_cards[{ $number }]: { $error }
error-components-map-card = map_cards[{ $number }]: deve indicare le caselle in alto a sinistra di cinque tessere diverse
error-tiles-face = tiles: { $text } deve avere due righe di due caselle, scelte tra { $symbols }, come in J./..
error-tiles-eddy = tiles: il vortice di { $text } deve occupare tutta la tessera
error-tiles-city = tiles: in { $text } la città (maiuscola) deve stare insieme al suo porto (minuscola)
error-tiles-temples = tiles: { $text } ha più di un tempio
error-tiles-total =
    tiles: { $count ->
        [one] c'è 1 tessera
       *[other] ci sono { $count } tessere
    }, ma una scatola ne ha { $needed }; per togliere un tipo di tessera, scrivi 0
error-tiles-count =
    tiles: il simbolo '{ $symbol }' compare { $count } { $count ->
        [one] volta
       *[other] volte
    }, ma una scatola deve averne { $needed }
error-tiles-no-treasure = tiles: in { $limit } tentativi non è uscito nessun tabellone con il mare tutto collegato e terra in { $needed } zone (B2)
error-tiles-no-conquest = tiles: in { $limit } tentativi non è uscito nessun tabellone con il mare tutto collegato (B2)

## The AI's characters, and a level that follows the player

page-character-name =
    { $character ->
        [hoarder] Gazza
        [brawler] Pescespada
       *[timid] Paguro
    }
page-character-habit =
    { $character ->
        [hoarder] Ama troppo le monete per spenderle in armi.
        [brawler] Attacca appena può, anche se ha poche speranze.
       *[timid] Attacca solo quando la vittoria è quasi certa.
    }
page-character-none = Nessun personaggio
page-character-of = Personaggio { FORM($seat, "di") }
page-my-level = Il mio livello
page-my-level-why = Sale quando vinci e scende quando perdi.
table-player-character = { page-character-name }, IA, livello { $skill }
terminal-character = { page-character-name }: { page-character-habit }
terminal-flag-character = Dà all'IA un'abitudine: non compra armi (hoarder), attacca appena può (brawler) o evita i rischi (timid).
error-character = i personaggi sono { $choices }
error-character-skill = un personaggio gioca a un livello da { $least } a { $most }
error-character-guest = solo l'IA di questo programma può fare un personaggio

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

## The page: its frame and its menu

page-name = Ship Adventure
page-title-your-move = Tocca a te · { page-name }
page-menu = Menu
page-new-game = Nuova partita
page-games = Partite
page-seats = Posti
page-rules = Regole
page-coach = Allenatore
page-coach-on = Ora l'allenatore ti avvisa prima di un errore e commenta ogni mossa.
page-language = Lingua
page-speed = Velocità delle animazioni
page-speed-slow = Velocità bassa
page-speed-steady = Velocità normale
page-speed-fast = Velocità alta
page-speed-instant = Senza animazioni
page-ledger = I giocatori e il diario di bordo
page-players = Giocatori
page-log = Che cosa è successo
page-close = Chiudi
page-dismiss = Chiudi l'avviso
page-back = Indietro
page-no = No
page-try-again = Riprova

## The page: trouble

page-too-old = Questo browser è troppo vecchio per il gioco. Serve iOS 17, Safari 17, Chrome 120 o Firefox 125, oppure una versione più recente. Aggiornalo, o apri questo stesso indirizzo su un altro dispositivo.
page-cannot-start = Il gioco non è riuscito a partire. Ricarica la pagina: la partita è salvata.
page-cannot-open = Il gioco non si apre
page-language-failed = Non è stato possibile caricare quella lingua. Controlla la connessione e riprova.
page-server-failed = Il server ha avuto un errore ({ $status }).
page-no-answer-guest = Il server non risponde. Controlla il Wi-Fi di questo dispositivo: la partita è salvata.
page-no-answer-host = Il server non risponde. Avvia di nuovo «shipadventure gui»: la partita è salvata.
page-reconnecting = Nuovo collegamento in corso… La partita è salvata.
page-closed = Questa pagina non può più seguire la partita
page-stalled = La partita non può continuare

## The page: names and amounts

page-game-treasure = { game-treasure }
page-game-conquest = { game-conquest }
page-person = Una persona
page-the-ai = L'IA
page-standing-in-for = { $player }, al posto di { $name }
page-pirates = Pirati
page-gold = { goods-gold }
page-ships = { ships }
page-crews = { crews }
page-group = { group }
page-round = giro { $round }
page-deal = tabellone n. { $deal }
page-undone =
    { $times ->
        [one] È stata annullata una mossa.
       *[other] Le mosse sono state annullate { $times } volte.
    }

## The page: the board

page-board = Tabellone
page-board-keys = Il tabellone. Le frecce muovono il cursore, N trova la prossima casella accesa, Invio la sceglie, Esc torna indietro.
page-board-caption = I bordi si toccano: nella nebbia vedi l'altro lato.
page-too-soon = Troppo presto: scegli di nuovo a mossa finita.
page-thin-chances = La barra in alto mostra chi è favorito.
page-zoom = Ingrandisci o rimpicciolisci
page-zoom-in = Ingrandisci
page-zoom-out = Rimpicciolisci
page-fit = Tutto
page-fit-board = Mostra tutto il tabellone

## The page: what is on a cell

page-cell-sea = mare aperto
page-cell-eddy = un vortice: una scorciatoia per le navi
page-cell-skull = un teschio
page-cell-jungle = giungla
page-cell-temple = un tempio
page-cell-city = una città
page-cell-port = un porto
page-cell-city-of =
    { WHO($seat) ->
        [you] la tua città
       *[other] la città { FORM($seat, "di") }
    }
page-cell-port-of =
    { WHO($seat) ->
        [you] il tuo porto
       *[other] il porto { FORM($seat, "di") }
    }
page-cell-ship-and-crew =
    { WHO($seat) ->
        [you] la tua nave con l'equipaggio
       *[other] la nave { FORM($seat, "di") } con l'equipaggio
    }
page-cell-empty-ship =
    { WHO($seat) ->
        [you] la tua nave vuota
       *[other] la nave vuota { FORM($seat, "di") }
    }
page-cell-crew =
    { WHO($seat) ->
        [you] il tuo equipaggio
       *[other] l'equipaggio { FORM($seat, "di") }
    }
page-cell-pirate = il pirata { $number }, che non insegue nessuno
page-cell-pirate-chasing = il pirata { $number }, che insegue { FORM($seat, "te") }
page-cell-galleon = il galeone spagnolo: affondalo per avere una ricompensa
page-cell-hoard = a bordo ha { $things }
page-cell-piece = il pezzo di mappa { $piece }
page-cell-token = il gettone { $token }
page-cell-eldorado = El Dorado
page-cell-full = pieno di tesori
page-cell-site = il luogo di scavo del gettone { $token }
page-cell-coin = una moneta
page-cell-area = area { $area }
page-cell-held =
    { WHO($seat) ->
        [you] in mano tua
       *[other] in mano { FORM($seat, "a") }
    }
page-cell-group =
    { WHO($seat) ->
        [you] il tuo gruppo: { group }
       *[other] il gruppo { FORM($seat, "di") }: { group }
    }

## The page: words that rise from the board, or stand beside a die

page-shout-fire = Fuoco!
page-shout-loot = Bottino!
page-shout-chase = All'inseguimento!
page-shout-captured = Conquistato!
page-shout-paid = −{ goods-gold }
page-shout-gained = +{ goods-gold }
page-shout-crew = +1 equipaggio
page-shout-ship = +1 nave
page-side-attacker = attacca
page-side-defender = difende

## The page: the players and the scores

page-round-of = giro { $round } di { $limit }
page-level = livello { $level }
page-buried =
    { $count ->
        [one] 1 pezzo sepolto
       *[other] { $count } pezzi sepolti
    }
page-conquest-aim = Vince la rendita più alta; un'area completa rende il doppio. La partita finisce dopo il giro { $limit }, oppure quando qualcuno resta senza niente o ha abbastanza aree complete: { $needed } su { $count }.
page-you = tu
page-away = senza collegamento
page-score-map = mappa { $count }/{ $needed }
page-score-income = rendita { $income }
page-income = Rendita { $income }
page-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } punti
    }
page-areas-held =
    { $count ->
        [one] 1 area su { $total }
       *[other] { $count } aree su { $total }
    }
page-token-at = { $token } in { $cell }
page-map-pieces =
    { COUNT($pieces) ->
        [0] Ancora nessun pezzo di mappa. Pezzi diversi che servono: { $needed }.
       *[other] Pezzi di mappa: { $pieces }. Pezzi diversi che servono: { $needed }.
    }
page-piece = pezzo { $piece }
page-stored = In deposito:
page-chances = La probabilità di vincere di ogni giocatore
page-chance-to-win = Probabilità di vincere
page-chance-of = { CAP($seat) }: { $percent }

## The page: a turn

page-joining = Stai entrando nella partita…
page-question-to = { who-heading }: { $question }
page-handover = Passa lo schermo { FORM($seat, "a") }
page-handover-why = I luoghi di scavo sono segreti, perciò sono coperti. Gli altri non guardino!
page-handover-done = Sono { $seat }: mostra i miei gettoni
page-move-help = Scegli una casella accesa, o la tua per restare.
page-sign-exposed = Angolo rosso: lì un rivale può attaccarti.
page-sign-fight = Spade: si combatte.
page-sign-danger = Nave nera: un pirata può prenderti.
page-best-landing = È il migliore di { $count } sbarchi: poi scegli tu.
page-landing = Sbarco { $number } di { $count }: scegli una casella accesa per lasciarci la nave. Scegli di nuovo { $cell } per andarci.
page-pick-again = Scegli di nuovo { $cell } per andarci.
page-go = Vai
page-go-fight = Vai e combatti
page-go-lose = Vai e perdi
page-go-danger = Rischia
page-next-landing = Altro sbarco
page-somewhere-else = Altrove
page-about-bribe = Se paghi, il pirata torna a casa senza combattere.
page-about-fire = Ogni colpo usa una palla di cannone. Se spara uno solo, vince; se sparano tutti e due, decidono i dadi.
page-next-shot = Altro colpo ({ $number } di { $count })

## The page: digging, the shop and the storehouse

page-dig = Scava
page-shop = Negozio
page-storehouse = Deposito
page-dig-here = È il posto giusto! Scambia il gettone con un pezzo di mappa che ti manca.
page-dig-if-here = Solo tu conosci il retro del tuo gettone. Scava solo se l'equipaggio è sul suo luogo di scavo.
page-other-piece = Scegli un altro pezzo
page-store = Deposita
page-store-how-much = Quante monete depositare
page-store-why = In deposito è tutto al sicuro, ma non conta finché non lo riprendi.
page-owned = tua
page-in-hand = { CAP($effect) } (×{ $count })
page-too-dear = { table-shop-too-dear }
page-card-limit = { table-shop-limit }
page-last-purchase = Dopo non ti resta altro da fare, quindi il turno finisce da solo.
page-buy-and-end = Compra e finisci il turno

## The page: orders in Conquest

page-pick-group = Scegli un gruppo con la freccia, poi dove mandarlo.
page-nothing-moves = Non puoi muovere più niente.
page-only-new-units-move = Nessun tuo gruppo può muoversi, ma nel negozio puoi ancora prenderne uno nuovo.
page-next-group = Altro gruppo
page-who-goes = Chi parte
page-pick-goal =
    { $ships ->
        [0] Dove mandi { group } da { $cell }? Scegli una casella accesa. Per salire a bordo, vai sulla tua nave.
       *[other] Dove mandi { group } da { $cell }? Scegli una casella accesa.
    }
page-steps =
    { $steps ->
        [one] 1 passo
       *[other] { $steps } passi
    }
page-shop-with-gold = Il negozio: hai { goods-gold }
page-hire-crew-for = Un equipaggio per { goods-gold }
page-buy-ship-for = Una nave per { goods-gold }
page-where-units-appear =
    { $places ->
        [1] Un equipaggio arriva in una tua città, una nave nel suo porto.
       *[other] Un equipaggio arriva in una tua città, una nave nel suo porto. Scegli una casella accesa per cambiare posto.
    }
page-buy = Compra
page-next-place = Altro posto

## The page: hints, the coach and undoing

page-hint = Suggeri{ "\u00AD" }mento
page-studying = Un'occhiata alle carte nautiche…
page-hint-number = Suggerimento { $number } di { $count }
page-hint-buys = Fa parte del piano: { $move }.
page-hint-spends = Con questo piano spendi { goods-gold } al negozio.
page-to-win = vittoria: { $percent }
page-play-it = Seguilo
page-next-hint = Un altro
page-the-coach = L'allenatore
page-play-anyway = Gioca lo stesso
page-think-again = Ci ripenso
page-undo = Annulla
page-undo-question = Annullare la mossa?
page-undo-yes = Sì, annullala
page-play-on-instead = No, continuiamo
page-allow = Va bene
page-undo-asked-by =
    { WHO($seat) ->
        [you] Chiedi di annullare una mossa
       *[other] { CAP($seat) } chiede di annullare una mossa
    }
page-unanswered = Manca ancora la risposta { FORM($seats, "di") }.
page-cancel-request = Ritira la richiesta

## The page: while others play

page-pause = Pausa
page-play-on = Continua
page-paused = In pausa
page-one-move = Una mossa
page-skip = Salta
page-playing =
    { WHO($seat) ->
        [you] Giochi tu…
       *[other] Gioca { $seat }…
    }
page-goes-on = Il viaggio continua…
page-waiting-for = Tocca { FORM($seat, "a") }
page-waiting-for-someone = Si aspetta qualcuno al tavolo
page-you-host = Questo è il tabellone di tutti, e non mostra segreti. I codici per i telefoni sono in «Posti».
page-you-look-on = Stai guardando la partita, e vedi solo ciò che sanno tutti.
page-you-lent = L'IA gioca al tuo posto, con il { $colour }.

## The page: at a real table

page-pick-eldorado = Scegli la casella indicata dalla carta mappa.
page-it-is-on = È in { $cell }
page-which-zone =
    { WHO($seat) ->
        [you] Hai visto il gettone { $token }. Quale zona c'è sul retro?
       *[other] { CAP($seat) } ha visto il gettone { $token }. Quale zona c'è sul retro?
    }
page-zone = Zona { $zone }
page-zone-help = Il retro mostra una delle nove zone del tabellone, numerate da sinistra a destra e dall'alto in basso.
page-tie = Con i bonus è un pareggio. Lanciate di nuovo i due dadi.
page-die-of = { $thrower }: { $number }

## The page: copying a real table's board

page-tiles-copy = Copia il tabellone dal tuo tavolo
page-tiles-mend = Correggi il tabellone
page-tiles-help = Scegli una tessera, poi il suo posto; sceglilo di nuovo per girarla. Il resto è mare aperto.
page-tiles-start = Inizia la partita
page-tiles-go-on = Continua la partita
page-tiles-as-text = Come testo
page-tiles-cancel = Esci
page-tile-city = Città { FORM($colour, "f") }
page-tile-temple = Tempio
page-tile-skull = Teschio
page-tile-eddy = Vortice
page-tile-sea = Mare aperto
page-tile-jungle = Giungla ×{ $count }
page-tiles-used = { $count } su { $total }
page-tiles-areas-help = Alla fine scegli un'area, poi i suoi templi e teschi; sceglili di nuovo per togliere il numero. Se non ne numeri nessuno, li raggruppa il gioco.
page-tiles-area = Area { $area }
page-tiles-text = Il tabellone come testo
page-tiles-rows = Righe
page-tiles-use-text = Usa questo testo
page-tiles-bad-text = Il tabellone deve avere { $side } righe di { $side } caselle, ognuna con uno di questi segni: { $marks }.
page-tiles-need-area = Manca ancora l'area di { $cells }.
page-mend-question = Correggere il tabellone?
page-mend-loss =
    { $count ->
        [one] Su questo tabellone l'ultima cosa inserita non poteva succedere. La partita torna al giro { $round }.
       *[other] Su questo tabellone le ultime { $count } cose inserite non potevano succedere. La partita torna al giro { $round }.
    }
page-mend-yes = Sì, correggilo

## The page: starting a game

page-welcome = Tutti a bordo!
page-welcome-text = Cerca El Dorado o conquista i Caraibi. Non serve sapere le regole: ti guida il gioco.
page-start-a-game = Inizia una partita
page-new-voyage = Un nuovo viaggio
page-set-sail = Si salpa!
page-game = Gioco
page-seat-is = Chi gioca con { $seat }
page-the-guest-engine = Il motore ospite
page-nobody = Nessuno
page-name-placeholder = Nome
page-name-of = Nome { FORM($seat, "di") }
page-skill-of = Livello { FORM($seat, "di") }
page-skill =
    { $skill ->
        [1] Livello 1, mozzo
        [2] Livello 2, marinaio
        [4] Livello 4, nostromo
        [6] Livello 6, ufficiale
        [8] Livello 8, capitano
        [10] Livello 10, re dei pirati
       *[other] Livello { $skill }
    }
page-own-phones = Ognuno gioca sul suo telefono
page-one-screen = Si gioca a turno su questo schermo; se gioca solo l'IA, tu guardi. Per avere un telefono a testa, avvia «make share» oppure «shipadventure gui --share».
page-one-screen-only = Si gioca a turno su questo schermo; se gioca solo l'IA, tu guardi. Per avere un telefono a testa serve il programma su un computer.
page-real-table-option = Al tavolo vero: inseriamo noi il tabellone e i dadi
page-boxes-field = Scatole
page-boxes-size = { $boxes } ({ $side } × { $side })
page-deal-field = Tabellone n.
page-deal-placeholder = uno equilibrato
page-limit-field = Limite di giri
page-limit-placeholder = come da regole
page-more-options = Vantaggi iniziali e IA paziente
page-head-start-why = Il vantaggio iniziale è una regola nostra, non del regolamento. Così un bambino può sfidare un genitore, e tu puoi sfidare l'IA più forte.
page-head-start-of = Vantaggio iniziale { FORM($seat, "di") }
page-head-start-none = Nessun vantaggio
page-head-start-much = { goods-gold }, { card-named-cutlass }, { card-named-pistol }
page-head-start-most = { goods-gold } e quattro armi
page-patient = L'IA può aspettare in porto, quando le conviene

## The page: seats and links

page-done = Fatto
page-onlookers = Spettatori
page-code-for = Codice QR { FORM($seat, "di") }
page-code-for-onlookers = Codice QR degli spettatori
page-scan-advice = Ognuno inquadra il suo codice, sulla stessa rete Wi-Fi. Chi ha un link gioca da quel posto e ne vede i segreti.
page-other-addresses = Se un codice non funziona, riavvia il gioco con --host e un altro indirizzo di questo computer: { $addresses }.
page-devices =
    { $count ->
        [0] Nessun dispositivo collegato
        [one] ✓ 1 dispositivo collegato
       *[other] ✓ { $count } dispositivi collegati
    }
page-new-link = Nuovo link
page-relink-question = Cambiare il link { FORM($seat, "di") }?
page-relink-onlookers-question = Cambiare il link degli spettatori?
page-relink-effect = Il vecchio link smette di funzionare, e chi lo sta usando esce dalla partita.
page-relink-yes = Sì, cambialo
page-lend = Affida all'IA
page-give-back = Restituisci
page-resign = Abbandona
page-resign-question =
    { WHO($seat) ->
        [you] Vuoi abbandonare?
       *[other] { who-heading }: vuoi abbandonare?
    }
page-resign-to-the-ai = L'IA gioca al tuo posto fino alla fine.
page-resign-ends = Così la partita finisce.
page-resign-yes = Sì, abbandono
page-share = Gioca sui telefoni
page-unshare = Torna a giocare su questo schermo
page-unshare-question = Smettere di giocare sui telefoni?
page-unshare-effect = Tutti i link smettono di funzionare, e si gioca a turno su questo schermo.
page-unshare-yes = Sì, smetti

## The page: saved games

page-saved-in = Ogni partita viene salvata mentre giochi, in { $folder }
page-open-record = Apri una partita salvata da un file…
page-too-large = { $file } è più grande di { $size } MiB.
page-games-in = Le partite in { $file }
page-more-games =
    { $count ->
        [one] Ancora una…
       *[other] Altre { $count }…
    }
page-game-and-headline = { $game }: { $headline }
page-boxes =
    { $boxes ->
        [one] 1 scatola
       *[other] { $boxes } scatole
    }
page-real-table = tavolo vero
page-name-this-game = Dai un nome alla partita
page-game-name = Nome della partita
page-continue = Continua
page-review = Rivedi
page-save = Salva
page-delete = Elimina
page-delete-question = Eliminare questa partita?
page-delete-named = { $name }. Non si potrà più recuperare.
page-delete-begun = { $game }, inizio: { $date }. Non si potrà più recuperare.
page-this-file = Questo file
page-delete-yes = Sì, eliminala
page-delete-no = No, tienila

## The page: the end of a game, and its review

page-play-again = Gioca ancora
page-victory = Vittoria!
page-review-and-analyse = Rivedi e analizza
page-review-of = Riepilogo: { $headline }
page-event = Evento
page-event-of = Evento { $number } di { $count }
page-to-start = All'inizio
page-step-back = ‹ Indietro
page-step-on = Avanti ›
page-to-end = Alla fine
page-close-review = Chiudi il riepilogo
page-branch = Gioca da qui
page-branch-effect = Una nuova partita comincia dal giro { $round }, con nuovi lanci di dadi. Quella che stai rivedendo resta com'è.
page-analysing = Analisi della partita…
page-graph = La probabilità di vincere di ogni giocatore, giro per giro
page-graph-round = giro
page-graph-dashed = Linea tratteggiata: la probabilità che ogni motore pensava di avere.
page-opinion = Secondo { $name }: { $thoughts }
page-opinion-chance = probabilità di vincere { $percent }
page-opinion-nodes =
    { $count ->
        [one] 1 posizione provata
       *[other] { $count } posizioni provate
    }
page-opinion-line = piano { $events }
page-mistakes = Le decisioni peggiori
page-mistakes-help = Ognuna è giudicata in base a quello che sapeva chi giocava. Scegline una per vedere in bianco la mossa fatta e in giallo quella migliore.
page-no-mistakes = Non abbiamo trovato errori importanti.
page-mistake = { $number }. { $player }, giro { $round }: probabilità di vincere { $change }%
page-lesson-better = { who-heading }, era meglio così: { $text }
page-lesson-fault = { who-heading }, ecco l'errore: { $text }
page-mistake-played = Mossa fatta ({ $percent }): { $move }
page-mistake-better = Mossa migliore ({ $percent }): { $move }
page-unjudged =
    { $count ->
        [one] 1 decisione non giudicata
       *[other] { $count } decisioni non giudicate
    }
page-unjudged-why = La partita salvata non dice che cosa c'era sul retro di un gettone di quel giocatore, perciò queste non si possono giudicare.
page-luck-and-play = Fortuna e bravura
page-column-start = Inizio
page-column-luck = Fortuna
page-column-play = Bravura
page-column-end = Fine
page-dice = I dadi
page-dice-expected = con sotto i valori attesi
page-dice-seed = I lanci vengono dal numero { $seed }, fissato prima del primo lancio.
page-column-mean = Media
page-column-won = Vinti

## The page: the rules, and the key to the pictures

page-how-to-play = Come si gioca
page-cards = Carte
page-rule-heading = { $heading }.
page-card-rule = { CAP($title) } ({ goods-gold }): { $effect }.
page-keyboard = Tastiera: con Tab arrivi al tabellone. Le frecce muovono il cursore, N salta alla prossima casella accesa, Invio la sceglie, Esc torna indietro, + e − cambiano lo zoom.
page-key-ship = Nave
    .meaning = con l'equipaggio a bordo
page-key-crew = Equipaggio
    .meaning = a terra; la nave aspetta
page-key-temple = Tempio
    .meaning = dentro trovi un gettone e monete
page-key-site = Luogo di scavo
    .meaning = di un tuo gettone
page-key-eldorado = El Dorado
    .meaning = porta qui una mappa completa
page-key-city = Città
    .meaning = sicura, con un negozio
page-key-port = Porto
    .meaning = acque sicure
page-key-pirate = Pirata
    .meaning = il simbolo indica la sua preda
page-key-skull = Teschio
    .meaning = il covo di un pirata
page-key-galleon = Galeone spagnolo
    .meaning = senza armi; vale una ricompensa
page-key-coin = Moneta
    .meaning = passaci sopra con la nave
page-key-eddy = Vortice
    .meaning = dentro, i passi sono gratis
page-key-group = Gruppo
    .meaning = navi ed equipaggi, con il loro numero
page-key-flag = Bandiera
    .meaning = dice di chi è il punto strategico
page-key-temple-point = Tempio
    .meaning = un punto strategico, qui dell'area 2
page-key-skull-point = Teschio
    .meaning = un punto strategico in mare; i puntini uniscono un'area
page-key-city-point = Città
    .meaning = un punto strategico dove compri equipaggi
page-key-shipyard = Porto
    .meaning = qui compri le navi
page-key-eddy-place = Vortice
    .meaning = conta come una sola casella
page-key-exposed = Angolo rosso
    .meaning = lì un rivale può attaccarti
page-key-threatened = Ombra e quadratino
    .meaning = con Minacce: lì il blu può colpire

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
page-stay-help = Sei qui. Per muoverti scegli una casella accesa. Anche restare è una mossa.
page-go-and-end = Vai e finisci il turno
page-ends-the-turn = così il turno finisce
page-leave-undug = Finisci il turno senza scavare?
page-leave-anyway = Non scavare
page-end-idle = Finisci il turno senza muovere?
page-end-idle-why = Questo è un nuovo turno e non hai ancora dato ordini. I punti movimento non usati si perdono.
page-end-anyway = Finisci il turno

## The page: the guided games

page-guide = Impara
page-guide-offer = Prima volta? Impara giocando, in cinque minuti.
page-guide-about = Una partita breve, che ti insegna un passo alla volta. Non serve sapere le regole.
page-guide-no-thanks = No, grazie
page-guide-show = Fammi vedere
page-guide-leave = Esci
page-guide-return = Torna alla guida
page-guide-astray = Hai preso un'altra strada. Continua pure, o torna alla guida.
page-guide-lost = Peccato!
page-guide-won = Hai vinto!
page-guide-play = Gioca una partita vera
page-guide-other = Impara { $game }
page-guide-treasure-sail = La nave rossa è tua. Avanza fino a 4 caselle per turno, di più se passa in un vortice. Scegli la casella con il cerchio giallo per andarci.
page-guide-treasure-temple = Ti servono 4 pezzi di mappa diversi, e ne hai 2. Sbarca sul tempio: ti dà monete e un gettone che dice dove scavare.
page-guide-treasure-pirate = La X è il tuo luogo di scavo, e la vedi solo tu. Sulla strada c'è un pirata. Vagli accanto: hai una palla di cannone!
page-guide-treasure-fire = Questo pirata non ha cannoni: vinci di sicuro. Spara!
page-guide-treasure-site = Affondato! A ogni giro una bussola sceglie chi comincia: per questo tocca ancora a te. Porta l'equipaggio sulla X. La nave ti aspetta a riva.
page-guide-treasure-dig = Scava, e il terzo pezzo di mappa è tuo.
page-guide-treasure-city = L'ultimo pezzo ce l'ha il blu. Preparati a combattere: vai a fare acquisti in città. In città e nei porti nessuno può attaccarti.
page-guide-treasure-weapon = Compra la pistola: +2 al dado nel corpo a corpo. Così il turno finisce.
page-guide-treasure-rob = Vai sulla nave blu. Lanciate un dado a testa: chi vince prende tutto quello che porta l'altro.
page-guide-treasure-eldorado = La mappa è completa e mostra El Dorado: sbarca lì per vincere. È vicino, perché i bordi del tabellone si toccano.
page-guide-treasure-next = In una partita vera parti senza pezzi, i pirati possono inseguirti e i rivali derubarti. Deposita il bottino nella tua città, e chiedi un suggerimento quando vuoi.
page-guide-conquest-march = Giochi con il rosso. Templi e teschi ti danno monete. Scegli gli equipaggi nella città rossa, poi il tempio con il cerchio giallo.
page-guide-conquest-skull = Ogni passo usa uno dei tuoi 6 punti movimento. Per un teschio serve una nave: scegli la tua nave, poi il teschio.
page-guide-conquest-capture = Conquisti i punti su cui ti trovi alla fine del turno. Ora finisci gli ordini.
page-guide-conquest-board = Restano tuoi anche se te ne vai. Il prossimo tempio è oltre il mare: scegli gli equipaggi, poi la nave, per salire a bordo.
page-guide-conquest-ferry = Scegli la nave, poi il tempio. La nave porta gli equipaggi, e loro sbarcano.
page-guide-conquest-area = Tre punti con lo stesso numero sono un'area, e un'area completa rende il doppio. Finisci gli ordini e completa l'area 1.
page-guide-conquest-arm = Con due aree complete la partita finisce, ma il blu ha un teschio dell'area 2. Apri il negozio e compra la pistola: +2 al dado.
page-guide-conquest-second-temple = A ogni giro una bussola sceglie chi comincia: il blu ha appena giocato due volte di fila. Ora porta gli equipaggi al tempio dell'area 2.
page-guide-conquest-second-skull = Ti restano 3 punti movimento. Porta la nave sul teschio libero.
page-guide-conquest-income = Finisci gli ordini per prenderli tutti e due. I punti ti danno monete a ogni giro: questa rendita è il tuo punteggio.
page-guide-conquest-attack = Il teschio del blu si difende come una nave, anche se non c'è nessuno. Vacci sopra: la pistola ti aiuterà.
page-guide-conquest-win = Finisci gli ordini: decidono i dadi. Se vinci, hai due aree!
page-guide-conquest-next = Vince la rendita più alta. In una partita vera anche i rivali attaccano i tuoi punti: compra altri equipaggi, navi e palle di cannone. Chiedi un suggerimento quando vuoi.

## The command gui

server-board-at = Il tabellone è all'indirizzo { $address }
server-phones-join-at = I telefoni di questa rete si collegano a { $address }, con i codici mostrati dal tabellone.
server-other-addresses = Se non ci riescono, riavvia con --host e uno di questi indirizzi: { JOIN($addresses, ", ") }
server-saved-in = Le partite vengono salvate in { $folder }
server-how-to-stop = Premi Ctrl+C per chiudere.
server-host-needs-share = --host richiede --share, senza il quale il tabellone risponde solo su 127.0.0.1
server-not-our-address = --host '{ $address }' non è un indirizzo IPv4 di questo computer: { server-addresses }
server-no-private-network = questo computer non è su una rete privata; collegalo al Wi-Fi dei telefoni, oppure scegli con --host uno di questi indirizzi: { server-addresses }
server-addresses =
    { COUNT($addresses) ->
        [0] nessuno
       *[other] { JOIN($addresses, ", ") }
    }

## What a back end refuses. The page gives each a capital.

server-no-key = a questo browser manca la chiave: apri per intero l'indirizzo scritto da «shipadventure gui», oppure chiedi il link del tuo posto a chi ospita la partita
server-only-the-host = può farlo solo chi ospita
server-only-looking-on = gli spettatori possono solo guardare
server-hosts-trouble = il computer di chi ospita non è riuscito a farlo; forse il disco è pieno, oppure la partita è aperta in un terminale
server-no-such-call = questa richiesta non esiste; ricarica la pagina
server-request-too-large = la richiesta è troppo grande
server-request-cut-off = la richiesta si è interrotta
server-file-too-large = il file supera { $limit } MiB
server-too-many-requests = troppe richieste: ogni ospite può inviarne { $limit } al secondo
server-too-many-games =
    { $limit ->
        [one] c'è già 1 partita aperta
       *[other] ci sono già { $limit } partite aperte
    }, che è il massimo; chiudi una pagina
server-too-many-onlookers =
    questa partita ha già { $limit ->
        [one] 1 spettatore
       *[other] { $limit } spettatori
    }, che è il massimo
server-too-many-analyses =
    { $limit ->
        [one] c'è già 1 partita
       *[other] ci sono già { $limit } partite
    } in analisi, che è il massimo; riprova tra poco
server-still-advising = l'IA sta ancora lavorando alle tue ultime domande
server-nobody-seated = serve almeno un giocatore
server-spaces-in-field =
    { $field ->
        [deal] il numero del tabellone
        [limit] il limite di giri
        [boxes] il numero di scatole
        [areas] l'elenco delle aree
       *[board] il tabellone
    } non può contenere spazi
server-no-guest-engine = non c'è un motore ospite; avvia il server con --engine
server-no-group-there = nessun tuo gruppo può lasciare quella casella
server-just-closed = questa partita è appena stata chiusa; riprova
server-game-over = quella partita è finita
server-game-gone = quella partita non è più qui
server-several-games = { $file } contiene più partite, quindi devi eliminarlo tu a mano
server-fault-in-game = partita { $number }: { $error }
server-review-unfinished = gli ospiti possono rivedere una partita solo quando è finita
server-record-unfinished = questa partita non è finita, e il suo file mostrerebbe i gettoni nascosti e i dadi
server-analysis-failed = l'analisi non è riuscita

## Why a page is sent nothing more of a game

page-farewell = { CAP($why) }.
server-game-closed = questa partita è stata chiusa
server-game-deleted = questa partita è stata eliminata
server-link-replaced = chi ospita ha sostituito questo link: chiedi quello nuovo
server-sharing-stopped = chi ospita ha smesso di condividere questa partita
server-newer-pages =
    questa partita è aperta su { $limit ->
        [one] una pagina più recente
       *[other] { $limit } pagine più recenti
    }

## Notices from a back end

server-ai-failed = La mossa dell'IA non è riuscita. Il motivo è sullo schermo di chi ospita.
server-guest-stood-in-for = L'IA integrata gioca al posto del motore ospite di questa partita. Per far giocare quel motore, avvia «shipadventure gui» con --engine.

## The site, where the engine runs in the browser

page-site-loading = Il gioco si sta caricando…
page-site-not-loaded = Non è stato possibile caricare il gioco. Controlla la connessione e ricarica la pagina. Le tue partite sono al sicuro.
page-site-failed = Qualcosa è andato storto, quindi non è cambiato nulla. Riprova, oppure ricarica la pagina: la partita è salvata.
page-site-update-ready = È pronta una nuova versione, che partirà la prossima volta che apri questa pagina. Le tue partite restano.
page-site-storage-full = Questo browser non ha più spazio per le partite, quindi non è cambiato nulla: una mossa vale solo quando è salvata. Elimina una partita da «Partite», oppure libera spazio sul dispositivo, e riprova.
page-site-storage-refused = Questo browser non permette alla pagina di salvare le partite, e una mossa vale solo quando è salvata. Esci dalla navigazione privata, oppure consenti a questo sito di salvare dati, e ricarica la pagina.
page-site-storage-overtaken = Un'altra scheda ha cambiato le partite nello stesso momento, quindi qui non è cambiato nulla. Riprova.
site-thinker-failed = l'IA ha smesso di funzionare; forse il dispositivo ha poca memoria, oppure ha perso la connessione mentre il gioco si caricava
site-damaged-game = Una partita salvata è danneggiata ed è stata saltata: { $error }
site-bad-components = il file dei componenti non si può usare: { $error }
site-link-damaged = questo link è danneggiato o incompleto; chiedilo di nuovo
site-link-too-long = questo link contiene più dati di quanti ne abbia una partita
site-link-unfinished = questo link contiene una partita non finita, ma con un link si possono inviare solo partite finite

## The site's options

page-site-device = Opzioni
page-site-thinking-time = Tempo per ogni turno dell'IA al livello 10
page-site-seconds =
    { $seconds ->
        [one] 1 secondo
       *[other] { $seconds } secondi
    }
page-site-components = Componenti
page-site-built-in-components = Le nuove partite usano le tessere, le carte e i prezzi predefiniti. Se la tua scatola è diversa, apri un file dei componenti.
page-site-own-components = Le nuove partite usano i componenti di { $file }.
page-site-open-components = Apri un file dei componenti
page-site-drop-components = Usa quelli predefiniti
page-site-components-not-kept = Questo browser non ha conservato la scelta. Consenti a questo sito di salvare dati, oppure libera un po' di spazio.
page-site-components-too-long = { $file } supera { $size } KiB, quindi non è un file dei componenti.
page-site-not-text = { $file } non è un testo UTF-8. Se è un file dei componenti, salvalo di nuovo come UTF-8.
page-site-keeping = Su questo dispositivo
page-site-offline = Ora il gioco parte anche senza rete. Per averlo nella schermata Home, scegli Installa o Aggiungi alla schermata Home nel menu del browser.
page-site-online-only = Il gioco ha ancora bisogno della rete per partire.
page-site-lasting = Il browser ha promesso di conservare le tue partite finché non cancelli i suoi dati.
page-site-not-lasting = Il browser può eliminare le tue partite quando ha poco spazio, dopo un periodo senza visite, o quando chiudi una finestra privata. Per averne una copia, esportale da «Partite».
page-site-licences = Licenze

## Taking games elsewhere

page-saved-in-browser = Ogni partita viene salvata mentre giochi, solo in questo browser. Esporta le partite per averne una copia, o per continuarle altrove.
page-export = Esporta
page-export-all = Esporta tutte
page-adopt = Aggiungile alle mie partite
page-adopted =
    { $kept ->
        [0] Nessuna partita è stata aggiunta.
        [one] È stata aggiunta 1 partita.
       *[other] Sono state aggiunte { $kept } partite.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 c'era già.
       *[other] { " " }{ $known } c'erano già.
    }{ $damaged ->
        [0] { "" }
        [one] { " " }1 è danneggiata.
       *[other] { " " }{ $damaged } sono danneggiate.
    }
page-link = Link
page-link-title = Invia a qualcuno
page-link-deal = Questo link prepara lo stesso tabellone, con dadi nuovi.
page-link-other-components = Usi un tuo file dei componenti, quindi questo link potrebbe darti un tabellone diverso da quello di chi te l'ha inviato.
page-link-game = Questo link contiene tutta la partita, con i nomi dei giocatori, e permette di rivederla.
page-link-none = Questa partita non ha un link. Esportala e invia il file.
page-link-copy = Copia
page-link-copied = Il link è stato copiato.
page-link-send = Invia…

## The command line: what `play` and `gui` share

command-usage = Uso: { $command } [OPZIONI]
command-options = Opzioni
command-error = Errore: { $error }
command-try-help = Per l'elenco delle opzioni scrivi «{ $command } --help».
command-no-flag =
    { COUNT($similar) ->
        [0] l'opzione { $typed } non esiste
       *[other] l'opzione { $typed } non esiste; forse intendevi { OR($similar) }
    }
command-extra-word = { $typed } non appartiene a nessuna opzione; se un valore contiene spazi, mettilo tra virgolette
command-wants-value = dopo { $flag } manca un valore
command-wants-nothing = { $flag } non accetta valori
command-wants-number = dopo { $flag } serve un numero intero da { $least } a { $most }, non { $typed }
command-wants-choice = dopo { $flag } puoi scrivere { OR($choices) }, non { $typed }
command-wants-file = dopo { $flag } serve un file, ma { $typed } non esiste, è una cartella o non si può leggere
command-wants-folder = dopo { $flag } serve una cartella, ma { $typed } è un file o non si può leggere
command-value-address = INDIRIZZO
command-value-code = CODICE
command-value-colours = COLORI
command-value-command = COMANDO
command-value-file = FILE
command-value-folder = CARTELLA
command-value-line = RIGA
command-value-milliseconds = MS
command-value-name = NOME
command-value-number = N
command-flag-help = Mostra questo aiuto ed esce.
command-flag-language = La lingua, per esempio it o en. Se non la indichi, è quella del sistema.
command-flag-movetime = I millisecondi per ogni turno dell'IA. Se non li indichi, sono { $default }.
command-flag-components = Un file TOML che modifica i componenti del gioco, per una nuova partita.
command-flag-patient = In Mappa del tesoro, permette all'IA di aspettare in porto quando le conviene.
command-about-gui = Gioca, guarda e rivedi le partite su un tabellone nel browser.
command-flag-port = La porta; con 0 ne viene scelta una libera. Se non la indichi, è { $default }.
command-flag-share = Apre il tabellone anche alla rete locale, così si può giocare dai telefoni.
command-flag-host = L'indirizzo di questo computer per --share. Se non lo indichi, è il suo indirizzo IPv4 privato.
command-flag-no-browser = Scrive solo l'indirizzo, senza aprire il browser.
command-flag-engine = Offre questo motore come avversario, oltre all'IA del programma.
command-flag-games = La cartella in cui salvare le partite. Se non la indichi, è tra i tuoi dati utente.

## The terminal: `shipadventure play --help`

terminal-about = Gioca nel terminale, contro l'IA o con altre persone. La partita viene salvata dopo ogni mossa. Mentre giochi, scrivi «{ terminal-typed-help }» per i comandi o «{ terminal-typed-rules }» per le regole.
terminal-flag-game = Il gioco: { game-treasure } (treasure) o { game-conquest } (conquest). Se non lo indichi, è il primo.
terminal-flag-seats = I colori in gioco, tra r (rosso), b (blu), y (giallo) e g (verde). Se non li indichi, sono rb.
terminal-flag-people = I colori giocati da persone, oppure «{ terminal-typed-none }» per guardare l'IA. Se non li indichi, le persone hanno i primi colori: uno per ogni nome, e almeno uno.
terminal-flag-name = Il nome di una persona. Ripeti l'opzione per ogni persona, nell'ordine dei colori.
terminal-flag-boxes = Il numero di scatole in { game-conquest }. Se non lo indichi, è 1.
terminal-flag-deal = Il numero del tabellone. Se non lo indichi, il tabellone è nuovo.
terminal-flag-setup = Altre impostazioni della partita, come «limit=30» o il vantaggio iniziale «gold=r:6 cards=r:cutlass».
terminal-flag-skill = Il livello dell'IA, da 1 a 10, oppure auto per seguire i tuoi risultati. Se non lo indichi, è 2, adatto a chi comincia.
terminal-flag-coach = Attiva l'allenatore, che ti avverte prima di un errore e commenta ogni mossa.
terminal-flag-engine = Gioca contro questo motore o indirizzo ws://, invece che contro l'IA del programma.
terminal-flag-save = Un nuovo file in cui salvare la partita.
terminal-flag-resume = Riprende la partita di questo file, oppure l'ultima lasciata a metà.
terminal-flag-of-new-game = { $flag } vale solo per una nuova partita; una partita ripresa mantiene le sue impostazioni
terminal-error-stranger = --people indica { $letter }, ma i colori in gioco sono { $letters }; aggiungine altri con --seats
terminal-error-names =
    ci sono più nomi che persone, perché { $count ->
        [0] nessun colore è giocato da una persona
        [one] solo 1 colore è giocato da una persona
       *[other] solo { $count } colori sono giocati da persone
    }; aggiungine altri con --seats o --people
terminal-error-nothing-to-resume = in { $path } non c'è nessuna partita lasciata a metà
terminal-error-several-games = { $path } contiene più di una partita; copia in un altro file la riga di quella che ti interessa
terminal-error-engine-wanted = quella partita era contro un altro motore: indicalo di nuovo con --engine

## The terminal: what a player types

terminal-also-typed = { FORM($about, "also") }
terminal-typed-list = elenco
    .also = lista
terminal-typed-back = indietro
terminal-typed-hint = suggerimento
    .also = suggerimenti, consiglio
terminal-typed-coach = allenatore
terminal-typed-why = perché
terminal-typed-skill = livello
terminal-typed-undo = annulla
terminal-typed-board = tabellone
terminal-typed-view = guarda
terminal-typed-legend = legenda
terminal-typed-rules = regole
terminal-typed-language = lingua
terminal-typed-resign = abbandona
    .also = mi arrendo, arrenditi
terminal-typed-quit = esci
terminal-typed-help = aiuto
terminal-typed-yes = sì
    .also = s
terminal-typed-no = no
terminal-typed-on = attivo
    .also = acceso
terminal-typed-off = spento
terminal-typed-none = nessuno
terminal-typed-buy = compra
terminal-typed-crew = equipaggio
terminal-typed-ship = nave
terminal-typed-dig = scava
terminal-typed-take = prendi
    .also = riprendi
terminal-typed-store = deposita
terminal-typed-end = fine
terminal-typed-fire = spara
    .also = fuoco
terminal-typed-hold = non sparare
terminal-typed-bribe = paga
terminal-typed-fight = combatti

## The terminal: help

terminal-title = Ship Adventure: { $title }
terminal-seat = { CAP($colour) }: { $name }
terminal-seat-yours = { CAP($colour) }: tu
terminal-seat-persons = { CAP($colour) }: una persona
terminal-first-help = Scrivi una casella o un numero. Oppure: { terminal-typed-hint }, { terminal-typed-coach }, { terminal-typed-undo }, { terminal-typed-rules }, { terminal-typed-legend }, { terminal-typed-language }, { terminal-typed-help }, { terminal-typed-quit }.
terminal-help-number = fai la scelta che ha quel numero
terminal-help-cell = vai in quella casella; in { game-conquest }, scegli le tue unità che sono lì («c5 f7» dice anche dove portarle)
terminal-help-event = fai una scelta scrivendone il nome, per esempio «{ terminal-typed-buy } { card-named-cannonball }» o «{ terminal-typed-end }»
terminal-help-list = mostra tutte le scelte
terminal-help-back = torna alla domanda precedente, senza muovere
terminal-help-hint = mostra le tue mosse migliori secondo l'IA
terminal-help-coach = attiva o disattiva l'allenatore, che ti avverte prima di un errore e commenta ogni mossa
terminal-help-why = mostra i numeri su cui si basa l'ultimo commento dell'allenatore sulla tua mossa
terminal-help-skill = cambia il livello dell'IA, da 1 a 10; «{ terminal-typed-skill } { colour-b } 5» lo cambia per un solo colore
terminal-help-undo = annulla l'ultima mossa di una persona; se nel frattempo si è visto qualcosa di nuovo, chiede conferma
terminal-help-board = disegna di nuovo il tabellone
terminal-help-view = su un tabellone grande, mostra i dintorni di quella casella
terminal-help-legend = spiega i simboli del tabellone
terminal-help-rules = mostra le regole in breve e le carte
terminal-help-language = elenca le lingue; «{ terminal-typed-language } en» passa all'inglese
terminal-help-resign = abbandona la partita; se i colori sono più di due, l'IA continua al posto tuo
terminal-help-quit = smetti di giocare; la partita è già salvata
terminal-help-help = mostra questo elenco
terminal-symbol = { $name }: { $meaning }
terminal-card = { goods-gold }: { $effect } (puoi averne al massimo { $limit })

## The terminal: questions and choices

terminal-cue = { FORM($seat, "heading") }>
terminal-cue-chance = sorte>
terminal-confirm = { $question } ({ terminal-typed-yes } o { terminal-typed-no })
terminal-objective = Obiettivo: { $objective }
terminal-more-choices = oppure scrivi una casella evidenziata o con l'asterisco; «{ terminal-typed-list }» mostra tutte le scelte ({ $count })
terminal-part-of-board = Questa è una parte di un tabellone { $side } x { $side }. Per vederne un'altra, scrivi «{ terminal-typed-view }» e una casella.
terminal-crew-stays = Lascia l'equipaggio in { $cell }
terminal-crew-goes = Porta l'equipaggio in { $cell }
terminal-where-ship = Dove aspetta la nave mentre l'equipaggio è in { $cell }?
terminal-store-gold = Deposita delle monete
terminal-how-much =
    { $count ->
        [one] Quante monete? Scrivi 1.
       *[other] Quante monete? Scrivi un numero da 1 a { $count }.
    }
terminal-move-from = Muovi da { $cell }
terminal-move-to = Muovi in { $cell }
terminal-where-to = Dove vuoi andare da { $start }?
terminal-who-goes = Chi va in { $cell }?
terminal-steps =
    { $steps ->
        [one] 1 passo
       *[other] { $steps } passi
    }
terminal-buy = Compra
terminal-buy-what = Che cosa compri?
terminal-offers =
    { $count ->
        [one] 1 acquisto possibile
       *[other] { $count } acquisti possibili
    }
terminal-which-zone =
    { WHO($seat) ->
        [you] Hai
       *[other] { CAP($seat) } ha
    } visto il gettone { $token }. Quale zona indica? ({ JOIN($zones, ", ") })

## The terminal: what cannot be played

terminal-no-such-number =
    { $count ->
        [one] L'unica scelta è la numero 1.
       *[other] Scegli un numero da 1 a { $count }.
    }
terminal-out-of-reach = In questo turno nessun gruppo può arrivare da { $start } a { $cell } (C7). Scrivi «{ terminal-typed-back }» per sceglierne un altro.
terminal-no-units = In { $cell } non hai unità che possano muoversi adesso.
terminal-not-understood = «{ $typed }» non è una scelta né un comando. Scrivi «{ terminal-typed-help }».
terminal-not-allowed = Mossa non permessa: { $reason }.
terminal-refusal = Non si può fare: { $error }.
terminal-put-right = Risolvi il problema e premi Invio, oppure scrivi «{ terminal-typed-quit }».

## The terminal: secrets

terminal-handover =
    { WHO($seat) ->
        [you] Prendi lo schermo, poi premi Invio.
       *[other] Passa lo schermo { FORM($seat, "a") }, poi premi Invio.
    }
terminal-clear-screen = Premi Invio per pulire lo schermo prima che guardino gli altri.
terminal-new-site = Il luogo di scavo di questo gettone è { $cell }.
terminal-own-site = Il luogo di scavo del tuo gettone { $token } è { $cell }.

## The terminal: hints, the coach and the AI's skill

terminal-hint-chance = Vittoria: { PERCENT($chance) }
terminal-hint =
    { $about }
    { $move }
    { CAP($purpose) }.
    Scrivi: { $events }
terminal-no-hint-for-chance = Non c'è niente da decidere: inserisci quello che è uscito.
terminal-nothing-to-explain = L'allenatore non ha ancora giudicato una tua mossa. Scrivi { terminal-typed-coach } per attivarlo o disattivarlo.
terminal-coach-on = L'allenatore è attivo.
terminal-coach-off = L'allenatore non è attivo.
terminal-coach-says = Allenatore: { $comment }
terminal-play-anyway = Vuoi farla lo stesso?
terminal-no-ai = L'IA non gioca in questa partita.
terminal-skill-wanted = Scrivi «{ terminal-typed-skill }» e un numero da 1 a 10. Prima del numero puoi mettere uno dei colori dell'IA.

## The terminal: undoing and resigning

terminal-nothing-to-undo = Non c'è nessuna mossa da annullare.
terminal-move-stands = La mossa resta valida.
terminal-undone = Mossa annullata.
terminal-resign-later = Prima inserisci quello che è uscito. Potrai abbandonare quando toccherà a te.
terminal-resign-game = Se abbandoni, la partita finisce. { terminal-resign-ask }
terminal-resign-to-ai = Se abbandoni, l'IA continua al posto tuo. { terminal-resign-ask }
terminal-resign-ask =
    { WHO($seat) ->
        [you] Vuoi abbandonare?
       *[other] { who-heading }, vuoi abbandonare?
    }
terminal-game-goes-on = La partita continua.
terminal-resigned =
    { WHO($seat) ->
        [you] Abbandoni e l'IA prende il tuo posto.
       *[other] { CAP($seat) } abbandona e l'IA prende il suo posto.
    }

## The terminal: leaving

terminal-dice = I dadi, con i valori attesi tra parentesi:
terminal-undos =
    { $count ->
        [one] È stata annullata 1 mossa dopo che si era visto qualcosa di nuovo.
       *[other] Sono state annullate { $count } mosse dopo che si era visto qualcosa di nuovo.
    }
terminal-again = Per rigiocare sullo stesso tabellone:
terminal-again-with-luck = Per rigiocare sullo stesso tabellone, con la stessa fortuna:
terminal-record = La partita è salvata in questo file:
terminal-analyse = Per vedere le mosse peggiori e quanto ha contato la fortuna:
terminal-go-on = La partita è salvata. Per continuare:
terminal-go-on-unsaved = La partita è salvata fino alla mossa precedente. Per continuare:

## `shipadventure replay`

summary-ai = l'IA di livello { $level } ({ $colour })
replay-game = Partita { $number }: { $headline }
replay-wrong = La partita { $number } non è valida: { $text }
replay-setup = Impostazioni:
replay-setup-and-state = Impostazioni, a partire da una posizione data:
replay-seeds = Numeri del tabellone e dei dadi: { $seeds }
replay-engine = { CAP($about) }: { $settings }
replay-resigned = { CAP($about) } ha abbandonato dopo l'evento { $number }.
replay-resigned-to-ai = { CAP($about) } ha abbandonato dopo l'evento { $number } e l'IA ha continuato al suo posto.
replay-forfeited = { CAP($about) } ha perso a tavolino: { $text }
replay-all =
    { $count ->
        [one] La partita rispetta le regole.
       *[other] Tutte le { $count } partite rispettano le regole.
    } { replay-see-one }
replay-picked = Partite scelte: { $other_count } su { $count }, tutte secondo le regole. { replay-see-one }
replay-see-one = Per vederne una per intero, aggiungi --game N.
replay-error-no-game = la partita { $number } non c'è: { $path } ne contiene { $count }
replay-error-wrong = { $path }: partite danneggiate, contro le regole o con un risultato sbagliato: { $count }
replay-error-in-game = { $path }, partita { $number }: { $error }

## `shipadventure analyse`

analyse-working = analisi in corso
analyse-chances = Probabilità di vincere
analyse-mistakes = Le decisioni peggiori, giudicate in base a quello che si poteva sapere
analyse-accounts = Come la fortuna e la bravura hanno cambiato le probabilità di vincere
analyse-swings = I colpi di fortuna più grandi
analyse-dice = I dadi, con i valori attesi tra parentesi
analyse-column-round = Giro
analyse-end = fine
analyse-now = ora
analyse-points =
    { $count ->
        [one] 1 punto percentuale
       *[other] { $count } punti percentuali
    }
analyse-no-mistake = Non risulta nessuna decisione che abbia fatto perdere almeno { analyse-points }.
analyse-mistake = { who-heading }, giro { $round } (evento { $number }): { analyse-points } in meno.
analyse-mistake-measured = { analyse-mistake } Secondo le partite simulate, il margine di errore è { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
analyse-played = Mossa fatta ({ PERCENT($chance) }): { $move } ({ $events })
analyse-better = Mossa migliore ({ PERCENT($chance) }): { $move } ({ $events })
analyse-unjudged = Decisioni { FORM($seat, "di") } non giudicate, perché la partita salvata non dice che cosa c'era sul retro dei suoi gettoni: { $count }.
analyse-column-seat = Colore
analyse-column-start = Inizio
analyse-column-luck = Fortuna
analyse-column-play = Bravura
analyse-column-end = Fine
analyse-column-decisions = Decisioni
analyse-column-loss = Perdita media
analyse-loss = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
analyse-swing = Giro { $round } ({ $event }): { $text }
analyse-seeds = Numeri
analyse-plot-chances = Probabilità di vincere, con le decisioni peggiori numerate
analyse-plot-accounts = Che cosa l'ha cambiata
analyse-plot-luck = fortuna
analyse-plot-play = bravura
analyse-plot-dice = Lanci per faccia (linee: attesi)
analyse-plot-dice-and-pirates = Lanci per faccia (linee: attesi; grigio: pirati)
