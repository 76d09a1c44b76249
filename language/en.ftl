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
card-effect =
    { COUNT($parts) ->
        [0] no effect
       *[other] { $parts }
    }
card-effect-cannonball = one shot at range
card-effect-camouflage = a crew ashore cannot be shot at
card-effect-melee = +{ $bonus } in melee
card-effect-ranged = +{ $bonus } at range

## Questions

question-move = Where do you go?
question-business = You are on { $cell }, carrying { $goods }. What do you do?
question-business-empty = You are on { $cell }, carrying nothing. What do you do?
question-bribe = { CAP($enemy) } is upon you. Do you pay it off?
question-fire = { CAP($enemy) } is in range, on { $cell }. Do you fire?
question-fire-back = { CAP($enemy) } fires at you from { $cell }. Do you fire back?
question-fire-first = { CAP($enemy) } has come into range, on { $cell }, and has not fired. Do you fire?
question-orders =
    { $steps ->
        [one] You have 1 movement point and { $gold } gold. What are your orders?
       *[other] You have { $steps } movement points and { $gold } gold. What are your orders?
    }
question-gunnery =
    { $count ->
        [one] You have 1 cannonball. Do you open fire?
       *[other] You have { $count } cannonballs. Do you open fire?
    }
question-answer = { CAP($enemy) } fires from { $start } at your force on { $cell }. Do you fire back?
question-spin = Spin the compass. Which colour is on the inner ring, and who plays first?
question-eldorado = Turn the map card over. Where is El Dorado?
question-token =
    { WHO($seat) ->
        [you] Which zone is on the back of the token that you draw?
       *[other] Which zone is on the back of the token that { $seat } draws?
    }
question-die =
    { WHO($seat) ->
        [you] What do you throw for the temple's gold?
       *[other] What does { $seat } throw for the temple's gold?
    }
question-roll = What do { $attacker } and { $defender } throw? If the totals tie, throw again.

## Options

option-spin =
    { WHO($seat) ->
        [you] { CAP($colour) } on the inner ring; you play first
       *[other] { CAP($colour) } on the inner ring; { $seat } plays first
    }
option-eldorado = El Dorado is on { $cell }
option-token = Zone { $zone }
option-die = { CAP($face) }
option-roll = { CAP($attacker) } { $attacker_face }, { $defender } { $defender_face }
option-stay = Stay on { $cell }
option-sail = Sail to { $cell }
option-board = Board the ship on { $cell }
option-board-and-sail = Board and sail to { $cell }
option-sail-empty = Sail the empty ship to { $cell }
option-land = Go ashore to { $cell }, ship on { $ship }
option-walk = Go to { $cell }, ship staying on { $ship }
option-cross = Go to { $cell }, ship sailing to { $ship }
option-bribe = Pay { $gold } gold
option-fight = Fight
option-fire = Fire a cannonball
option-fire-at = Fire from { $start } at { $cell }
option-hold = Hold fire
option-dig = Dig with token { $token } for map piece { $piece }
option-store = Store { $goods }
option-take = Take back { $goods }
option-end-turn = End your turn
option-end-orders = End your orders
option-buy-card = Buy { $card } for { $gold } gold
option-buy-ship = Buy a ship on { $cell } for { $gold } gold
option-buy-crew = Buy a crew on { $cell } for { $gold } gold
option-step = Move { group } from { $start } to { $cell }
option-march = Move { group } to { $cell }
option-march-ferried = Move { crews } to { $cell }, ferried by { ships }
option-plan = { $about }, then { JOIN(LOWER($parts), ", then ") }

## What an option brings

detail-eldorado = El Dorado
detail-wins = El Dorado: with your map, you win the game
detail-site = the dig site of { $tokens }
detail-temple = a full temple
detail-own-city = your city: shop and storage
detail-city = the { $colour } city: shop
detail-coins =
    { $gold ->
        [one] 1 coin
       *[other] { $gold } coins
    }
detail-no-ball = no cannonball is left for { OR($enemies) }
detail-threats = { $enemies } can catch your ship
detail-one-defeat = if a pirate beats your crew, you lose the game
detail-bribe = the pirate gives up the chase and goes home
detail-new-piece = new to you
detail-old-piece = you have that one already
detail-take = only as your first action here
detail-keeps-ball = keeps the cannonball
detail-no-more-shots = no more shots this turn
detail-if-beaten = if you lose, { $about }
detail-beaten = the shot beats you: { $about }
detail-beaten-if-fired-at = if the enemy fires, { $about }
detail-point-of-area = { $about } of area { $area }
detail-not-taken = does not take { $cells }: a unit must end the turn there
stakes-goods = you lose all that you carry, and start again from your port
stakes-ship = your empty ship goes back to its port, and your crew keeps what it carries
stakes-game = the game is lost
stakes-unit =
    { $unit ->
        [ship] you lose a ship on { $cell }
        [crew] you lose a crew on { $cell }
       *[point] you lose the point on { $cell }
    }
point-free =
    { $terrain ->
        [city] a free city
        [temple] a free temple
       *[skull] a free skull
    }
    .the =
        { $terrain ->
            [city] the free city
            [temple] the free temple
           *[skull] the free skull
        }
point-held =
    { $terrain ->
        [city] { FORM($seat, "own") } city
        [temple] { FORM($seat, "own") } temple
       *[skull] { FORM($seat, "own") } skull
    }

## Fights

fight-melee = melee with { $enemy }: { PERCENT($odds) } to win
fight-hopeless = melee with { $enemy }: you cannot win
fight-duel = cannon duel with { $enemy }: { PERCENT($odds) } to win
fight-sure-shot = a shot that { $enemy } cannot answer: you win it
fight-shot-at = { $enemy } can shoot, and you cannot answer
fight-shot-at-spent = { $enemy } can shoot, and your last cannonball is spent
fight-then = then { $about }

## Objectives

objective-marooned = Your crew is marooned: sail the empty ship to its island.
objective-solo = Beware of the pirates: one defeat ends the game.
objective-eldorado = You carry a map: end a turn on El Dorado, { $cell }, to win.
objective-keep-map = You carry a map: keep it until your next turn begins, and El Dorado is revealed.
objective-stop = { CAP($enemy) } carries a map: beat that crew, now on { $cell }, before it reaches El Dorado.
objective-stop-before = { CAP($enemy) } carries a map: beat that crew, now on { $start }, before it reaches { $cell }.
objective-waylay = { CAP($enemy) } carries a map, but nobody can fight on { $cell }: be ready for when that crew leaves.
objective-fetch-map = Fetch your stored map pieces from your city, { $cell }: with them you have a map.
objective-progress =
    { $needed ->
        [one] you have { $count } of 1 piece
       *[other] you have { $count } of { $needed } pieces
    }
objective-dig = Take your crew to { OR($cells) } and dig for a map piece ({ objective-progress }).
objective-fetch-token = Fetch your stored token from your city, { $cell }, then dig with it ({ objective-progress }).
objective-rob = Beat { OR($enemies) } for a piece that you lack ({ objective-progress }).
objective-rob-only = Nothing left to dig is new to you: beat { OR($enemies) } for a piece that you lack ({ objective-progress }).
objective-wait = A piece that you lack is with { OR($enemies) }, but nobody can fight in a city or port: arm yourself and wait ({ objective-progress }).
objective-temple-in-reach = Land on a full temple for a token and gold; { $cell } is in reach ({ objective-progress }).
objective-temple = Land on a full temple for a token and gold; the nearest is { $cell } ({ objective-progress }).
objective-gather = No temple is full: gather gold, buy cards, and rob whoever digs next ({ objective-progress }).
objective-areas-progress = you hold { $count } of the { $needed } whole areas that end the game
objective-keep-areas =
    { $limit ->
        [one] You hold { $count } of 1 area whole: keep them until the round ends.
       *[other] You hold { $count } of { $limit } areas whole: keep them until the round ends.
    }
objective-take-points = Take temples with crews and skulls with ships, and complete their areas ({ objective-areas-progress }).
objective-complete = Complete area { $area }: take { $cells } ({ objective-areas-progress }).

## The log

log-round = Round { $round } begins.
log-spin =
    { WHO($seat) ->
        [you] The compass points to { $colour }: you play first.
       *[other] The compass points to { $colour }: { $seat } plays first.
    }
log-spin-unseated =
    { WHO($seat) ->
        [you] The compass points to { $colour }, which is not playing, so an outer ring decides: you play first.
       *[other] The compass points to { $colour }, which is not playing, so an outer ring decides: { $seat } plays first.
    }
log-turn = It is { FORM($seat, "own") } turn.
log-roll = { CAP($about) }; { $other }.
log-throw =
    { WHO($fighter) ->
        [you] you throw { $face }
       *[other] { $fighter } throws { $face }
    }
log-throw-with-bonus =
    { WHO($fighter) ->
        [you] you throw { $face } + { $bonus } = { $count }
       *[other] { $fighter } throws { $face } + { $bonus } = { $count }
    }
log-buy-card =
    { WHO($seat) ->
        [you] You buy { $card } ({ $about }) for { $gold } gold.
       *[other] { CAP($seat) } buys { $card } ({ $about }) for { $gold } gold.
    }
log-galleon-placed = The galleon appears on { $cell }.
log-eldorado = The map card is turned over: El Dorado is on { $cell }.
log-route = { CAP($fighter) } { $parts }.
log-route-with-coins =
    { $gold ->
        [one] { CAP($fighter) } { $parts }, picking up 1 coin.
       *[other] { CAP($fighter) } { $parts }, picking up { $gold } coins.
    }
log-route-of-galleon = The galleon { $parts }, leaving coins in its wake.
leg-stay =
    { WHO($fighter) ->
        [you] stay on { $cell }
       *[other] stays on { $cell }
    }
leg-sail =
    { WHO($fighter) ->
        [you] sail to { $cell }
       *[other] sails to { $cell }
    }
leg-land =
    { WHO($fighter) ->
        [you] land on { $cell }
       *[other] lands on { $cell }
    }
leg-walk =
    { WHO($fighter) ->
        [you] walk to { $cell }
       *[other] walks to { $cell }
    }
leg-board =
    { WHO($fighter) ->
        [you] board the ship on { $cell }
       *[other] boards the ship on { $cell }
    }
log-meeting =
    { WHO($attacker) ->
        [you] You attack { $defender }.
       *[other] { CAP($attacker) } attacks { $defender }.
    }
log-meeting-at-range =
    { WHO($attacker) ->
        [you] You come within range of { $defender }.
       *[other] { CAP($attacker) } comes within range of { $defender }.
    }
log-fire =
    { WHO($fighter) ->
        [you] You fire.
       *[other] { CAP($fighter) } fires.
    }
log-hold =
    { WHO($fighter) ->
        [you] You hold fire.
       *[other] { CAP($fighter) } holds fire.
    }
log-sunk = { CAP($fighter) } sinks.
log-bribe =
    { WHO($seat) ->
        [you] You pay { $gold } gold to { $enemy }, and it sails back to its skull.
       *[other] { CAP($seat) } pays { $gold } gold to { $enemy }, and it sails back to its skull.
    }
log-beaten =
    { WHO($winner) ->
        [you] You beat { $loser }.
       *[other] { CAP($winner) } beats { $loser }.
    }
log-loot =
    { WHO($winner) ->
        [you] You take { $goods }.
       *[other] { CAP($winner) } takes { $goods }.
    }
log-no-loot = There is nothing to take.
log-bounty =
    { WHO($seat) ->
        [you]
            { $gold ->
                [0] You collect no bounty.
               *[other] You collect a bounty of { $gold } gold.
            }
       *[other]
            { $gold ->
                [0] { CAP($seat) } collects no bounty.
               *[other] { CAP($seat) } collects a bounty of { $gold } gold.
            }
    }
log-sent-home =
    { WHO($fighter) ->
        [you] You go home to { $cell }.
       *[other] { CAP($fighter) } goes home to { $cell }.
    }
log-chase = { CAP($enemy) } starts to chase { $seat }.
log-token =
    { WHO($seat) ->
        [you] You loot the temple on { $cell } and draw token { $token }.
       *[other] { CAP($seat) } loots the temple on { $cell } and draws token { $token }.
    }
log-token-with-zone =
    { WHO($seat) ->
        [you] You loot the temple on { $cell } and draw token { $token }, for zone { $zone }.
       *[other] { CAP($seat) } loots the temple on { $cell } and draws token { $token }, for zone { $zone }.
    }
log-die =
    { WHO($seat) ->
        [you] You throw { $face } and find { $gold } gold.
       *[other] { CAP($seat) } throws { $face } and finds { $gold } gold.
    }
log-dig =
    { WHO($seat) ->
        [you] You dig on { $cell } with token { $token }, and take map piece { $piece }.
       *[other] { CAP($seat) } digs on { $cell } with token { $token }, and takes map piece { $piece }.
    }
log-take =
    { WHO($seat) ->
        [you] You pick up everything stored.
       *[other] { CAP($seat) } picks up everything stored.
    }
log-store =
    { WHO($seat) ->
        [you] You store { $goods }.
       *[other] { CAP($seat) } stores { $goods }.
    }
log-lull =
    { $needed ->
        [one] The hunt has stalled: a map now needs only 1 piece.
       *[other] The hunt has stalled: a map now needs only { $needed } pieces.
    }
log-level = Level { $level } begins: the temples fill, four new map pieces can be dug, and the pirates grow stronger.
log-step =
    { WHO($seat) ->
        [you] You move { group } from { $start } to { $cell }.
       *[other] { CAP($seat) } moves { group } from { $start } to { $cell }.
    }
log-buy-crew =
    { WHO($seat) ->
        [you] You buy a crew on { $cell } for { $gold } gold.
       *[other] { CAP($seat) } buys a crew on { $cell } for { $gold } gold.
    }
log-buy-ship =
    { WHO($seat) ->
        [you] You buy a ship on { $cell } for { $gold } gold.
       *[other] { CAP($seat) } buys a ship on { $cell } for { $gold } gold.
    }
log-shot =
    { WHO($seat) ->
        [you] You fire from { $start } at { $enemy } on { $cell }.
       *[other] { CAP($seat) } fires from { $start } at { $enemy } on { $cell }.
    }
log-fire-back =
    { WHO($seat) ->
        [you] You fire back.
       *[other] { CAP($seat) } fires back.
    }
log-melee =
    { WHO($seat) ->
        [you] You fight { $enemy } for { $cell }.
       *[other] { CAP($seat) } fights { $enemy } for { $cell }.
    }
log-loss =
    { WHO($seat) ->
        [you]
            { $unit ->
                [ship] You lose a ship on { $cell }.
                [crew] You lose a crew on { $cell }.
               *[point] You lose the point on { $cell }.
            }
       *[other]
            { $unit ->
                [ship] { CAP($seat) } loses a ship on { $cell }.
                [crew] { CAP($seat) } loses a crew on { $cell }.
               *[point] { CAP($seat) } loses the point on { $cell }.
            }
    }
log-area-broken =
    { WHO($seat) ->
        [you] You lose the point on { $cell }, and area { $area } is no longer whole.
       *[other] { CAP($seat) } loses the point on { $cell }, and area { $area } is no longer whole.
    }
log-capture =
    { WHO($seat) ->
        [you] You take the point on { $cell }.
       *[other] { CAP($seat) } takes the point on { $cell }.
    }
log-area-completed =
    { WHO($seat) ->
        [you] You take the point on { $cell }, and complete area { $area }.
       *[other] { CAP($seat) } takes the point on { $cell }, and completes area { $area }.
    }
log-income =
    { WHO($seat) ->
        [you] You earn { $gold } gold.
       *[other] { CAP($seat) } earns { $gold } gold.
    }

## Results

verdict =
    { WHO($winners) ->
        [nobody] the game is lost
        [you] you win
        [several] { $winners } share the win
        [you-and-others] { $winners } share the win
       *[other] { $winners } wins
    }
result-eldorado = El Dorado is found: { verdict }.
result-limit = The round limit is reached: { verdict }.
result-sunk = A pirate has beaten the crew: { verdict }.
result-areas =
    { WHO($seat) ->
        [you] You hold more than half of the areas, which ends the game: { verdict }.
       *[other] { CAP($seat) } holds more than half of the areas, which ends the game: { verdict }.
    }
result-elimination =
    { WHO($seats) ->
        [you] You have nothing left, which ends the game: { verdict }.
        [several] { CAP($seats) } have nothing left, which ends the game: { verdict }.
        [you-and-others] { CAP($seats) } have nothing left, which ends the game: { verdict }.
       *[other] { CAP($seats) } has nothing left, which ends the game: { verdict }.
    }
result-score =
    { WHO($seat) ->
        [you] you have { $count }
       *[other] { $seat } has { $count }
    }
result-incomes = The highest income wins: { $parts }.
result-gold-level = Their gold is level too.
result-gold = Gold breaks the tie: { $parts }.
result-double = { CAP(FORM($seat, "own")) } points pay double where they make a whole area.
result-awarded =
    { WHO($winners) ->
        [nobody] the game is lost
       *[other] the win goes to { $winners }
    }
result-adjudicated = The referee has ended the game: { result-awarded }.
result-resigned =
    { WHO($seat) ->
        [you] You have resigned: { result-awarded }.
       *[other] { CAP($seat) } has resigned: { result-awarded }.
    }
result-forfeited =
    { $reason ->
        [crash] { CAP($seat) } has forfeited, since its engine crashed: { result-awarded }.
        [hang] { CAP($seat) } has forfeited, since its engine stopped answering: { result-awarded }.
        [flood] { CAP($seat) } has forfeited, since its engine wrote too much: { result-awarded }.
        [time] { CAP($seat) } has forfeited, since it ran out of time: { result-awarded }.
        [illegal] { CAP($seat) } has forfeited, since it played an illegal move: { result-awarded }.
        [refusal] { CAP($seat) } has forfeited, since its engine refused a command: { result-awarded }.
       *[other] { CAP($seat) } has forfeited: { result-awarded }.
    }
result-had-resigned = { CAP($seats) } had resigned.
headline-unfinished = Unfinished
headline =
    { $reason ->
        [resignation] { CAP(verdict) } by resignation
        [forfeit] { CAP(verdict) } by forfeit
        [adjudication] { CAP(verdict) } by adjudication
       *[other] { CAP(verdict) }
    }

## Why an event is not allowed. The rule's number is that of docs/rules.md.

refusal-of = { $event }: { $about }
refusal-in-list = event { $count }, { $event }: { $about }
refusal-unexplained = it is not legal now
refusal-over = the game is over ({ $rule })
refusal-no-choice = that is not one of the choices now ({ $rule })
refusal-awaits-spin = the compass must be spun now ({ $rule })
refusal-awaits-roll = a contest must be thrown now ({ $rule })
refusal-awaits-eldorado = El Dorado must be drawn now ({ $rule })
refusal-awaits-token = a token must be drawn now ({ $rule })
refusal-awaits-die = a temple die must be thrown now ({ $rule })
refusal-awaits-move = { $seat } must move now ({ $rule })
refusal-awaits-bribe = { $seat } must say bribe or fight now ({ $rule })
refusal-awaits-fire = { $seat } must say fire or hold now ({ $rule })
refusal-awaits-business = { $seat } must do business or say end now ({ $rule })
refusal-awaits-orders = { $seat } must give an order or say end now ({ $rule })
refusal-awaits-gunnery = { $seat } must fire a shot or say hold now ({ $rule })
refusal-off-the-board = { $cell } is not on the board ({ $rule })
refusal-not-seated = { $colour } is not seated, so cannot play first ({ $rule })
refusal-seated = { $colour } is seated, so must play first ({ $rule })
refusal-no-face = the die has no face { $face }, only { $faces } ({ $rule })
refusal-tie = with the bonuses that is a tie, and ties are thrown again ({ $rule })
refusal-no-card = there is no such card; the cards are { $names } ({ $rule })
refusal-card-limit =
    { WHO($seat) ->
        [you] the limit for { $card } is { $limit }, and you have reached it ({ $rule })
       *[other] the limit for { $card } is { $limit }, and { $seat } has reached it ({ $rule })
    }
refusal-card-price =
    { WHO($seat) ->
        [you] { $card } costs { $price } gold, and you have { $gold } ({ $rule })
       *[other] { $card } costs { $price } gold, and { $seat } has { $gold } ({ $rule })
    }
refusal-no-shop = cards are sold only in a city ({ $rule })
refusal-eldorado = { $cell } is neither jungle nor temple ({ $rule })
refusal-ship-on-land = { $cell } is land: name the ship's cell first, then the crew's, as SHIP/CREW ({ $rule })
refusal-crew-at-sea = { $cell } is sea, so the crew cannot be ashore there ({ $rule })
refusal-marooned = the crew is marooned, and cannot board its ship ({ $rule })
refusal-marooned-both = a marooned player walks or sails the empty ship, not both ({ $rule })
refusal-too-far =
    { $steps ->
        [one] { $cell } is more than 1 step away ({ $rule })
       *[other] { $cell } is more than { $steps } steps away ({ $rule })
    }
refusal-berth = the crew can end on { $cell } only with the ship on { OR($cells) } ({ $rule })
refusal-token-drawn = this level's token of zone { $zone } is already drawn ({ $rule })
refusal-zone-at-sea = zone { $zone } has no land, so its token is not used ({ $rule })
refusal-token-not-carried =
    { WHO($seat) ->
        [you] you do not carry { $token } ({ $rule })
       *[other] { $seat } does not carry { $token } ({ $rule })
    }
refusal-piece-not-carried =
    { WHO($seat) ->
        [you] you do not carry map piece { $piece } ({ $rule })
       *[other] { $seat } does not carry map piece { $piece } ({ $rule })
    }
refusal-piece-gone = map piece { $piece } is not in the supply ({ $rule })
refusal-not-the-site = { $cell } is not the site of { $token } ({ $rule })
refusal-not-own-city =
    { WHO($seat) ->
        [you] you store and take goods only in the { $colour } city ({ $rule })
       *[other] { $seat } stores and takes goods only in the { $colour } city ({ $rule })
    }
refusal-nothing-stored =
    { WHO($seat) ->
        [you] you have nothing stored ({ $rule })
       *[other] { $seat } has nothing stored ({ $rule })
    }
refusal-take-first = take must be the first action of this business ({ $rule })
refusal-gold-to-store =
    { WHO($seat) ->
        [you] you carry { $gold } gold, and may store from 1 up to that ({ $rule })
       *[other] { $seat } carries { $gold } gold, and may store from 1 up to that ({ $rule })
    }
refusal-no-movement =
    { WHO($seat) ->
        [you] you have no movement points left ({ $rule })
       *[other] { $seat } has no movement points left ({ $rule })
    }
refusal-too-few-units =
    { WHO($seat) ->
        [you] you have { group } on { $cell } ({ $rule })
       *[other] { $seat } has { group } on { $cell } ({ $rule })
    }
refusal-contested = { $cell } is contested, so no unit may leave it ({ $rule })
refusal-ships-at-sea = { $cell } is land, and ships stay at sea ({ $rule })
refusal-not-one-step = { $cell } is not one step from { $start } ({ $rule })
refusal-no-ship = crews go to sea only onto one of their own ships, and { $cell } has none ({ $rule })
refusal-crews-adrift = that would leave crews at sea on { $cell } without a ship ({ $rule })
refusal-crowded =
    { $count ->
        [one] { $cell } would hold 1 unit, and the limit is { $limit } ({ $rule })
       *[other] { $cell } would hold { $count } units, and the limit is { $limit } ({ $rule })
    }
refusal-not-a-held-city =
    { WHO($seat) ->
        [you] { $cell } is not a city that you hold ({ $rule })
       *[other] { $cell } is not a city that { $seat } holds ({ $rule })
    }
refusal-not-a-held-port =
    { WHO($seat) ->
        [you] { $cell } is not the port of a city that you hold ({ $rule })
       *[other] { $cell } is not the port of a city that { $seat } holds ({ $rule })
    }
refusal-enemy-in-port = an enemy is in the port { $cell } ({ $rule })
refusal-unit-price =
    { WHO($seat) ->
        [you]
            { $unit ->
                [ship] a ship costs { $price } gold, and you have { $gold } ({ $rule })
               *[crew] a crew costs { $price } gold, and you have { $gold } ({ $rule })
            }
       *[other]
            { $unit ->
                [ship] a ship costs { $price } gold, and { $seat } has { $gold } ({ $rule })
               *[crew] a crew costs { $price } gold, and { $seat } has { $gold } ({ $rule })
            }
    }
refusal-ship-limit =
    { WHO($seat) ->
        [you] you already have the limit of { ships } ({ $rule })
       *[other] { $seat } already has the limit of { ships } ({ $rule })
    }
refusal-crew-limit =
    { WHO($seat) ->
        [you] you already have the limit of { crews } ({ $rule })
       *[other] { $seat } already has the limit of { crews } ({ $rule })
    }
refusal-no-guns =
    { WHO($seat) ->
        [you] you have no ship or point on { $cell } to fire from ({ $rule })
       *[other] { $seat } has no ship or point on { $cell } to fire from ({ $rule })
    }
refusal-not-next-to = { $cell } is not next to { $start } ({ $rule })
refusal-no-enemy = there is no enemy on { $cell } ({ $rule })
refusal-contested-shot = no shot may come from or go to a contested cell ({ $rule })
refusal-camouflage = camouflage hides the crews on { $cell } ({ $rule })

## What a move is for

purpose =
    { COUNT($parts) ->
        [0] bides its time
       *[other] { JOIN($parts, "; ") }
    }
some-turns =
    { $turns ->
        [1] one turn
        [2] two turns
        [3] three turns
        [4] four turns
        [5] five turns
       *[other] { $turns } turns
    }
some-steps =
    { $steps ->
        [1] one step
        [2] two steps
        [3] three steps
        [4] four steps
        [5] five steps
        [6] six steps
       *[other] { $steps } steps
    }
purpose-turns-from = { some-turns } from { $about }
purpose-steps-from = { some-steps } from { $about }
purpose-nearer = { some-steps } nearer to { $about }
purpose-keeps-ball = keeps the cannonball
purpose-loses-unarmed = loses the fight without a shot
purpose-loses-if-fired-at = loses the fight if the enemy fires
purpose-stays-marooned = your crew stays marooned
purpose-rescue = fetches your crew
purpose-escapes = no pirate catches your ship this round
purpose-coins =
    { $gold ->
        [one] picks up 1 coin
       *[other] picks up { $gold } coins
    }
purpose-eldorado = reaches El Dorado with your map
purpose-site = reaches your dig site
purpose-temple = reaches a full temple, for a token and gold
purpose-storage = reaches your city, where you stored { $goods }
purpose-shop = reaches a city with { $gold } gold to spend
purpose-within-reach = within { FORM($enemies, "own") } reach
purpose-ship-within-reach = leaves your empty ship within { FORM($enemies, "own") } reach
purpose-out-of-reach = out of { FORM($enemies, "own") } reach
purpose-old-piece = a piece that you have already
purpose-new-piece = a new piece: you then have { $count } of the { $needed } for a map
purpose-safe = safe from robbers
purpose-idle = of no use until you fetch it
purpose-take = stored goods count only once you carry them
purpose-bribe = ends the chase without a fight
purpose-no-bribe = pays no bribe
purpose-wins = wins the game
purpose-undug = leaves your site undug
purpose-goes-on = goes on with { $goods }
purpose-goes-on-empty = goes on with nothing
purpose-ships = ships take skulls, carry crews and fire
purpose-crews = crews take temples and cities
purpose-movement-unused =
    { $steps ->
        [one] leaves 1 movement point unused
       *[other] leaves { $steps } movement points unused
    }
purpose-saves = saves { $gold } gold
purpose-units-stay = your units stay where they are
purpose-run = on to { $cell } in { some-steps }
purpose-fight-for = { $about }, for { $other }
purpose-takes = takes { $about }
purpose-prize = a chance of { PERCENT($odds) } to { $about }
purpose-close-area = completes area { $area }, which then pays double
purpose-close-area-by-force = a chance of { PERCENT($odds) } to complete area { $area }
purpose-close-majority = completes enough areas to end the game
purpose-close-majority-by-force = a chance of { PERCENT($odds) } to complete enough areas to end the game
purpose-shop-melee = the { $cards } would raise your melee odds against { $enemy } from { PERCENT($other_odds) } to { PERCENT($odds) }
purpose-shop-ranged = the { $cards } would raise your odds in a cannon duel with { $enemy } from { PERCENT($other_odds) } to { PERCENT($odds) }
purpose-arm-melee = your melee odds against { $enemy }, one on one, rise from { PERCENT($other_odds) } to { PERCENT($odds) }
purpose-arm-ranged = your odds in a cannon duel with { $enemy } rise from { PERCENT($other_odds) } to { PERCENT($odds) }
purpose-leaves = leaves { $cell } before it is captured
purpose-boards = puts crews aboard
purpose-guards = guards your point on { $cell }

## The coach

grade-best = The best move.
grade-equal = About equal: other moves are as good.
grade-decided =
    { $reason ->
        [won] The game is all but won, so this changes little.
       *[lost] The game is all but lost, so this changes little.
    }
grade-good = A good move.
grade-loss =
    { $count ->
        [one] it loses 1 point of the chance to win
       *[other] it loses { $count } points of the chance to win
    }
grade-inaccuracy = An inaccuracy: { grade-loss }.
grade-mistake = A mistake: { grade-loss }.
grade-blunder = A blunder: { grade-loss }.
reason-difference = Played: { $about }. Better: { $other }.
reason-difference-played-on = This, played on at its best: { $about }. Better: { $other }.
reason-nothing-plain = Nothing plain sets the two apart yet: the search sees the difference only in later turns.
reason-trials =
    { $count ->
        [one] In 1 trial of the next two rounds, after this move and after the better one: { JOIN($parts, "; ") }.
       *[other] In { $count } trials of the next two rounds, after this move and after the better one: { JOIN($parts, "; ") }.
    }
reason-how-often = { $about } in { $count }, against { $other_count }
happening-win =
    { WHO($seat) ->
        [you] you win the game
       *[other] { $seat } wins the game
    }
happening-beaten =
    { WHO($seat) ->
        [you] you are beaten in a fight
       *[other] { $seat } is beaten in a fight
    }
happening-dig =
    { WHO($seat) ->
        [you] you dig up a map piece
       *[other] { $seat } digs up a map piece
    }
happening-token =
    { WHO($seat) ->
        [you] you loot a temple
       *[other] { $seat } loots a temple
    }
happening-bounty =
    { WHO($seat) ->
        [you] you sink the galleon
       *[other] { $seat } sinks the galleon
    }
happening-bribe =
    { WHO($seat) ->
        [you] you have to bribe a pirate
       *[other] { $seat } has to bribe a pirate
    }
happening-capture =
    { WHO($seat) ->
        [you] you take and keep { $cell }
       *[other] { $seat } takes and keeps { $cell }
    }
happening-ship-lost =
    { WHO($seat) ->
        [you] you lose a ship
       *[other] { $seat } loses a ship
    }
happening-crew-lost =
    { WHO($seat) ->
        [you] you lose a crew
       *[other] { $seat } loses a crew
    }

## Dice. The figures in brackets are what fair dice would give.

dice-pirates = Pirates
dice-none = no throws
dice-throws =
    { $count ->
        [one] 1 throw, averaging { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } ({ NUMBER($expected, minimumFractionDigits: 2, maximumFractionDigits: 2) } ± { NUMBER($spread, minimumFractionDigits: 2, maximumFractionDigits: 2) })
       *[other] { $count } throws, averaging { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } ({ NUMBER($expected, minimumFractionDigits: 2, maximumFractionDigits: 2) } ± { NUMBER($spread, minimumFractionDigits: 2, maximumFractionDigits: 2) })
    }
dice-seen = { $seen } ({ NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) })
dice-face = { $number }s: { dice-seen }
dice-faces = { JOIN($parts, ", ") }
dice-contests =
    { $count ->
        [one] won { dice-seen } of 1 contest
       *[other] won { dice-seen } of { $count } contests
    }
dice-first = played first in { dice-seen } rounds
clauses = { JOIN($parts, "; ") }

## The text board

board-heading = { $about }, round { $round } of { $limit }
board-heading-with-level = { board-heading }, level { $level }
board-over = { $about }. { $other }
board-chance = { $about }, chance is next
board-turn = { $about }, { $seat } to decide
board-player = { CAP($seat) }: { JOIN($parts, "; ") }
board-aboard = ship { $ship }
board-ashore = crew { $cell }, ship { $ship }
board-carries = carries { $goods }
board-stores = stores { $goods }
board-cards =
    { COUNT($parts) ->
        [0] no cards
       *[other] { JOIN($parts, ", ") }
    }
board-card =
    { $count ->
        [1] { $card }
       *[other] { $card } x{ $count }
    }
board-at = { $cell }
board-sunk = sunk
board-chasing = { $about }, chasing { $seat }
board-holds = holds { $goods }
board-pirate = { CAP($enemy) }: { JOIN($parts, "; ") }
board-galleon = Galleon: { JOIN($parts, "; ") }
board-idle-pirates = Idle pirates: { JOIN($cells, ", ") }
board-temples =
    { COUNT($cells) ->
        [0] Full temples: none
       *[other] Full temples: { JOIN($cells, ", ") }
    }
board-supply =
    { COUNT($numbers) ->
        [0] Map pieces to dig: none (a map needs { $needed })
       *[other] Map pieces to dig: { JOIN($numbers, ", ") } (a map needs { $needed })
    }
board-sites = Dig sites: { JOIN($parts, ", ") }
board-site = { $cell } ({ $token })
board-eldorado = El Dorado: { $cell }
board-income = income { $count }, { $gold } gold
board-points =
    { $count ->
        [one]
            { $other_count ->
                [one] 1 point, 1 whole area
               *[other] 1 point, { $other_count } whole areas
            }
       *[other]
            { $other_count ->
                [one] { $count } points, 1 whole area
               *[other] { $count } points, { $other_count } whole areas
            }
    }
board-area = Area { $area }: { JOIN($parts, "; ") }
board-area-held = { $seat } { $cells }
board-area-free = free { $cells }

## The rules in short

rules-goal-treasure = Loot temples for tokens, dig at their sites for four different map pieces, then be the first to carry the whole map to El Dorado.
rules-goal-conquest = Take temples and skulls, and complete their areas. The game ends when a player holds more than half of the areas whole, or is wiped out; then the highest income wins.
rules-board = The board
rules-board-text = North joins south and west joins east. A step goes to any of a cell's eight neighbours.
rules-rounds = Rounds
rules-rounds-text = Each round, the compass picks who plays first. The others follow clockwise.
rules-contests = Contests
rules-contests-text = Each side adds its bonus to one die ({ OR($faces) }). The higher total wins; ties are thrown again.
rules-moving = Moving
rules-moving-text =
    { $steps ->
        [one] Take up to 1 step: sail, land, walk, or board your ship and sail on. Steps inside an eddy are free. Your ship collects the coins that it passes. If your crew is cut off from its ship, you may sail the empty ship instead.
       *[other] Take up to { $steps } steps: sail, land, walk, or board your ship and sail on. Steps inside an eddy are free. Your ship collects the coins that it passes. If your crew is cut off from its ship, you may sail the empty ship instead.
    }
rules-temples = Temples
rules-temples-text = End your move on a full temple to draw a token and throw for gold. A skull sets a pirate on you. When all temples are empty the level rises, if one is left: they fill again and new map pieces appear.
rules-digging = Digging
rules-digging-text = Each token shows you a secret site. End your move there to swap it for any map piece left in the supply.
rules-winning-treasure = Winning
rules-winning-treasure-text = Start a turn carrying four different pieces and El Dorado is revealed to all. End a turn there with the map to win. If nobody loots or digs for many rounds, a map needs one piece fewer. At the round limit the game is drawn.
rules-fights = Fights
rules-fights-text = End on an enemy's cell and you fight a melee. End next to one, and each ship with a cannonball may fire: an unanswered shot wins, an answered one is a contest. A beaten crew loses all it carries and restarts in its port. Nobody fights in a city or port.
rules-cities = Cities
rules-cities-text = Buy cards in any city. In your own, store goods to keep them safe, and take them back later.
rules-pirates = Pirates
rules-pirates-text =
    { $steps ->
        [0] A chasing pirate does not move, but attacks your ship if it ends a round on the pirate's cell. { $gold } gold buys it off. Pirates with guns also fire if you stop next to them ({ JOIN($parts, "; ") }).
        [one] A chasing pirate takes 1 step toward your ship each round and attacks when it arrives. { $gold } gold buys it off. Pirates with guns also fire if you stop next to them ({ JOIN($parts, "; ") }).
       *[other] A chasing pirate takes { $steps } steps toward your ship each round and attacks when it arrives. { $gold } gold buys it off. Pirates with guns also fire if you stop next to them ({ JOIN($parts, "; ") }).
    }
rules-galleon = The galleon
rules-galleon-text =
    { $steps ->
        [0] It stays in the port where it appears and starts no fight.
       *[other] It drops coins as it sails and starts no fight.
    }
rules-solo = Solo
rules-solo-text = The level stays at 2, and every temple sets another pirate on you. If one beats your crew, you lose.
rules-rulings-treasure = Our rulings
rules-rulings-treasure-text = The rulebook leaves some things open, and we have decided them. Ties are thrown again. You may stay where you are. Ports are as safe as cities. A sunk pirate comes back at the next level. El Dorado is drawn by lot. The cards' names, prices and bonuses are our own, and a components file can correct them.
rules-orders = Orders
rules-orders-text =
    { $steps ->
        [one] You have 1 movement point a turn. Each moves a group of your units one step. Ships sail, and can carry crews; crews walk, land and board. An eddy counts as one place. At most { $limit } of your units fit in a cell, and none may leave a cell that holds an enemy.
       *[other] You have { $steps } movement points a turn. Each moves a group of your units one step. Ships sail, and can carry crews; crews walk, land and board. An eddy counts as one place. At most { $limit } of your units fit in a cell, and none may leave a cell that holds an enemy.
    }
rules-buying = Buying
rules-buying-text = During orders, buy cards, crews ({ $gold } gold, in a city you hold) and ships ({ $price } gold, in its port). For each box in play you may have { ships } and { crews }.
rules-gunnery = Gunnery
rules-gunnery-text = After orders, your ships and points may each spend cannonballs on neighbouring enemies. An unanswered shot wins; an answered one is a contest, with +1 for each extra gun. The loser takes one loss.
rules-melee = Melee
rules-melee-text = Then each cell that you share with an enemy is fought out, with +1 for each extra member; a held point counts as one. Each lost contest costs a crew, else a ship, else the point.
rules-points = Points
rules-points-text = Cities, temples and skulls are points. End your turn with a unit on a free one to take it; it stays yours when the unit leaves. Each pays 1 gold a round, or 2 if you hold its whole area.
rules-winning-conquest = Winning
rules-winning-conquest-text = The game ends after a round in which a player holds more than half of the areas whole or has nothing left, or at the round limit. The highest income wins, then the most gold.
rules-rulings-conquest = Our rulings
rules-rulings-conquest-text = The rulebook leaves some things open, and we have decided them. Ties are thrown again. Nobody starts with gold or cards. No unit leaves a cell that holds an enemy. The limits on units and rounds are our own, as are the cards' names, prices and bonuses, which a components file can correct.
rules-pirate-level = level { $level }: +{ $bonus } in melee, no guns
rules-pirate-level-with-guns = level { $level }: +{ $bonus } in melee, +{ $count } at range
rules-galleon-bounty = Sink it for { OR($numbers) } gold, by level.

## The legend of the text board

legend-sea = sea
legend-sea-meaning = ships sail here; opposite edges of the board join
legend-eddy = eddy
legend-eddy-meaning = a current that carries ships further
legend-jungle = jungle
legend-jungle-meaning = crews walk here
legend-full-temple = full temple
legend-full-temple-meaning = holds a token and gold
legend-empty-temple = empty temple
legend-empty-temple-meaning = has been looted
legend-city = city
legend-city-meaning = red's (B, Y, G: the others); safe, with a shop
legend-port = port
legend-port-meaning = red's (b, y, g: the others); safe
legend-lair = skull
legend-lair-meaning = a pirate's lair
legend-ship = ship
legend-ship-meaning = red's, with its crew aboard
legend-empty-ship = empty ship
legend-empty-ship-meaning = red's, waiting for its crew
legend-crew = crew
legend-crew-meaning = red's, ashore
legend-pirate = pirate
legend-pirate-meaning = chases those who loot temples
legend-galleon = galleon
legend-galleon-meaning = unarmed, and worth a bounty
legend-coin = coin
legend-coin-meaning = 1 gold for the ship that passes
legend-site = dig site
legend-site-meaning = of one of your tokens
legend-eldorado = El Dorado
legend-eldorado-meaning = bring a whole map here
legend-more = more
legend-more-meaning = several things share the cell
legend-free-temple = temple
legend-free-temple-meaning = a free point on land, here of area 2
legend-free-skull = skull
legend-free-skull-meaning = a free point at sea, here of area 2
legend-held-point = held point
legend-held-point-meaning = red holds it; it pays income and fights as a ship
legend-held-city = city
legend-held-city-meaning = a point where its holder buys crews (also B, Y, G)
legend-held-port = port
legend-held-port-meaning = where the city's holder buys ships (also b, y, g)
legend-units = units
legend-units-meaning = red's: 1 ship and 2 crews
legend-contested = contested cell
legend-contested-meaning = red and blue fight here when the turn ends

## Places that a move can be near to

place-eldorado = El Dorado ({ $cell })
place-site = your dig site ({ $cell })
place-storage = your stored goods ({ $cell })
place-temple = a full temple ({ $cell })
place-rival = where { $enemy } now holds { $goods } ({ $cell })
place-point = { FORM($about, "the") } on { $cell }
place-last-of-area = { FORM($about, "the") } on { $cell }, the last that you lack of area { $area }
place-in-whole-area = { FORM($about, "the") } on { $cell }, part of a whole area

## A game on one line

summary-players = { JOIN($parts, ", ") }
summary-unfinished = { $about }: unfinished, in round { $round }
summary-won =
    { COUNT($parts) ->
        [0] { $about }: nobody won in round { $round }
        [one] { $about }: { $parts } won in round { $round }
       *[other] { $about }: { $parts } shared the win in round { $round }
    }
summary-why =
    { $reason ->
        [eldorado] { $about } (eldorado)
        [limit] { $about } (limit)
        [areas] { $about } (areas)
        [elimination] { $about } (elimination)
        [sunk] { $about } (sunk)
       *[adjudication] { $about } (adjudication)
    }
summary-forfeit = { $about } (forfeit: { $reason })
summary-resigned = { $colour } resigned
summary-takebacks =
    { $count ->
        [one] moves were taken back once
       *[other] moves were taken back { $count } times
    }
result-conceded =
    { COUNT($winners) ->
        [0] { CAP($seat) } resigns.
       *[other] { CAP($seat) } resigns, and { $winners } wins.
    }

## Lessons: one sentence of at most 25 words on what a move is for, or on what is wrong with it

lesson-win = Go to El Dorado, on { $cell }: with your map, you win the game.
lesson-site = Go to your dig site on { $cell }: there you can dig up a map piece that you lack.
lesson-temple = Loot the temple on { $cell } now: it gives you a token and gold.
lesson-coins =
    { $gold ->
        [one] On the way to { $cell } you pick up 1 coin.
       *[other] On the way to { $cell } you pick up { $gold } coins.
    }
lesson-fetch = Go home to { $cell }: there you can take back { $goods }.
lesson-can-bank = Go home to { $cell }: there you can store { $goods }, where nobody can rob you.
lesson-shop = Go shopping on { $cell }: you have the gold for the { $card }.
lesson-shop-melee = On { $cell } you can buy the { $cards }: your melee odds against { $enemy } then rise from { PERCENT($other_odds) } to { PERCENT($odds) }.
lesson-shop-ranged = On { $cell } you can buy the { $cards }: your odds in a cannon duel with { $enemy } rise from { PERCENT($other_odds) } to { PERCENT($odds) }.
lesson-rescue = Bring your ship to { $ship }, so that your stranded crew can get aboard again.
lesson-race =
    { $turns ->
        [one] Go to { $cell }: from there, { $about } is one turn away.
       *[other] Go to { $cell }: from there, { $about } is { $turns } turns away.
    }
lesson-race-in-turns =
    { $turns ->
        [one] From { $cell }, { $about } is one turn away; from { $start } you would need { $other_count }.
       *[other] From { $cell }, { $about } is { $turns } turns away; from { $start } you would need { $other_count }.
    }
lesson-race-in-steps =
    { $steps ->
        [one] From { $cell }, { $about } is one step away; from { $start } you would need { $other_count }.
       *[other] From { $cell }, { $about } is { $steps } steps away; from { $start } you would need { $other_count }.
    }
lesson-berth = Leave your ship on { $ship }: then { $about } is { some-turns } away.
lesson-berth-in-turns = Leave your ship on { $ship }: then { $about } is { some-turns } away; from { $start } you would need { $other_count }.
lesson-berth-in-steps = Leave your ship on { $ship }: then { $about } is { some-steps } away; from { $start } you would need { $other_count }.
lesson-place-storage = your storage ({ $cell })
lesson-place-shop = a shop ({ $cell })
lesson-place-home = your safe city ({ $cell })
lesson-chase = Go after { $enemy }, who carries { $goods }: on { $cell } you are { some-steps } behind.
lesson-rob-map = From { $cell } you attack { $enemy }, with a chance of { PERCENT($odds) } to take a whole map.
lesson-rob = From { $cell } you attack { $enemy }, with a chance of { PERCENT($odds) } to take { $goods }.
lesson-rob-sure = From { $cell } you are sure to beat { $enemy }, and you take { $goods }.
lesson-strand = From { $cell } you have a chance of { PERCENT($odds) } to sink { $enemy }, and strand its crew.
lesson-strand-sure = From { $cell } you are sure to sink { $enemy }, and strand its crew.
lesson-sink-pursuer = From { $cell } you have a chance of { PERCENT($odds) } to sink { $enemy }, who is chasing you.
lesson-send-home = From { $cell } you have a chance of { PERCENT($odds) } to beat { $enemy }, who must then start again from port.
lesson-stakes =
    { $reason ->
        [game] you lose the game
        [goods] you lose all that you carry
       *[other] you are sent back to port
    }
lesson-risky-fight = On { $cell } you beat { $enemy } only { PERCENT($odds) } of the time, and otherwise { lesson-stakes }.
lesson-lost-fight = On { $cell }, { $enemy } can beat you before you do anything, and { lesson-stakes }.
lesson-pirate = On { $ship }, { $enemy } catches your ship at the end of this round.
lesson-exposed = On { $cell }, { $enemy } can attack you next turn, with a chance of { PERCENT($odds) } to take all that you carry.
lesson-exposed-sure = On { $cell }, { $enemy } can attack you next turn, and is then sure to take all that you carry.
lesson-safe = Get away to { $cell }: there { $enemy } cannot rob you with one move.
lesson-ship-exposed = On { $ship }, { $enemy } can sink your empty ship next turn ({ PERCENT($odds) }), and strand your crew on { $cell }.
lesson-stalk = Stay close to { $enemy }: from { $cell } you could rob { $goods } next turn, unless that crew gets away.
lesson-stalk-map = Stay close to { $enemy }: from { $cell } you could rob the whole map next turn, unless that crew gets away.
lesson-bribe = Pay the { $gold } gold: { $enemy } then stops chasing you, and you risk nothing.
lesson-no-bribe = Stand and fight, rather than hand over { $gold } gold.
lesson-fire = Fire: you then beat { $enemy } { PERCENT($odds) } of the time.
lesson-no-answer = If you hold fire, the shot from { $enemy } is sure to beat you.
lesson-keep-ball = Hold fire, and keep your cannonball for a fight that matters more.
lesson-dig =
    { $needed ->
        [one] Dig here: you then have { $count } of the 1 piece that make a map.
       *[other] Dig here: you then have { $count } of the { $needed } pieces that make a map.
    }
lesson-old-piece = You have piece { $piece } already, and a map needs different pieces.
lesson-undug = You are leaving your dig site on { $cell } without digging up a map piece that you lack.
lesson-bank = Leave { $goods } in your city, safe from robbers.
lesson-take = Take { $goods } with you: what stays in storage counts for nothing.
lesson-carry = Keep { $goods } with you: what stays in storage counts for nothing.
lesson-keep-gold = Keep { $gold } gold in hand, to spend later.
lesson-arm-melee = Buy the { $cards }: your melee odds against { $enemy }, one on one, rise from { PERCENT($other_odds) } to { PERCENT($odds) }.
lesson-arm-ranged = Buy the { $cards }: your odds in a cannon duel with { $enemy } rise from { PERCENT($other_odds) } to { PERCENT($odds) }.
lesson-bonus-melee = Buy weapons: they add { $bonus } to every throw of yours in melee.
lesson-bonus-ranged = Buy weapons: they add { $bonus } to every throw of yours in a cannon duel.
lesson-cannonball = Buy a cannonball: a shot that is not answered always wins.
lesson-camouflage = Buy camouflage: then nobody can shoot at your crews ashore.
lesson-take-points = Take { $cells }: a point pays you gold every round.
lesson-deny-area = Take { $cell } first: it is the only point that { $enemy } lacks to complete area { $area }.
lesson-near-area = Take { $cell }: then you lack only { $cells } to complete area { $area }, whose points would pay double.
lesson-close-area = Take { $cells } to complete area { $area }: its points then pay double.
lesson-close-area-by-force = Go for { $cells }: you have a chance of { PERCENT($odds) } to complete area { $area }, whose points then pay double.
lesson-close-majority = Take { $cells }: you then hold more than half of the areas, enough to end the game.
lesson-close-majority-by-force = Go for { $cells }: a chance of { PERCENT($odds) } to hold most of the areas, enough to end the game.
lesson-attack = Attack { $enemy } on { $cell }: you have a chance of { PERCENT($odds) } to { $about }.
lesson-attack-area = Attack { $enemy } on { $cells }: you have a chance of { PERCENT($odds) } to { $about }.
lesson-better-odds = Attack { $cell } with more strength: your chance to { $about } rises from { PERCENT($other_odds) } to { PERCENT($odds) }.
lesson-shot = Fire from { $start } at { $enemy } on { $cell }: you have a chance of { PERCENT($odds) } to { $about }.
lesson-shot-sure = Fire from { $start } at { $enemy } on { $cell }: with no answer possible, you are sure to { $about }.
lesson-prize-hit = hit
lesson-prize-units = destroy the units there
lesson-prize-everything = wipe out all that is left
lesson-prize-area = break up area { $area }
lesson-prize-ships =
    { $ships ->
        [one] sink their only ship
       *[other] sink all their ships
    }
lesson-prize-point =
    { $terrain ->
        [city] take that city
        [temple] take that temple
       *[skull] take that skull
    }
lesson-open-to-attack = After this, { $enemy } can attack { $cell }, with a chance of { PERCENT($odds) } to { $about }.
lesson-loss-units = destroy your units there
lesson-loss-everything = wipe you out
lesson-loss-area = break up your area { $area }
lesson-loss-ships =
    { $ships ->
        [one] sink your only ship
       *[other] sink all your ships
    }
lesson-loss-point =
    { $terrain ->
        [city] take your city
        [temple] take your temple
       *[skull] take your skull
    }
lesson-weak-attack = The attack on { $cell } wins only { PERCENT($odds) } of the time, and otherwise costs you { group }.
lesson-weak-shot = If { $enemy } fires back from { $cell }, you win the duel only { PERCENT($odds) } of the time.
lesson-recruit-ship =
    { $count ->
        [one] Buy a ship: ships take skulls, carry crews and fire.
       *[other] Buy { $count } ships: ships take skulls, carry crews and fire.
    }
lesson-recruit-crew =
    { $count ->
        [one] Buy a crew: crews take temples and cities, and make a group stronger.
       *[other] Buy { $count } crews: crews take temples and cities, and make a group stronger.
    }
lesson-save-for-ship = Keep your { $gold } gold: you have no ship, and a new one costs { $price }.
lesson-approach =
    { $steps ->
        [one] Move to { $cell }: from there, { $about } is one step away.
       *[other] Move to { $cell }: from there, { $about } is { $steps } steps away.
    }
lesson-stranded = This strands { crews } on { $cell }, with no ship at that island and nothing to take on it.
lesson-idle =
    { $steps ->
        [one] This leaves 1 movement point unused, and movement cannot be saved for later.
       *[other] This leaves { $steps } movement points unused, and movement cannot be saved for later.
    }
lesson-trials = After this move, { $about } in { $count } of our { $limit } short trials; after the best one, in { $other_count }.
lesson-subtle = The better move wins nothing more at once: it only pays off some turns later.
lesson-quiet = This is a quiet move, which waits for a better moment.

## Before a move, the coach tells what kind of chance it would miss

warning = Careful! { $about }
missed-winning = Another move takes you closer to winning the game.
missed-robbery = Look at who could rob whom: you have a better move.
missed-race = There is a quicker way to treasure.
missed-banking = Think about what to store in your city, and what to carry.
missed-arming = Your gold and your weapons can be put to better use.
missed-pirates = There is a better way to deal with the pirates.
missed-stranding = Look at the ships: a crew without one is stuck.
missed-area = Look at the areas: you have a chance to complete one, or to break one.
missed-points = Your units can do more to take points.
missed-battle = You are passing up a good fight.
missed-quiet = Another move is much stronger in the long run.

## An objective for when the best move does not serve the usual one

objective-theme-winning = Head for El Dorado.
objective-theme-robbery = This turn, look at who could rob whom.
objective-theme-race = This turn, find the quickest way to treasure that nobody will take from you.
objective-theme-banking = This turn, think of your city and its storage.
objective-theme-arming = This turn, think of what your gold can buy.
objective-theme-pirates = This turn, deal with the pirates.
objective-theme-stranding = This turn, look at the ships: a crew without one is stuck.
objective-theme-area = This turn, look for an area to complete or to break.
objective-theme-points = This turn, go for the points that are easiest to take.
objective-theme-battle = This turn, look for a fight that you would win.

## The coach at a table

coach-comment =
    { $grade ->
        [inaccuracy] Not quite the best. { $about }
        [mistake] A mistake. { $about }
       *[blunder] A big mistake. { $about }
    }
coach-figures = Your chance to win goes from { PERCENT($chance) } to { PERCENT($other_chance) }. The best was: { $move }. { $about }
