
## Practice

theme-winning = Vincere
theme-winning-advice = Quando hai la mappa vai dritto a El Dorado, e ferma chi ce l'ha prima di te.
theme-robbery = I furti
theme-robbery-advice = Prima di ogni mossa, guarda chi può raggiungerti e chi puoi raggiungere tu.
theme-race = La corsa
theme-race-advice = Conta quanti turni servono per ogni tempio e luogo di scavo, a te e agli altri.
theme-banking = Il deposito
theme-banking-advice = Deposita quello che non puoi difendere, e riprendilo in tempo.
theme-arming = Le armi
theme-arming-advice = Le monete non servono finché non le spendi: compra le armi prima di averne bisogno.
theme-pirates = I pirati
theme-pirates-advice = Prima di fermarti guarda dove sono i pirati, e tieni le monete per pagarne uno.
theme-stranding = Le navi
theme-stranding-advice = Proteggi le tue navi, e punta all'ultima nave dell'avversario.
theme-area = Le aree
theme-area-advice = Completa un'area prima di cominciarne un'altra, e spezza quelle degli avversari.
theme-points = I punti strategici
theme-points-advice = Usa tutto il movimento, e finisci ogni turno con le unità su nuovi punti strategici.
theme-battle = I combattimenti
theme-battle-advice = Guarda le probabilità prima di attaccare, e porta più unità o carte migliori.
theme-quiet = Le mosse tranquille
progress-work-on = Su che cosa allenarti adesso: { LOWER($about) }. { $other }
progress-no-theme = Nelle tue ultime partite non spicca nessun tipo di errore.
progress-no-games = Finisci una partita: i tuoi errori torneranno qui come esercizi.
puzzle-wrong = Non questa. { $about }
puzzle-going = Fin qui va bene. Continua.
puzzle-solved = Trovata! { $about }
puzzle-answer = La soluzione: { $other }. { $about }
practice-damaged = il quaderno degli esercizi, practice.json, non si può leggere ({ $error }); le tue partite sono al sicuro, e se lo cancelli ne comincia uno nuovo
practice-no-such-puzzle = questo esercizio non c'è più
practice-no-such-theme = il tema è uno tra { OR($names) }
practice-position-over = in quella posizione la partita è finita
practice-position-and-setup = una posizione ha già il suo gioco, i suoi posti e il suo tabellone, quindi non accetta altre impostazioni
practice-points = { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }
practice-cue = La tua mossa (suggerimento mostra la soluzione, esci chiude)
practice-another = Un altro esercizio?
practice-about = Risolvi gli esercizi: i tuoi errori, e una raccolta divisa per tema.
practice-flag-name = Di chi sono le partite da usare. Se manca, di chi ha giocato l'ultima.
practice-flag-theme = Solo gli esercizi di questo tema, per esempio "i furti".
practice-flag-position = Parti da una riga position, come quelle che stampa analyse.
practice-value-theme = TEMA
progress-about = Guarda quanto ti costano le tue scelte partita dopo partita, e su che cosa allenarti.
progress-flag-plot = Disegna il grafico in un file .png, .svg o .pdf.
progress-flag-overwrite = Permetti al grafico di sostituire un file.
progress-no-such-name = nessuno con quel nome ha finito una partita; i nomi sono { $names }
page-practice = Esercizi
page-practice-who = Di chi sono gli esercizi
page-practice-no-name = Senza nome
page-practice-studying = Studio la partita { $number } di { $count }…
page-practice-themes = Esercizi per tema
page-practice-own =
    { $count ->
        [0] Scegli un tema, o lascia fare a noi.
        [one] Ti aspetta un tuo errore da correggere.
       *[other] Ti aspettano { $count } tuoi errori da correggere.
    }
page-practice-done = Non ci sono altri esercizi per oggi. Quelli che hai fatto torneranno un altro giorno.
page-practice-start = Fai un esercizio
page-puzzle = Esercizio
page-puzzle-own = In una tua partita qui hai sbagliato. Trova la mossa migliore.
page-puzzle-stock = Trova la mossa migliore.
page-puzzle-show = Soluzione
page-puzzle-next = Un altro
page-progress-title = Punti di probabilità persi a ogni scelta
page-progress-games = Le tue partite, dalla più vecchia. Più basso è meglio.
page-progress-small = Piccole imprecisioni
page-progress-figures = Partita per partita: { $figures }
page-position = Gioca da una posizione
page-position-line = Incolla una riga che comincia con "position".
page-position-play = Gioca

## What must change on a real table

cardboard-aboard = { CAP(FORM($seat, "heading")) }: la nave va in { $ship }, con l'equipaggio a bordo.
cardboard-ashore = { CAP(FORM($seat, "heading")) }: la nave va in { $ship }, e l'equipaggio in { $cell }.
cardboard-carried = { CAP(FORM($seat, "heading")) }, in mano: { $goods }.
cardboard-stored = { CAP(FORM($seat, "heading")) }, in deposito: { $goods }.
cardboard-cards = { CAP(FORM($seat, "heading")) }, { $about }.
cardboard-units = { CAP(FORM($seat, "heading")) } in { $cell }: { group }.
cardboard-point = Il punto strategico in { $cell } passa { FORM($seat, "a") }.
cardboard-freed = Il punto strategico in { $cell } torna libero.
cardboard-rover = { CAP($fighter) } va in { $cell }.
cardboard-sunk = { CAP($fighter) } esce dal tabellone.
cardboard-chase =
    { WHO($seat) ->
        [you] { CAP($fighter) } ora ti insegue.
       *[other] { CAP($fighter) } ora insegue { $seat }.
    }
cardboard-idle = { CAP($fighter) } non insegue più nessuno.
cardboard-hoard = Bottino { FORM($fighter, "di") }: { $goods }.
cardboard-supply =
    { COUNT($numbers) ->
        [0] Pezzi di mappa ancora da scavare: nessuno.
       *[other] Pezzi di mappa ancora da scavare: { $numbers }.
    }
cardboard-coins-put = Metti una moneta in { $cells }.
cardboard-coins-taken =
    { COUNT($cells) ->
        [one] Togli la moneta da { $cells }.
       *[other] Togli le monete da { $cells }.
    }
cardboard-temples-put =
    { COUNT($cells) ->
        [one] Riempi il tempio in { $cells }.
       *[other] Riempi i templi in { $cells }.
    }
cardboard-temples-taken =
    { COUNT($cells) ->
        [one] Svuota il tempio in { $cells }.
       *[other] Svuota i templi in { $cells }.
    }
page-copy =
    { $count ->
        [one] Sul tabellone vero: 1 cosa da cambiare
       *[other] Sul tabellone vero: { $count } cose da cambiare
    }
page-copied = Fatto
page-mistake-figures = Le due mosse, e i numeri
page-game-number = Partita { $number }
