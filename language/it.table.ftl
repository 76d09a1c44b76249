## The table: who has a seat

table-player-person = Persona
table-player-ai = IA, livello { $skill }
table-player-guest = Motore ospite

## The table: a real one, and the coach

table-draw-token = Pesca un gettone e non mostrare a nessuno il suo luogo segreto.
table-token-drawn = Ho pescato il gettone
table-coach-warning = Attenzione: con questa mossa la tua probabilità di vincere scende da { PERCENT($chance) } a { PERCENT($other_chance) }.
table-coach-comment = { $summary } La mossa migliore era: { $move }. { $reason }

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
        [you] Verrebbe annullata la tua mossa: «{ $move }».
       *[other] Verrebbe annullata la mossa { FORM($seat, "di") }: «{ $move }».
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
table-move-of = «{ $move }» { FORM($seat, "di") }
table-ai-undone =
    { COUNT($moves) ->
        [one] È stata annullata anche la mossa successiva: { $moves }.
       *[other] Sono state annullate anche le mosse successive: { $moves }.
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
