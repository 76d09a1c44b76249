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
page-site-thinking-time = Time for a hint, and for each turn of the AI at skill 10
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
page-link-game = This link holds the whole game, with the players' names, and opens its review.
page-link-none = This game has no link. Export it, and send the file.
page-link-copy = Copy
page-link-copied = The link is copied.
page-link-send = Send…
