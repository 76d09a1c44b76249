"""Tables for tests, with a quick thinker in this process."""

from shipadventure import Limit, Table, Thinker, record_game
from shipadventure.records.format import encode_record

THINKER = Thinker(Limit(nodes=30))


def table_at(game, people, dice=None, **fields):
    names = {seat: f"{seat.upper()}ita" for seat in people}
    return Table.open(encode_record(record_game(game, dice=dice, people=names, **fields)))


def shared(table):
    return table.request("host", "share", shared=True)


def restarted(table, **options):
    return Table.open(table.saved(), **options)


def after_the_ai(table):
    while table.question:
        table = table.answer(table.question, THINKER.move(table.question).events)
    return table


def play(table, *events, role="host"):
    return table.request(role, "play", events=list(events))


def undo(table, role="host"):
    return table.request(role, "undo", mark=table.view(role)["undo"]["mark"], confirmed=True)


def answer(table, given, role="host"):
    plea = table.view(role)["plea"]
    return table.request(role, "consent", mark=plea["mark"], seat=plea["seat"], given=given)


def a_march(game, steps=3):
    port = next(cell for cell, group in game.state()["players"][game.turn]["units"].items() if group == "s")
    return next(march for march in game.marches(port) if len(march.events) == steps).events
