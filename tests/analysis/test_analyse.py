import json

import msgspec
import pytest
from click.testing import CliRunner
from support.played_games import moments, quick_game
from support.positions import player, treasure
from support.record_files import write_records

from shipadventure import Analyst, IllegalEventError, Limit, resign
from shipadventure._cli import cli
from shipadventure.analysis.analyser import analyse_record
from shipadventure.analysis.decisions import explained, judge
from shipadventure.analysis.match.analyser import analyse_games
from shipadventure.narration.game import Game
from shipadventure.records.format import Forfeit, encode_record, record_game
from shipadventure.records.selection import Selection
from shipadventure.search.searcher import Searcher


def analyse(*words):
    return CliRunner().invoke(cli, ["analyse", *map(str, words), "--nodes", "16"], catch_exceptions=False)


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    """The trials behind a reason take most of an analysis, and test_analyst.py tests them in full."""
    monkeypatch.setattr("shipadventure.analysis.trials._TRIALS", {1: 2, 4: 2, 9: 0})


@pytest.fixture(scope="module")
def record():
    return record_game(quick_game("seats=rb", skill=2), dice=5, people={"r": "[bold]$x$\x1b[31m"})


@pytest.mark.parametrize("setup", ["seats=g", "seats=rbyg limit=8", "game=conquest seats=rby limit=3"])
def test_the_account_adds_up_and_repeats(setup):
    game, shares = quick_game(setup, skill=1), []
    analysis = analyse_record(record_game(game), nodes=32, worst=2, progress=shares.append)
    assert analysis == analyse_record(record_game(game), nodes=32, worst=2)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert (analysis.chances[0].at, analysis.chances[-1].at) == (0, game.event_count)
    for seat, account in analysis.seats.items():
        assert account.start + account.luck + account.play == pytest.approx(account.end)
        assert (account.end > 0) == (seat in game.result["winners"])
        assert sum(mistake.seat == seat for mistake in analysis.mistakes) <= 2


def test_mistakes_are_ranked_and_point_at_their_events():
    game = quick_game("game=conquest limit=30", kind="random")
    analysis = analyse_record(record_game(game), nodes=32)
    losses = [mistake.loss for mistake in analysis.mistakes]
    assert len(losses) > 1
    assert losses == sorted(losses, reverse=True)
    for mistake in analysis.mistakes:
        assert (game.events()[mistake.at], game.deciders()[mistake.at]) == (mistake.played.event, mistake.seat)
        assert mistake.better.event in game.at(mistake.at).legal()


def test_missing_the_win_is_a_great_loss_with_a_plain_reason():
    everything = [1, 2, 3, 4]
    game = treasure(r=player("f7", pieces=everything), b=player("i7", pieces=everything), eldorado="g7", level=2)
    verdict = judge(Searcher(), game, "d5", 400)
    mistake = explained(verdict, game, ["d5"])
    assert mistake.loss > 0.8
    assert "from El Dorado (g7)" in mistake.reason
    assert "Better: reaches El Dorado with your map" in mistake.reason


def test_a_verdict_does_not_depend_on_a_back_that_the_seat_has_not_seen():
    verdicts = [
        judge(Searcher(), treasure(r=player("f6"), b=player("h4", tokens=["t1"]), zones=[zone]), "f6", 200)
        for zone in (1, 3, 7)
    ]
    assert verdicts[0] == verdicts[1] == verdicts[2]
    assert verdicts[0].loss > 0


def test_a_seat_whose_token_is_untold_is_not_judged():
    game = quick_game("seats=rb")
    draw = next(position.event_count for position, event in moments(game) if event.startswith("token:"))
    told = game.at(draw)
    told.play("token:?")
    while told.round < game.at(draw).round + 2:
        told.play(told.legal()[-1])
    seats = analyse_record(record_game(told), nodes=16).seats
    assert seats[game.deciders()[draw - 1]].unjudged > 0


def test_a_game_without_events(tmp_path):
    path = tmp_path / "game.jsonl"
    write_records(path, [record_game(Game())])
    assert "unfinished" in analyse(path, "--plot", tmp_path / "empty.png").stdout


def test_a_resignation_or_a_forfeit_is_neither_luck_nor_play():
    game = quick_game("seats=rb").at(6)
    going_on = record_game(game)
    crashed = record_game(game, forfeit=Forfeit(seat="r", reason="crash", detail=""))
    accounts = analyse_record(going_on, nodes=16).seats
    for record, cause in ((resign(going_on, "r"), "Red has resigned"), (crashed, "its engine crashed")):
        analysis = analyse_record(record, nodes=16)
        assert analysis.seats == accounts
        assert cause in analysis.ending


def test_what_a_person_did_before_resigning_stays_theirs(tmp_path):
    game = quick_game("game=conquest seats=rby limit=2", skill=1)
    [winner] = game.result["winners"]
    left = resign(record_game(game.at(game.event_count // 2), people={winner: "Ann"}), winner)
    record = record_game(game, resigned=left.resigned, engines=left.engines)
    judged = {each.name: each.overall.decisions for each in analyse_games([(1, record)], nodes=16, worst=1).entrants}
    account = analyse_record(record, nodes=16, worst=1).seats[winner]
    assert account.name == "Ann"
    assert 0 < judged["Ann"] == account.decisions - judged["AI"]
    assert [Selection("ann", result).picks(record) for result in ("won", "lost")] == [False, True]


def test_every_opinion_is_given_where_a_shot_wins_a_token_with_no_throw():
    game = treasure(r=player("e7", cannonball=1), b=player("f7", "g7", tokens=["t1"]), zones=[7], temples=["i1"])
    game.play("f6")
    analyst, limit = Analyst(hash_mb=1), Limit(nodes=64)
    assert game.decision == "fire"
    assert {hint.events for hint in analyst.hint(game, limit)} == {("fire",), ("hold",)}
    assert analyst.judge(game, "fire", limit).played.purpose == "a sure hit, since blue cannot fire back"
    assert analyst.rollout(game, games=8, rounds=1).candidates
    game.play("fire")
    assert game.sites("r")
    assert analyst.analyse(game, nodes=16).unjudged == []


def test_a_move_is_not_judged_past_the_winning_of_a_token():
    game = treasure(r=player("a3", "h8", cannonball=1), b=player("b4", tokens=["t1"]), zones=[7], temples=["i1"])
    with pytest.raises(IllegalEventError, match="has won a token"):
        Analyst(hash_mb=1).judge(game, "a4/h8 fire end", Limit(nodes=16))


def test_text_json_and_plot(record, tmp_path):
    path, plot = tmp_path / "game.jsonl", tmp_path / "game.svg"
    path.write_bytes(b"\xef\xbb\xbf" + encode_record(record).replace(b"\n", b"\r\n\r\n"))
    text = analyse(path, "--plot", plot).stdout
    assert all(part in text for part in ("[bold]$x$", "Chance to win", "Better", "By luck", "dice=5"))
    assert "\x1b" not in text
    assert "Chance to win" in plot.read_text(encoding="utf-8")
    printed = json.loads(analyse(path, "--json").stdout)
    assert printed == json.loads(msgspec.json.encode(analyse_record(record, nodes=16)))
    assert "add --overwrite" in analyse(path, "--plot", plot).stderr


def test_bad_input_is_named(record, tmp_path):
    path = tmp_path / "games.jsonl"
    write_records(path, [record, msgspec.structs.replace(record, events=["a1"])])
    for words, complaint in [
        ((path,), "game 2: event 1"),
        ((path, "--game", 3), "there is no game 3"),
        ((path, "--game", 2), "game 2: event 1"),
        ((path, "--game", 1, "--plot", tmp_path / "x.txt"), "must end in .png"),
        ((tmp_path / "none",), "No such file"),
    ]:
        result = analyse(*words)
        assert (result.exit_code, complaint in result.stderr) == (1, True), result.stderr
    assert analyse(path, "--game", 1).exit_code == 0


def test_rollouts_have_the_last_word_on_the_worst_decisions(tmp_path, monkeypatch):
    monkeypatch.setattr("shipadventure.analysis.rollout_report._GAMES_FOR_A_VERDICT", 64)
    everything = [1, 2, 3, 4]
    game = treasure(r=player("f7", pieces=everything), b=player("i7", pieces=everything), eldorado="g7", level=2)
    game.play("b7")
    (path := tmp_path / "game.jsonl").write_bytes(msgspec.json.encode(record_game(game)))
    flags = ["--rollout", "--concurrency", "1", "--worst", "1"]
    [mistake] = json.loads(analyse(path, *flags, "--json").stdout)["mistakes"]
    assert (mistake["played"]["event"], mistake["better"]["winprob"]) == ("b7", pytest.approx(1, abs=0.01))
    assert 0 <= mistake["margin"] < 0.2 < mistake["loss"]
    assert "by rollouts" in analyse(path, *flags).stdout


def test_a_listed_position_and_a_rollouts_best_move_work_when_pasted():
    game = quick_game("game=conquest limit=4", kind="random")
    blunder = analyse_games([(1, record_game(game))], nodes=16, worst=1).worst[0]
    flags = ["--games", "8", "--rounds", "1", "--concurrency", "1", "--candidates", "1"]
    printed = CliRunner().invoke(cli, ["rollout", *blunder.position.split(), *flags], catch_exceptions=False).stdout
    [best] = [line.removeprefix("Best: ") for line in printed.splitlines() if line.startswith("Best: ")]
    assert Game.from_position(f"{blunder.position.removeprefix('position ')} {best}").event_count > blunder.mistake.at
