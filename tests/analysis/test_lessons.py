"""The coach's lessons: that they are true, that they name the point, and that the coach agrees with itself."""

import threading

import pytest
from support.claims import CHECKS, falsehood
from support.claims.cases import case_of, disagreements, faults_of, faults_of_hint
from support.positions import army, conquest, pirate, player, treasure

from shipadventure import Analyst, Game, Limit, Searcher
from shipadventure.analysis import trials
from shipadventure.analysis.ideas import idea_of
from shipadventure.gui_adapter.thinkers.thinker import COACHS_LOOK
from shipadventure.language.catalogue import hundredths, parsed
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.lessons.motifs import difference, point_of
from shipadventure.narration.purpose import Explainer
from shipadventure.toolkit import possible_zones, with_backs

QUICK = Limit(nodes=500)
COACH = Analyst(hash_mb=1)


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setitem(trials._TRIALS, 1, 2)


def told(game, events):
    return {motif.fact["type"]: motif.fact for motif in Explainer(game).motifs(events.split()) if motif.is_told}


def lesson(game, events):
    return ENGLISH.say(point_of(Explainer(game).motifs(events.split())).fact)


def purpose(game, events):
    return ENGLISH.say(Explainer(game).aim(events.split()))


def robber():
    return treasure(r=player("d7"), b=player("f9", pieces=[1]))


def raider():
    return conquest(r=army(["a1"], j4="scc"), b=army(["e3", "k4"], k4="s"))


def lone_ship():
    return conquest(r=army(["a1"], j4="s"), b=army(["e3"], l4="sc"))


@pytest.mark.parametrize("seed", range(10))
def test_lessons_are_true_short_and_drawn_and_the_coach_agrees_with_its_hints(seed):
    game, events = case_of(seed)
    hints, judgement = COACH.hint(game, QUICK), COACH.judge(game, events, QUICK)
    assert [fault for hint in hints for fault in faults_of(game, hint.lesson)] == []
    assert disagreements(game, hints, lambda run: COACH.judge(game, run, QUICK)) == []
    if judgement.lesson:
        assert faults_of(game, judgement.lesson, (judgement.played.events, judgement.best.events)) == []


@pytest.mark.parametrize(
    ("position", "events", "kind", "lie"),
    [
        (robber, "f9", "lesson-rob", {"odds": "2/3"}),
        (robber, "f9", "lesson-rob", {"type": "lesson-rob-sure"}),
        (robber, "f9", "lesson-rob", {"goods": {"gold": 0, "pieces": [2], "tokens": []}}),
        (robber, "f9", "lesson-risky-fight", {"reason": "game"}),
        (robber, "f7/g7", "lesson-temple", {"cell": "i1"}),
        (robber, "f7/g7", "lesson-temple", {"type": "lesson-win"}),
        (robber, "f7/g7", "lesson-temple", {"type": "lesson-unheard-of"}),
        (robber, "f7/g7", "lesson-exposed", {"type": "lesson-safe"}),
        (robber, "f7/g7", "lesson-exposed", {"odds": "1/1"}),
        (robber, "c7", "lesson-race", {"turns": 2}),
        (raider, "j4-k4:scc end", "lesson-attack", {"odds": "1/1"}),
        (raider, "j4-k4:scc end", "lesson-attack", {"about": {"type": "lesson-prize-everything"}}),
        (raider, "j4-j3:scc end", "lesson-approach", {"steps": 5}),
        (raider, "j4-j3:scc end", "lesson-idle", {"steps": 4}),
        (lone_ship, "j4-j3:s end", "lesson-open-to-attack", {"odds": "1/9"}),
    ],
)
def test_the_checker_rejects_a_falsified_claim(position, events, kind, lie):
    game = position()
    claim = told(game, events)[kind]
    assert falsehood(game, events.split(), claim) is None
    assert falsehood(game, events.split(), claim | lie)


def test_the_checker_knows_every_lesson():
    names = [entry.id.name for entry in parsed("en").body if hasattr(entry, "id")]
    parts = ("lesson-prize-", "lesson-loss-", "lesson-place-", "lesson-stakes")
    lessons = {name for name in names if name.startswith("lesson-") and not name.startswith(parts)}
    assert lessons == {*CHECKS["treasure"], *CHECKS["conquest"]}


def test_the_worst_comes_first():
    game = Game.from_position(
        "fen deal=16 dice=16 moves i10 b10/a11 end f1/g1 end a8/l6 end bribe f1/j11 dig:t2:1 end k10 fire"
    )
    judgement = COACH.judge(game, "e6/f8", QUICK)
    assert "temple" not in judgement.played.purpose
    assert list(told(game, "e6/f8")) == ["lesson-lost-fight", "lesson-quiet"]
    assert "can beat you before you do anything" in judgement.lesson.text


def test_a_hint_says_that_it_sinks_the_only_ship():
    hint = COACH.hint(Game("game=conquest deal=33 dice=8"), Limit(nodes=3000))[0]
    assert "sink their only ship" in hint.lesson.text
    assert "sink their only ship" in hint.purpose


def test_a_ship_sinks_before_its_point_falls():
    sinks, clears = (each["odds"] for each in (told(raider(), "j4-k4:scc end")["lesson-attack"], melee(raider())))
    assert hundredths(sinks) > hundredths(clears)


def melee(game):
    return next(option for option in game.prompt()["options"] if option["event"] == "j4-k4:scc")["fights"][0]


def test_an_area_is_named_when_it_is_completed_or_denied():
    game = conquest(r=army(["a1", "i1", "a5"], j4="s"))
    assert lesson(game, "j4-k4:s end") == "Take k4 to complete area 1: its points then pay double."
    assert "completes area 1" in purpose(game, "j4-k4:s end")
    game = conquest(r=army(["a1"], j4="s"), b=army(["e3", "i1", "a5"]))
    assert lesson(game, "j4-k4:s end") == "Take k4 first: it is the only point that blue lacks to complete area 1."


def test_a_city_is_told_by_what_to_buy_and_by_what_that_does_to_the_odds():
    game = treasure(r=player("a2", gold=16))
    assert (
        lesson(game, "a2/a1")
        == "On a1 you can buy the blunderbuss: your melee odds against blue then rise from 50% to 91%."
    )
    assert "the blunderbuss would raise your melee odds against blue from 50% to 91%" in purpose(game, "a2/a1")


def test_a_race_compares_the_ways_to_one_place_only():
    explainer = Explainer(treasure(r=player("d7"), temples=["i1", "a5"]))
    to_another, to_the_same = (
        difference(explainer.motifs([move]), explainer.motifs(["b7"])).fact["type"] for move in ("h4", "e9")
    )
    assert (to_another, to_the_same) == ("lesson-race", "lesson-race-in-steps")


def test_a_judgement_of_several_orders_explains_the_one_that_loses():
    game = conquest(r=army(["a1"], i2="c", d8="s"), b=army(["e3"], e9="sscc"))
    judgement = COACH.judge(game, "i2-i1:c d8-e9:s end", Limit(nodes=2000))
    assert judgement.fault == ("d8-e9:s",)
    assert judgement.lesson.text.startswith("The attack on e9 wins only")


def test_a_judgement_of_a_move_and_its_business_explains_the_one_that_loses():
    game = treasure(
        r=player("f7", pieces=[1, 2], tokens=["t1"]),
        b=player("l1", pieces=[3], tokens=["t2"], gold=9),
        zones=[5, 3],
        temples=["i1"],
    )
    judgement = COACH.judge(game, "f7/g7 end", Limit(nodes=2000))
    assert (judgement.fault, judgement.lesson.facts["text"]["type"]) == (("end",), "lesson-undug")


def test_the_best_move_is_not_blamed_for_the_wrong_piece_that_is_dug_after_it():
    red, blue = player("f7", pieces=[1, 2, 3], tokens=["t1"]), player("l1", pieces=[1, 2], tokens=["t2"])
    game = treasure(r=red, b=blue, zones=[5, 3], temples=[], level=2, eldorado="h7")
    move = COACH.hint(game, Limit(nodes=2000))[0].event
    judgement = COACH.judge(game, [move, "dig:t1:3", "end"], Limit(nodes=2000))
    assert (judgement.fault, judgement.lesson.facts["text"]["type"]) == (("dig:t1:3",), "lesson-old-piece")


@pytest.mark.parametrize(
    ("orders", "tidy"),
    [
        ("c5-c6:s c6-c5:s c5-d6:s", "c5-d6:s"),
        ("a5-a6:c a5-a6:c", "a5-a6:cc"),
        ("a5-a6:cc a6-a5:c", "a5-a6:c"),
        ("c5-d5:s d5-e6:s e6-e7:s e7-d8:s", 3),
        ("b5-c5:c c5-c6:sc c6-b6:c c6-c5:s", 4),
    ],
)
def test_a_plan_wastes_no_step(orders, tidy):
    game = conquest(r=army(["a1"], c5="s", a5="cc", b5="c"))
    *steps, end = idea_of(game, [*orders.split(), "end"])
    assert (end, len(steps) if isinstance(tidy, int) else " ".join(steps)) == ("end", tidy)


def test_the_coach_does_not_fault_its_hint_in_a_game_between_greedy_players():
    game, greedy = Game("game=conquest deal=16 dice=16"), Searcher(kind="greedy")
    while game.round < 3:
        if game.round == 2 and game.decision == "orders" and game.state()["movement"] == 6:
            assert disagreements(game, COACH.hint(game, QUICK), lambda run: COACH.judge(game, run, QUICK)) == []
        game.play(greedy.search(game, QUICK).bestmove)


def test_passing_a_lost_turn_or_leaving_a_site_undug_is_never_the_best_move():
    lost = conquest(r=army(c5="s"), b=army(["e3", "i1", "k4", "a5", "g7", "c8", "j10", "a11"], k4="ss"), last=True)
    assert COACH.judge(lost, "end", QUICK).summary == "The game is all but lost, so this changes little."
    game = treasure(r=player("f7", tokens=["t1"]), zones=[5], temples=["i1"], limit=2, last=True)
    game.play("f7/g7")
    assert COACH.judge(game, "end", QUICK).summary == "About equal: other moves are as good."


def test_a_warning_gives_its_reason_and_never_the_better_move():
    game = treasure(seats="r", r=player("e9", pieces=[1, 2]), pirates={2: pirate("c8")})
    assert "pirate 2 can beat you" in COACH.judge(game, "d8", QUICK).warning
    everything = [1, 2, 3, 4]
    game = treasure(r=player("f7", pieces=everything), b=player("i7", pieces=everything), eldorado="g7", level=2)
    judgement = COACH.judge(game, "b7", QUICK)
    assert "g7" in judgement.lesson.text
    assert judgement.warning == "Careful! Another move takes you closer to winning the game."


def test_the_objective_agrees_with_the_first_hint():
    game = treasure(r=player("d7", cannonball=1), b=player("f10", pieces=[1, 2, 3]))
    hint = COACH.hint(game, QUICK)[0]
    assert (hint.lesson.theme, hint.objective) == ("robbery", "This turn, look at who could rob whom.")
    assert hint.objective != game.prompt()["objective"]
    game = treasure(r=player("f7"), temples=["g7"])
    assert COACH.hint(game, QUICK)[0].objective == game.prompt()["objective"]


def test_a_lesson_does_not_depend_on_a_rivals_back():
    game = treasure(r=player("d7", cannonball=1), b=player("f9", tokens=["t1"]), zones=[5])
    others = [with_backs(game, {"t1": zone}) for zone in possible_zones(game, "t1")[:3]]
    assert len({repr(each.sites("b")) for each in others}) == 3
    said = {repr([Explainer(each).motifs([move]) for move in ("e8", "f9", "f7/g7", "c7")]) for each in others}
    judged = {repr(Analyst(hash_mb=size).judge(each, "b7", QUICK).lesson) for size, each in enumerate(others, 1)}
    assert len(said) == len(judged) == 1


def test_a_stopped_judgement_plays_no_trials(monkeypatch):
    monkeypatch.setattr(trials, "_happenings_after", lambda *_: pytest.fail("it played on"))
    (stop := threading.Event()).set()
    assert COACH.judge(Game("game=conquest deal=7 dice=42"), "end", Limit(nodes=10**8), stop=stop).played.event == "end"


@pytest.mark.parametrize("balls", [0, 1])
def test_a_shop_promises_better_odds_in_a_duel_only_to_whoever_can_fire(balls):
    game = treasure(r=player("a2", gold=9, cannonball=balls), b=player("h4"))
    kinds = {motif.fact["type"] for motif in Explainer(game).motifs(["a2/a1"])}
    assert ("lesson-shop-ranged" in kinds) == bool(balls)


def test_a_plan_counts_what_it_buys_more_than_once():
    game = treasure("a2/a1", r=player("a2", gold=9), b=player("h4"))
    label = ENGLISH.say(Explainer(game).label("buy:cannonball", "buy:cannonball"))
    assert label.count("cannonball") == 1 and label.endswith(", twice")


@pytest.mark.parametrize(
    ("position", "events"),
    [
        (
            "fen game=treasure seats=rby deal=20102 dice=20102 moves spin:gb h3 f10/h11 token:8 die:2 end c9/b8 "
            "token:4 die:7 end bribe spin:gr c6 j2/k3 token:5 die:2 end f9/e9 dig:t1:1 end spin:gr b5/c4 token:7 "
            "die:2 end h4 c6 spin:yy c9/b8 token:2 die:6 die:5 end d6/c5 buy:camouflage end j4/k3 token:5 die:5 die:6"
            " end spin:bb h3/i3 buy:camouflage buy:blunderbuss end e11/d12 buy:camouflage buy:pistol buy:cutlass "
            "store:p1 end f4/g5 token:3 die:4 die:6 end spin:rr g2/h1 buy:blunderbuss end",
            "f5/e6 dig:t3:1 dig:t6:2 end",
        ),
        (
            "fen game=treasure seats=r deal=20204 dice=20204 moves spin:gr i6/g8 token:5 die:2 die:4 end spin:rr "
            "i6/h8 dig:t1:1 end bribe spin:gr g4 spin:rr c5/b6 token:8 die:5 die:5 end bribe spin:rr b7/l5 "
            "buy:camouflage buy:spyglass end spin:yr a8/l8 token:9 die:5 die:6 end bribe spin:rr k9/j10 dig:t3:2 end "
            "spin:br g10 spin:rr e10/f11 token:4 die:7 die:4 end bribe spin:br",
            "d10/f12 dig:t2:3 end",
        ),
        (
            "fen game=conquest seats=rb deal=20241 dice=20241 moves spin:gb f11-g11:c e11-d10:s d10-c10:s c10-b11:s "
            "f11-g11:c b11-a11:s end c4-d5:cc d5-d6:cc d6-e7:c d4-e3:s e3-f3:s e7-e8:c end spin:gb a11-l10:s l10-k9:s"
            " g11-h10:cc h10-h9:cc h9-h8:cc h8-g7:cc buy:cutlass end",
            "f3-g3:s",
        ),
    ],
    ids=["dig", "sail", "orders"],
)
def test_a_slight_loss_is_told_only_beside_a_move_that_differs(position, events):
    game = Game.from_position(position)
    judgement = Analyst(patient=False).judge(game, events, COACHS_LOOK)
    moves = judgement.played.events, judgement.best.events
    assert faults_of(game, judgement.lesson, moves) == [] if judgement.lesson else judgement.loss == 0


def test_a_hint_that_can_be_robbed_says_so_and_draws_the_threat():
    game = treasure(r=player("f7", pieces=[1], tokens=["t1"]), b=player("h4", cannonball=1), zones=[5])
    risky = [hint for hint in COACH.hint(game, QUICK, count=9) if hint.warning]
    assert any("blue can attack you next turn" in hint.warning for hint in risky)
    for hint in risky:
        assert "threat" in {mark.kind for mark in hint.lesson.marks}
        assert faults_of_hint(game, hint) == []


def test_the_objective_to_dig_now_is_not_served_by_going_near_the_site():
    game = treasure(r=player("f7", tokens=["t1"]), b=player("l1"), zones=[5])
    explainer, asked = Explainer(game), game.prompt()["facts"]["objective"]
    for event, is_served in (("f7/g7", True), ("f6", False)):
        assert (explainer.objective(point_of(explainer.motifs([event])), [event]) == asked) == is_served


def test_a_fight_that_is_lost_for_want_of_the_ball_just_fired_is_told_as_the_later_one():
    game = Game.from_position(
        "fen game=treasure seats=rbyg deal=30078 dice=30078 moves spin:bb l10/a11 token:2 die:3 end a6/l5 token:5 "
        "die:5 end k10/j11 token:1 die:4 end i3/h2 token:9 die:6 end spin:yy c7/d7 buy:pistol end k11/j11 token:7 "
        "die:2 die:3 end l4/l5 token:1 die:4 die:5 end d9/e8 token:9 die:7 die:2 end spin:yy a5 fire a10/a11 token:2 "
        "die:3 die:4 end f5/e8 roll:2-4"
    )
    later = told(game, "a6")["lesson-lost-later"]
    assert falsehood(game, ["a6"], later) is None
