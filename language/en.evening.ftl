
## The evening: the table

error-name-other = you can give a name only to your own seat
error-name-taken = somebody here is called { $name } already, so add a letter or a nickname
error-reclaim-other = you can take back only your own seat
error-timer-real = a game at a real table cannot have a timer
table-score-colour = { CAP($colour) }
table-score-ai = The AI
server-evening-moved-on = the evening has gone on to another game
