## The page: trouble

page-server-failed = The server failed ({ $status }).
page-no-answer-guest = The server does not answer. Check this device's Wi-Fi: the game is saved.
page-no-answer-host = The server does not answer. Start “shipadventure gui” again: the game is saved.
page-reconnecting = Reconnecting… The game is saved.
