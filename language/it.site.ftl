## The command gui

server-board-at = Il tabellone è all'indirizzo { $address }
server-phones-join-at = I telefoni di questa rete si collegano a { $address }, con i codici mostrati dal tabellone.
server-other-addresses = Se non ci riescono, riavvia con --host e uno di questi indirizzi: { JOIN($addresses, ", ") }
server-saved-in = Le partite vengono salvate in { $folder }
server-how-to-stop = Premi Ctrl+C per chiudere.
server-host-needs-share = --host richiede --share, senza il quale il tabellone risponde solo su 127.0.0.1
server-not-our-address = --host '{ $address }' non è un indirizzo IPv4 di questo computer: { server-addresses }
server-no-private-network = questo computer non è su una rete privata; collegalo al Wi-Fi dei telefoni, oppure scegli con --host uno di questi indirizzi: { server-addresses }
server-addresses =
    { COUNT($addresses) ->
        [0] nessuno
       *[other] { JOIN($addresses, ", ") }
    }

## What a back end refuses. The page gives each a capital.

server-no-key = a questo browser manca la chiave: apri per intero l'indirizzo scritto da «shipadventure gui», oppure chiedi a chi ospita il link del tuo posto
server-only-the-host = può farlo solo chi ospita
server-only-looking-on = chi assiste può solo guardare
server-hosts-trouble = il computer di chi ospita non è riuscito a farlo; forse il disco è pieno, oppure la partita è aperta in un terminale
server-no-such-call = questa richiesta non esiste; ricarica la pagina
server-request-too-large = la richiesta è troppo grande
server-request-cut-off = la richiesta si è interrotta
server-file-too-large = il file supera { $limit } MiB
server-too-many-requests = troppe richieste: ogni ospite può inviarne { $limit } al secondo
server-too-many-games =
    { $limit ->
        [one] c'è già 1 partita aperta
       *[other] ci sono già { $limit } partite aperte
    }, che è il massimo; chiudi una pagina
server-too-many-onlookers =
    questa partita ha già { $limit ->
        [one] 1 spettatore
       *[other] { $limit } spettatori
    }, che è il massimo
server-too-many-analyses =
    { $limit ->
        [one] c'è già 1 partita
       *[other] ci sono già { $limit } partite
    } in analisi, che è il massimo; riprova tra poco
server-still-advising = l'IA sta ancora lavorando alle tue ultime domande
server-nobody-seated = serve almeno un giocatore
server-spaces-in-field =
    { $field ->
        [deal] il numero del tabellone
        [limit] il limite di giri
        [boxes] il numero di scatole
        [areas] l'elenco delle aree
       *[board] il tabellone
    } non può contenere spazi
server-no-guest-engine = non c'è un motore ospite; avvia il server con --engine
server-no-group-there = nessun tuo gruppo può lasciare quella casella
server-just-closed = questa partita è appena stata chiusa; riprova
server-game-over = quella partita è finita
server-game-gone = quella partita non è più qui
server-several-games = { $file } contiene più partite, quindi devi eliminarlo tu a mano
server-fault-in-game = partita { $number }: { $error }
server-review-unfinished = gli ospiti possono rivedere una partita solo quando è finita
server-record-unfinished = questa partita non è finita, e il suo file mostrerebbe i gettoni nascosti e i dadi
server-analysis-failed = l'analisi non è riuscita

## Why a page is sent nothing more of a game

page-farewell = { CAP($why) }.
server-game-closed = questa partita è stata chiusa
server-game-deleted = questa partita è stata eliminata
server-link-replaced = chi ospita ha sostituito questo link: chiedi quello nuovo
server-sharing-stopped = chi ospita ha smesso di condividere questa partita
server-newer-pages =
    questa partita è aperta su { $limit ->
        [one] una pagina più recente
       *[other] { $limit } pagine più recenti
    }

## Notices from a back end

server-ai-failed = La mossa dell'IA non è riuscita. Il motivo è sullo schermo di chi ospita.
server-guest-stood-in-for = L'IA integrata gioca al posto del motore ospite di questa partita. Per far giocare quel motore, avvia «shipadventure gui» con --engine.
