## The AI's characters, and a level that follows the player

# Nicknames, and no real people. Any animal that suggests the habit will do.
page-character-name =
    { $character ->
        [hoarder] Magpie
        [brawler] Swordfish
       *[timid] Hermit Crab
    }
page-character-habit =
    { $character ->
        [hoarder] Loves gold too much to pay for a weapon.
        [brawler] Attacks whenever there is a chance, even a poor one.
       *[timid] Starts a fight only when almost sure to win it.
    }
page-character-none = No character
page-character-of = { CAP(FORM($seat, "own")) } character
page-my-level = My level
page-my-level-why = It goes up when you win, and down when you lose.
table-player-character = { page-character-name }, AI, skill { $skill }
terminal-character = { page-character-name }: { page-character-habit }
terminal-flag-character = Gives the AI a habit: it buys no weapons, attacks whenever it can, or avoids risky fights.
error-character = the characters are { $choices }
error-character-skill = a character plays at a skill from { $least } to { $most }
error-character-guest = only the built-in AI can play a character
