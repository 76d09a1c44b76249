"""How the terminal explains itself and the game: as a sitting begins, and when it is asked to."""

from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen
from shipadventure.gui_adapter.terminal.vocabulary import COMMANDS
from shipadventure.language.facts import message
from shipadventure.language.languages import languages
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game

_EXAMPLES = {"skill": " 5", "view": " c5"}


def introduce(screen: Screen, table: Table) -> None:
    primer = table.seen().rules(language=screen.voice)
    screen.say(message("terminal-title", title=primer["title"]), "bold underline")
    screen.say(primer["goal"])
    screen.say()
    screen.legend(primer)
    screen.say()
    say_who_plays(screen, table, "".join(table.players))
    screen.say(message("terminal-first-help"))


def say_who_plays(screen: Screen, table: Table, seats: str) -> None:
    players = table.view(HOST, screen.voice.language)["players"]
    for seat in seats:
        if seat not in table.people or players[seat]["name"]:
            line = message("terminal-seat", colour=seat, name=players[seat]["title"])
        else:
            line = message("terminal-seat-yours" if seat == screen.voice.you else "terminal-seat-persons", colour=seat)
        screen.say(line, SEAT_STYLES[seat])
        if character := players[seat]["character"]:
            screen.say(message("terminal-character", character=character))


def say_help(screen: Screen) -> None:
    voice, words = screen.voice, screen.words
    moves = [
        ("3", voice("terminal-help-number")),
        ("c5", voice("terminal-help-cell")),
        (f"{words['buy']} …", voice("terminal-help-event")),
    ]
    commands = [(words[word] + _EXAMPLES.get(word, ""), voice(f"terminal-help-{word}")) for word in COMMANDS]
    screen.pairs(moves + commands)


def say_rules(screen: Screen, game: Game) -> None:
    voice, primer = screen.voice, game.rules(language=screen.voice)
    screen.say(primer["goal"], "bold")
    screen.pairs((section["heading"], section["text"]) for section in primer["rules"])
    screen.say()
    screen.pairs(
        (card["title"], voice("terminal-card", gold=card["price"], effect=card["effect"], limit=card["limit"]))
        for card in primer["cards"]
    )


def say_languages(screen: Screen) -> None:
    screen.pairs((f"{screen.words['language']} {code}", Voice(code)("language-name")) for code in languages())
