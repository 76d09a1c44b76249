"""Analysing a whole match, and picking games out of it."""

import json

import pytest
from click.testing import CliRunner

from shipadventure import Game, Limit, Searcher
from shipadventure._cli import cli
from shipadventure.records.format import EngineInfo, Forfeit, encode_record, record_game


def run(*words):
    return CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """`$lazy$` never digs, and forfeits the last game."""
    searcher, lines = Searcher(hash_mb=4), []
    for number in range(7):
        game = Game(f"deal={number} dice={number} limit=14")
        names = dict(zip("rb" if number % 2 else "br", ("$lazy$", "sound"), strict=True))
        while game.turn and number < 6:
            best = searcher.search(game, Limit(nodes=40)).bestmove
            game.play("end" if best.startswith("dig") and names[game.turn] == "$lazy$" else best)
        forfeit = None if game.result else Forfeit(seat="b", reason="time", detail="")
        engines = {seat: EngineInfo(name=name) for seat, name in names.items()}
        lines.append(encode_record(record_game(game, engines=engines, forfeit=forfeit)))
    path = tmp_path_factory.mktemp("match") / "games.jsonl"
    path.write_bytes(b"".join(lines))
    return path


def test_the_broken_kind_is_named_first_at_any_concurrency(games, tmp_path):
    alone = run("analyse", games, "--nodes", 40, "--worst", 1, "--concurrency", 1, "--json")
    analysis = json.loads(alone.stdout)
    lazy = next(each for each in analysis["entrants"] if each["name"] == "$lazy$")
    assert (analysis["games"], lazy["kinds"][0]["name"]) == (7, "dig")
    for rows in (lazy["kinds"], lazy["stages"]):
        assert sum(row["decisions"] for row in rows) == lazy["overall"]["decisions"]
        assert sum(row["per_game"] for row in rows) == pytest.approx(lazy["overall"]["per_game"])
    worst = next(each for each in analysis["worst"] if each["entrant"] == "$lazy$")
    position = Game.from_position(worst["position"].removeprefix("position "))
    assert position.history(position.turn) == worst["position"].removeprefix("position ")
    assert {worst["mistake"][each]["event"] for each in ("played", "better")} <= set(position.legal())

    shared = run("analyse", games, "--nodes", 40, "--worst", 1, "--concurrency", 2, "--plot", tmp_path / "a.svg")
    assert f"\n{worst['position']}\n" in shared.stdout
    assert f"{100 * lazy['kinds'][0]['excess']:+.1f} ±" in shared.stdout
    assert (tmp_path / "a.svg").stat().st_size


def test_replay_picks_by_entrant_result_and_ending(games):
    def picked(*flags):
        lines = run("replay", games, *flags).stdout.splitlines()
        return {int(line.split()[1][:-1]) for line in lines if line.startswith("Game ")}

    assert picked("--ending", "TIME") == picked("--ending", "forfeit") == {7}
    by_result = [picked("--entrant", "Sound", "--result", result) for result in ("won", "lost", "shared")]
    assert sorted(number for numbers in by_result for number in numbers) == list(range(1, 8))
    assert 7 in by_result[0]
    assert by_result[0] == picked("--entrant", "$lazy$", "--result", "lost")
    assert by_result[2] == picked("--ending", "limit")


@pytest.mark.parametrize("command", ["replay", "analyse"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--entrant", "nobody"], "Its entrants are '$lazy$', 'sound'"),
        (["--result", "won"], "needs --entrant"),
        (["--game", 1, "--ending", "limit"], "not both"),
    ],
)
def test_picking_nothing_says_why(games, command, flags, cause):
    done = run(command, games, *flags)
    assert done.exit_code
    assert cause in done.output
