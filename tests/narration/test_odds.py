"""The odds that are shown, against every way in which the rules can play the fights out."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from support.positions import army, conquest, galleon, pirate, played, player, treasure

from shipadventure import Game
from shipadventure.engine.components import parse_components
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.purpose import Explainer

BOLDEST = {"bribe": "fight", "fire": "fire", "answer": "fire"}
# With a bonus of its own, a cannonball changes the odds by being spent.
COMPONENTS = [None, parse_components("die = [1, 1, 2, 7]\n[cards]\ncannonball = { ranged = 1, melee = 1 }")]


def option(game, event):
    return next(each for each in game.prompt()["options"] if each["event"] == event)


def throws(game):
    """One throw for each winner, with the chance that this side wins."""
    chances, examples = Counter(), {}
    for throw, chance in game.chances().items():
        roll = game.preview(throw)[0]
        wins = roll["attacker_face"] + roll["attacker_bonus"] > roll["defender_face"] + roll["defender_bonus"]
        chances[examples.setdefault(wins, throw)] += chance
    return chances.items()


def results(game, event, chance=Fraction(1)):
    """For red's turn from this event on: the chance of each (enemy, whether red wins)."""
    found = Counter()
    for note in game.preview(event):
        if note["type"] == "turn":
            return found
        if note["type"] == "beaten":
            wins = note["winner"].startswith("r.")
            found[note["loser" if wins else "winner"], wins] += chance
    later = played(game.copy(), event)
    if later.decision in BOLDEST:
        found += results(later, BOLDEST[later.decision], chance)
    for throw, share in throws(later) if later.decision == "roll" else ():
        found += results(later, throw, chance * share)
    return found


def announced(fights):
    found, reached = Counter(), Fraction(1)
    for fight in fights:
        assert reached
        odds = Fraction(fight["odds"])
        found[fight["enemy"], True], found[fight["enemy"], False] = reached * odds, reached * (1 - odds)
        reached *= odds
    return +found


def crowded_sea(lots, components):
    def cell():
        return lots.choice(["e7", "f7", "e8", "f8", "f9", "f6"])

    def someone(ship):
        cards = {"cannonball": lots.randrange(3), "spyglass": lots.randrange(2), "camouflage": lots.randrange(2)}
        crew = lots.choice([ship, ship, "g7", "g8"])
        return player(ship, crew, gold=lots.choice([0, 4]), **{name: n for name, n in cards.items() if n})

    pirates = {number: pirate(cell(), lots.choice([None, "r"])) for number in (1, 3)}
    players = {seat: someone(cell()) for seat in "rby"}
    level = lots.randint(1, 3)
    return treasure(
        seats="rby", level=level, pirates=pirates, galleon=galleon(cell()), components=components, **players
    )


@pytest.mark.parametrize("components", COMPONENTS, ids=["built-in", "other"])
def test_treasure_odds_are_those_of_the_rules(components):
    lots, rows = random.Random(1), 0
    for _ in range(25):
        game = crowded_sea(lots, components)
        for move in game.prompt()["options"]:
            assert announced(move.get("fights", [])) == results(game, move["event"]), move
            rows += len(move.get("fights", [])) > 1
            if "fights" in move and (later := played(game.copy(), move["event"])).decision in ("bribe", "fire"):
                event = BOLDEST[later.decision]
                assert announced(option(later, event)["fights"]) == results(later, event)
    assert rows > 50


def test_one_cannonball_is_one_sure_shot():
    game = Game.from_position("fen deal=21 dice=5 moves i9/j12 end")
    assert [part["type"] for part in Explainer(game).aim(["j1"])["parts"]].count("fight-sure-shot") == 1
    assert "no cannonball is left for pirate 1 or pirate 4" in option(game, "j1")["details"]


def test_a_second_duel_is_lost_once_the_ball_is_spent():
    game = treasure(r=player("a9", cannonball=1, culverin=1), pirates={1: pirate("c9")}, level=2)
    told = ["cannon duel with pirate 1: 50% to win", "then pirate 2 can shoot, and your last cannonball is spent"]
    assert [fight["text"] for fight in option(game, "b9")["fights"]] == told
    assert [fight["text"] for fight in option(played(game, "b9"), "fire")["fights"]] == told


def test_a_pirate_that_is_boarded_is_no_threat_afterwards():
    game = treasure(r=player("d7"), pirates={1: pirate("f9", "r")})
    assert (option(game, "f9")["threats"], option(game, "f8")["threats"]) == ([], ["pirate1"])


def chance_to_clear(game):
    if game.decision != "roll":
        return "b9" not in game.state()["players"]["b"]["units"]
    return sum(share * chance_to_clear(played(game.copy(), throw)) for throw, share in throws(game))


@pytest.mark.parametrize("components", COMPONENTS, ids=["built-in", "other"])
def test_conquest_odds_are_those_of_the_rules(components):
    lots = random.Random(1)
    for _ in range(20):
        ours, theirs = (lots.choice(["s", "ss", "sc", "ssc"]) for _ in range(2))
        red, blue = ({"cannonball": lots.randint(1, 2), lots.choice(["pistol", "swivel"]): 1} for _ in range(2))
        game = conquest(r=army(cards=red, a9=ours, l9="s"), b=army(cards=blue, b9=theirs), components=components)
        marches = [march for march in game.marches("l9") if march.route[-1] == "b9"]
        plans = [([f"a9-b9:{ours}"], option(game, f"a9-b9:{ours}")["fights"]), (marches[0].events, marches[0].fights)]
        for events, [fight] in plans:
            assert Fraction(fight["odds"]) == chance_to_clear(played(game.copy(), " ".join([*events, "end"])))
        shot = option(played(game, "end"), "fire:a9-b9")
        answer = option(played(game, "fire:a9-b9"), "fire")
        played(game, "fire")
        hits = sum(share for throw, share in throws(game) if game.preview(throw)[1]["seat"] == "b")
        assert (Fraction(shot["odds"]), Fraction(answer["odds"])) == (hits, 1 - hits)


def test_a_plans_melee_counts_the_units_and_cards_that_later_orders_bring():
    game = conquest(r=army(gold=3, a9="s", c9="s"), b=army(b9="s"))
    plan = ["a9-b9:s", "buy:cutlass", "c9-b9:s", "end"]
    chance = f"melee with blue: {float(chance_to_clear(played(game.copy(), ' '.join(plan)))):.0%} to win"
    for told in (Explainer(game).aim(plan), Explainer(game).purpose(plan)):
        assert [phrase for phrase in ENGLISH.say(told).split("; ") if "melee with" in phrase] == [chance]


def test_the_rules_offer_nothing_that_the_components_take_away():
    text = "[cards]\ncutlass = { limit = 0 }\n[treasure]\npirate_steps = 0\ngalleon_steps = 0\nsteps = 1"
    game = treasure("d3/e3", r=player("d3", gold=6), components=parse_components(text))
    told = str(game.rules())
    assert not [phrase for phrase in ("cutlass", "0 steps", "1 steps", "drops coins", "Sink it") if phrase in told]
    assert "cutlass" not in game.why_illegal("buy:sword")
