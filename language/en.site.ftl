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
