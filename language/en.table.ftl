## The table: who has a seat

table-player-person = Person
table-player-ai = AI, skill { $skill }
table-player-guest = Guest engine

## The table: a real one, and the coach

table-draw-token = Draw a token, and keep its secret site to yourself.
table-token-drawn = The token is drawn
table-coach-warning = Careful: that would take your chance to win from { PERCENT($chance) } to { PERCENT($other_chance) }.
# The summary and the reason are whole sentences.
table-coach-comment = { $summary } The best was: { $move }. { $reason }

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
table-plea-move = { CAP(FORM($seat, "own")) } move would be undone: “{ $move }”.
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
table-move-of = { FORM($seat, "own") } “{ $move }”
# At a real table. Each of the moves is a table-move-of.
table-ai-undone =
    { CAP($moves) } came after that, and { COUNT($moves) ->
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
