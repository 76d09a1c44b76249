## The page: notices

page-notices = Avvisi

## The page: the coach, and the main button

page-details = Dettagli
page-got-it = Ho capito
page-hint-step =
    { $count ->
        [1] Suggerimento: { $move }.
       *[other] Suggerimento, passo { $number } di { $count }: { $move }.
    }
page-stay = Resta qui
page-stay-help = Sei qui. Per muoverti scegli una casella accesa. Se resti, la mossa è finita.
page-go-and-end = Vai e finisci il turno
page-ends-the-turn = così il turno finisce
page-leave-undug = Finisci il turno senza scavare?
page-leave-anyway = Non scavare
