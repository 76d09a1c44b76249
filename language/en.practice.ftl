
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
