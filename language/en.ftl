### English. Every message is written here first. docs/translating.md explains the variables and the functions.

language-name = English

## Lists, and facts that are made of others

list-and = { $others } and { $last }
list-or = { $others } or { $last }
sentences = { JOIN($parts, " ") }
error-in-english = { $text }

## Who. The form "own" is the possessive.

colour-r = red
colour-b = blue
colour-y = yellow
colour-g = green
who-colour = { $colour }
    .own = { $colour }'s
who-named = { $name } ({ $colour })
    .own = { $name }'s
who-you = you
    .own = your
who-stand-in = the AI in { $colour }'s seat
    .own = the AI's
who-ship = { FORM($seat, "own") } empty ship
who-your-ship = your empty ship
who-pirate = pirate { $number }
who-galleon = the galleon
# A seat or a piece by itself: inside a sentence, and as a heading.
who = { $seat }
who-heading = { CAP($seat) }

## What

game-treasure = Treasure Map
game-conquest = Caribbean Conquest
face-skull = the skull ({ $number })
goods = { $goods }
goods-nothing = nothing
goods-gold = { $gold } gold
goods-pieces =
    { COUNT($numbers) ->
        [one] map piece { $numbers }
       *[other] map pieces { JOIN($numbers, "+") }
    }
goods-tokens =
    { COUNT($tokens) ->
        [one] token { $tokens }
       *[other] tokens { JOIN($tokens, "+") }
    }
ships =
    { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    }
crews =
    { $crews ->
        [one] 1 crew
       *[other] { $crews } crews
    }
group =
    { $ships ->
        [0]
            { $crews ->
                [0] no units
               *[other] { crews }
            }
       *[other]
            { $crews ->
                [0] { ships }
               *[other] { ships } and { crews }
            }
    }

## Cards

card = { $card }
card-named-cannonball = cannonball
card-named-camouflage = camouflage
card-named-cutlass = cutlass
card-named-pistol = pistol
card-named-blunderbuss = blunderbuss
card-named-spyglass = spyglass
card-named-swivel = swivel gun
card-named-culverin = culverin
