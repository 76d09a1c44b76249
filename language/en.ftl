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
       *[other] map pieces { JOIN($numbers, ", ") }
    }
goods-tokens =
    { COUNT($tokens) ->
        [one] token { $tokens }
       *[other] tokens { JOIN($tokens, ", ") }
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
option-repeated =
    { $count ->
        [one] { $about }
        [2] { $about }, twice
       *[other] { $about }, { $count } times
    }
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
        [one] you pick up 1 coin
       *[other] you pick up { $gold } coins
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
fight-sure-shot = a sure hit, since { $enemy } cannot fire back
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
        [you] The compass picks who starts this round: you play first.
       *[other] The compass picks who starts this round: { $seat } plays first.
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
lesson-berth-better = { $cell } is the right place, but your ship is better left on { $ship } than on { $start }.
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
lesson-lost-later = On { $cell }, { $enemy } can beat you after your first fight, and { lesson-stakes }.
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
hint-risk = Mind the risk. { $about }
missed-berth = That is the right place, but there is a better cell for your ship to wait on.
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

## The news: what has happened since a seat last moved, and a game's turning points

news-beaten = { CAP($winner) } beat { $loser } on { $cell }.
news-robbed = { CAP($winner) } beat { $loser } on { $cell }, and took { $goods }.
news-temple = { CAP($seat) } looted the temple on { $cell }.
news-dug = { CAP($seat) } dug up map piece { $piece } on { $cell }.
news-stored = { CAP($seat) } put { $goods } safely in storage.
news-fetched = { CAP($seat) } took everything back from storage.
news-bribed = { CAP($seat) } paid { $gold } gold to { $enemy }.
news-chase = { CAP($enemy) } began to chase { $seat }.
news-eldorado = El Dorado was revealed on { $cell }.
news-twice =
    { WHO($seat) ->
        [you] Your turn again: the compass picked you to start the round.
       *[other] The compass gave { $seat } two turns running.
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
                [one] a city
               *[other] { $count } cities
            }
        [temple]
            { $count ->
                [one] a temple
               *[other] { $count } temples
            }
       *[skull]
            { $count ->
                [one] a skull
               *[other] { $count } skulls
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
        [one] 1 ship
       *[other] { $count } ships
    }
news-crews =
    { $count ->
        [one] 1 crew
       *[other] { $count } crews
    }
news-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
news-lost = { CAP($seat) } lost { $parts } to { $enemy }, on { $cell }.
news-lost-apart = { CAP($seat) } lost { $parts } to { $enemy }.
news-taken = { CAP($seat) } took { $parts }.
news-area-completed = { CAP($seat) } completed area { $area }, on { $cell }.
news-area-broken = { CAP($seat) } broke { FORM($enemy, "own") } area { $area }, on { $cell }.
news-lead = { CAP($seat) } took the lead for good, with an income of { $gold }.
rank-treasure =
    { $count ->
        [one] 1 map piece, { $gold } gold
       *[other] { $count } map pieces, { $gold } gold
    }
rank-treasure-stored = { rank-treasure }; pieces in storage: { $other_count }
rank-conquest =
    { $other_count ->
        [one] income { $gold }, { news-points }, 1 whole area
       *[other] income { $gold }, { news-points }, { $other_count } whole areas
    }

## Threats. The odds are the attacker's.

threat = { CAP($enemy) } can attack { $seat } on { $parts }.
threat-melee = { $cell } (wins { PERCENT($odds) })
threat-shot = { $cell } (a shot, wins { PERCENT($odds) })
threat-more =
    { $count ->
        [one] 1 more cell
       *[other] { $count } more cells
    }
threat-none = { CAP($enemy) } cannot attack { $seat } next turn.
threat-chaser = { CAP($enemy) } can catch { FORM($seat, "own") } ship if it stops too near.
threat-guns = Pirates fire at whoever stops beside them.
detail-attack =
    { COUNT($enemies) ->
        [one] { OR($enemies) } can attack you there (wins { PERCENT($odds) })
       *[other] { OR($enemies) } can attack you there (the strongest wins { PERCENT($odds) })
    }
detail-robbery =
    { COUNT($enemies) ->
        [one] { OR($enemies) } can rob you there (wins { PERCENT($odds) })
       *[other] { OR($enemies) } can rob you there (the strongest wins { PERCENT($odds) })
    }
detail-shot = { OR($enemies) } can fire at you there (wins { PERCENT($odds) })
detail-sure-shot = { OR($enemies) } can beat you there with a cannon shot that you cannot answer
detail-attack-on-ship =
    { COUNT($enemies) ->
        [one] { OR($enemies) } can attack your empty ship (wins { PERCENT($odds) })
       *[other] { OR($enemies) } can attack your empty ship (the strongest wins { PERCENT($odds) })
    }
objective-beware = Beware: { OR($enemies) } can attack you on { $cell }.
objective-beware-fight = Beware: on { $cell } you must fight { $enemy }, with { PERCENT($odds) } to win.
objective-outmatched = Beware: in melee with { $enemy } you have only { PERCENT($odds) } to win.

## Alarms: the end of the game is near

alarm-last-piece = { CAP($enemy) } lacks only one map piece, and has a token to dig with.
alarm-stored-map = { CAP($enemy) } has a whole map, and only needs to fetch it from the city.
alarm-map = { CAP($enemy) } carries a map, and may reach El Dorado next turn.
alarm-map-marooned = { CAP($enemy) } carries a map, but must fetch the ship first.
alarm-eldorado =
    { $turns ->
        [one] { CAP($enemy) } carries a map, and can reach El Dorado next turn.
       *[other] { CAP($enemy) } carries a map, and can reach El Dorado in { $turns } turns.
    }
alarm-stop-now = { CAP($enemy) } can reach El Dorado next turn: beat that crew now!
alarm-break-now =
    { $count ->
        [one] { CAP($enemy) } holds 1 area: break it now, or the game ends.
       *[other] { CAP($enemy) } holds { $count } areas: break one now, or the game ends.
    }
alarm-majority =
    { $count ->
        [one] { CAP($enemy) } holds 1 area: unless one is broken, the game ends with this round.
       *[other] { CAP($enemy) } holds { $count } areas: unless one is broken, the game ends with this round.
    }
alarm-near-majority = { CAP($enemy) } lacks only { $cells } to end the game.
alarm-nearly-out =
    { WHO($seat) ->
        [you] You have almost nothing left: if that is lost too, the game ends.
       *[other] { CAP($seat) } has almost nothing left: if that is lost too, the game ends.
    }
alarm-out =
    { WHO($seat) ->
        [you] You have nothing left: the game ends with this round.
       *[other] { CAP($seat) } has nothing left: the game ends with this round.
    }
alarm-rounds =
    { $count ->
        [one] This is the last round.
       *[other] Only { $count } rounds are left.
    }
alarm-leader =
    { WHO($seats) ->
        [you] The highest income wins, and now you have it.
        [several] The highest income wins, and now { $seats } have it.
        [you-and-others] The highest income wins, and now { $seats } have it.
       *[other] The highest income wins, and now { $seats } has it.
    }
alarm-then-drawn = If nobody reaches El Dorado, all share the win.
alarm-then-lost = Reach El Dorado in time, or the game is lost.

## The news in the terminal

terminal-typed-threats = threats
terminal-help-threats = where each rival and pirate can attack you next
terminal-no-threats = Nobody can attack now.
terminal-place = #{ $count } { who-heading }
terminal-in-round = Round { $round }
terminal-turning-points = Turning points

## The news in the page

page-recap = Since your last move
page-recap-help = The oldest comes first. Pick a line to see where it happened.
page-more-news = { $count } more
page-replay = Watch again
page-replaying = Watching again…
page-threats = Threats
page-no-threats = Nobody can attack you now.
page-threats-key = Stop on a shaded or dotted cell, and you can be attacked.
page-sounds = Sounds
page-turning-points = Turning points
page-in-round = Round { $round }: { $text }
page-how-the-dice-fell = How the dice fell

## Practice

theme-winning = Winning
theme-winning-advice = With a map in hand, go straight for El Dorado, and stop a rival who has one.
theme-robbery = Robbery
theme-robbery-advice = Before each move, look at who can reach you, and whom you can reach.
theme-race = The race
theme-race-advice = Count the turns to each temple and dig site, yours and your rivals'.
theme-banking = Storage
theme-banking-advice = Store what you cannot defend, and fetch it in time.
theme-arming = Weapons
theme-arming-advice = Gold wins nothing until you spend it: buy weapons before you need them.
theme-pirates = Pirates
theme-pirates-advice = Look at where the pirates are before you stop, and keep the gold to pay one off.
theme-stranding = Ships
theme-stranding-advice = Guard your own ships, and go for a rival's last one.
theme-area = Areas
theme-area-advice = Finish one area before you start the next, and break a rival's.
theme-points = Taking points
theme-points-advice = Use all your movement, and end each turn with units on new points.
theme-battle = Fights
theme-battle-advice = Read the odds before you attack, and bring more units or better cards.
theme-quiet = Quiet moves
progress-work-on = What to work on next: { LOWER($about) }. { $other }
progress-no-theme = No kind of mistake stands out in your last games.
progress-no-games = Finish a game, and your own mistakes will come back here as puzzles.
puzzle-wrong = Not that one. { $about }
puzzle-going = Good so far. Go on.
puzzle-solved = Well found! { $about }
puzzle-answer = The answer: { $other }. { $about }
practice-damaged = the notebook of your practice, practice.json, cannot be read ({ $error }); your games are safe, and a new one is begun if you delete it
practice-no-such-puzzle = that puzzle is no longer there
practice-no-such-theme = the theme is one of { OR($names) }
practice-position-over = the game is over in that position
practice-position-and-setup = a position has its own game, seats and board, so it takes no other set-up
practice-points = { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }
practice-cue = Your move (hint shows the answer, quit leaves)
practice-another = Another puzzle?
practice-about = Solve puzzles: your own mistakes, and a stock by theme.
practice-flag-name = Whose games to use. By default, those of whoever played last.
practice-flag-theme = Only puzzles of this theme, such as robbery.
practice-flag-position = Start from a position line, such as analyse prints.
practice-value-theme = THEME
progress-about = See what your decisions lose from game to game, and what to work on.
progress-flag-plot = Draw it in a .png, .svg or .pdf file.
progress-flag-overwrite = Let the plot replace a file.
progress-no-such-name = nobody of that name has finished a game; the names are { $names }
page-practice = Practice
page-practice-who = Whose practice
page-practice-no-name = No name
page-practice-studying = Studying game { $number } of { $count }…
page-practice-themes = Puzzles
page-practice-own =
    { $count ->
        [0] Pick a theme, or let us choose.
        [one] One of your own mistakes is waiting.
       *[other] { $count } of your own mistakes are waiting.
    }
page-practice-done = No puzzle is waiting. Those that you have met come back on a later day.
page-practice-start = Solve a puzzle
page-puzzle = Puzzle
page-puzzle-own = You went wrong here in one of your games. Find the better move.
page-puzzle-stock = Find the best move.
page-puzzle-show = Answer
page-puzzle-next = Next puzzle
page-progress-title = Points of winning chance lost in each decision
page-progress-games = Your games, the oldest first. Lower is better.
page-progress-small = Small losses
page-progress-figures = Game by game: { $figures }
page-position = Play from a position
page-position-line = Paste a line that begins with "position".
page-position-play = Play

## What must change on a real table

cardboard-aboard = { CAP($seat) }: the ship is on { $ship }, with the crew aboard.
cardboard-ashore = { CAP($seat) }: the ship is on { $ship }, and the crew on { $cell }.
cardboard-carried =
    { WHO($seat) ->
        [you] You now have { $goods } in hand.
       *[other] { CAP($seat) } now has { $goods } in hand.
    }
cardboard-stored =
    { WHO($seat) ->
        [you] You now have { $goods } in storage.
       *[other] { CAP($seat) } now has { $goods } in storage.
    }
cardboard-cards =
    { WHO($seat) ->
        [you] You now hold: { $about }.
       *[other] { CAP($seat) } now holds: { $about }.
    }
cardboard-units = { CAP($seat) } on { $cell }: { group }.
cardboard-point = The point on { $cell } now belongs to { $seat }.
cardboard-freed = The point on { $cell } is now free.
cardboard-rover = { CAP($fighter) } goes to { $cell }.
cardboard-sunk = { CAP($fighter) } leaves the board.
cardboard-chase = { CAP($fighter) } now chases { $seat }.
cardboard-idle = { CAP($fighter) } no longer chases anybody.
cardboard-hoard = { CAP($fighter) } now holds { $goods }.
cardboard-supply =
    { COUNT($numbers) ->
        [0] Map pieces left to dig: none.
       *[other] Map pieces left to dig: { $numbers }.
    }
cardboard-coins-put = Put a coin on { $cells }.
cardboard-coins-taken =
    { COUNT($cells) ->
        [one] Take the coin off { $cells }.
       *[other] Take the coins off { $cells }.
    }
cardboard-temples-put =
    { COUNT($cells) ->
        [one] Fill the temple on { $cells }.
       *[other] Fill the temples on { $cells }.
    }
cardboard-temples-taken =
    { COUNT($cells) ->
        [one] Empty the temple on { $cells }.
       *[other] Empty the temples on { $cells }.
    }
page-copy =
    { $count ->
        [one] On the real board: 1 thing to change
       *[other] On the real board: { $count } things to change
    }
page-copied = All done
page-mistake-figures = The two moves, and the figures
page-game-number = Game { $number }

## The table: who has a seat

table-player-person = Person
table-player-ai = AI, skill { $skill }
table-player-guest = Guest engine

## The table: a real one, and the coach

table-draw-token =
    { WHO($seat) ->
        [you] Draw a token, and keep its secret site to yourself.
       *[other] { who-heading }, draw a token, and keep its secret site to yourself.
    }
table-token-drawn = The token is drawn

## The table: why the shop does not sell something

table-shop-too-dear = You do not have enough gold.
table-shop-no-city = Crews and ships come from a city, and you hold none.
table-shop-limit = You already have as many as the rules allow.
table-shop-blockade = An enemy is in your port.
table-shop-crowded = There is no room: move some units out first.

## The table: undoing a move

# The parts are some of the next three messages.
table-undo-shown = Something new has been seen since that move: { $parts }.
table-undo-shown-compass = a spin of the compass
table-undo-shown-dice = a throw of the dice
table-undo-shown-token = a token's secret site
table-undo-afresh =
    { COUNT($tokens) ->
        [0] If the move is undone, the dice and the compass may give other results.
        [one] If the move is undone, the dice and the compass may give other results, and the secret site of token { $tokens } is drawn again.
       *[other] If the move is undone, the dice and the compass may give other results, and the secret sites of tokens { $tokens } are drawn again.
    } The saved game will count this undo.
table-undo-ask = Undo the move?
table-plea-move = { CAP(FORM($seat, "own")) } move would be undone: “{ $about }”.
table-plea-later = So would what { $seats } did after it.
# These three ask the person in $seat, who may share the screen with others.
table-plea-own-move =
    { WHO($seat) ->
        [you] It was your move. May it be undone?
       *[other] { who-heading }, it was your move. May it be undone?
    }
table-plea-own-site =
    { WHO($seat) ->
        [you] A dig site of yours would change. May the move be undone?
       *[other] { who-heading }, a dig site of yours would change. May the move be undone?
    }
table-plea-other =
    { WHO($seat) ->
        [you] May { $enemy } undo a move?
       *[other] { who-heading }, may { $enemy } undo a move?
    }
table-undo-refused = The move stands: { $seat } said no.
table-undo-cancelled = The move stands: the request to undo it was cancelled.
table-undone = The last move was undone.
table-move-of = { FORM($seat, "own") } “{ $about }”
# At a real table. Each of the parts is a table-move-of.
table-ai-undone =
    { CAP($parts) } came after that, and { COUNT($parts) ->
        [one] was
       *[other] were
    } undone too. The AI will do the same again, unless what you enter now changes the position.

## The table: what the host is told

table-save-damaged = { $path } is damaged, and was passed over: { $error }
table-save-moved = Another program has changed { $path }, so the game goes on in { $other_path }
table-engine-late =
    { $seconds ->
        [one] The engine has not answered yet. It has up to 1 second more than its time.
       *[other] The engine has not answered yet. It has up to { $seconds } seconds more than its time.
    }
table-engine-restarted = The engine failed and was restarted: { $error }

## Errors at the table. An error starts with a small letter and has no full stop, since it can be part of another.

error-stale = the game has moved on since this screen showed it, so nothing was done
error-game-over = the game is over
error-bad-request = bad request: { $error }
error-no-request = a table takes no request { $request }
error-no-role = this game has no screen for the role { $role }
error-host-only = only the host can do that
error-not-this-screen = that is not for this screen to do now
error-no-choice = { $event } is not one of the choices now
error-ai-illegal = the AI chose { $event }, which is not legal
error-impossible-zone = token { $token } cannot have zone { $zone }
error-contradiction = that does not agree with what has been entered so far
error-mend-not-real = only the board of a real table can be mended
error-would-drop-events =
    { $count ->
        [one] the last event is impossible on that board, so you must agree to drop it
       *[other] the last { $count } events are impossible on that board, so you must agree to drop them
    }
error-resign-other = you can resign only a seat that you are playing
error-not-lent = only a seat that was lent to the AI can be given back
error-cannot-share = to share a game, start the board with --share
error-no-link = there is no such link
error-cannot-pause = only a game that no person plays can be paused
error-no-seat = { $colour } has no seat in this game
# The letters are those of the seats, such as rb.
error-stranger = seat { $letter } is not in this game, whose seats are { $letters }
error-skill = the skill is from { $least } to { $most }
error-long-name = a name has at most { $limit } characters
error-undo-unconfirmed = something new has been seen since that move, so the undo must be confirmed
error-consent-other = you can answer only for your own seat
error-cancel-other = only whoever asked, or the host, can cancel that
error-over-there = the game is over there: go back at least one event
error-no-hint = there is no hint for a seat whose tokens the AI has not seen
error-record-winners = a record names the winners { $named }, but its seats are { $letters }

## Errors of saving

error-save-exists = { $path } already exists: go on with it by --resume, or give --save a new name
error-save-several = { $path } holds several games
error-save-failed = { $error }. A move counts only once it is on the disk, so none was made
error-save-in-use = { $path } is open in another terminal or board: go on there, or close it there first

## What the operating system refuses

error-in-file = { $path }: { $error }
error-system-full = No space left on device
error-system-quota = Disk quota exceeded
error-system-too-large = File too large
error-system-read-only = Read-only file system
error-system-denied = Permission denied
error-system-missing = No such file or directory
error-system-folder = Is a directory
error-system-no-folder = Not a directory
error-system-exists = File exists
error-system-long-name = File name too long
error-system-busy = another program has it open
error-system-device = Input/output error
error-system-open-files = Too many open files
error-system-memory = Cannot allocate memory
error-system-port = Address already in use
# A library's own words, inside a message that says where the fault is.
error-library = { $text }
error-in-field = { $error } - at `{ $field }`
error-in-part = { $path }, { $error }
error-at-line = line { $line }: { $error }

## Errors of reading and writing files

# Stands for the $path of an upload that has no name.
error-the-file = the file
error-no-file-name = { $path } is not a file name
error-no-regular-file = { $path } is not a regular file
error-cannot-read = cannot read { $path }: { $error }
error-file-too-large = { $path } is larger than the limit of { $limit } bytes
error-file-encoding = { $path } is not UTF-8 text (see byte { $place }); save it as UTF-8
error-cannot-write = cannot write { $path }: { $error }
error-no-folder = there is no folder { $path }
error-not-regular = it is not a regular file
error-read-only = it is read-only
error-file-in-use = another shipadventure is writing to { $path }
error-file-marked = { $error }; if it was on another computer and has ended, delete { $path }

## Errors in a saved game

error-record-gzip = { $path } is compressed with gzip; unpack it first
error-record-zip = { $path } is a zip archive; unpack it first
error-record-png = { $path } is a PNG picture, not a game record
error-record-jpeg = { $path } is a JPEG picture, not a game record
error-record-none = { $path } holds no game record
error-record-large-file = { $path } is larger than { $limit } MiB
error-record-long-line = longer than { $limit } MiB
error-record-long = the record is longer than { $limit } MiB
error-record-many = { $error }; and more than { $limit } lines are damaged
error-record-encoding = this is not UTF-8 text; if it is a game record, save it again as UTF-8
error-record-shape = not a game record, which is a JSON object: { $error }
error-record-version = the record has version { $text }; this release reads version { $version }
error-record-key-twice = the key { $text } is given twice
error-record-key-case = two keys differ only in letter case
error-record-stranger = the record names seat { $text }, but its seats are { $letters }
error-record-result = the record's result is { $stated }, but its events give { $actual }
# The set-up or an event of a saved game breaks the rules.
error-record-unplayable = { $error }
error-record-not-written = this record would not read back, so it is not written: { $error }
error-record-no-seat = { $text } is not a seat in this game, whose seats are { $letters }
# The seat's $colour is given too.
error-resigned = seat { $letter } has resigned already

## Errors of an engine. Each $text is the protocol's own English, which says what happened.

error-engine-start = { $text }
error-engine-crash = { $text }
error-engine-timeout = { $text }
error-engine-flood = { $text }
error-engine-other = { $text }
error-engine-illegal = it chose '{ $event }', which is not legal
error-game-closed = the game was closed

## Errors in a typed event

error-event-unknown = it is not the notation of any event
error-no-cell = { $text } is not a cell of this board (a1 to { $cell })
# The names are those of the notation.
error-event-card = there is no card { $text }; the cards are { $names } (B7)
error-event-group = no cell can hold such a group (C4)
error-event-aboard = a crew that stays aboard is written as the ship's cell alone (T9)

## Errors in a set-up. Its keys, such as seats and deal, are not translated.

error-setup-key = { $key }
# The seat's $colour is given too.
error-setup-gold-of = gold for { $letter }
# The setting is one of the two messages above.
error-setup-number = { $setting } is { $text }; it must be a whole number from { $least } to { $most }
error-setup-seats = seats is { $text }; it must be different colours out of { $letters }
error-setup-gifts = { $key } is { $text }; it must be seats and what each gets, as in { $example }
error-setup-long = the set-up line is longer than the limit of { $limit } characters
error-setup-word = { $text } is not key=value with a key out of { $keys }
error-setup-twice = { $key } is given twice
error-setup-stranger = { $key }: { $text } is not one of the seats { $letters }
error-setup-gold-twice = gold names a seat twice
error-setup-no-card = cards: there is no card { $text }; there are { $names } (B7)
# The seat's $colour and the $card to show are given too.
error-setup-card-limit = cards: { $letter } would start with { $count } × { $name }, but the limit is { $limit } (B7)
error-setup-game = game is { $text }; it must be { OR($games) }
error-setup-boxes = boxes is { $boxes }; it must be 1, 4 or 9
error-setup-one-box = boxes is { $boxes }, but Treasure Map is played on one box
error-setup-other-boxes = boxes is { $boxes }, but the board is made of { $count }
error-setup-board-and-deal = board stands in place of deal; give only one of them
error-setup-fair = a fair start is found by choosing the deal, so leave out deal and board
error-setup-areas = areas belongs to game=conquest
error-setup-areas-alone = areas needs board, since a deal brings its own
error-setup-alone = seats: Conquest needs at least two
error-setup-lull = lull belongs to game=treasure

## Errors in a board

error-board-rows =
    board has { $count } { $count ->
        [one] row
       *[other] rows
    }; it needs 12, 24 or 36 (B1)
error-board-row =
    board row { $row } has { $count } { $count ->
        [one] cell
       *[other] cells
    }; it needs { $needed } (B1)
error-board-too-large = board has { $rows } rows, but Treasure Map is played on one box
error-board-lake = board: the sea at { $cell } is cut off from the rest (B2)
error-board-symbol = board: { $text } on { $cell } is none of { $symbols } (B2)
error-board-eddy = board: the eddy on { $cell } is not a whole tile (B2)
error-board-city = board: the city on { $cell } needs one port on its tile (B2)
error-board-port = board: the port on { $cell } needs one city on its tile (B2)
error-board-temples =
    board has { $count } { $count ->
        [one] temple
       *[other] temples
    } 'T'; it needs { $needed } (B2)
error-board-skulls =
    board has { $count } { $count ->
        [one] skull
       *[other] skulls
    } 'x'; it needs { $needed } (B2)
# Their $colour is given too.
error-board-cities =
    board has { $count } { $count ->
        [one] city
       *[other] cities
    } '{ $symbol }'; it needs { $needed } (B2)
# Their $colour is given too.
error-board-ports =
    board has { $count } { $count ->
        [one] port
       *[other] ports
    } '{ $symbol }'; it needs { $needed } (B2)
error-board-land =
    board has land in { $count } { $count ->
        [one] zone
       *[other] zones
    }; Treasure Map needs { $needed } (B2)
error-areas-length =
    areas has { $count } { $count ->
        [one] digit
       *[other] digits
    }; the board has { $needed } temples and skulls (C2)
error-areas-digit = areas: { $text }, for { $cell }, is not a digit from 1 to { $most } (C2)
error-areas-size =
    areas: area { $area } has { $count } { $count ->
        [one] point
       *[other] points
    }; it needs { $needed } (C2)

## Errors in a components file. Its keys, such as tiles and cards, are not translated.

error-components-long = the components are longer than the limit of { $limit } bytes
error-components-dots = line { $line } has more than the limit of { $limit } dots
# The $line at fault is given too.
error-components-toml = not valid TOML: { $error }
error-components-nested = values are nested too deeply
error-components-twice = { $text } is given twice, in different letter case
error-components-order = token_orders: { $text } must name each of { $corners } once
error-components-die = die: its faces are all the same, so a contest could only tie
error-components-skull = skull: { $number } is not a face of the die
error-components-card-name = cards: { $text } must be one word of up to 24 letters, and not crew or ship
error-components-shown = cards.{ $name }.shown: a name must be one line of plain text
error-components-card-missing = cards: { $name } is missing
error-components-cannonball = cards.cannonball.limit: it must be at least 1, since each player starts with one (T2)
error-components-map-cell = map_cards[{ $number }]: { $error }
error-components-map-card = map_cards[{ $number }]: it must name the north-west cells of five different tiles
error-tiles-face = tiles: { $text } must be two rows of two cells out of { $symbols }, as in J./..
error-tiles-eddy = tiles: the eddy of { $text } is not a whole tile
error-tiles-city = tiles: { $text } must have a city (upper case) with its port (lower case)
error-tiles-temples = tiles: { $text } has more than one temple
error-tiles-total =
    tiles: there { $count ->
        [one] is
       *[other] are
    } { $count }, and a box has { $needed }; a count of 0 removes a face
error-tiles-count =
    tiles: they show '{ $symbol }' { $count } { $count ->
        [one] time
       *[other] times
    }, and a box needs { $needed }
error-tiles-no-treasure = tiles: { $limit } deals in a row gave no board with one connected sea and land in { $needed } zones (B2)
error-tiles-no-conquest = tiles: { $limit } deals in a row gave no board with one connected sea (B2)

## The AI's characters, and a level that follows the player

# Nicknames, and no real people. Any animal that suggests the habit will do.
page-character-name =
    { $character ->
        [hoarder] Magpie
        [brawler] Swordfish
       *[timid] Hermit Crab
    }
page-character-habit =
    { $character ->
        [hoarder] Loves gold too much to pay for a weapon.
        [brawler] Attacks whenever there is a chance, even a poor one.
       *[timid] Starts a fight only when almost sure to win it.
    }
page-character-none = No character
page-character-of = { CAP(FORM($seat, "own")) } character
page-my-level = My level
page-my-level-why = It goes up when you win, and down when you lose.
table-player-character = { page-character-name }, AI, skill { $skill }
terminal-character = { page-character-name }: { page-character-habit }
terminal-flag-character = Gives the AI a habit: it buys no weapons, attacks whenever it can, or avoids risky fights.
error-character = the characters are { $choices }
error-character-skill = a character plays at a skill from { $least } to { $most }
error-character-guest = only the built-in AI can play a character

## The evening: the table

error-name-other = you can give a name only to your own seat
error-name-taken = somebody here is called { $name } already, so add a letter or a nickname
error-reclaim-other = you can take back only your own seat
error-timer-real = a game at a real table cannot have a timer
table-score-colour = { CAP($colour) }
page-unnamed = { CAP($colour) }
table-score-ai = The AI
server-evening-moved-on = the evening has gone on to another game

## The evening: the page

page-roll = Who is at the table
# These five follow a person's name.
page-roll-you = you
page-roll-here = here
page-roll-absent = not here
page-roll-lent = AI plays
page-roll-resigned = resigned
page-have-come =
    { $missing ->
        [0] Everyone is here.
        [one] One person has not joined yet.
       *[other] { $missing } people have not joined yet.
    }
page-show-codes = Show the codes
page-you-resigned = You have resigned, and the AI plays on in your seat.
page-you-timed-out = Your time ran out. The AI plays { $colour } until your next turn.
page-reclaim = Take my seat back
page-has-resigned = { $name } has resigned. The AI plays { $colour } from now on.
page-has-timed-out = { $name } has run out of time, so the AI plays { $colour } for this turn.
page-missed = While you were away, the AI played for you, starting in round { $round }.
page-next-game = A new game has begun.
page-who-are-you = Who is playing?
page-name-later = Not now
page-give-name = Type a name
page-change-name = Change the name
page-evening-score =
    { $games ->
        [one] Wins this evening, after one game
       *[other] Wins this evening, after { $games } games
    }
page-carry-on = Carry on the evening: keep the score
page-carry-on-shared = Carry on the evening: keep the score and everyone's link
page-timer = Time to move, before the AI steps in
page-timer-seconds =
    { $seconds ->
        [one] One second
       *[other] { $seconds } seconds
    }
page-timer-minutes =
    { $minutes ->
        [0] No limit
        [one] One minute
       *[other] { $minutes } minutes
    }
page-time-left = Time left
page-stay-here = If there is another game, it will start here by itself.

## The page: its frame and its menu

page-name = Ship Adventure
page-title-your-move = Your move · { page-name }
page-menu = Menu
page-new-game = New game
page-games = Games
page-seats = Seats
page-rules = Rules
page-coach = Coach
page-coach-on = The coach now warns you before a bad move, and comments on each.
page-language = Language
page-speed = Speed of the animations
page-speed-slow = Slow
page-speed-steady = Steady
page-speed-fast = Fast
page-speed-instant = Instant
page-ledger = The players and the log
page-players = Players
page-log = What has happened
page-close = Close
page-dismiss = Dismiss
page-back = Back
page-no = No
page-try-again = Try again

## The page: trouble

page-too-old = This browser is too old for the board. It needs iOS 17, Safari 17, Chrome 120 or Firefox 125, or a later one. Update it, or open this same address on another device.
page-cannot-start = The board could not start. Reload the page: the game is saved.
page-cannot-open = The board cannot open
page-language-failed = That language could not be loaded. Check the connection, and try again.
page-server-failed = The server failed ({ $status }).
page-no-answer-guest = The server does not answer. Check this device's Wi-Fi: the game is saved.
page-no-answer-host = The server does not answer. Start “shipadventure gui” again: the game is saved.
page-reconnecting = Reconnecting… The game is saved.
page-closed = This game is closed to this page
page-stalled = The game cannot go on

## The page: names and amounts

page-game-treasure = { game-treasure }
page-game-conquest = { game-conquest }
page-person = A person
page-the-ai = The AI
# $player is the AI, which plays a seat that $name has lent it.
page-standing-in-for = { $player }, for { $name }
page-pirates = Pirates
page-gold = { goods-gold }
page-ships = { ships }
page-crews = { crews }
page-group = { group }
page-round = round { $round }
page-deal = deal { $deal }
page-undone =
    { $times ->
        [one] A move was undone once.
       *[other] Moves were undone { $times } times.
    }

## The page: the board

page-board = Board
page-board-keys = The board. Arrow keys move the cursor, N finds the next lit cell, Enter picks it, Escape goes back.
page-board-caption = The edges join: the misty rim shows the far side.
page-too-soon = Too soon: pick again once the move is over.
page-thin-chances = The thin bar above shows who is likelier to win.
page-zoom = Zoom in or out
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-fit = Fit
page-fit-board = Fit the whole board

## The page: what is on a cell. These stand in a row under the board, after the name of the cell.

page-cell-sea = open sea
page-cell-eddy = an eddy: a short cut for ships
page-cell-skull = a skull rock
page-cell-jungle = jungle
page-cell-temple = a temple
page-cell-city = a city
page-cell-port = a port
page-cell-city-of = { FORM($seat, "own") } city
page-cell-port-of = { FORM($seat, "own") } port
page-cell-ship-and-crew = { FORM($seat, "own") } ship and crew
page-cell-empty-ship = { FORM($seat, "own") } empty ship
page-cell-crew = { FORM($seat, "own") } crew
page-cell-pirate = pirate { $number }, who chases nobody
page-cell-pirate-chasing = pirate { $number }, who chases { $seat }
page-cell-galleon = the galleon: sink it for a reward
page-cell-hoard = it carries { $things }
page-cell-piece = map piece { $piece }
page-cell-token = token { $token }
page-cell-eldorado = El Dorado
page-cell-full = full of treasure
page-cell-site = the dig site of token { $token }
page-cell-coin = a coin
page-cell-area = area { $area }
page-cell-held = held by { $seat }
page-cell-group = { FORM($seat, "own") } { group }

## The page: words that rise from the board, or stand beside a die

page-shout-fire = Fire!
page-shout-loot = Loot!
page-shout-chase = After them!
page-shout-captured = Captured!
page-shout-paid = −{ goods-gold }
page-shout-gained = +{ goods-gold }
page-shout-crew = +1 crew
page-shout-ship = +1 ship
page-side-attacker = attacks
page-side-defender = defends

## The page: the players and the scores. A phone has room for about twelve letters in a score.

page-round-of = round { $round } of { $limit }
page-level = level { $level }
page-buried =
    { $count ->
        [one] 1 piece buried
       *[other] { $count } pieces buried
    }
page-conquest-aim = The highest income wins; a whole area pays double. The game ends after round { $limit }, or once someone has nothing left or holds enough whole areas: { $needed } of { $count }.
page-you = you
page-away = not connected
page-score-map = map { $count }/{ $needed }
page-score-income = income { $income }
page-income = Income { $income }
page-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
page-areas-held = { $count } of { $total } areas
page-token-at = { $token } at { $cell }
page-map-pieces =
    { COUNT($pieces) ->
        [0] No map piece yet. Different pieces needed: { $needed }.
       *[other] Map pieces: { $pieces }. Different pieces needed: { $needed }.
    }
page-piece = piece { $piece }
page-stored = Stored:
page-chances = Each seat's chance to win
page-chance-to-win = Chance to win
page-chance-of = { CAP($seat) }: { $percent }

## The page: a turn

page-joining = Joining the game…
# $question is a whole sentence, which is put to $seat.
page-question-to = { who-heading }: { $question }
page-handover = Pass the screen to { $seat }
page-handover-why = Dig sites are secret, so they are covered. Everyone else, look away.
page-handover-done = I am { $seat }: show my tokens
page-move-help = Pick a lit cell, or your own to stay.
page-sign-exposed = Red corner: a rival can attack you there.
page-sign-fight = Swords: a fight.
page-sign-danger = Black ship: a pirate can catch you.
page-best-landing = This is the best landing of { $count }: you choose next.
page-landing = Landing { $number } of { $count }: pick a lit cell to leave the ship there. Pick { $cell } again to go.
page-pick-again = Pick { $cell } again to go.
page-go = Go
page-go-fight = Go and fight
page-go-lose = Go and lose
page-go-danger = Risk it
page-next-landing = Next landing
page-somewhere-else = Somewhere else
page-about-bribe = If you pay, the pirate goes home with no fight.
page-about-fire = A shot uses up a cannonball. If only one side fires, it wins; if both do, the dice decide.
page-next-shot = Next shot ({ $number } of { $count })

## The page: digging, the shop and the storehouse

page-dig = Dig
page-shop = Shop
page-storehouse = Store{ "\u00AD" }house
page-dig-here = X marks the spot! Swap your token for a map piece that you lack.
page-dig-if-here = Only you know your token's back. Dig only if your crew stands on its site.
page-other-piece = Choose another piece
page-store = Store
page-store-how-much = How much gold to store
page-store-why = Stored goods are safe, but count for nothing until you collect them.
# In place of the price of a card that the player has already.
page-owned = owned
page-in-hand = { CAP($effect) } (you have { $count })
page-too-dear = { table-shop-too-dear }
page-card-limit = { table-shop-limit }
page-last-purchase = After this you have nothing left to do, so your turn ends by itself.
page-buy-and-end = Buy and end the turn

## The page: orders in Conquest

page-pick-group = Pick a marked group, then its goal.
page-nothing-moves = Nothing more can move.
page-only-new-units-move = None of your groups can move, but you can still add a new one in the shop.
page-next-group = Next group
page-who-goes = Who goes
page-pick-goal =
    { $ships ->
        [0] Pick a lit cell for { group } from { $cell }. Crews board by stepping onto your ship.
       *[other] Pick a lit cell for { group } from { $cell }.
    }
page-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
page-shop-with-gold = The shop: you have { goods-gold }
page-hire-crew-for = Hire a crew, { goods-gold }
page-buy-ship-for = Buy a ship, { goods-gold }
page-where-units-appear =
    { $places ->
        [1] A crew appears in a city that you hold, and a ship in its port.
       *[other] A crew appears in a city that you hold, and a ship in its port. Pick a lit cell for another place.
    }
page-buy = Buy
page-next-place = Next place

## The page: hints, the coach and undoing

page-hint = Hint
page-studying = Studying the charts…
page-hint-number = Hint { $number } of { $count }
page-hint-buys = Part of the plan: { $move }.
page-hint-spends = This plan spends { goods-gold } in the shop.
page-to-win = { $percent } to win
page-play-it = Play it
page-next-hint = Next hint
page-the-coach = The coach
page-play-anyway = Play it anyway
page-think-again = Think again
page-undo = Undo
page-undo-question = Undo the move?
page-undo-yes = Yes, undo it
page-play-on-instead = No, play on
page-allow = Allow it
page-undo-asked-by =
    { WHO($seat) ->
        [you] You ask to undo a move
       *[other] { CAP($seat) } asks to undo a move
    }
page-unanswered = No answer yet from { $seats }.
page-cancel-request = Cancel the request

## The page: while others play

page-pause = Pause
page-play-on = Play on
page-paused = Paused
page-one-move = One move
page-skip = Skip
page-playing =
    { WHO($seat) ->
        [you] You are playing…
       *[other] { CAP($seat) } is playing…
    }
page-goes-on = The voyage goes on…
page-waiting-for = Waiting for { $seat }
page-waiting-for-someone = Waiting for someone at the table
page-you-host = This is the public board, and shows no secret. The codes for the phones are under Seats.
page-you-look-on = You are looking on, and see only what every seat knows.
page-you-lent = The AI is playing your seat, { $colour }.

## The page: at a real table

page-pick-eldorado = Pick the cell that the map card shows.
page-it-is-on = It is on { $cell }
page-which-zone =
    { WHO($seat) ->
        [you] You have seen token { $token }. Which zone is on its back?
       *[other] { CAP($seat) } has seen token { $token }. Which zone is on its back?
    }
page-zone = Zone { $zone }
page-zone-help = The back shows one of the nine zones of the board, which are numbered in reading order.
page-tie = With the bonuses that is a tie. Throw both dice again.
page-die-of = { $thrower } { $number }

## The page: copying a real table's board

page-tiles-copy = Copy the board from your table
page-tiles-mend = Mend the board
page-tiles-help = Choose a tile, then pick its place; pick it again to turn it. The rest is open sea.
page-tiles-start = Start the game
page-tiles-go-on = Go on with the game
page-tiles-as-text = As text
page-tiles-cancel = Cancel
page-tile-city = { CAP($colour) } city
page-tile-temple = Temple
page-tile-skull = Skull
page-tile-eddy = Eddy
page-tile-sea = Open sea
page-tile-jungle = Jungle ×{ $count }
page-tiles-used = { $count } of { $total }
page-tiles-areas-help = Last, choose an area and pick its temples and skulls; a second pick takes the number off. If you number none, they are grouped for you.
page-tiles-area = Area { $area }
page-tiles-text = The board as text
page-tiles-rows = Rows
page-tiles-use-text = Use this text
page-tiles-bad-text = The board must be { $side } rows of { $side } cells, each one of { $marks }.
page-tiles-need-area =
    { COUNT($cells) ->
        [one] { $cells } still needs an area.
       *[other] These still need an area: { $cells }.
    }
page-mend-question = Mend the board?
page-mend-loss =
    { $count ->
        [one] On this board, the last thing entered could not have happened. The game goes back to round { $round }.
       *[other] On this board, the last { $count } things entered could not have happened. The game goes back to round { $round }.
    }
page-mend-yes = Yes, mend it

## The page: starting a game

page-welcome = Welcome aboard
page-welcome-text = Hunt for El Dorado or conquer the Caribbean. You need not know the rules: the board guides you.
page-start-a-game = Start a game
page-new-voyage = A new voyage
page-set-sail = Set sail
page-game = Game
page-seat-is = { who-heading } is
page-the-guest-engine = The guest engine
page-nobody = Nobody
page-name-placeholder = Name
page-name-of = { CAP(FORM($seat, "own")) } name
page-skill-of = { CAP(FORM($seat, "own")) } skill
page-skill =
    { $skill ->
        [1] Skill 1, cabin boy
        [2] Skill 2, deckhand
        [4] Skill 4, bosun
        [6] Skill 6, first mate
        [8] Skill 8, captain
        [10] Skill 10, pirate king
       *[other] Skill { $skill }
    }
page-own-phones = Everyone plays on their own phone
page-one-screen = People share this screen; with only the AI seated, you watch. For a phone each, run “make share” or “shipadventure gui --share”.
page-one-screen-only = People share this screen; with only the AI seated, you watch. A phone each needs the program on a computer.
page-real-table-option = At a real table: we enter the board and the dice
page-boxes-field = Boxes
page-boxes-size =
    { $boxes ->
        [one] 1 box, { $side } × { $side }
       *[other] { $boxes } boxes, { $side } × { $side }
    }
page-deal-field = Deal
page-deal-placeholder = a fair one
page-limit-field = Round limit
page-limit-placeholder = as in the rules
page-more-options = Head starts, and a patient AI
page-head-start-why = A head start is our own rule, not the book's. It lets a child meet a parent, or you the strongest AI.
page-head-start-of = { CAP(FORM($seat, "own")) } head start
page-head-start-none = No head start
page-head-start-much = { goods-gold }, { card-named-cutlass }, { card-named-pistol }
page-head-start-most = { goods-gold } and four weapons
page-patient = The AI may wait in port, when that is its best chance

## The page: seats and links

page-done = Done
page-onlookers = Onlookers
page-code-for = QR code for { $seat }
page-code-for-onlookers = QR code for onlookers
page-scan-advice = Each person scans their own code, on the same Wi-Fi. Whoever has a link has that seat and its secrets.
page-other-addresses = If a code leads nowhere, start the board again with --host and one of this machine's other addresses: { $addresses }.
page-devices =
    { $count ->
        [0] Not connected
        [one] ✓ 1 device connected
       *[other] ✓ { $count } devices connected
    }
page-new-link = New link
page-relink-question = Replace the link for { $seat }?
page-relink-onlookers-question = Replace the link for onlookers?
page-relink-effect = The old link stops working, and whoever is using it is sent away.
page-relink-yes = Yes, replace it
page-lend = Give to the AI
page-give-back = Give back
page-resign = Resign
page-resign-question =
    { WHO($seat) ->
        [you] Do you resign?
       *[other] { who-heading }: resign?
    }
page-resign-to-the-ai = The AI plays the seat on, for good.
page-resign-ends = That ends the game.
page-resign-yes = Yes, resign
page-share = Play on phones
page-unshare = Play on this screen instead
page-unshare-question = Stop sharing?
page-unshare-effect = Every link stops working, and the people take turns at this screen.
page-unshare-yes = Yes, stop

## The page: saved games

page-saved-in = Every game is saved as you play, in { $folder }
page-open-record = Open a saved game or a match from a file…
page-too-large = { $file } is larger than { $size } MiB.
page-games-in = The games in { $file }
page-more-games = { $count } more…
page-game-and-headline = { $game }: { $headline }
page-boxes =
    { $boxes ->
        [one] 1 box
       *[other] { $boxes } boxes
    }
page-real-table = real table
page-name-this-game = Name this game
page-game-name = Name
page-continue = Continue
page-review = Review
page-save = Save
page-delete = Delete
page-delete-question = Delete this game?
page-delete-named = { $name }. This cannot be undone.
page-delete-begun = { $game }, begun { $date }. This cannot be undone.
page-this-file = This file
page-delete-yes = Yes, delete it
page-delete-no = No, keep it

## The page: the end of a game, and its review

page-play-again = Play again
page-victory = Victory!
page-review-and-analyse = Review and analyse
page-review-of = Review: { $headline }
page-event = Event
page-event-of = Event { $number } of { $count }
page-to-start = To the start
page-step-back = ‹ Back
page-step-on = Next ›
page-to-end = To the end
page-close-review = Close the review
page-branch = Play from here
page-branch-effect = A new game starts from round { $round }, with fresh dice. The one under review stays as it is.
page-analysing = Analysing the game…
page-graph = Each seat's chance to win, by round
page-graph-round = round
page-graph-dashed = Dashed: what each engine thought of its own chance.
page-opinion = { $name } thought: { $thoughts }
page-opinion-chance = { $percent } to win
page-opinion-nodes =
    { $count ->
        [one] 1 position tried
       *[other] { $count } positions tried
    }
page-opinion-line = plan { $events }
page-mistakes = The worst decisions
page-mistakes-help = Each is judged on what its player knew. Pick one to see the move played in white, and the better one in yellow.
page-no-mistakes = No decision was found to cost much.
page-mistake = { $number }. { $player }, round { $round }: chance to win { $change }%
page-lesson-better = { who-heading }, this was better: { $text }
page-lesson-fault = { who-heading }, this went wrong: { $text }
page-mistake-played = Played ({ $percent }): { $move }
page-mistake-better = Better ({ $percent }): { $move }
page-unjudged =
    { $count ->
        [one] 1 decision not judged
       *[other] { $count } decisions not judged
    }
page-unjudged-why = The record does not tell the back of a token that the seat held, so these could not be judged.
page-luck-and-play = Luck and play
page-column-start = Start
page-column-luck = Luck
page-column-play = Play
page-column-end = End
page-dice = The dice
page-dice-expected = with the expected figures below
page-dice-seed = The dice came from seed { $seed }, fixed before the first throw.
page-column-mean = Mean
page-column-won = Won

## The page: the rules, and the key to the pictures

page-how-to-play = How to play
page-cards = Cards
page-rule-heading = { $heading }.
page-card-rule = { CAP($title) } ({ goods-gold }): { $effect }.
page-keyboard = Keyboard: Tab to the board. The arrows move the cursor, N jumps to the next lit cell, Enter picks it, Escape goes back, + and − zoom.
page-key-ship = Ship
    .meaning = with its crew aboard
page-key-crew = Crew
    .meaning = ashore; the ship waits
page-key-temple = Temple
    .meaning = loot it for a token and gold
page-key-site = Dig site
    .meaning = of a token of yours
page-key-eldorado = El Dorado
    .meaning = bring a whole map here
page-key-city = City
    .meaning = safe, with a shop
page-key-port = Port
    .meaning = safe water
page-key-pirate = Pirate
    .meaning = its badge shows whom it chases
page-key-skull = Skull
    .meaning = a pirate's lair
page-key-galleon = Galleon
    .meaning = unarmed; sink it for a reward
page-key-coin = Coin
    .meaning = sail over it
page-key-eddy = Eddy
    .meaning = steps inside it are free
page-key-group = Group
    .meaning = ships and crews, with their numbers
page-key-flag = Flag
    .meaning = shows who holds the point
page-key-temple-point = Temple
    .meaning = a point, here of area 2
page-key-skull-point = Skull
    .meaning = a point at sea; dots tie an area together
page-key-city-point = City
    .meaning = a point where crews are hired
page-key-shipyard = Port
    .meaning = where ships are bought
page-key-eddy-place = Eddy
    .meaning = counts as one place
page-key-exposed = Red corner
    .meaning = a rival can attack you there
page-key-threatened = Shade and square
    .meaning = under Threats: blue can strike there

## The page: notices

page-notices = Notices

## The page: the coach, and the main button

page-details = Details
page-got-it = Got it
page-hint-step =
    { $count ->
        [1] Hint: { $move }.
       *[other] Hint, step { $number } of { $count }: { $move }.
    }
page-stay = Stay here
page-stay-help = You are here. To move, pick a lit cell. Staying uses up your move.
page-go-and-end = Go and end the turn
page-ends-the-turn = this ends your turn
page-leave-undug = End your turn without digging?
page-leave-anyway = Do not dig
page-end-idle = End your turn without moving?
page-end-idle-why = This is a new turn, and you have given no order yet. Movement points cannot be saved.
page-end-anyway = End the turn

## The page: the guided games

page-guide = Learn
page-guide-offer = First time? Learn by playing, in five minutes.
page-guide-about = A short game that teaches you one step at a time. You need not know any rule.
page-guide-no-thanks = No, thank you
page-guide-show = Show me
page-guide-leave = Leave
page-guide-return = Back to the guide
page-guide-astray = You have gone your own way. Play on, or go back to the guide.
page-guide-lost = Not this time
page-guide-won = You win!
page-guide-play = Play a real game
page-guide-other = Learn { $game }
# The guided games are played on fixed boards, by red against blue. A phone has room for about 160 letters.
page-guide-treasure-sail = The red ship is yours. It sails up to 4 cells a turn, and further through an eddy. Pick the cell with the yellow ring to sail there.
page-guide-treasure-temple = You need 4 different map pieces, and you have 2. Land on the temple: it gives you gold, and a token that shows where to dig.
page-guide-treasure-pirate = The X is your dig site, and only you can see it. A pirate lurks on the way. Sail next to it: you have a cannonball!
page-guide-treasure-fire = This pirate has no guns, so your shot cannot miss. Fire!
page-guide-treasure-site = Sunk! Each round a compass picks who starts, so you play twice running. Now take your crew to the X. Your ship waits by the shore.
page-guide-treasure-dig = Dig, and the third map piece is yours.
page-guide-treasure-city = Blue carries the last piece. Get ready for a fight: go shopping in the city. In a city or its port, nobody can attack you.
page-guide-treasure-weapon = Buy the pistol: it adds 2 to your die in a melee. That ends your turn.
page-guide-treasure-rob = Sail onto blue's ship. You each throw a die, and the winner takes all that the other carries.
page-guide-treasure-eldorado = A whole map! It shows El Dorado: land there to win. It is near, because the edges of the board join.
page-guide-treasure-next = In a real game you start with no piece, pirates may chase you, and rivals rob you too. Store your loot in your own city, and ask for a hint whenever you like.
page-guide-conquest-march = You are red. Temples and skulls pay you gold. Pick your crews in the red city, then the temple with the yellow ring.
page-guide-conquest-skull = Each step uses one of your 6 movement points. Only a ship can take a skull: pick your ship, then the skull.
page-guide-conquest-capture = You take the points on which you stand when your turn ends. End your orders now.
page-guide-conquest-board = Both stay yours, even if you leave. The next temple is over the sea: pick your crews, then your ship, to go aboard.
page-guide-conquest-ferry = Pick your ship, then the temple. The ship carries the crews across, and they land.
page-guide-conquest-area = Three points with the same number are an area, and a whole area pays double. End your orders to complete area 1.
page-guide-conquest-arm = Two whole areas end the game, but blue holds a skull of area 2. Open the shop and buy the pistol: it adds 2 to your die.
page-guide-conquest-second-temple = Each round a compass picks who starts, so blue has just played twice running. Now for area 2: march your crews to its temple.
page-guide-conquest-second-skull = You have 3 movement points left. Sail to the free skull.
page-guide-conquest-income = End your orders to take both. Your points pay you at the end of each round, and that income is your score.
page-guide-conquest-attack = Blue's skull fights back like one ship, even with nobody on it. Sail onto it: your pistol will help.
page-guide-conquest-win = End your orders, and the dice decide the fight. Win it, and you hold two areas!
page-guide-conquest-next = The highest income wins. In a real game rivals attack your points too, so buy more crews, ships and cannonballs. Ask for a hint whenever you like.

## The command gui

server-board-at = The board is at { $address }
server-phones-join-at = Phones on this network join at { $address }, by the codes that the board shows.
server-other-addresses = If they cannot, start again with --host and one of: { JOIN($addresses, ", ") }
server-saved-in = Games are saved in { $folder }
server-how-to-stop = Press Ctrl+C to stop.
server-host-needs-share = --host needs --share, without which the board listens only on 127.0.0.1
server-not-our-address = --host '{ $address }' is not an IPv4 address of this machine: { server-addresses }
server-no-private-network = this machine is on no private network; join the phones' Wi-Fi, or choose with --host from: { server-addresses }
server-addresses =
    { COUNT($addresses) ->
        [0] none
       *[other] { JOIN($addresses, ", ") }
    }

## What a back end refuses. The page gives each a capital.

server-no-key = this browser lacks the key: open the whole address that “shipadventure gui” printed, or ask the host for your seat's link
server-only-the-host = only the host can do that
server-only-looking-on = an onlooker only looks on
server-hosts-trouble = the host's machine could not do that; its disk may be full, or the game open in a terminal
server-no-such-call = there is no such call; reload the page
server-request-too-large = the request is too large
server-request-cut-off = the request was cut off
server-file-too-large = the file is larger than { $limit } MiB
server-too-many-requests = too many requests: a guest may send { $limit } a second
server-too-many-games =
    { $limit ->
        [one] 1 game is open
       *[other] { $limit } games are open
    }, which is the limit; close a page
server-too-many-onlookers =
    this game has { $limit ->
        [one] 1 onlooker
       *[other] { $limit } onlookers
    }, which is the limit
server-too-many-analyses =
    { $limit ->
        [one] 1 game is
       *[other] { $limit } games are
    } being analysed, which is the limit; try again soon
server-still-advising = the AI is still working on your last questions
server-nobody-seated = seat at least one player
server-spaces-in-field =
    { $field ->
        [deal] the deal
        [limit] the round limit
        [boxes] the number of boxes
        [areas] the list of areas
       *[board] the board
    } must not hold spaces
server-no-guest-engine = there is no guest engine; start the server with --engine
server-no-group-there = no group of yours can leave that cell
server-just-closed = this game has just been closed; try again
server-game-over = that game is over
server-game-gone = that game is no longer here
server-several-games = { $file } holds several games, so it is left for you to delete
server-fault-in-game = game { $number }: { $error }
server-review-unfinished = a guest can review a game once it is over
server-record-unfinished = this game is not over, and its record would show the hidden tokens and the dice
server-analysis-failed = the analysis failed

## Why a page is sent nothing more of a game

page-farewell = { CAP($why) }.
server-game-closed = this game has been closed
server-game-deleted = this game has been deleted
server-link-replaced = the host has replaced this link: ask for the new one
server-sharing-stopped = the host has stopped sharing this game
server-newer-pages =
    this game is open on { $limit ->
        [one] a newer page
       *[other] { $limit } newer pages
    }

## Notices from a back end

server-ai-failed = The AI's move failed. The host's screen says why.
server-guest-stood-in-for = The built-in AI stands in for this game's guest engine. To seat that engine, start “shipadventure gui” with --engine.

## The site, where the engine runs in the browser

page-site-loading = Loading the game…
page-site-not-loaded = The game could not be loaded. Check this device's connection, and reload the page. Your games are safe.
page-site-failed = Something went wrong, so nothing was done. Try again, or reload the page: the game is saved.
page-site-update-ready = A new version is ready, and starts when you next open this page. Your games go with it.
page-site-storage-full = This browser has no room left for games, so nothing was changed: a move counts only once it is saved. Delete a game under Games, or free some space on this device, and try again.
page-site-storage-refused = This browser does not let the page save games, and a move counts only once it is saved. Leave private browsing, or allow this site to store data, and reload the page.
page-site-storage-overtaken = Another tab changed the games at the same moment, so nothing was done here. Try again.
site-thinker-failed = the AI stopped working; the device may be short of memory, or have lost its connection while the game was loading
site-damaged-game = A saved game is damaged, and was passed over: { $error }
site-bad-components = the components file cannot be used: { $error }
site-link-damaged = this link is damaged or cut short; ask for it again
site-link-too-long = this link holds more than a game can
site-link-unfinished = this link holds a game that is not over, which a link may not

## The site's options

page-site-device = Options
page-site-thinking-time = Time for each turn of the AI at skill 10
page-site-seconds =
    { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
page-site-components = Components
page-site-built-in-components = New games use the built-in tiles, cards and prices. If your box differs, open a components file.
page-site-own-components = New games use the components in { $file }.
page-site-open-components = Open a components file
page-site-drop-components = Use the built-in ones
page-site-components-not-kept = This browser would not keep the choice. Allow this site to store data, or free some space.
page-site-components-too-long = { $file } is larger than { $size } KiB, so it is no components file.
page-site-not-text = { $file } is not UTF-8 text. If it is a components file, save it again as UTF-8.
page-site-keeping = On this device
page-site-offline = The game now starts without a network. To have it on your home screen, choose Install or Add to Home Screen in the browser's menu.
page-site-online-only = The game still needs a network to start.
page-site-lasting = The browser has promised to keep your games until you clear its data.
page-site-not-lasting = The browser may delete your games when it is short of space, after a time without a visit, or when a private window is closed. To keep a copy, export them under Games.
page-site-licences = Licences

## Taking games elsewhere

page-saved-in-browser = Every game is saved as you play, in this browser only. Export your games to keep a copy, or to go on elsewhere.
page-export = Export
page-export-all = Export all
page-adopt = Add them to my games
page-adopted =
    { $kept ->
        [0] No game was added.
        [one] 1 game was added.
       *[other] { $kept } games were added.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 was here already.
       *[other] { " " }{ $known } were here already.
    }{ $damaged ->
        [0] { "" }
        [one] { " " }1 is damaged.
       *[other] { " " }{ $damaged } are damaged.
    }
page-link = Link
page-link-title = Send to a friend
page-link-deal = This link sets up the same board, with new dice.
page-link-other-components = You use a components file of your own, so this link may give you another board than your friend's.
page-link-game = This link holds the whole game, with the players' names, and opens its review.
page-link-none = This game has no link. Export it, and send the file.
page-link-copy = Copy
page-link-copied = The link is copied.
page-link-send = Send…

## The command line: what `play` and `gui` share. The flags themselves are never translated.

command-usage = Usage: { $command } [OPTIONS]
command-options = Options
command-error = Error: { $error }
command-try-help = Try '{ $command } --help' for help.
command-no-flag =
    { COUNT($similar) ->
        [0] there is no option { $typed }
       *[other] there is no option { $typed }; perhaps you meant { OR($similar) }
    }
command-extra-word = { $typed } belongs to no option; put quotes around a value that has spaces
command-wants-value = { $flag } needs a value
command-wants-nothing = { $flag } takes no value
command-wants-number = { $flag } takes a whole number from { $least } to { $most }, not { $typed }
command-wants-choice = { $flag } takes { OR($choices) }, not { $typed }
command-wants-file = { $flag } takes a file, and { $typed } does not exist, is a folder or cannot be read
command-wants-folder = { $flag } takes a folder, and { $typed } is a file or cannot be read
command-value-address = ADDRESS
command-value-code = CODE
command-value-colours = COLOURS
command-value-command = CMD
command-value-file = FILE
command-value-folder = FOLDER
command-value-line = LINE
command-value-milliseconds = MS
command-value-name = NAME
command-value-number = N
command-flag-help = Show this message and exit.
command-flag-language = The language, such as { "en" } or { "it" }. By default, it is the system's.
command-flag-movetime = Milliseconds for each turn of the AI. The default is { $default }.
command-flag-components = A TOML file laid over the built-in components, for a new game.
command-flag-patient = Let the AI wait in port in Treasure Map, when that is its best chance.
command-about-gui = Play, watch and review games on a board in your browser.
command-flag-port = The port; 0 takes a free one. The default is { $default }.
command-flag-share = Also listen on the local network, so that phones can join.
command-flag-host = This machine's address for { "--share" }. By default, it is its private IPv4 address.
command-flag-no-browser = Only print the address.
command-flag-engine = Offer this engine as an opponent, beside the built-in AI.
command-flag-games = The folder where games are saved. By default, it is in your user data folder.

## The terminal: `shipadventure play --help`. What stands in { "quotes" } is typed the same in every language.

terminal-about = Play in the terminal, against the AI or each other. The game is saved after every move. In a game, type '{ terminal-typed-help }' for the commands or '{ terminal-typed-rules }' for the rules.
terminal-flag-game = Which game: { game-treasure }, which is the default, or { game-conquest }.
terminal-flag-seats = The colours in play, of { "r" } (red), { "b" } (blue), { "y" } (yellow) and { "g" } (green). The default is { "rb" }.
terminal-flag-people = The colours that people play, or '{ terminal-typed-none }' to watch the AI. By default, the first seat is a person's, and one more for each further name.
terminal-flag-name = A person's name. Give it once for each person, in the order of their colours.
terminal-flag-boxes = The board's size in Conquest. The default is 1.
terminal-flag-deal = The number of the board. By default, it is a fresh one.
terminal-flag-setup = More of a set-up line, such as '{ "limit=30" }', or the head start '{ "gold=r:6 cards=r:cutlass" }'.
terminal-flag-skill = The AI's strength, from 1 to 10, or auto to follow your results. The default is a gentle 2.
terminal-flag-coach = Be warned of bad moves, and told how good each was.
terminal-flag-engine = Play against this engine or { "ws://" } address, in place of the built-in AI.
terminal-flag-save = A new file to save the game in.
terminal-flag-resume = Go on with this file, or with the latest unfinished game.
terminal-flag-of-new-game = { $flag } is for a new game; a resumed game keeps its own
terminal-error-stranger = { "--people" } names { $letter }, but the seats are { $letters }; add colours with { "--seats" }
terminal-error-names =
    there are more names than people, since { $count ->
        [0] no seat is
        [one] only 1 seat is
       *[other] only { $count } seats are
    } for people; add colours with { "--seats" } or { "--people" }
terminal-error-nothing-to-resume = there is no unfinished game in { $path }
terminal-error-several-games = { $path } holds several games; copy the line of one into a file of its own
terminal-error-engine-wanted = that game was played against another engine: name it again with { "--engine" }

## The terminal: what a player types. The form "also" holds other ways to type it, with commas between them.
## Capitals and accents do not matter, and the English words always work too.

terminal-also-typed = { FORM($about, "also") }
terminal-typed-list = list
terminal-typed-back = back
terminal-typed-hint = hint
terminal-typed-coach = coach
terminal-typed-why = why
terminal-typed-skill = skill
terminal-typed-undo = undo
terminal-typed-board = board
terminal-typed-view = view
terminal-typed-legend = legend
terminal-typed-rules = rules
terminal-typed-language = language
terminal-typed-resign = resign
terminal-typed-quit = quit
    .also = exit, q
terminal-typed-help = help
    .also = ?
terminal-typed-yes = yes
    .also = y
terminal-typed-no = no
terminal-typed-on = on
terminal-typed-off = off
terminal-typed-none = none
terminal-typed-buy = buy
terminal-typed-crew = crew
terminal-typed-ship = ship
terminal-typed-dig = dig
terminal-typed-take = take
terminal-typed-store = store
terminal-typed-end = end
terminal-typed-fire = fire
terminal-typed-hold = hold
terminal-typed-bribe = bribe
terminal-typed-fight = fight

## The terminal: help

terminal-title = Ship Adventure: { $title }
terminal-seat = { CAP($colour) }: { $name }
terminal-seat-yours = { CAP($colour) }: you
terminal-seat-persons = { CAP($colour) }: a person
terminal-first-help = Type a cell or a number. Also: { terminal-typed-hint }, { terminal-typed-coach }, { terminal-typed-undo }, { terminal-typed-rules }, { terminal-typed-legend }, { terminal-typed-language }, { terminal-typed-help }, { terminal-typed-quit }.
terminal-help-number = make that numbered choice
terminal-help-cell = go to that cell; in Conquest, pick up your units there ('{ "c5 f7" }' also says where to)
terminal-help-event = make a choice by its name, such as '{ terminal-typed-buy } { card-named-swivel }' or '{ terminal-typed-end }'
terminal-help-list = show every choice
terminal-help-back = return to the previous question, without moving
terminal-help-hint = the AI's best moves for you
terminal-help-coach = switch the coach on or off: it warns before a move that loses much, and says how good each was
terminal-help-why = the figures behind the coach's last comment on your move
terminal-help-skill = set the AI's strength, from 1 to 10; '{ terminal-typed-skill } { colour-b } 5' sets one seat's
terminal-help-undo = undo the last move that a person made; it asks first if something new has been seen since
terminal-help-board = draw the board again
terminal-help-view = on a large board, look around that cell
terminal-help-legend = what the board's symbols mean
terminal-help-rules = the rules in short, and the cards
terminal-help-language = list the languages; '{ terminal-typed-language } { "it" }' changes to that one
terminal-help-resign = give the game up; with more than two seats, the AI plays yours on
terminal-help-quit = stop; the game is already saved
terminal-help-help = show this list
terminal-symbol = { $name }: { $meaning }
terminal-card = { goods-gold }: { $effect } (hold up to { $limit })

## The terminal: questions and choices

# What a player types after.
terminal-cue = { $seat }>
terminal-cue-chance = chance>
terminal-confirm = { $question } ({ terminal-typed-yes } or { terminal-typed-no })
terminal-objective = Next: { $objective }
terminal-more-choices = or type any cell that is lit or starred; '{ terminal-typed-list }' shows all { $count }
terminal-part-of-board = This is part of a { $side } { "x" } { $side } board. Type '{ terminal-typed-view }' and a cell to look elsewhere.
terminal-crew-stays = Keep the crew on { $cell }
terminal-crew-goes = Take the crew to { $cell }
terminal-where-ship = Where does the ship wait while the crew is on { $cell }?
terminal-store-gold = Store gold
terminal-how-much =
    { $count ->
        [one] How much gold? Type 1.
       *[other] How much gold? Type 1 to { $count }.
    }
terminal-move-from = Move from { $cell }
terminal-move-to = Move to { $cell }
terminal-where-to = Where to, from { $start }?
terminal-who-goes = Who goes to { $cell }?
terminal-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
terminal-buy = Buy
terminal-buy-what = What do you buy?
terminal-offers =
    { $count ->
        [one] 1 offer
       *[other] { $count } offers
    }
# At a real table.
terminal-which-zone =
    { WHO($seat) ->
        [you] You have
       *[other] { CAP($seat) } has
    } seen token { $token }. Which zone does it show? ({ JOIN($zones, ", ") })

## The terminal: what cannot be played

terminal-no-such-number =
    { $count ->
        [one] The only choice is number 1.
       *[other] Choose a number from 1 to { $count }.
    }
terminal-out-of-reach = No group from { $start } can reach { $cell } this turn ({ "C7" }). Type '{ terminal-typed-back }' to pick another.
terminal-no-units = You have no units on { $cell } that can move now.
terminal-not-understood = '{ $typed }' is no choice or command here. Type '{ terminal-typed-help }'.
terminal-not-allowed = Not allowed: { $reason }.
terminal-refusal = That cannot be done: { $error }.
terminal-put-right = Put that right, then press Enter; or type { terminal-typed-quit }.

## The terminal: secrets

terminal-handover =
    { WHO($seat) ->
        [you] Take the screen, then press Enter.
       *[other] Pass the screen to { $seat }, then press Enter.
    }
terminal-clear-screen = Press Enter to clear the screen for the others.
# After the line that tells of a token's draw.
terminal-new-site = Its dig site is { $cell }.
terminal-own-site = The dig site of your token { $token } is { $cell }.

## The terminal: hints, the coach and the AI's skill

terminal-hint-chance = { PERCENT($chance) } to win
terminal-hint =
    { $about }
    { $move }
    { CAP($purpose) }.
    Type: { $events }
terminal-no-hint-for-chance = There is nothing to decide: enter what chance gave.
terminal-nothing-to-explain = The coach has not yet judged a move of yours. Type { terminal-typed-coach } to switch it on or off.
terminal-coach-on = The coach is on.
terminal-coach-off = The coach is off.
terminal-coach-says = Coach: { $comment }
terminal-play-anyway = Play it all the same?
terminal-no-ai = No seat is the AI's.
terminal-skill-wanted = Type '{ terminal-typed-skill }' and a number from 1 to 10. The colour of one of the AI's seats may come first.

## The terminal: undoing and resigning

terminal-nothing-to-undo = There is no move to undo.
terminal-move-stands = The move stands.
terminal-undone = The move is undone.
terminal-resign-later = Enter what chance gave first, and resign at your own decision.
terminal-resign-game = Resigning ends the game. { terminal-resign-ask }
terminal-resign-to-ai = The AI will play your seat on. { terminal-resign-ask }
terminal-resign-ask =
    { WHO($seat) ->
        [you] Do you resign?
       *[other] Do you resign, { $seat }?
    }
terminal-game-goes-on = The game goes on.
terminal-resigned =
    { WHO($seat) ->
        [you] You resign, and the AI takes your seat.
       *[other] { CAP($seat) } resigns, and the AI takes that seat.
    }

## The terminal: leaving. A command or a file's name follows each colon.

terminal-dice = The dice, with the expected figures in brackets:
terminal-undos =
    { $count ->
        [one] A move was undone once, after something new had been seen.
       *[other] Moves were undone { $count } times, after something new had been seen.
    }
terminal-again = To play the same board again:
terminal-again-with-luck = To play the same board again, with the same luck:
terminal-record = The game is saved in this file:
terminal-analyse = To see its worst moves and its luck:
terminal-go-on = The game is saved. To go on:
terminal-go-on-unsaved = Its file ends before that move. To go on:

## `shipadventure replay`

summary-ai = AI, skill { $level } ({ $colour })
replay-game = Game { $number }: { $headline }
replay-wrong = Game { $number } is wrong: { $text }
# A set-up line follows each of these two.
replay-setup = Set-up:
replay-setup-and-state = Set-up, from a state:
replay-seeds = Seeds: { $seeds }
replay-engine = { $about }: { $settings }
replay-resigned = { CAP($about) } resigned after event { $number }.
replay-resigned-to-ai = { CAP($about) } resigned after event { $number }, and the AI played on.
replay-forfeited = { CAP($about) } forfeited: { $text }
replay-all =
    { $count ->
        [one] The game is legal.
       *[other] All { $count } games are legal.
    } { replay-see-one }
replay-picked = Picked { $other_count } of { $count } games, all legal. { replay-see-one }
replay-see-one = Add { "--game N" } to see one in full.
replay-error-no-game = there is no game { $number }: { $path } holds { $count }
replay-error-wrong = { $path }: { $count } of the games checked were damaged, broke the rules or gave a wrong result
replay-error-in-game = { $path }, game { $number }: { $error }

## `shipadventure analyse`. A point is one hundredth of the chance to win.

analyse-working = analysing
analyse-chances = Chance to win
analyse-mistakes = Worst decisions, each judged on what its seat knew
analyse-accounts = How luck and play changed each chance to win
analyse-swings = Greatest strokes of luck
analyse-dice = Dice, with the expected figures in brackets
analyse-column-round = Round
analyse-end = end
analyse-now = now
analyse-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
analyse-no-mistake = No decision was found to lose { analyse-points } of the chance to win.
analyse-mistake = { who-heading } lost { analyse-points } in round { $round }, at event { $number }.
analyse-mistake-measured = { analyse-mistake } Measured by rollouts, that is within { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
analyse-played = Played ({ PERCENT($chance) }): { $move } ({ $events })
analyse-better = Better ({ PERCENT($chance) }): { $move } ({ $events })
analyse-unjudged = Not judged: { $count } of { FORM($seat, "own") } decisions, since the saved game does not tell that seat's tokens.
# Seven columns must fit a terminal.
analyse-column-seat = Seat
analyse-column-start = Start
analyse-column-luck = By luck
analyse-column-play = By play
analyse-column-end = End
analyse-column-decisions = Decisions
analyse-column-loss = Average loss
analyse-loss = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
analyse-swing = Round { $round } ({ $event }): { $text }
analyse-seeds = Seeds
analyse-plot-chances = Chance to win, with the worst decisions by rank
analyse-plot-accounts = What changed each chance
analyse-plot-luck = luck
analyse-plot-play = play
analyse-plot-dice = Throws of each face (lines: expected)
analyse-plot-dice-and-pirates = Throws of each face (lines: expected; grey: pirates)
