## The page: its frame and its menu

page-name = Ship Adventure
page-title-your-move = Your move · { page-name }
page-menu = Menu
page-new-game = New game
page-games = Games
page-seats = Seats
page-rules = Rules
page-coach = Coach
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
page-zoom = Zoom in or out
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-fit = Fit
page-fit-board = Fit the whole board

## The page: what is on a cell. These stand in a row under the board, after the name of the cell.

page-cell-sea = open sea
page-cell-eddy = an eddy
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
page-move-help = Pick a lit cell, or your own to stay. Swords mean a fight. A black ship means that a pirate can catch you.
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
page-store = Store
page-store-how-much = How much gold to store
page-store-why = Stored goods are safe, but count for nothing until you collect them.
# In place of the price of a card that the player has already.
page-owned = owned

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
page-mistake = { $number }. { $player }, round { $round }: { $change } points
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
