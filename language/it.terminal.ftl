## The command line: what `play` and `gui` share

command-usage = Uso: { $command } [OPZIONI]
command-options = Opzioni
command-error = Errore: { $error }
command-try-help = Per l'elenco delle opzioni scrivi «{ $command } --help».
command-no-flag =
    { COUNT($similar) ->
        [0] l'opzione { $typed } non esiste
       *[other] l'opzione { $typed } non esiste; forse intendevi { OR($similar) }
    }
command-extra-word = { $typed } non appartiene a nessuna opzione; se un valore contiene spazi, mettilo tra virgolette
command-wants-value = dopo { $flag } manca un valore
command-wants-nothing = { $flag } non accetta valori
command-wants-number = dopo { $flag } serve un numero intero da { $least } a { $most }, non { $typed }
command-wants-choice = dopo { $flag } puoi scrivere { OR($choices) }, non { $typed }
command-wants-file = dopo { $flag } serve un file, ma { $typed } non esiste, è una cartella o non si può leggere
command-wants-folder = dopo { $flag } serve una cartella, ma { $typed } è un file o non si può leggere
command-value-address = INDIRIZZO
command-value-code = CODICE
command-value-colours = COLORI
command-value-command = COMANDO
command-value-file = FILE
command-value-folder = CARTELLA
command-value-line = RIGA
command-value-milliseconds = MS
command-value-name = NOME
command-value-number = N
command-flag-help = Mostra questo aiuto ed esce.
command-flag-language = La lingua, per esempio it o en. Se non la indichi, è quella del sistema.
command-flag-movetime = I millisecondi per ogni turno dell'IA e per un suggerimento. Se non li indichi, sono { $default }.
command-flag-components = Un file TOML che modifica i componenti del gioco, per una nuova partita.
command-flag-patient = In Mappa del tesoro, permette all'IA di aspettare in porto quando le conviene.
command-about-gui = Gioca, guarda e rivedi le partite su un tabellone nel browser.
command-flag-port = La porta; con 0 ne viene scelta una libera. Se non la indichi, è { $default }.
command-flag-share = Apre il tabellone anche alla rete locale, così si può giocare dai telefoni.
command-flag-host = L'indirizzo di questo computer per --share. Se non lo indichi, è il suo indirizzo IPv4 privato.
command-flag-no-browser = Scrive solo l'indirizzo, senza aprire il browser.
command-flag-engine = Offre questo motore come avversario, oltre all'IA del programma.
command-flag-games = La cartella in cui salvare le partite. Se non la indichi, è tra i tuoi dati utente.

## The terminal: `shipadventure play --help`

terminal-about = Gioca nel terminale, contro l'IA o con altre persone. La partita viene salvata dopo ogni mossa. Mentre giochi, scrivi «{ terminal-typed-help }» per i comandi o «{ terminal-typed-rules }» per le regole.
terminal-flag-game = Il gioco: { game-treasure } (treasure) o { game-conquest } (conquest). Se non lo indichi, è il primo.
terminal-flag-seats = I colori in gioco, tra r (rosso), b (blu), y (giallo) e g (verde). Se non li indichi, sono rb.
terminal-flag-people = I colori giocati da persone, oppure «{ terminal-typed-none }» per guardare l'IA. Se non li indichi, è di una persona il primo colore, più un altro per ogni nome in più.
terminal-flag-name = Il nome di una persona. Ripeti l'opzione per ogni persona, nell'ordine dei colori.
terminal-flag-boxes = Il numero di scatole in { game-conquest }. Se non lo indichi, è 1.
terminal-flag-deal = Il numero del tabellone. Se non lo indichi, il tabellone è nuovo.
terminal-flag-setup = Altre impostazioni della partita, come «limit=30» o il vantaggio iniziale «gold=r:6 cards=r:cutlass».
terminal-flag-skill = Il livello dell'IA, da 1 a 10, oppure auto per seguire i tuoi risultati. Se non lo indichi, è 2, adatto a chi comincia.
terminal-flag-coach = Attiva l'allenatore, che ti avverte prima di un errore e commenta ogni mossa.
terminal-flag-engine = Gioca contro questo motore o indirizzo ws://, invece che contro l'IA del programma.
terminal-flag-save = Un nuovo file in cui salvare la partita.
terminal-flag-resume = Riprende la partita di questo file, oppure l'ultima lasciata a metà.
terminal-flag-of-new-game = { $flag } vale solo per una nuova partita; una partita ripresa mantiene le sue impostazioni
terminal-error-stranger = --people indica { $letter }, ma i colori in gioco sono { $letters }; aggiungine altri con --seats
terminal-error-names =
    ci sono più nomi che persone, perché { $count ->
        [0] nessun colore è giocato da una persona
        [one] solo 1 colore è giocato da una persona
       *[other] solo { $count } colori sono giocati da persone
    }; aggiungine altri con --seats o --people
terminal-error-nothing-to-resume = in { $path } non c'è nessuna partita lasciata a metà
terminal-error-several-games = { $path } contiene più di una partita; copia in un altro file la riga di quella che ti interessa
terminal-error-engine-wanted = quella partita era contro un altro motore: indicalo di nuovo con --engine

## The terminal: what a player types

terminal-also-typed = { FORM($about, "also") }
terminal-typed-list = elenco
    .also = lista
terminal-typed-back = indietro
terminal-typed-hint = suggerimento
    .also = suggerimenti, consiglio
terminal-typed-coach = allenatore
terminal-typed-why = perché
terminal-typed-skill = livello
terminal-typed-undo = annulla
terminal-typed-board = tabellone
terminal-typed-view = guarda
terminal-typed-legend = legenda
terminal-typed-rules = regole
terminal-typed-language = lingua
terminal-typed-resign = mi arrendo
    .also = arrenditi, abbandona
terminal-typed-quit = esci
terminal-typed-help = aiuto
terminal-typed-yes = sì
    .also = s
terminal-typed-no = no
terminal-typed-on = attivo
    .also = acceso
terminal-typed-off = spento
terminal-typed-none = nessuno
terminal-typed-buy = compra
terminal-typed-crew = equipaggio
terminal-typed-ship = nave
terminal-typed-dig = scava
terminal-typed-take = prendi
    .also = riprendi
terminal-typed-store = deposita
terminal-typed-end = fine
terminal-typed-fire = spara
    .also = fuoco
terminal-typed-hold = non sparare
terminal-typed-bribe = paga
terminal-typed-fight = combatti

## The terminal: help

terminal-title = Ship Adventure: { $title }
terminal-seat = { CAP($colour) }: { $name }
terminal-seat-yours = { CAP($colour) }: tu
terminal-seat-persons = { CAP($colour) }: una persona
terminal-first-help = Scrivi una casella o un numero. Oppure: { terminal-typed-hint }, { terminal-typed-coach }, { terminal-typed-undo }, { terminal-typed-rules }, { terminal-typed-legend }, { terminal-typed-language }, { terminal-typed-help }, { terminal-typed-quit }.
terminal-help-number = fai la scelta che ha quel numero
terminal-help-cell = vai in quella casella; in { game-conquest }, scegli le tue unità che sono lì («c5 f7» dice anche dove portarle)
terminal-help-event = fai una scelta scrivendone il nome, per esempio «{ terminal-typed-buy } { card-named-cannonball }» o «{ terminal-typed-end }»
terminal-help-list = mostra tutte le scelte
terminal-help-back = torna alla domanda precedente, senza muovere
terminal-help-hint = mostra le tue mosse migliori secondo l'IA
terminal-help-coach = attiva o disattiva l'allenatore, che ti avverte prima di un errore e commenta ogni mossa
terminal-help-why = mostra i numeri dietro l'ultimo commento dell'allenatore sulla tua mossa
terminal-help-skill = cambia il livello dell'IA, da 1 a 10; «{ terminal-typed-skill } { colour-b } 5» lo cambia per un solo colore
terminal-help-undo = annulla l'ultima mossa di una persona; se nel frattempo si è visto qualcosa di nuovo, chiede conferma
terminal-help-board = disegna di nuovo il tabellone
terminal-help-view = su un tabellone grande, mostra i dintorni di quella casella
terminal-help-legend = spiega i simboli del tabellone
terminal-help-rules = mostra le regole in breve e le carte
terminal-help-language = elenca le lingue; «{ terminal-typed-language } en» passa all'inglese
terminal-help-resign = abbandona la partita; se i colori sono più di due, l'IA continua al posto tuo
terminal-help-quit = smetti di giocare; la partita è già salvata
terminal-help-help = mostra questo elenco
terminal-symbol = { $name }: { $meaning }
terminal-card = { goods-gold }: { $effect } (puoi averne al massimo { $limit })

## The terminal: questions and choices

terminal-cue = { FORM($seat, "heading") }>
terminal-cue-chance = sorte>
terminal-confirm = { $question } ({ terminal-typed-yes } o { terminal-typed-no })
terminal-objective = Obiettivo: { $objective }
terminal-more-choices = oppure scrivi una casella evidenziata o con l'asterisco; «{ terminal-typed-list }» mostra tutte le scelte ({ $count })
terminal-part-of-board = Questa è una parte di un tabellone { $side } x { $side }. Per vederne un'altra, scrivi «{ terminal-typed-view }» e una casella.
terminal-crew-stays = Lascia l'equipaggio in { $cell }
terminal-crew-goes = Porta l'equipaggio in { $cell }
terminal-where-ship = Dove aspetta la nave mentre l'equipaggio è in { $cell }?
terminal-store-gold = Deposita delle monete
terminal-how-much =
    { $count ->
        [one] Quante monete? Scrivi 1.
       *[other] Quante monete? Scrivi un numero da 1 a { $count }.
    }
terminal-move-from = Muovi da { $cell }
terminal-move-to = Muovi in { $cell }
terminal-where-to = Dove vuoi andare da { $start }?
terminal-who-goes = Chi va in { $cell }?
terminal-steps =
    { $steps ->
        [one] 1 passo
       *[other] { $steps } passi
    }
terminal-buy = Compra
terminal-buy-what = Che cosa compri?
terminal-offers =
    { $count ->
        [one] 1 acquisto possibile
       *[other] { $count } acquisti possibili
    }
terminal-which-zone =
    { WHO($seat) ->
        [you] Hai
       *[other] { CAP($seat) } ha
    } visto il gettone { $token }. Quale zona indica? ({ JOIN($zones, ", ") })

## The terminal: what cannot be played

terminal-no-such-number =
    { $count ->
        [one] L'unica scelta è la numero 1.
       *[other] Scegli un numero da 1 a { $count }.
    }
terminal-out-of-reach = In questo turno nessun gruppo può arrivare da { $start } a { $cell } (C7). Scrivi «{ terminal-typed-back }» per sceglierne un altro.
terminal-no-units = In { $cell } non hai unità che possano muoversi adesso.
terminal-not-understood = «{ $typed }» non è una scelta né un comando. Scrivi «{ terminal-typed-help }».
terminal-not-allowed = Mossa non permessa: { $reason }.
terminal-refusal = Non si può fare: { $error }.
terminal-put-right = Risolvi il problema e premi Invio, oppure scrivi «{ terminal-typed-quit }».

## The terminal: secrets

terminal-handover =
    { WHO($seat) ->
        [you] Prendi lo schermo, poi premi Invio.
       *[other] Passa lo schermo { FORM($seat, "a") }, poi premi Invio.
    }
terminal-clear-screen = Premi Invio per pulire lo schermo prima che guardino gli altri.
terminal-new-site = Il luogo di scavo di questo gettone è { $cell }.
terminal-own-site = Il luogo di scavo del tuo gettone { $token } è { $cell }.

## The terminal: hints, the coach and the AI's skill

terminal-hint-chance = Vittoria: { PERCENT($chance) }
terminal-hint =
    { $about }
    { $move }
    { CAP($purpose) }.
    Scrivi: { $events }
terminal-no-hint-for-chance = Non c'è niente da decidere: inserisci quello che è uscito.
terminal-nothing-to-explain = L'allenatore non ha ancora giudicato una tua mossa. Scrivi { terminal-typed-coach } per attivarlo o disattivarlo.
terminal-coach-on = L'allenatore è attivo.
terminal-coach-off = L'allenatore non è attivo.
terminal-coach-says = Allenatore: { $comment }
terminal-play-anyway = Vuoi farla lo stesso?
terminal-no-ai = L'IA non gioca in questa partita.
terminal-skill-wanted = Scrivi «{ terminal-typed-skill }» e un numero da 1 a 10. Prima del numero puoi mettere uno dei colori dell'IA.

## The terminal: undoing and resigning

terminal-nothing-to-undo = Non c'è nessuna mossa da annullare.
terminal-move-stands = La mossa resta valida.
terminal-undone = Mossa annullata.
terminal-resign-later = Prima inserisci quello che è uscito. Potrai arrenderti quando toccherà a te.
terminal-resign-game = Se ti arrendi, la partita finisce. { terminal-resign-ask }
terminal-resign-to-ai = Se ti arrendi, l'IA continua al posto tuo. { terminal-resign-ask }
terminal-resign-ask =
    { WHO($seat) ->
        [you] Vuoi arrenderti?
       *[other] { who-heading }, vuoi arrenderti?
    }
terminal-game-goes-on = La partita continua.
terminal-resigned =
    { WHO($seat) ->
        [you] Ti arrendi e l'IA prende il tuo posto.
       *[other] { CAP($seat) } si arrende e l'IA prende il suo posto.
    }

## The terminal: leaving

terminal-dice = I dadi, con i valori attesi tra parentesi:
terminal-undos =
    { $count ->
        [one] È stata annullata 1 mossa dopo che si era visto qualcosa di nuovo.
       *[other] Sono state annullate { $count } mosse dopo che si era visto qualcosa di nuovo.
    }
terminal-again = Per rigiocare sullo stesso tabellone:
terminal-again-with-luck = Per rigiocare sullo stesso tabellone, con la stessa fortuna:
terminal-record = La partita è salvata in questo file:
terminal-analyse = Per vedere le mosse peggiori e quanto ha contato la fortuna:
terminal-go-on = La partita è salvata. Per continuare:
terminal-go-on-unsaved = La partita è salvata fino alla mossa precedente. Per continuare:

## `shipadventure replay`

summary-ai = l'IA di livello { $level } ({ $colour })
replay-game = Partita { $number }: { $headline }
replay-wrong = La partita { $number } non è valida: { $text }
replay-setup = Impostazioni:
replay-setup-and-state = Impostazioni, a partire da una posizione data:
replay-seeds = Numeri del tabellone e dei dadi: { $seeds }
replay-engine = { CAP($about) }: { $settings }
replay-resigned = { CAP($about) } ha abbandonato dopo l'evento { $number }.
replay-resigned-to-ai = { CAP($about) } ha abbandonato dopo l'evento { $number } e l'IA ha continuato al suo posto.
replay-forfeited = { CAP($about) } ha perso a tavolino: { $text }
replay-all =
    { $count ->
        [one] La partita rispetta le regole.
       *[other] Tutte le { $count } partite rispettano le regole.
    } { replay-see-one }
replay-picked = Partite scelte: { $other_count } su { $count }, tutte secondo le regole. { replay-see-one }
replay-see-one = Per vederne una per intero, aggiungi --game N.
replay-error-no-game = la partita { $number } non c'è: { $path } ne contiene { $count }
replay-error-wrong = { $path }: partite danneggiate, contro le regole o con un risultato sbagliato: { $count }
replay-error-in-game = { $path }, partita { $number }: { $error }

## `shipadventure analyse`

analyse-working = analisi in corso
analyse-chances = Probabilità di vincere
analyse-mistakes = Le decisioni peggiori, giudicate in base a quello che si poteva sapere
analyse-accounts = Come la fortuna e le mosse hanno cambiato le probabilità di vincere
analyse-swings = I colpi di fortuna più grandi
analyse-dice = I dadi, con i valori attesi tra parentesi
analyse-column-round = Giro
analyse-end = fine
analyse-now = ora
analyse-points =
    { $count ->
        [one] 1 punto percentuale
       *[other] { $count } punti percentuali
    }
analyse-no-mistake = Non risulta nessuna decisione che abbia fatto perdere almeno { analyse-points }.
analyse-mistake = { who-heading }, giro { $round } (evento { $number }): { analyse-points } in meno.
analyse-mistake-measured = { analyse-mistake } Secondo le partite simulate, il margine di errore è { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
analyse-played = Mossa fatta ({ PERCENT($chance) }): { $move } ({ $events })
analyse-better = Mossa migliore ({ PERCENT($chance) }): { $move } ({ $events })
analyse-unjudged = Decisioni { FORM($seat, "di") } non giudicate, perché la partita salvata non dice i suoi gettoni: { $count }.
analyse-column-seat = Colore
analyse-column-start = Inizio
analyse-column-luck = Fortuna
analyse-column-play = Mosse
analyse-column-end = Fine
analyse-column-decisions = Decisioni
analyse-column-loss = Perdita media
analyse-loss = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
analyse-swing = Giro { $round } ({ $event }): { $text }
analyse-seeds = Numeri
analyse-plot-chances = Probabilità di vincere, con le decisioni peggiori numerate
analyse-plot-accounts = Che cosa l'ha cambiata
analyse-plot-luck = fortuna
analyse-plot-play = mosse
analyse-plot-dice = Lanci per faccia (linee: attesi)
analyse-plot-dice-and-pirates = Lanci per faccia (linee: attesi; grigio: pirati)
