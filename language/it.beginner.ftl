## The AI's characters, and a level that follows the player

page-character-name =
    { $character ->
        [hoarder] Gazza
        [brawler] Pescespada
       *[timid] Paguro
    }
page-character-habit =
    { $character ->
        [hoarder] Ama troppo le monete per spenderle in armi.
        [brawler] Attacca appena può, anche se ha poche speranze.
       *[timid] Attacca solo quando la vittoria è quasi certa.
    }
page-character-none = Nessun personaggio
page-character-of = Personaggio { FORM($seat, "di") }
page-my-level = Il mio livello
page-my-level-why = Sale quando vinci e scende quando perdi.
table-player-character = { page-character-name }, IA, livello { $skill }
terminal-character = { page-character-name }: { page-character-habit }
terminal-flag-character = Dà all'IA un'abitudine: non compra armi (hoarder), attacca appena può (brawler) o evita i rischi (timid).
error-character = i personaggi sono { $choices }
error-character-skill = un personaggio gioca a un livello da { $least } a { $most }
error-character-guest = solo l'IA di questo programma può fare un personaggio
