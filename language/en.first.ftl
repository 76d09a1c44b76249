## The page: notices

page-notices = Notices

## The page: the coach, and the main button

page-details = Details
page-got-it = Got it
page-hint-step =
    { $count ->
        [1] Hint: { $move }.
       *[other] Hint, step { $number } of { $count }: { $move }.
    }
page-stay = Stay here
page-stay-help = You are here. To move, pick a lit cell. Staying uses up your move.
page-go-and-end = Go and end the turn
page-ends-the-turn = this ends your turn
page-leave-undug = End your turn without digging?
page-leave-anyway = Do not dig

## The page: the guided games

page-guide = Learn
page-guide-offer = First time? Learn by playing, in five minutes.
page-guide-about = A short game that teaches you one step at a time. You need not know any rule.
page-guide-no-thanks = No, thank you
page-guide-show = Show me
page-guide-leave = Leave
page-guide-return = Back to the guide
page-guide-astray = You have gone your own way. Play on, or go back to the guide.
page-guide-lost = Not this time
page-guide-won = You win!
page-guide-play = Play a real game
page-guide-other = Learn { $game }
# The guided games are played on fixed boards, by red against blue. A phone has room for about 160 letters.
page-guide-treasure-sail = The red ship is yours. It sails up to 4 cells a turn. Pick the cell with the yellow ring to sail there.
page-guide-treasure-temple = You need 4 different map pieces, and you have 2. Land on the temple: it gives you gold, and a token that shows where to dig.
page-guide-treasure-pirate = The X is your dig site, and only you can see it. A pirate lurks on the way. Sail next to it: you have a cannonball!
page-guide-treasure-fire = This pirate has no guns, so your shot cannot miss. Fire!
page-guide-treasure-site = Sunk! Now take your crew to the X. Your ship waits by the shore.
page-guide-treasure-dig = Dig, and the third map piece is yours.
page-guide-treasure-city = Blue carries the last piece. Get ready for a fight: go to the city, where you can shop and nobody can attack you.
page-guide-treasure-weapon = Buy the pistol: it adds 2 to your die in a melee.
page-guide-treasure-rob = Sail onto blue's ship. You each throw a die, and the winner takes all that the other carries.
page-guide-treasure-eldorado = A whole map! It shows El Dorado: land there to win. It is near, because the edges of the board join.
page-guide-treasure-next = In a real game you start with no piece, pirates may chase you, and rivals rob you too. Store your loot in your own city, and ask for a hint whenever you like.
page-guide-conquest-march = You are red. Temples and skulls pay you gold. Pick your crews in the red city, then the temple with the yellow ring.
page-guide-conquest-skull = Each step uses one of your 6 movement points. Only a ship can take a skull: pick your ship, then the skull.
page-guide-conquest-capture = You take the points on which you stand when your turn ends. End your orders now.
page-guide-conquest-board = Both stay yours, even if you leave. The next temple is over the sea: pick your crews, then your ship, to go aboard.
page-guide-conquest-ferry = Pick your ship, then the temple. The ship carries the crews across, and they land.
page-guide-conquest-area = Three points with the same number are an area, and a whole area pays double. End your orders to complete area 1.
page-guide-conquest-arm = Two whole areas end the game, but blue holds a skull of area 2. Open the shop and buy the pistol: it adds 2 to your die.
page-guide-conquest-second-temple = Now for area 2. March your crews to its temple.
page-guide-conquest-second-skull = You have 3 movement points left. Sail to the free skull.
page-guide-conquest-income = End your orders to take both. Your points pay you at the end of each round, and that income is your score.
page-guide-conquest-attack = A point that somebody holds fights back, like one ship. Sail onto blue's skull: your pistol will help.
page-guide-conquest-win = End your orders, and the dice decide the fight. Win it, and you hold two areas!
page-guide-conquest-next = The highest income wins. In a real game rivals attack your points too, so buy more crews, ships and cannonballs. Ask for a hint whenever you like.
