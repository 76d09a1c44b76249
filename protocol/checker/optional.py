"""The rest of the protocol. A check's docstring is its claim, as printed."""

import json
import time

from shipadventure.narration.game import Game
from shipadventure.protocol.checker.probe import QUICK, Probe, expect, expect_equal, expect_legal, play_randomly
from shipadventure.protocol.checker.required import play_one_seat
from shipadventure.protocol.server import questions
from shipadventure.search.limit import Limit


def identity(engine: Probe) -> None:
    """ugi gives id name and id author"""
    expect(engine.name, "there is no id name")
    expect(engine.author, "there is no id author")


def options(engine: Probe) -> None:
    """each advertised option takes its own default"""
    engine.configure({name: option.default for name, option in engine.options.items() if option.type != "button"})


def other_games(engine: Probe) -> None:
    """plays both games, and with one to four seats"""
    for setup in ("seats=g", "seats=rbyg", "game=conquest seats=ry", "game=conquest seats=rbg"):
        play_one_seat(engine, f"{setup} limit=4")


def search_output(engine: Probe) -> None:
    """info has a pv that starts with bestmove, and no word follows that"""
    engine.sample()
    result = engine.go(QUICK)
    expect(result.report, "no info line has a pv")
    expect(result.report and result.report.bestmove == result.bestmove, "the last pv starts with another event")
    engine.send("go nodes 20")
    expect(len(engine.read_until("bestmove")[-1].split()) == 2, "a word follows the event in bestmove")


def infinite(engine: Probe) -> None:
    """go infinite answers isready, and holds its bestmove until stop"""
    _expect_held(engine, "go infinite", "stop")


def _expect_held(engine: Probe, go: str, release: str) -> None:
    game = engine.sample()
    engine.send(go)
    time.sleep(0.1)
    engine.send("isready")
    expect(engine.read_until("readyok", "bestmove")[-1] == "readyok", f"bestmove came before {release}")
    engine.send(release)
    expect_legal(game, "".join(engine.read_until("bestmove")[-1].lower().split()[1:2]))


def stray_stop(engine: Probe) -> None:
    """stop is ignored when there is no search"""
    game = engine.sample()
    expect_equal("stop", engine.answer("stop"), [])
    expect_legal(game, engine.go(QUICK).bestmove)


def no_time(engine: Probe) -> None:
    """zero and negative limits get a legal move"""
    game = engine.sample()
    for limit in (Limit(nodes=0), Limit(movetime=-1), Limit(clocks=dict.fromkeys(range(1, 5), -5))):
        expect_legal(game, engine.go(limit).bestmove)


def searchmoves(engine: Probe) -> None:
    """go searchmoves keeps to the events given"""
    legal = engine.sample().legal()
    for event in (legal[0], legal[-1]):
        expect_equal(f"go searchmoves {event}", engine.go(Limit(nodes=20, searchmoves=[event])).bestmove, event)


def game_over(engine: Probe) -> None:
    """go in a finished game gets bestmove none"""
    engine.set_position(play_randomly(Game("limit=1"), lambda _: False).history())
    engine.send("go nodes 20")
    expect_equal("go", engine.read_until("bestmove")[-1], "bestmove none")


def refused_go(engine: Probe) -> None:
    """a go that is refused still ends in bestmove"""
    engine.sample()
    engine.send("go nodes many")
    engine.read_until("bestmove")


def moves(engine: Probe) -> None:
    """moves plays on from the present position"""
    game = engine.sample()
    view = game.view(game.turn or "")
    engine.set_position(view.at(0).history())
    engine.push(view.events())
    expect_legal(game, engine.go(QUICK).bestmove)


def legal(engine: Probe) -> None:
    """legal and chances list the events"""
    for game in (engine.sample(), Game(engine.setup)):
        engine.set_position(game.history())
        expect_equal("legal", engine.answer("legal"), questions.legal(game))
        expect_equal("chances", engine.answer("chances"), questions.chances(game))


def state(engine: Probe) -> None:
    """state prints the state, and position state loads one"""
    game = engine.sample()
    wanted, got = game.state(game.turn), engine.ask_json(f"state {game.turn}")
    expect(isinstance(got, dict), "the state is not an object")
    for key in sorted(wanted.keys() - {"pending"}):
        expect_equal(f"state ({key})", got.get(key), wanted[key])
    engine.set_position("fen seats=g")
    engine.set_position(f"state {json.dumps(got)}")
    expect_equal("legal", engine.ask("legal").split(), game.legal())


def history(engine: Probe) -> None:
    """history rebuilds the game"""
    game = engine.sample()
    expect_equal("history", Game.from_position(engine.ask("history")).events(), game.events(game.turn))


def dice(engine: Probe) -> None:
    """with dice=N the engine throws the dice, and undo takes a decision back"""
    engine.set_position("fen dice=7")
    before = engine.ask("legal")
    expect(before and not before.startswith("spin:"), "the compass was not spun")
    engine.push(before.split()[:1])
    engine.run("undo")
    expect_equal("legal after undo", engine.ask("legal"), before)


def query(engine: Probe) -> None:
    """query answers turn, p1turn, gameover and result"""
    for game in (engine.sample(), play_randomly(Game("limit=1"), lambda _: False)):
        engine.set_position(game.history())
        for subject in questions.RESPONSES_WITHOUT_POSITION:
            expect_equal(f"query {subject}", engine.answer(f"query {subject}"), questions.query(game, subject))


def perft(engine: Probe) -> None:
    """perft counts event sequences"""
    game = Game(engine.setup)
    engine.set_position(game.history())
    expect_equal("perft 2", engine.answer("perft 2")[-1:], [f"perft total {sum(game.perft(2).values())}"])


def front_end(engine: Probe) -> None:
    """prompt and log answer in JSON"""
    game = engine.sample()
    prompt = engine.ask_json("prompt")
    expect(isinstance(prompt, dict) and "kind" in prompt, "the prompt has no kind")
    expect(engine.ask_json(f"log {game.turn}"), "the log is empty")


def go_turn(engine: Probe) -> None:
    """go turn gives legal events of one seat, which start with bestmove"""
    game = _orders(engine)
    seat, result = game.turn, engine.go(QUICK, turn=True)
    expect(result.turn[:1] == (result.bestmove,), "there is no turn line that starts with bestmove")
    for event in result.turn:
        expect(game.turn == seat, f"the turn goes on to '{event}', past a throw or another seat's decision")
        expect_legal(game, event)
        game.play(event)


def ponder(engine: Probe) -> None:
    """go ponder holds its bestmove until ponderhit"""
    _expect_held(engine, "go ponder nodes 20", "ponderhit")


def marches(engine: Probe) -> None:
    """marches lists where a group can go, and standings gives incomes"""
    game = _orders(engine)
    start = next(event for event in game.legal() if "-" in event).partition("-")[0]
    found = engine.ask_typed(f"marches {start}")
    for march in found:
        game.copy().play_all(march.events)
    ends = [sorted({march.route[-1] for march in each}) for each in (found, game.marches(start))]
    expect_equal(f"marches {start}", *ends)
    expect_equal("standings", engine.ask_typed("standings"), game.standings())


def reference(engine: Probe) -> None:
    """rules, components and schema answer in JSON"""
    game = engine.sample()
    expect(engine.ask_typed("rules")["rules"], "the rules are empty")
    expect(engine.ask_typed("components") == game.components, "the components are not the built-in ones")
    schema = engine.ask_json("schema")
    expect(isinstance(schema, dict) and "prompt" in schema.get("properties", ()), "the schema lacks prompt")


def resign(engine: Probe) -> None:
    """resign ends a game of two, and record says so"""
    engine.set_position("fen seats=rb dice=7")
    engine.run("resign r")
    expect_equal("query result", engine.ask("query result"), "p2win")
    expect_equal("record (resigned)", list(engine.ask_typed("record").resigned), ["r"])


def hint(engine: Probe) -> None:
    """hint gives legal moves, each with a label, a purpose and a chance"""
    game = engine.sample()
    hints = engine.hint(game, QUICK, count=2)
    expect(1 <= len(hints) <= 2, f"there are {len(hints)} hints")
    for each in hints:
        game.copy().play_all(each.events)
        expect(each.label and each.purpose and 0 <= each.chance <= 1, f"the hint {each.event} is incomplete")


def judge(engine: Probe) -> None:
    """judge says what a move loses against the best"""
    game = engine.sample()
    judgement = engine.judge(game, game.legal()[0], QUICK)
    expect_equal("judge (played)", judgement.played.event, game.legal()[0])
    expect_legal(game, judgement.best.event)
    expect(0 <= judgement.loss <= 1, f"the loss is {judgement.loss}")


def analyse(engine: Probe) -> None:
    """analyse follows the game so far"""
    game = engine.sample()
    analysis = engine.ask_typed("analyse nodes 16 worst 1")
    expect_equal("analyse (the last of chances)", [point.at for point in analysis.chances[-1:]], [game.event_count])


def rollout(engine: Probe) -> None:
    """rollout plays the given moves out"""
    game = engine.sample()
    standings = engine.rollout(game, game.legal()[:1], candidates=0, games=8, rounds=1)
    expect_equal("rollout", [each.events for each in standings.candidates], [(game.legal()[0],)])


def fairdeal(engine: Probe) -> None:
    """fairdeal gives the number of a deal"""
    Game(f"deal={engine.ask('fairdeal game=treasure dice=1')}")


def errors(engine: Probe) -> None:
    """bad input gets one error line with the right code"""
    engine.sample()
    for command, code in {
        "ahoy": "unknown-command",
        "undo many": "bad-argument",
        "setoption name NoSuchOption value 1": "bad-option",
        "moves ahoy": "illegal-event",
        "position state {": "bad-state",
        "position fen seats=pink": "bad-setup",
        "legal": "no-position",
    }.items():
        expect_equal(command, [line.split(":")[0] for line in engine.answer(command)], [f"info string error {code}"])


def untidy_input(engine: Probe) -> None:
    """takes any spacing, CRLF, a byte-order mark, blank lines and capitals"""
    game = engine.sample()
    engine.set_position("fen seats=g")
    start, _, events = game.history(game.turn).partition(" moves ")
    expect_equal("POSITION", engine.answer("", f"\ufeff POSITION\t{start}  MOVES  {events.upper()} \r"), [])
    expect_legal(game, engine.go(QUICK).bestmove)


def end_of_input(engine: Probe) -> None:
    """at the end of input it finishes its search, and exits with code 0"""
    engine.sample()
    engine.send("go movetime 50")
    engine.close_input()
    engine.read_until("bestmove")
    engine.expect_exit()


def _orders(engine: Probe) -> Game:
    game = play_randomly(Game("game=conquest"), lambda game: game.decision == "orders")
    engine.set_position(game.history())
    return game


CHECKS = (
    *(identity, options, other_games, search_output, infinite, stray_stop, no_time, searchmoves, game_over),
    *(refused_go, moves, legal, state, history, dice, query, perft, front_end, errors, untidy_input),
    *(go_turn, ponder, marches, reference, resign, hint, judge, analyse, rollout, fairdeal, end_of_input),
)
