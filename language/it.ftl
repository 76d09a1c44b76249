### Italiano. Le variabili e le funzioni sono spiegate in docs/translating.md.

language-name = Italiano

## Lists, and facts that are made of others

list-and = { $others } e { $last }
list-or = { $others } o { $last }
sentences = { JOIN($parts, " ") }
error-in-english = { $text } (questo messaggio esiste solo in inglese)

## Who. The forms "di", "a" and "da" hold that preposition. "te" is the object, or follows any other preposition.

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
    .a = a { $name } ({ $colour })
    .da = da { $name } ({ $colour })
who-you = tu
    .te = te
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

game-treasure = Mappa del tesoro
game-conquest = Conquista dei Caraibi
face-skull = il teschio ({ $number })
goods = { $goods }
goods-nothing = niente
goods-gold = { coins }
goods-pieces =
    { COUNT($numbers) ->
        [one] il pezzo di mappa { $numbers }
       *[other] i pezzi di mappa { JOIN($numbers, "+") }
    }
goods-tokens =
    { COUNT($tokens) ->
        [one] il gettone { $tokens }
       *[other] i gettoni { JOIN($tokens, "+") }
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
