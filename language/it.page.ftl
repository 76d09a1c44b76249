## The page: trouble

page-server-failed = Il server ha avuto un errore ({ $status }).
page-no-answer-guest = Il server non risponde. Controlla il Wi-Fi di questo dispositivo: la partita è salvata.
page-no-answer-host = Il server non risponde. Avvia di nuovo «shipadventure gui»: la partita è salvata.
page-reconnecting = Mi ricollego… La partita è salvata.
