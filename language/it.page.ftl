## The page: its frame and its menu

page-name = Ship Adventure
page-title-your-move = Tocca a te · { page-name }
page-menu = Menu
page-new-game = Nuova partita
page-games = Partite
page-seats = Posti
page-rules = Regole
page-coach = Allenatore
page-language = Lingua
page-speed = Velocità delle animazioni
page-speed-slow = Velocità bassa
page-speed-steady = Velocità normale
page-speed-fast = Velocità alta
page-speed-instant = Senza animazioni
page-ledger = I giocatori e il diario di bordo
page-players = Giocatori
page-log = Che cosa è successo
page-close = Chiudi
page-dismiss = Chiudi l'avviso
page-back = Indietro
page-no = No
page-try-again = Riprova

## The page: trouble

page-too-old = Questo browser è troppo vecchio per il gioco. Serve iOS 17, Safari 17, Chrome 120 o Firefox 125, oppure una versione più recente. Aggiornalo, o apri questo stesso indirizzo su un altro dispositivo.
page-cannot-start = Il gioco non è riuscito a partire. Ricarica la pagina: la partita è salvata.
page-cannot-open = Il gioco non si apre
page-language-failed = Non è stato possibile caricare quella lingua. Controlla la connessione e riprova.
page-server-failed = Il server ha avuto un errore ({ $status }).
page-no-answer-guest = Il server non risponde. Controlla il Wi-Fi di questo dispositivo: la partita è salvata.
page-no-answer-host = Il server non risponde. Avvia di nuovo «shipadventure gui»: la partita è salvata.
page-reconnecting = Nuovo collegamento in corso… La partita è salvata.
page-closed = Questa pagina non può più seguire la partita
page-stalled = La partita non può continuare

## The page: names and amounts

page-game-treasure = { game-treasure }
page-game-conquest = { game-conquest }
page-person = Una persona
page-the-ai = L'IA
page-standing-in-for = { $player }, al posto di { $name }
page-pirates = Pirati
page-gold = { goods-gold }
page-ships = { ships }
page-crews = { crews }
page-group = { group }
page-round = giro { $round }
page-deal = tabellone n. { $deal }
page-undone =
    { $times ->
        [one] Una mossa è stata annullata una volta.
       *[other] Le mosse sono state annullate { $times } volte.
    }

## The page: the board

page-board = Tabellone
page-board-keys = Il tabellone. Le frecce muovono il cursore, N trova la prossima casella accesa, Invio la sceglie, Esc torna indietro.
page-board-caption = I bordi si toccano: nella nebbia vedi l'altro lato.
page-zoom = Ingrandisci o rimpicciolisci
page-zoom-in = Ingrandisci
page-zoom-out = Rimpicciolisci
page-fit = Tutto
page-fit-board = Mostra tutto il tabellone

## The page: what is on a cell

page-cell-sea = mare aperto
page-cell-eddy = un vortice
page-cell-skull = un teschio
page-cell-jungle = giungla
page-cell-temple = un tempio
page-cell-city = una città
page-cell-port = un porto
page-cell-city-of =
    { WHO($seat) ->
        [you] la tua città
       *[other] la città { FORM($seat, "di") }
    }
page-cell-port-of =
    { WHO($seat) ->
        [you] il tuo porto
       *[other] il porto { FORM($seat, "di") }
    }
page-cell-ship-and-crew =
    { WHO($seat) ->
        [you] la tua nave con l'equipaggio
       *[other] la nave { FORM($seat, "di") } con l'equipaggio
    }
page-cell-empty-ship =
    { WHO($seat) ->
        [you] la tua nave vuota
       *[other] la nave vuota { FORM($seat, "di") }
    }
page-cell-crew =
    { WHO($seat) ->
        [you] il tuo equipaggio
       *[other] l'equipaggio { FORM($seat, "di") }
    }
page-cell-pirate = il pirata { $number }, che non insegue nessuno
page-cell-pirate-chasing = il pirata { $number }, che insegue { FORM($seat, "te") }
page-cell-galleon = il galeone spagnolo: affondalo per avere un premio
page-cell-hoard = a bordo ha { $things }
page-cell-piece = il pezzo di mappa { $piece }
page-cell-token = il gettone { $token }
page-cell-eldorado = El Dorado
page-cell-full = pieno di tesori
page-cell-site = il luogo di scavo del gettone { $token }
page-cell-coin = una moneta
page-cell-area = area { $area }
page-cell-held =
    { WHO($seat) ->
        [you] in mano tua
       *[other] in mano { FORM($seat, "a") }
    }
page-cell-group =
    { WHO($seat) ->
        [you] il tuo gruppo: { group }
       *[other] il gruppo { FORM($seat, "di") }: { group }
    }

## The page: words that rise from the board, or stand beside a die

page-shout-fire = Fuoco!
page-shout-loot = Bottino!
page-shout-chase = All'inseguimento!
page-shout-captured = Conquistato!
page-shout-paid = −{ goods-gold }
page-shout-gained = +{ goods-gold }
page-shout-crew = +1 equipaggio
page-shout-ship = +1 nave
page-side-attacker = attacca
page-side-defender = difende

## The page: the players and the scores

page-round-of = giro { $round } di { $limit }
page-level = livello { $level }
page-buried =
    { $count ->
        [one] 1 pezzo sepolto
       *[other] { $count } pezzi sepolti
    }
page-conquest-aim = Vince la rendita più alta; un'area completa rende il doppio. La partita finisce dopo il giro { $limit }, oppure quando qualcuno resta senza niente o ha abbastanza aree complete: { $needed } su { $count }.
page-you = tu
page-away = senza collegamento
page-score-map = mappa { $count }/{ $needed }
page-score-income = rendita { $income }
page-income = Rendita { $income }
page-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } punti
    }
page-areas-held =
    { $count ->
        [one] 1 area su { $total }
       *[other] { $count } aree su { $total }
    }
page-token-at = { $token } in { $cell }
page-map-pieces =
    { COUNT($pieces) ->
        [0] Ancora nessun pezzo di mappa. Pezzi diversi che servono: { $needed }.
       *[other] Pezzi di mappa: { $pieces }. Pezzi diversi che servono: { $needed }.
    }
page-piece = pezzo { $piece }
page-stored = In deposito:
page-chances = La probabilità di vincere di ogni giocatore
page-chance-to-win = Probabilità di vincere
page-chance-of = { CAP($seat) }: { $percent }

## The page: a turn

page-joining = Ingresso nella partita…
page-question-to = { who-heading }: { $question }
page-handover = Passa lo schermo { FORM($seat, "a") }
page-handover-why = I luoghi di scavo sono segreti, perciò sono coperti. Gli altri non guardino!
page-handover-done = Sono { $seat }: mostra i miei gettoni
page-move-help = Scegli una casella accesa, o la tua per restare. Spade: si combatte. Nave nera: un pirata può prenderti.
page-best-landing = È lo sbarco migliore su { $count }: poi scegli tu.
page-landing = Sbarco { $number } di { $count }: scegli una casella accesa per lasciarci la nave. Scegli ancora { $cell } per andare.
page-pick-again = Scegli ancora { $cell } per andare.
page-go = Vai
page-go-fight = Vai e combatti
page-go-lose = Vai e perdi
page-go-danger = Rischia
page-next-landing = Altro sbarco
page-somewhere-else = Altrove
page-about-bribe = Se paghi, il pirata torna a casa senza combattere.
page-about-fire = Ogni colpo usa una palla di cannone. Se spara uno solo, vince; se sparano tutti e due, decidono i dadi.
page-next-shot = Altro colpo ({ $number } di { $count })

## The page: digging, the shop and the storehouse

page-dig = Scava
page-shop = Negozio
page-storehouse = Deposito
page-dig-here = È il posto giusto! Scambia il gettone con un pezzo di mappa che ti manca.
page-dig-if-here = Solo tu conosci il retro del tuo gettone. Scava solo se l'equipaggio è sul suo luogo di scavo.
page-store = Deposita
page-store-how-much = Quante monete depositare
page-store-why = In deposito è tutto al sicuro, ma non conta finché non lo riprendi.
page-owned = tua

## The page: orders in Conquest

page-pick-group = Scegli un gruppo con la freccia, poi dove mandarlo.
page-nothing-moves = Non puoi muovere più niente.
page-only-new-units-move = Nessun tuo gruppo può muoversi, ma nel negozio puoi ancora prenderne uno nuovo.
page-next-group = Altro gruppo
page-who-goes = Chi parte
page-pick-goal =
    { $ships ->
        [0] Scegli una casella accesa per { group } da { $cell }. Per salire a bordo, vai sulla tua nave.
       *[other] Scegli una casella accesa per { group } da { $cell }.
    }
page-steps =
    { $steps ->
        [one] 1 passo
       *[other] { $steps } passi
    }
page-shop-with-gold = Il negozio: hai { goods-gold }
page-hire-crew-for = Un equipaggio per { goods-gold }
page-buy-ship-for = Una nave per { goods-gold }
page-where-units-appear =
    { $places ->
        [1] Un equipaggio arriva in una tua città, una nave nel suo porto.
       *[other] Un equipaggio arriva in una tua città, una nave nel suo porto. Scegli una casella accesa per cambiare posto.
    }
page-buy = Compra
page-next-place = Altro posto

## The page: hints, the coach and undoing

page-hint = Suggeri{ "\u00AD" }mento
page-studying = Un'occhiata alle carte nautiche…
page-hint-number = Suggerimento { $number } di { $count }
page-to-win = vinci al { $percent }
page-play-it = Giocalo
page-next-hint = Un altro
page-the-coach = L'allenatore
page-play-anyway = Gioca lo stesso
page-think-again = Ci ripenso
page-undo = Annulla
page-undo-question = Annullare la mossa?
page-undo-yes = Sì, annullala
page-play-on-instead = No, continuiamo
page-allow = Va bene
page-undo-asked-by =
    { WHO($seat) ->
        [you] Chiedi di annullare una mossa
       *[other] { CAP($seat) } chiede di annullare una mossa
    }
page-unanswered = Manca ancora la risposta { FORM($seats, "di") }.
page-cancel-request = Ritira la richiesta

## The page: while others play

page-pause = Pausa
page-play-on = Continua
page-paused = In pausa
page-one-move = Una mossa
page-skip = Salta
page-playing =
    { WHO($seat) ->
        [you] Giochi tu…
       *[other] Gioca { $seat }…
    }
page-goes-on = Il viaggio continua…
page-waiting-for = Tocca { FORM($seat, "a") }
page-waiting-for-someone = Si aspetta qualcuno al tavolo
page-you-host = Questo è il tabellone di tutti, e non mostra segreti. I codici per i telefoni sono in «Posti».
page-you-look-on = Stai guardando la partita, e vedi solo ciò che sanno tutti.
page-you-lent = L'IA gioca al tuo posto, con il { $colour }.

## The page: at a real table

page-pick-eldorado = Scegli la casella indicata dalla carta della mappa.
page-it-is-on = È in { $cell }
page-which-zone =
    { WHO($seat) ->
        [you] Hai visto il gettone { $token }. Quale zona c'è sul retro?
       *[other] { CAP($seat) } ha visto il gettone { $token }. Quale zona c'è sul retro?
    }
page-zone = Zona { $zone }
page-zone-help = Il retro mostra una delle nove zone del tabellone, numerate da sinistra a destra e dall'alto in basso.
page-tie = Con i bonus è un pareggio. Lanciate di nuovo i due dadi.
page-die-of = { $thrower }: { $number }

## The page: copying a real table's board

page-tiles-copy = Copia il tabellone dal tuo tavolo
page-tiles-mend = Correggi il tabellone
page-tiles-help = Scegli una tessera, poi il suo posto; sceglilo ancora per girarla. Il resto è mare aperto.
page-tiles-start = Inizia la partita
page-tiles-go-on = Continua la partita
page-tiles-as-text = Come testo
page-tiles-cancel = Esci
page-tile-city = Città { FORM($colour, "f") }
page-tile-temple = Tempio
page-tile-skull = Teschio
page-tile-eddy = Vortice
page-tile-sea = Mare aperto
page-tile-jungle = Giungla ×{ $count }
page-tiles-used = { $count } su { $total }
page-tiles-areas-help = Alla fine scegli un'area, poi i suoi templi e teschi; sceglili ancora per togliere il numero. Se non ne numeri nessuno, li raggruppa il gioco.
page-tiles-area = Area { $area }
page-tiles-text = Il tabellone come testo
page-tiles-rows = Righe
page-tiles-use-text = Usa questo testo
page-tiles-bad-text = Il tabellone deve avere { $side } righe di { $side } caselle, ognuna con uno di questi segni: { $marks }.
page-tiles-need-area = Manca ancora l'area di { $cells }.
page-mend-question = Correggere il tabellone?
page-mend-loss =
    { $count ->
        [one] Su questo tabellone l'ultima cosa inserita non poteva succedere. La partita torna al giro { $round }.
       *[other] Su questo tabellone le ultime { $count } cose inserite non potevano succedere. La partita torna al giro { $round }.
    }
page-mend-yes = Sì, correggilo

## The page: starting a game

page-welcome = Tutti a bordo!
page-welcome-text = Cerca El Dorado o conquista i Caraibi. Non serve sapere le regole: ti guida il gioco.
page-start-a-game = Inizia una partita
page-new-voyage = Un nuovo viaggio
page-set-sail = Si salpa!
page-game = Gioco
page-seat-is = Chi gioca con { $seat }
page-the-guest-engine = Il motore ospite
page-nobody = Nessuno
page-name-placeholder = Nome
page-name-of = Nome { FORM($seat, "di") }
page-skill-of = Livello { FORM($seat, "di") }
page-skill =
    { $skill ->
        [1] Livello 1, mozzo
        [2] Livello 2, marinaio
        [4] Livello 4, nostromo
        [6] Livello 6, ufficiale
        [8] Livello 8, capitano
        [10] Livello 10, re dei pirati
       *[other] Livello { $skill }
    }
page-own-phones = Ognuno gioca sul suo telefono
page-one-screen = Si gioca a turno su questo schermo; se gioca solo l'IA, tu guardi. Per avere un telefono a testa, avvia «make share» oppure «shipadventure gui --share».
page-one-screen-only = Si gioca a turno su questo schermo; se gioca solo l'IA, tu guardi. Per avere un telefono a testa serve il programma su un computer.
page-real-table-option = Al tavolo vero: inseriamo noi il tabellone e i dadi
page-boxes-field = Scatole
page-boxes-size =
    { $boxes ->
        [one] 1 scatola, { $side } × { $side }
       *[other] { $boxes } scatole, { $side } × { $side }
    }
page-deal-field = Tabellone n.
page-deal-placeholder = uno equilibrato
page-limit-field = Limite di giri
page-limit-placeholder = da regolamento
page-more-options = Vantaggi iniziali e IA paziente
page-head-start-why = Il vantaggio iniziale è una regola nostra, non del regolamento. Così un bambino può sfidare un genitore, o tu l'IA più forte.
page-head-start-of = Vantaggio iniziale { FORM($seat, "di") }
page-head-start-none = Nessun vantaggio
page-head-start-much = { goods-gold }, { card-named-cutlass }, { card-named-pistol }
page-head-start-most = { goods-gold } e quattro armi
page-patient = L'IA può aspettare in porto, quando le conviene

## The page: seats and links

page-done = Fatto
page-onlookers = Spettatori
page-code-for = Codice QR { FORM($seat, "di") }
page-code-for-onlookers = Codice QR degli spettatori
page-scan-advice = Ognuno inquadra il suo codice, sulla stessa rete Wi-Fi. Chi ha un link ha quel posto e i suoi segreti.
page-other-addresses = Se un codice non funziona, riavvia il gioco con --host e un altro indirizzo di questo computer: { $addresses }.
page-devices =
    { $count ->
        [0] Nessun dispositivo collegato
        [one] ✓ 1 dispositivo collegato
       *[other] ✓ { $count } dispositivi collegati
    }
page-new-link = Nuovo link
page-relink-question = Cambiare il link { FORM($seat, "di") }?
page-relink-onlookers-question = Cambiare il link degli spettatori?
page-relink-effect = Il vecchio link smette di funzionare, e chi lo sta usando esce dalla partita.
page-relink-yes = Sì, cambialo
page-lend = Affida all'IA
page-give-back = Restituisci
page-resign = Abbandona
page-resign-question =
    { WHO($seat) ->
        [you] Vuoi abbandonare?
       *[other] { who-heading }: vuoi abbandonare?
    }
page-resign-to-the-ai = L'IA gioca al tuo posto fino alla fine.
page-resign-ends = Così la partita finisce.
page-resign-yes = Sì, abbandono
page-share = Gioca sui telefoni
page-unshare = Torna a giocare su questo schermo
page-unshare-question = Smettere di giocare sui telefoni?
page-unshare-effect = Tutti i link smettono di funzionare, e si gioca a turno su questo schermo.
page-unshare-yes = Sì, smetti

## The page: saved games

page-saved-in = Ogni partita viene salvata mentre giochi, in { $folder }
page-open-record = Apri una partita salvata da un file…
page-too-large = { $file } è più grande di { $size } MiB.
page-games-in = Le partite in { $file }
page-more-games =
    { $count ->
        [one] Ancora una…
       *[other] Altre { $count }…
    }
page-game-and-headline = { $game }: { $headline }
page-boxes =
    { $boxes ->
        [one] 1 scatola
       *[other] { $boxes } scatole
    }
page-real-table = tavolo vero
page-name-this-game = Dai un nome alla partita
page-game-name = Nome della partita
page-continue = Continua
page-review = Rivedi
page-save = Salva
page-delete = Elimina
page-delete-question = Eliminare questa partita?
page-delete-named = { $name }. Non si potrà più recuperare.
page-delete-begun = { $game }, inizio: { $date }. Non si potrà più recuperare.
page-this-file = Questo file
page-delete-yes = Sì, eliminala
page-delete-no = No, tienila

## The page: the end of a game, and its review

page-play-again = Gioca ancora
page-review-and-analyse = Rivedi e analizza
page-review-of = Riepilogo: { $headline }
page-event = Evento
page-event-of = Evento { $number } di { $count }
page-to-start = All'inizio
page-step-back = ‹ Indietro
page-step-on = Avanti ›
page-to-end = Alla fine
page-close-review = Chiudi il riepilogo
page-branch = Gioca da qui
page-branch-effect = Una nuova partita comincia dal giro { $round }, con nuovi lanci di dadi. Quella che stai rivedendo resta com'è.
page-analysing = Analisi della partita…
page-graph = La probabilità di vincere di ogni giocatore, giro per giro
page-graph-round = giro
page-graph-dashed = Linea tratteggiata: la probabilità che ogni motore pensava di avere.
page-opinion = Secondo { $name }: { $thoughts }
page-opinion-chance = vittoria al { $percent }
page-opinion-nodes =
    { $count ->
        [one] 1 posizione provata
       *[other] { $count } posizioni provate
    }
page-opinion-line = piano { $events }
page-mistakes = Le decisioni peggiori
page-mistakes-help = Ognuna è giudicata su ciò che sapeva chi giocava. Scegline una per vedere in bianco la mossa fatta e in giallo quella migliore.
page-no-mistakes = Nessuna decisione sembra essere costata molto.
page-mistake = { $number }. { $player }, giro { $round }: { $change } punti
page-mistake-played = Mossa fatta ({ $percent }): { $move }
page-mistake-better = Mossa migliore ({ $percent }): { $move }
page-unjudged =
    { $count ->
        [one] 1 decisione non giudicata
       *[other] { $count } decisioni non giudicate
    }
page-unjudged-why = La partita salvata non dice il retro di un gettone di quel giocatore, perciò queste non si possono giudicare.
page-luck-and-play = Fortuna e bravura
page-column-start = Inizio
page-column-luck = Fortuna
page-column-play = Bravura
page-column-end = Fine
page-dice = I dadi
page-dice-expected = con sotto i valori attesi
page-dice-seed = I lanci vengono dal numero { $seed }, fissato prima del primo lancio.
page-column-mean = Media
page-column-won = Vinti

## The page: the rules, and the key to the pictures

page-how-to-play = Come si gioca
page-cards = Carte
page-rule-heading = { $heading }.
page-card-rule = { CAP($title) } ({ goods-gold }): { $effect }.
page-keyboard = Tastiera: con Tab arrivi al tabellone. Le frecce muovono il cursore, N salta alla prossima casella accesa, Invio la sceglie, Esc torna indietro, + e − cambiano lo zoom.
page-key-ship = Nave
    .meaning = con l'equipaggio a bordo
page-key-crew = Equipaggio
    .meaning = a terra; la nave aspetta
page-key-temple = Tempio
    .meaning = dentro trovi un gettone e monete
page-key-site = Luogo di scavo
    .meaning = di un tuo gettone
page-key-eldorado = El Dorado
    .meaning = porta qui una mappa completa
page-key-city = Città
    .meaning = sicura, con un negozio
page-key-port = Porto
    .meaning = acque sicure
page-key-pirate = Pirata
    .meaning = il simbolo dice chi insegue
page-key-skull = Teschio
    .meaning = il covo di un pirata
page-key-galleon = Galeone spagnolo
    .meaning = senza armi; affondalo per un premio
page-key-coin = Moneta
    .meaning = passaci sopra con la nave
page-key-eddy = Vortice
    .meaning = dentro, i passi sono gratis
page-key-group = Gruppo
    .meaning = navi ed equipaggi, con il loro numero
page-key-flag = Bandiera
    .meaning = dice di chi è il punto strategico
page-key-temple-point = Tempio
    .meaning = un punto strategico, qui dell'area 2
page-key-skull-point = Teschio
    .meaning = un punto strategico in mare; i puntini uniscono un'area
page-key-city-point = Città
    .meaning = un punto strategico dove arruoli equipaggi
page-key-shipyard = Porto
    .meaning = qui compri le navi
page-key-eddy-place = Vortice
    .meaning = conta come una sola casella
