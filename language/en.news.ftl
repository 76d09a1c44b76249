
## The news: what has happened since a seat last moved, and a game's turning points

news-beaten = { CAP($winner) } beat { $loser } on { $cell }.
news-robbed = { CAP($winner) } beat { $loser } on { $cell }, and took { $goods }.
news-temple = { CAP($seat) } looted the temple on { $cell }.
news-dug = { CAP($seat) } dug up map piece { $piece } on { $cell }.
news-bribed = { CAP($seat) } paid { $gold } gold to { $enemy }.
news-chase = { CAP($enemy) } began to chase { $seat }.
news-eldorado = El Dorado was revealed on { $cell }.
news-units =
    { $unit ->
        [ship] { news-ships }
        [crew] { news-crews }
       *[point] { news-points }
    }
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
news-lost = { CAP($seat) } lost { $parts } to { $enemy }, on { $cells }.
news-taken =
    { COUNT($cells) ->
        [one] { CAP($seat) } took the point on { $cells }.
       *[other] { CAP($seat) } took the points on { $cells }.
    }
news-area-completed = { CAP($seat) } completed area { $area }, on { $cell }.
news-area-broken = { CAP($seat) } broke { FORM($enemy, "own") } area { $area }, on { $cell }.
news-lead = { CAP($seat) } took the lead for good, with an income of { $gold }.
rank-treasure =
    { $count ->
        [one] 1 map piece, { $gold } gold
       *[other] { $count } map pieces, { $gold } gold
    }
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
detail-attack-on-ship =
    { COUNT($enemies) ->
        [one] { OR($enemies) } can attack your empty ship (wins { PERCENT($odds) })
       *[other] { OR($enemies) } can attack your empty ship (the strongest wins { PERCENT($odds) })
    }
objective-beware = Beware: { OR($enemies) } can rob you on { $cell }.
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
page-recap-help = Pick a line to see where it happened.
page-replay = Watch again
page-replaying = Watching again…
page-threats = Threats
page-no-threats = Nobody can attack you now.
page-sounds = Sounds
page-turning-points = Turning points
page-in-round = Round { $round }: { $text }
page-how-the-dice-fell = How the dice fell
