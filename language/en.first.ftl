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
