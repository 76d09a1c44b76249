## The table: who has a seat

table-player-person = Persona
table-player-ai = IA, livello { $skill }
table-player-guest = Motore ospite

## The table: a real one, and the coach

table-draw-token =
    { WHO($seat) ->
        [you] Pesca un gettone e non mostrare a nessuno il suo luogo segreto.
       *[other] { who-heading }, pesca un gettone e non mostrare a nessuno il suo luogo segreto.
    }
table-token-drawn = Ho pescato il gettone

## The table: undoing a move

table-undo-shown = Dopo quella mossa si è visto qualcosa di nuovo: { $parts }.
table-undo-shown-compass = il risultato della bussola
table-undo-shown-dice = un lancio di dadi
table-undo-shown-token = il luogo segreto di un gettone
table-undo-afresh =
    { COUNT($tokens) ->
        [0] Se la mossa viene annullata, i dadi e la bussola potranno dare risultati diversi.
        [one] Se la mossa viene annullata, i dadi e la bussola potranno dare risultati diversi e il luogo segreto del gettone { $tokens } sarà estratto di nuovo.
       *[other] Se la mossa viene annullata, i dadi e la bussola potranno dare risultati diversi e i luoghi segreti dei gettoni { $tokens } saranno estratti di nuovo.
    } L'annullamento resterà segnato nella partita salvata.
table-undo-ask = Vuoi annullare la mossa?
table-plea-move =
    { WHO($seat) ->
        [you] Verrebbe annullata la tua mossa: «{ $about }».
       *[other] Verrebbe annullata la mossa { FORM($seat, "di") }: «{ $about }».
    }
table-plea-later =
    { WHO($seats) ->
        [you] Verrebbe annullato anche quello che hai fatto tu dopo.
        [you-and-others] Verrebbe annullato anche quello che { $seats } avete fatto dopo.
        [several] Verrebbe annullato anche quello che { $seats } hanno fatto dopo.
       *[other] Verrebbe annullato anche quello che { $seats } ha fatto dopo.
    }
table-plea-own-move =
    { WHO($seat) ->
        [you] La mossa era tua. Si può annullare?
       *[other] { who-heading }, la mossa era tua. Si può annullare?
    }
table-plea-own-site =
    { WHO($seat) ->
        [you] Un tuo luogo di scavo cambierebbe. Si può annullare la mossa?
       *[other] { who-heading }, un tuo luogo di scavo cambierebbe. Si può annullare la mossa?
    }
table-plea-other =
    { WHO($seat) ->
        [you] Permetti { FORM($enemy, "a") } di annullare una mossa?
       *[other] { who-heading }, permetti { FORM($enemy, "a") } di annullare una mossa?
    }
table-undo-refused =
    { WHO($seat) ->
        [you] La mossa resta valida: hai detto di no.
       *[other] La mossa resta valida: { $seat } ha detto di no.
    }
table-undo-cancelled = La mossa resta valida: la richiesta di annullarla è stata ritirata.
table-undone = L'ultima mossa è stata annullata.
table-move-of = «{ $about }» { FORM($seat, "di") }
table-ai-undone =
    { COUNT($parts) ->
        [one] È stata annullata anche la mossa successiva: { $parts }.
       *[other] Sono state annullate anche le mosse successive: { $parts }.
    } L'IA giocherà di nuovo allo stesso modo, se quello che inserisci ora non cambia la posizione.

## The table: what the host is told

table-save-damaged = Il file { $path } è danneggiato ed è stato saltato: { $error }
table-save-moved = Un altro programma ha modificato { $path }, quindi la partita continua in { $other_path }
table-engine-late =
    { $seconds ->
        [one] Il motore non ha ancora risposto. Ha al massimo 1 secondo oltre il suo tempo.
       *[other] Il motore non ha ancora risposto. Ha al massimo { $seconds } secondi oltre il suo tempo.
    }
table-engine-restarted = Il motore ha avuto un problema ed è stato riavviato: { $error }

## Errors at the table. An error starts with a small letter and has no full stop, since it can be part of another.

error-stale = nel frattempo la partita è andata avanti, quindi non è stato fatto nulla
error-game-over = la partita è finita
error-bad-request = richiesta non valida: { $error }
error-no-request = la richiesta { $request } non esiste
error-no-role = questa partita non ha uno schermo per il ruolo { $role }
error-host-only = può farlo solo chi ospita la partita
error-not-this-screen = adesso non si può fare da questo schermo
error-no-choice = { $event } non è tra le scelte possibili adesso
error-ai-illegal = l'IA ha scelto { $event }, che non è una mossa permessa
error-impossible-zone = il gettone { $token } non può indicare la zona { $zone }
error-contradiction = questo non va d'accordo con quello che è stato inserito finora
error-mend-not-real = il tabellone si può correggere solo quando si gioca su un tavolo vero
error-would-drop-events =
    { $count ->
        [one] su quel tabellone l'ultimo evento è impossibile: devi accettare di cancellarlo
       *[other] su quel tabellone gli ultimi { $count } eventi sono impossibili: devi accettare di cancellarli
    }
error-resign-other = puoi arrenderti solo per un colore con cui stai giocando
error-not-lent = si può restituire solo un posto che era stato affidato all'IA
error-cannot-share = per condividere una partita, avvia il programma con --share
error-no-link = questo link non esiste
error-cannot-pause = si può mettere in pausa solo una partita in cui gioca soltanto l'IA
error-no-seat = il { $colour } non gioca in questa partita
error-stranger = il posto { $letter } non c'è in questa partita, che ha i posti { $letters }
error-skill = il livello va da { $least } a { $most }
error-long-name = un nome può avere al massimo { $limit } caratteri
error-undo-unconfirmed = dopo quella mossa si è visto qualcosa di nuovo, quindi per annullarla serve una conferma
error-consent-other = puoi rispondere solo per il tuo colore
error-cancel-other = può ritirare la richiesta solo chi l'ha fatta o chi ospita la partita
error-over-there = in quel punto la partita è finita: torna indietro di almeno un evento
error-no-hint = l'IA non può darti suggerimenti, perché non ha visto i tuoi gettoni
error-record-winners = una partita salvata indica come vincitori { $named }, ma i suoi posti sono { $letters }

## Errors of saving

error-save-exists = { $path } esiste già: continua quella partita con --resume, oppure dai a --save un nome nuovo
error-save-several = { $path } contiene più di una partita
error-save-failed = { $error }. Una mossa vale solo quando è stata salvata, quindi questa non è stata fatta
error-save-in-use = la partita { $path } è aperta in un altro terminale o in un altro browser: continua lì, oppure prima chiudila

## What the operating system refuses

error-in-file = { $path }: { $error }
error-system-full = il disco è pieno
error-system-quota = hai finito il tuo spazio sul disco
error-system-too-large = il file è troppo grande
error-system-read-only = il disco è di sola lettura
error-system-denied = manca il permesso
error-system-missing = il file o la cartella non esiste
error-system-folder = è una cartella, non un file
error-system-no-folder = una parte del percorso non è una cartella
error-system-exists = il file esiste già
error-system-long-name = il nome del file è troppo lungo
error-system-busy = è aperto in un altro programma
error-system-device = il disco ha dato un errore di lettura o di scrittura
error-system-open-files = ci sono troppi file aperti
error-system-memory = la memoria è esaurita
error-system-port = la porta è già usata da un altro programma
error-library = il contenuto non ha la forma giusta (in inglese: { $text })
error-in-field = in `{ $field }`: { $error }
error-in-part = { $path }, { $error }
error-at-line = riga { $line }: { $error }

## Errors of reading and writing files

error-the-file = il file
error-no-file-name = { $path } non è il nome di un file
error-no-regular-file = { $path } non è un file normale
error-cannot-read = non è possibile leggere { $path }: { $error }
error-file-too-large = { $path } supera il limite di { $limit } byte
error-file-encoding = { $path } non è un testo in formato UTF-8 (vedi il byte { $place }): salvalo come UTF-8
error-cannot-write = non è possibile scrivere { $path }: { $error }
error-no-folder = la cartella { $path } non esiste
error-not-regular = non è un file normale
error-read-only = è di sola lettura
error-file-in-use = un'altra copia di shipadventure sta scrivendo in { $path }
error-file-marked = { $error }; se era su un altro computer e ora è chiusa, cancella { $path }

## Errors in a saved game

error-record-gzip = { $path } è compresso con gzip: prima estrai il contenuto
error-record-zip = { $path } è un archivio zip: prima estrai il contenuto
error-record-png = { $path } è un'immagine PNG, non una partita salvata
error-record-jpeg = { $path } è un'immagine JPEG, non una partita salvata
error-record-none = { $path } non contiene nessuna partita salvata
error-record-large-file = { $path } supera { $limit } MiB
error-record-long-line = supera { $limit } MiB
error-record-long = la partita salvata supera { $limit } MiB
error-record-many = { $error }; e le righe danneggiate sono più di { $limit }
error-record-encoding = non è un testo in formato UTF-8; se è una partita, salvala di nuovo come UTF-8
error-record-shape = non è una partita salvata, oppure è danneggiata: { $error }
error-record-version = la partita è salvata nel formato { $text }, ma questo programma legge il formato { $version }
error-record-key-twice = la voce { $text } compare due volte
error-record-key-case = due voci si distinguono solo per le maiuscole
error-record-stranger = la partita salvata nomina il posto { $text }, ma i suoi posti sono { $letters }
error-record-result = il risultato scritto è { $stated }, ma le mosse portano a { $actual }
error-record-unplayable = la partita salvata non è valida: { $error }
error-record-not-written = la partita non è stata salvata, perché poi non si potrebbe riaprire: { $error }
error-record-no-seat = il posto { $text } non c'è in questa partita, che ha i posti { $letters }
error-resigned = il { $colour } ha già abbandonato la partita

## Errors of an engine. Each $text is the protocol's own English, which says what happened.

error-engine-start = non è stato possibile avviare il motore (in inglese: { $text })
error-engine-crash = il motore si è chiuso all'improvviso (in inglese: { $text })
error-engine-timeout = il motore non ha risposto in tempo (in inglese: { $text })
error-engine-flood = il motore ha scritto troppo ed è stato fermato (in inglese: { $text })
error-engine-other = il motore ha dato un errore (in inglese: { $text })
error-engine-illegal = il motore ha scelto '{ $event }', che non è una mossa permessa
error-game-closed = la partita è stata chiusa

## Errors in a typed event

error-event-unknown = non corrisponde a nessuna mossa e a nessun lancio
error-no-cell = { $text } non è una casella di questo tabellone, che va da a1 a { $cell }
error-event-card = la carta { $text } non esiste; i nomi da scrivere sono { $names } (B7)
error-event-group = un gruppo così grande non sta in nessuna casella (C4)
error-event-aboard = se l'equipaggio resta a bordo, scrivi solo la casella della nave (T9)

## Errors in a set-up. Its keys, such as seats and deal, are not translated.

error-setup-key =
    { $key ->
        [boxes] il numero di scatole (boxes)
        [deal] il numero del tabellone (deal)
        [dice] il numero che decide i dadi (dice)
        [limit] il limite di giri (limit)
        [lull] il limite di giri senza progressi (lull)
       *[other] { $key }
    }
error-setup-gold-of = il numero di monete in più per il { $colour }
error-setup-number = { $setting } è { $text }, ma deve essere un numero intero da { $least } a { $most }
error-setup-seats = i posti (seats) sono { $text }, ma devono essere lettere diverse tra loro, scelte tra { $letters }
error-setup-gifts = { $key } è { $text }, ma deve dire a chi va ogni vantaggio, come in { $example }
error-setup-long = la riga delle impostazioni supera il limite di { $limit } caratteri
error-setup-word = { $text } non va bene: scrivi nome=valore, con uno di questi nomi: { $keys }
error-setup-twice = { $key } compare due volte
error-setup-stranger = { $key }: il posto { $text } non c'è in questa partita, che ha i posti { $letters }
error-setup-gold-twice = le monete in più (gold) sono date due volte allo stesso posto
error-setup-no-card = cards: la carta { $text } non esiste; i nomi da scrivere sono { $names } (B7)
error-setup-card-limit = il { $colour } inizierebbe con { $count } × { $card }, ma il limite è { $limit } (B7)
error-setup-game = il gioco (game) è { $text }, ma deve essere { OR($games) }
error-setup-boxes = il numero di scatole (boxes) è { $boxes }, ma deve essere 1, 4 o 9
error-setup-one-box = il numero di scatole (boxes) è { $boxes }, ma Mappa del tesoro si gioca con una scatola sola
error-setup-other-boxes = il numero di scatole (boxes) è { $boxes }, ma questo tabellone ne usa { $count }
error-setup-board-and-deal = indica il tabellone (board) oppure il suo numero (deal), non tutti e due
error-setup-fair = per una partenza equilibrata il tabellone lo sceglie il programma, quindi non indicare né deal né board
error-setup-areas = le aree (areas) esistono solo in Conquista dei Caraibi
error-setup-areas-alone = per indicare le aree (areas) serve anche il tabellone (board), perché un tabellone numerato ha già le sue
error-setup-alone = per Conquista dei Caraibi servono almeno due giocatori
error-setup-lull = il limite di giri senza progressi (lull) esiste solo in Mappa del tesoro

## Errors in a board

error-board-rows =
    il tabellone ha { $count } { $count ->
        [one] riga
       *[other] righe
    }, ma deve averne 12, 24 o 36 (B1)
error-board-row =
    la riga { $row } del tabellone ha { $count } { $count ->
        [one] casella
       *[other] caselle
    }, ma deve averne { $needed } (B1)
error-board-too-large = il tabellone ha { $rows } righe, ma Mappa del tesoro si gioca con una scatola sola
error-board-lake = il mare in { $cell } è separato dal resto del mare (B2)
error-board-symbol = il simbolo { $text } in { $cell } non è uno di questi: { $symbols } (B2)
error-board-eddy = il vortice in { $cell } deve occupare una tessera intera (B2)
error-board-city = la città in { $cell } deve avere un solo porto del suo colore sulla stessa tessera (B2)
error-board-port = il porto in { $cell } deve avere una sola città del suo colore sulla stessa tessera (B2)
error-board-temples =
    il tabellone ha { $count } { $count ->
        [one] tempio
       *[other] templi
    }, ma deve averne { $needed } (B2)
error-board-skulls =
    il tabellone ha { $count } { $count ->
        [one] teschio
       *[other] teschi
    }, ma deve averne { $needed } (B2)
error-board-cities = il tabellone ha { $count } città di colore { $colour }, ma deve averne { $needed } (B2)
error-board-ports =
    il tabellone ha { $count } { $count ->
        [one] porto
       *[other] porti
    } di colore { $colour }, ma deve averne { $needed } (B2)
error-board-land =
    il tabellone ha terra in { $count } { $count ->
        [one] zona
       *[other] zone
    }, ma per Mappa del tesoro deve averne almeno in { $needed } (B2)
error-areas-length =
    l'elenco delle aree ha { $count } { $count ->
        [one] cifra
       *[other] cifre
    }, ma deve averne { $needed }: una per ogni tempio e per ogni teschio (C2)
error-areas-digit = l'area di { $cell } è { $text }, ma deve essere una cifra da 1 a { $most } (C2)
error-areas-size =
    l'area { $area } ha { $count } { $count ->
        [one] punto strategico
       *[other] punti strategici
    }, ma deve averne { $needed } (C2)

## Errors in a components file. Its keys, such as tiles and cards, are not translated.

error-components-long = il file dei componenti supera il limite di { $limit } byte
error-components-dots = la riga { $line } supera il limite di { $limit } punti
error-components-toml = errore di TOML alla riga { $line }: { $error }
error-components-nested = ci sono troppi valori uno dentro l'altro
error-components-twice = { $text } compare due volte, con maiuscole diverse
error-components-order = token_orders: in { $text } deve comparire una volta sola ciascuno di questi angoli: { $corners }
error-components-die = die: le facce del dado sono tutte uguali, quindi ogni sfida finirebbe in parità
error-components-skull = skull: { $number } non è una faccia del dado
error-components-card-name = cards: { $text } deve essere una parola sola, di 24 lettere al massimo, diversa da crew e da ship
error-components-shown = cards.{ $name }.shown: il nome deve essere una sola riga di testo semplice
error-components-card-missing = cards: manca la carta { $name }
error-components-cannonball = cards.cannonball.limit: deve essere almeno 1, perché ogni giocatore inizia con una palla di cannone (T2)
error-components-map-cell = map_cards[{ $number }]: { $error }
error-components-map-card = map_cards[{ $number }]: deve indicare le caselle in alto a sinistra di cinque tessere diverse
error-tiles-face = tiles: { $text } deve avere due righe di due caselle, scelte tra { $symbols }, come in J./..
error-tiles-eddy = tiles: il vortice di { $text } deve occupare tutta la tessera
error-tiles-city = tiles: in { $text } la città (maiuscola) deve stare insieme al suo porto (minuscola)
error-tiles-temples = tiles: { $text } ha più di un tempio
error-tiles-total =
    tiles: { $count ->
        [one] c'è 1 tessera
       *[other] ci sono { $count } tessere
    }, ma una scatola ne ha { $needed }; per togliere un tipo di tessera, scrivi 0
error-tiles-count =
    tiles: il simbolo '{ $symbol }' compare { $count } { $count ->
        [one] volta
       *[other] volte
    }, ma una scatola deve averne { $needed }
error-tiles-no-treasure = tiles: in { $limit } tentativi non è uscito nessun tabellone con il mare tutto collegato e terra in { $needed } zone (B2)
error-tiles-no-conquest = tiles: in { $limit } tentativi non è uscito nessun tabellone con il mare tutto collegato (B2)
