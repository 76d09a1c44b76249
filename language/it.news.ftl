
## The news: what has happened since a seat last moved, and a game's turning points

news-beaten =
    { WHO($winner) ->
        [you] Hai vinto contro { FORM($loser, "contro") } in { $cell }.
       *[other] { CAP($winner) } ha vinto contro { FORM($loser, "contro") } in { $cell }.
    }
news-robbed =
    { WHO($winner) ->
        [you] Hai vinto contro { FORM($loser, "contro") } in { $cell } e hai preso { $goods }.
       *[other] { CAP($winner) } ha vinto contro { FORM($loser, "contro") } in { $cell } e ha preso { $goods }.
    }
news-temple =
    { WHO($seat) ->
        [you] Hai saccheggiato il tempio in { $cell }.
       *[other] { CAP($seat) } ha saccheggiato il tempio in { $cell }.
    }
news-dug =
    { WHO($seat) ->
        [you] Hai trovato il pezzo di mappa { $piece } in { $cell }.
       *[other] { CAP($seat) } ha trovato il pezzo di mappa { $piece } in { $cell }.
    }
news-bribed =
    { WHO($seat) ->
        [you] Hai pagato { coins } { FORM($enemy, "a") }.
       *[other] { CAP($seat) } ha pagato { coins } { FORM($enemy, "a") }.
    }
news-chase =
    { WHO($seat) ->
        [you] Ora { $enemy } ti insegue.
       *[other] Ora { $enemy } insegue { $seat }.
    }
news-eldorado = Si è scoperto che El Dorado è in { $cell }.
news-units =
    { $unit ->
        [ship] { news-ships }
        [crew] { news-crews }
       *[point] { news-points }
    }
news-ships =
    { $count ->
        [one] 1 nave
       *[other] { $count } navi
    }
news-crews =
    { $count ->
        [one] 1 equipaggio
       *[other] { $count } equipaggi
    }
news-points =
    { $count ->
        [one] 1 punto strategico
       *[other] { $count } punti strategici
    }
news-lost =
    { WHO($seat) ->
        [you] Hai perso { $parts } contro { FORM($enemy, "contro") }, in { $cells }.
       *[other] { CAP($seat) } ha perso { $parts } contro { FORM($enemy, "contro") }, in { $cells }.
    }
news-taken =
    { WHO($seat) ->
        [you]
            { COUNT($cells) ->
                [one] Hai conquistato il punto strategico in { $cells }.
               *[other] Hai conquistato i punti strategici in { $cells }.
            }
       *[other]
            { COUNT($cells) ->
                [one] { CAP($seat) } ha conquistato il punto strategico in { $cells }.
               *[other] { CAP($seat) } ha conquistato i punti strategici in { $cells }.
            }
    }
news-area-completed =
    { WHO($seat) ->
        [you] Hai completato l'area { $area }, in { $cell }.
       *[other] { CAP($seat) } ha completato l'area { $area }, in { $cell }.
    }
news-area-broken =
    { WHO($seat) ->
        [you]
            { WHO($enemy) ->
                [you] Hai spezzato la tua area { $area }, in { $cell }.
               *[other] Hai spezzato l'area { $area } { FORM($enemy, "di") }, in { $cell }.
            }
       *[other]
            { WHO($enemy) ->
                [you] { CAP($seat) } ha spezzato la tua area { $area }, in { $cell }.
               *[other] { CAP($seat) } ha spezzato l'area { $area } { FORM($enemy, "di") }, in { $cell }.
            }
    }
news-lead =
    { WHO($seat) ->
        [you] Hai preso il comando per non lasciarlo più, con una rendita di { $gold }.
       *[other] { CAP($seat) } ha preso il comando per non lasciarlo più, con una rendita di { $gold }.
    }
rank-treasure =
    { $count ->
        [one] 1 pezzo di mappa, { coins }
       *[other] { $count } pezzi di mappa, { coins }
    }
rank-conquest =
    { $other_count ->
        [one] rendita { $gold }, { news-points }, 1 area completa
       *[other] rendita { $gold }, { news-points }, { $other_count } aree complete
    }

## Threats. The odds are the attacker's.

threat =
    { WHO($seat) ->
        [you] { CAP($enemy) } può attaccarti in { $parts }.
       *[other] { CAP($enemy) } può attaccare { $seat } in { $parts }.
    }
threat-melee = { $cell } (vince { at-odds })
threat-shot = { $cell } (sparando, vince { at-odds })
threat-more =
    { $count ->
        [one] un'altra casella
       *[other] altre { $count } caselle
    }
threat-none =
    { WHO($seat) ->
        [you] { CAP($enemy) } non può attaccarti al prossimo turno.
       *[other] { CAP($enemy) } non può attaccare { $seat } al prossimo turno.
    }
threat-chaser =
    { WHO($seat) ->
        [you] { CAP($enemy) } può raggiungere la tua nave, se si ferma troppo vicino.
       *[other] { CAP($enemy) } può raggiungere la nave { FORM($seat, "di") }, se si ferma troppo vicino.
    }
threat-guns = I pirati sparano a chi si ferma accanto a loro.
detail-attack =
    { COUNT($enemies) ->
        [one] lì { OR($enemies) } può attaccarti (vince { at-odds })
       *[other] lì { OR($enemies) } può attaccarti (il più forte vince { at-odds })
    }
detail-robbery =
    { COUNT($enemies) ->
        [one] lì { OR($enemies) } può derubarti (vince { at-odds })
       *[other] lì { OR($enemies) } può derubarti (il più forte vince { at-odds })
    }
detail-shot = lì { OR($enemies) } può spararti (vince { at-odds })
detail-attack-on-ship =
    { COUNT($enemies) ->
        [one] { OR($enemies) } può attaccare la tua nave vuota (vince { at-odds })
       *[other] { OR($enemies) } può attaccare la tua nave vuota (il più forte vince { at-odds })
    }
objective-beware = Attenzione: in { $cell } { OR($enemies) } può derubarti.
objective-beware-fight = Attenzione: in { $cell } devi combattere contro { FORM($enemy, "contro") }, e vinci { at-odds }.
objective-outmatched = Attenzione: nel corpo a corpo con { FORM($enemy, "te") } vinci solo { at-odds }.

## Alarms: the end of the game is near

alarm-last-piece = { CAP(FORM($enemy, "a")) } manca un solo pezzo di mappa, e ha un gettone per scavare.
alarm-stored-map = { CAP($enemy) } ha tutti i pezzi della mappa: deve solo riprenderli in città.
alarm-map = { CAP($enemy) } ha la mappa, e potrebbe arrivare a El Dorado al prossimo turno.
alarm-map-marooned = { CAP($enemy) } ha la mappa, ma prima deve recuperare la nave.
alarm-eldorado =
    { $turns ->
        [one] { CAP($enemy) } ha la mappa, e può arrivare a El Dorado al prossimo turno.
       *[other] { CAP($enemy) } ha la mappa, e può arrivare a El Dorado in { $turns } turni.
    }
alarm-stop-now = { CAP($enemy) } può arrivare a El Dorado al prossimo turno: batti subito il suo equipaggio!
alarm-break-now =
    { $count ->
        [one] { CAP($enemy) } ha 1 area: spezzala subito, o la partita finisce.
       *[other] { CAP($enemy) } ha { $count } aree: spezzane una subito, o la partita finisce.
    }
alarm-majority =
    { $count ->
        [one] { CAP($enemy) } ha 1 area: se nessuno ne spezza una, la partita finisce con questo giro.
       *[other] { CAP($enemy) } ha { $count } aree: se nessuno ne spezza una, la partita finisce con questo giro.
    }
alarm-near-majority =
    { COUNT($cells) ->
        [one] { CAP(FORM($enemy, "a")) } manca solo { $cells } per chiudere la partita.
       *[other] { CAP(FORM($enemy, "a")) } mancano solo { $cells } per chiudere la partita.
    }
alarm-nearly-out =
    { WHO($seat) ->
        [you] Non ti resta quasi niente: se perdi anche quello, la partita finisce.
       *[other] { CAP(FORM($seat, "a")) } non resta quasi niente: se perde anche quello, la partita finisce.
    }
alarm-out =
    { WHO($seat) ->
        [you] Non ti resta niente: la partita finisce con questo giro.
       *[other] { CAP(FORM($seat, "a")) } non resta niente: la partita finisce con questo giro.
    }
alarm-rounds =
    { $count ->
        [one] Questo è l'ultimo giro.
       *[other] Restano solo { $count } giri.
    }
alarm-leader =
    { WHO($seats) ->
        [you] Vince la rendita più alta, e ora ce l'hai tu.
        [several] Vince la rendita più alta, e ora ce l'hanno { $seats }.
        [you-and-others] Vince la rendita più alta, e ora ce l'avete { $seats }.
       *[other] Vince la rendita più alta, e ora ce l'ha { $seats }.
    }
alarm-then-drawn = Se nessuno arriva a El Dorado, finisce in parità.
alarm-then-lost = Arriva a El Dorado in tempo, o la partita è persa.

## The news in the terminal

terminal-typed-threats = minacce
terminal-help-threats = mostra dove ogni avversario e ogni pirata può attaccarti
terminal-no-threats = Per ora nessuno può attaccare.
terminal-place = { $count }° { who-heading }
terminal-in-round = Giro { $round }
terminal-turning-points = I momenti decisivi

## The news in the page

page-recap = Dalla tua ultima mossa
page-recap-help = Scegli una riga per vedere dov'è successo.
page-replay = Rivedi
page-replaying = Stai rivedendo le mosse…
page-threats = Minacce
page-no-threats = Per ora nessuno può attaccarti.
page-sounds = Suoni
page-turning-points = I momenti decisivi
page-in-round = Giro { $round }: { $text }
page-how-the-dice-fell = Come sono andati i dadi
