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
command-flag-movetime = Milliseconds for each turn of the AI, and for a hint. The default is { $default }.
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
