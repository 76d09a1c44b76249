"""Lessons of both games: on weapons, on shots that are answered, and on nothing much."""

from collections import Counter
from fractions import Fraction

from support.claims.futures import Claim, after, chance, checks, happened, notes, require, same

CHECKS, of = checks()
_DEEDS = ("meeting", "melee", "shot", "token", "dig", "capture", "buy_card", "buy_crew", "buy_ship", "take", "bribe")


def _bonus(claim, fighter, kind, more=()):
    if fighter == "galleon":
        return 0
    if fighter.startswith("pirate"):
        bonus = getattr(claim.components.treasure.levels[claim.state["level"] - 1], f"pirate_{kind}")
        require(bonus is not None, "that pirate has no guns")
        return bonus
    held = [card for card, count in claim.player(seat=fighter[0])["cards"].items() for _ in range(count)]
    return sum(getattr(claim.components.cards[card], kind) for card in (*held, *more))


def _contest(die, lead):
    margins = [mine + lead - theirs for mine in die for theirs in die]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def odds_rise(claim, told):
    kind = told["type"].rsplit("-", 1)[1]
    theirs = _bonus(claim, told["enemy"], kind)
    now, then = (
        _contest(claim.components.die, _bonus(claim, claim.seat, kind, more) - theirs) for more in ((), told["cards"])
    )
    same((Fraction(told["other_odds"]), Fraction(told["odds"])), (now, then), "the rise")
    require(then > now, "the odds do not rise")


@of("arm-melee", "arm-ranged")
def _arm(claim, told):
    require(set(told["cards"]) <= set(claim.bought()), "it does not buy those")
    odds_rise(claim, told)


@of("bonus-melee", "bonus-ranged")
def _bonus_bought(claim, told):
    kind = told["type"].rsplit("-", 1)[1]
    same(told["bonus"], sum(getattr(claim.components.cards[card], kind) for card in claim.bought()), "the bonus")
    require(told["bonus"], "it buys no weapon")


@of("cannonball", "camouflage")
def _card(claim, told):
    require(told["type"].removeprefix("lesson-") in claim.bought(), "it does not buy that")


@of("keep-gold", "save-for-ship")
def _keep_gold(claim, told):
    spent = sum(effect.get("price", 0) for effect in notes(claim.played) if effect["type"].startswith("buy_"))
    spent += sum(effect["gold"] for effect in happened(claim.played, "store_gold"))
    player = claim.player()
    gold = player["gold"] if "gold" in player else player["carried"]["gold"]
    gold += player["stored"]["gold"] if "take" in claim.events else 0
    same(told["gold"], gold - spent, "the gold left")
    require(told["gold"], "there is no gold to keep")
    if "price" in told:
        same(told["price"], claim.components.conquest.ship_price, "a ship's price")
        require("s" not in "".join(claim.player(claim.played)["units"].values()), "it has a ship")


def _losers(game):
    return [e.get("loser") or e["seat"] for e in notes(game) if e["type"] in ("beaten", "loss")]


def _opponent(claim):
    pending = claim.state["pending"]
    if meeting := pending.get("meeting"):
        return meeting["attacker" if claim.decision == "answer" else "defender"]
    return pending["seat"]


def is_named(said, fighter):
    """A seat's name stands for its crew."""
    return fighter in (said, f"{said}.crew")


def _first_loser_is(claim, events, is_it):
    game = after(claim.before, *events)
    return chance(game, claim.seat, lambda end: _losers(end) and is_it(_losers(end)[0]), _losers)


@of("fire")
def _fire(claim, told):
    same("fire", claim.events[0], "the move")
    enemy = _opponent(claim)
    require(is_named(told["enemy"], enemy), f"the enemy is {enemy}")
    same(Fraction(told["odds"]), _first_loser_is(claim, ["fire"], lambda loser: loser == enemy), "the chance")


@of("no-answer")
def _no_answer(claim, told):
    enemy = _opponent(claim)
    require(is_named(told["enemy"], enemy), f"the enemy is {enemy}")
    game = after(claim.before, "hold")
    if not _losers(game):
        require(game.decision == "answer", "nobody can fire")
        game = after(game, "fire")
    require(_losers(game)[0].split(".")[0] == claim.seat, "holding fire does not lose")


@of("keep-ball")
def _keep_ball(claim, told):
    same("hold", claim.events[-1], "the move")
    require(claim.player(claim.played)["cards"].get("cannonball"), "no ball is left")


def _deeds(claim):
    """What the seat itself plainly does, at best. Passing an enemy without a shot is no deed."""
    found = set()
    for end in claim.endings():
        for effect in notes(end):
            if effect["type"] in (*_DEEDS, "beaten") and not effect.get("ranged"):
                found.add((effect["type"], effect.get("cell"), effect.get("card"), effect.get("loser")))
    return found


@of("quiet")
def _quiet(claim, told):
    require(not _deeds(claim), f"it is not quiet: {sorted(kind for kind, *_ in _deeds(claim))}")


@of("subtle")
def _subtle(claim, told):
    """Orders that are not yet ended may still go on as the better ones do."""
    other = claim.other
    if claim.decision == "orders" and "end" not in other.events:
        game, events = after(claim.before, *other.events), list(other.events)
        for event in claim.events:
            if game.decision == "orders" and event in game.legal():
                game.play(event)
                events.append(event)
        other = Claim(claim.before, events)
    more = Counter(kind for kind, *_ in _deeds(claim)) - Counter(kind for kind, *_ in _deeds(other))
    require(not more.keys() & {"token", "dig", "capture"}, f"it wins more at once: {sorted(more)}")


@of("trials")
def _trials(claim, told):
    """The trials are the coach's own, and cannot be thrown again here."""
    require(max(told["count"], told["other_count"]) <= told["limit"], "more than all of the trials")
    require(told["count"] != told["other_count"], "the counts are equal")
