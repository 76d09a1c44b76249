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
