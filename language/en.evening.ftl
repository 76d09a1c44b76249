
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
