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

## The site, where the engine runs in the browser

page-site-loading = Il gioco si sta caricando…
page-site-not-loaded = Non è stato possibile caricare il gioco. Controlla la connessione e ricarica la pagina. Le tue partite sono al sicuro.
page-site-failed = Qualcosa è andato storto, quindi non è cambiato nulla. Riprova, oppure ricarica la pagina: la partita è salvata.
page-site-update-ready = È pronta una nuova versione, che partirà la prossima volta che apri questa pagina. Le tue partite restano.
page-site-storage-full = Questo browser non ha più spazio per le partite, quindi non è cambiato nulla: una mossa vale solo quando è salvata. Elimina una partita da Partite, oppure libera spazio sul dispositivo, e riprova.
page-site-storage-refused = Questo browser non permette alla pagina di salvare le partite, e una mossa vale solo quando è salvata. Esci dalla navigazione privata, oppure consenti a questo sito di salvare dati, e ricarica la pagina.
page-site-storage-overtaken = Un'altra scheda ha cambiato le partite nello stesso momento, quindi qui non è cambiato nulla. Riprova.
site-thinker-failed = l'IA ha smesso di funzionare; forse il dispositivo ha poca memoria, oppure ha perso la connessione mentre il gioco si caricava
site-damaged-game = Una partita salvata è danneggiata ed è stata saltata: { $error }
site-bad-components = il file dei componenti non si può usare: { $error }
site-link-damaged = questo link è danneggiato o incompleto; chiedilo di nuovo
site-link-too-long = questo link contiene più dati di quanti ne abbia una partita
site-link-unfinished = questo link contiene una partita non finita, e un link non può farlo

## The site's options

page-site-device = Opzioni
page-site-thinking-time = Tempo per un suggerimento e per ogni turno dell'IA al livello 10
page-site-seconds =
    { $seconds ->
        [one] 1 secondo
       *[other] { $seconds } secondi
    }
page-site-components = Componenti
page-site-built-in-components = Le nuove partite usano le tessere, le carte e i prezzi predefiniti. Se la tua scatola è diversa, apri un file dei componenti.
page-site-own-components = Le nuove partite usano i componenti di { $file }.
page-site-open-components = Apri un file dei componenti
page-site-drop-components = Usa quelli predefiniti
page-site-components-not-kept = Questo browser non ha conservato la scelta. Consenti a questo sito di salvare dati, oppure libera un po' di spazio.
page-site-components-too-long = { $file } supera { $size } KiB, quindi non è un file dei componenti.
page-site-not-text = { $file } non è un testo UTF-8. Se è un file dei componenti, salvalo di nuovo come UTF-8.
page-site-keeping = Su questo dispositivo
page-site-offline = Ora il gioco parte anche senza rete. Per averlo nella schermata Home, scegli Installa o Aggiungi alla schermata Home nel menu del browser.
page-site-online-only = Il gioco ha ancora bisogno della rete per partire.
page-site-lasting = Il browser ha promesso di conservare le tue partite finché non cancelli i suoi dati.
page-site-not-lasting = Il browser può eliminare le tue partite quando ha poco spazio, dopo un periodo senza visite, o quando chiudi una finestra privata. Per averne una copia, esportale da Partite.
page-site-licences = Licenze

## Taking games elsewhere

page-saved-in-browser = Ogni partita viene salvata mentre giochi, solo in questo browser. Esporta le partite per averne una copia, o per continuarle altrove.
page-export = Esporta
page-export-all = Esporta tutte
page-adopt = Aggiungile alle mie partite
page-adopted =
    { $kept ->
        [0] Nessuna partita è stata aggiunta.
        [one] È stata aggiunta 1 partita.
       *[other] Sono state aggiunte { $kept } partite.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 c'era già.
       *[other] { " " }{ $known } c'erano già.
    }{ $damaged ->
        [0] { "" }
        [one] { " " }1 è danneggiata.
       *[other] { " " }{ $damaged } sono danneggiate.
    }
page-link = Link
page-link-title = Invia a qualcuno
page-link-deal = Questo link prepara lo stesso tabellone, con dadi nuovi.
page-link-game = Questo link contiene tutta la partita, con i nomi dei giocatori, e permette di rivederla.
page-link-none = Questa partita non ha un link. Esportala e invia il file.
page-link-copy = Copia
page-link-copied = Il link è stato copiato.
page-link-send = Invia…
