"""Any role sends any request, stale and doubled ones too, with a restart between any two.

TABLE_EXAMPLES=200 makes a long run, TABLE_SEED another one, and `pytest -s` shows what it did.
"""

import os
import pickle
import random
from collections import Counter

import msgspec
import pytest
from support.hidden_backs import assert_keeps_secrets, has_a_secret_site
from support.random_games import random_game
from support.tables import table_at

from shipadventure import Game, Person, Table, TableError, replay
from shipadventure.gui_adapter.table import advice, news, roles
from shipadventure.gui_adapter.table.state import LOTS
from shipadventure.gui_adapter.table.table import ANYBODYS_REQUESTS, HOSTS_REQUESTS
from shipadventure.language.voice import Voice
from shipadventure.narration import purpose
from shipadventure.narration.prompt import prompt

pytestmark = pytest.mark.long

ROLES = ["host", "onlooker", *"rbyg"]
SETUPS = ["seats=r", "seats=rb", "seats=rby", "seats=rbyg", "game=conquest seats=rb", "game=conquest seats=rby"]
TALLY = Counter()


def a_move(view, lots):
    """It makes for temples, dig sites and fights, where the secrets are."""
    options = view["prompt"]["options"]
    lively = [each for each in options if each.get("finds") or each.get("fights") or each["action"] == "dig"]
    return lots.choice(lively if lively and lots.random() < 0.8 else options)["event"]


def way_on(view, lots):
    """What this screen can do to keep the game going, if anything."""
    plea = view["plea"]
    match view["waiting"]:
        case "person" | "chance":
            return "play", {"revision": view["revision"], "at": view["event_count"], "events": [a_move(view, lots)]}
        case "handover":
            return "uncover", {"revision": view["revision"]}
        case "back":
            return "back", {"token": view["back"]["token"], "zone": lots.choice(view["back"]["zones"])}
        case "consent":
            return "consent", {"mark": plea["mark"], "seat": plea["seat"], "given": lots.random() < 0.8}
        case "ai" if view["pace"] == "paused" and view["role"] == "host":
            return "pace", {"pace": "playing"}
    return None


class AnyRequests:
    def __init__(self, lots, setup, real, is_shared):
        self.lots, number = lots, lots.randrange(2**16)
        length, wants_a_secret = lots.randrange(100), "conquest" not in setup and lots.random() < 0.7
        for game in random_game(f"{setup} deal={number} limit=30"):
            if game.event_count >= length and (not wants_a_secret or has_a_secret_site(game)):
                break
        game = game.at(game.event_count - bool(game.result))
        people = [seat for seat in game.seats if lots.random() < 0.8]
        table = table_at(game, people, dice=None if real else 10**15 + number)
        self.phones, self.holders, self.dead_links, self.wins = True, {}, set(), Counter()
        """`holders` has the name of whoever was given each link, and `wins` those of earlier games."""
        self.begin(table.request("host", "share", shared=is_shared).request("host", "timer", seconds=0 if real else 60))

    def begin(self, table):
        self.table, self.names = table, {seat: table.players[seat].name for seat in table.people}
        self.sent, self.questions, self.yeses = [], [], set()
        self.choices = []
        """Each move that a person made here: its first place, its events, and its seat."""
        self.look()

    def step(self):
        lots, number = self.lots, self.lots.randrange(2**16)
        steps = [
            *[lambda: self.go_on(lots.randint(1, 4))] * 3,
            *[lambda: self.send_anything(lots.choice(["host"] * 8 + [*self.views, *ROLES]), number)] * 6,
            *[lambda: self.undo(number, lots.random() < 0.7)] * 2,
            self.interrupt,
            lambda: self.lend_a_seat_and_undo(number),
            lambda: self.send_again(number, lots.random() < 0.5),
            lambda: self.answer_late(number),
            lambda: self.restart(phones=lots.random() < 0.7),
            lambda: self.run_out_of_time(number),
            lambda: self.play_again(number),
            self.march,
        ]
        lots.choice(steps)()
        self.the_save_reopens_to_the_same_views()
        self.no_name_is_lost()
        self.a_link_opens_only_its_own_persons_seat()
        self.the_score_counts_each_win_once()
        self.whoever_ran_out_of_time_is_not_left_out_at_the_end()
        self.nobody_is_sent_a_secret()

    def look(self):
        self.views = {role: self.table.view(role) for role in ("host", *self.table.links)}
        self.passed = set()
        self.holders |= {key: self.names.get(role) for role, key in self.table.links.items() if key not in self.holders}

    def has_passed(self, check):
        """A table and its views never change, so each check need see them only once."""
        if (mark := (check, self.table.saved())) in self.passed:
            return True
        self.passed.add(mark)
        return False

    def send(self, role, kind, fields):
        before, views = self.table, self.views
        self.sent.append((role, kind, fields))
        try:
            self.table = before.request(role, kind, **fields)
        except TableError:
            TALLY["refused"] += 1
            return False
        if self.table is before:
            TALLY["without effect"] += 1
            return True
        TALLY[kind] += 1
        self.check_seats_and_links(before, role, kind, fields)
        self.look()
        if kind == "play" and views[role]["waiting"] == "person":
            seat = views[role]["state"]["turn"]
            assert role == (seat if views[role]["shared"] else "host")
            self.choices.append((len(before.record.events), fields["events"], seat))
        self.check_what_went(before, views[role], kind, fields)
        return True

    def check_seats_and_links(self, before, role, kind, fields):
        if kind in ("introduce", "reclaim"):
            assert role in ("host", fields["seat"])
        if kind == "introduce":
            old, new = self.names[fields["seat"]], fields["name"]
            self.names[fields["seat"]], self.wins[new] = new, self.wins.pop(old, 0)
            self.holders = {key: new if name == old else name for key, name in self.holders.items()}
        elif kind == "timeout":
            assert set(before.people) - set(self.table.people) <= {self.views["host"]["state"]["turn"]}
            assert self.table.people and self.table.owners == before.owners
        elif kind == "relink" and before.links:
            self.dead_links.add(before.links[fields["role"]])
        elif kind == "share" and not fields["shared"]:
            self.dead_links |= set(self.holders)

    def check_what_went(self, before, view, kind, fields):
        """No person's move goes without their yes, and a march goes whole."""
        if kind == "undo":
            # One screen cannot tell who pressed: it takes that to be whoever is on turn, or the only person.
            alone = len(self.names.keys() - before.record.resigned.keys()) == 1 or view["real"]
            asker = view["role"] if view["shared"] else view["state"]["turn"] if not alone else "rbyg"
            self.yeses = set(asker) if asker != "host" else set()
        elif kind == "consent" and fields["given"]:
            self.yeses.add(fields["seat"])
        elif kind != "mend":
            assert len(self.table.record.events) >= len(before.record.events)
        events = self.table.record.events
        gone = [choice for choice in self.choices if events[choice[0] : choice[0] + len(choice[1])] != choice[1]]
        self.choices = [choice for choice in self.choices if choice not in gone]
        for place, _, seat in gone if kind != "mend" else ():
            TALLY["moves taken back"] += 1
            assert kind in ("undo", "consent") and seat in self.yeses
            # A dig site that is drawn afresh can leave one option, which the table then plays by itself.
            assert len(events) <= place or (view["state"]["game"] == "treasure" and self.was_forced(place))

    def was_forced(self, place):
        return len(replay(self.table.record).at(place).legal()) == 1

    def go_on(self, steps):
        """Somebody can always go on."""
        lots = self.lots
        for _ in range(steps):
            if question := self.table.question:
                self.questions.append(question)
                self.table = self.table.answer(question, [a_move({"prompt": question.game.prompt()}, lots)])
                TALLY["AI moves"] += 1
                self.look()
            elif ways := [(role, *way) for role, view in self.views.items() if (way := way_on(view, lots))]:
                assert self.send(*lots.choice(ways))
            else:
                assert self.table.is_over
            self.nobody_is_sent_a_secret()

    def march(self):
        for role, view in self.views.items():
            if view["waiting"] == "person" and view["prompt"]["kind"] == "orders":
                lots, game = self.lots, self.table.decision(role)
                if cells := sorted({event.partition("-")[0] for event in game.legal() if "-" in event}):
                    marches = game.marches(lots.choice(cells))
                    assert not marches or self.send(role, "play", {"events": list(lots.choice(marches).events)})
                return

    def undo(self, number, confirmed):
        if offers := [(role, view["undo"]) for role, view in self.views.items() if view["undo"]]:
            role, offer = offers[number % len(offers)]
            if self.views[role]["waiting"] == "handover" and number % 3:
                self.send(role, "uncover", {})
            is_done = self.send(role, "undo", {"mark": offer["mark"], "confirmed": confirmed})
            assert is_done == (confirmed or not offer["question"])

    def lend_a_seat_and_undo(self, number):
        """The last person to move loses their seat to the AI, and somebody asks for an undo."""
        if self.choices and self.send("host", "reseat", {"seat": self.choices[-1][2], "skill": 1}):
            self.go_on(number % 3)
            self.undo(number, True)

    def interrupt(self):
        """A request to undo is cancelled, or the screen is covered as soon as someone has it."""
        if plea := self.views["host"]["plea"]:
            self.send(plea["asker"], "cancel", {"mark": plea["mark"]})
        elif self.views["host"]["waiting"] == "handover":
            assert self.send("host", "uncover", {})
            self.nobody_is_sent_a_secret()
        else:
            self.send("host", "cover", {})

    def run_out_of_time(self, number):
        if self.table.seconds_allowed:
            assert self.send("host", "timeout", {"revision": self.table.revision})
            self.go_on(number % 3)

    def play_again(self, number):
        """With some of the evening's people, in any seats."""
        if not (self.table.is_over or len(self.sent) > 35):
            return
        lots, last, score = self.lots, self.table, self.views["host"]["evening"]["score"]
        company = [line["name"] for line in score if not line["ai"]]
        people = dict(
            zip(lots.sample("rby", 3), lots.sample(company, len(company))[: lots.randint(2, 3)], strict=False)
        )
        table = Table.new(
            f"seats=rby deal={number} limit=2", {s: Person(n) for s, n in people.items()}, phones=self.phones
        )
        self.wins.update(self.winners())
        self.begin(table.request("host", "share", shared=self.phones).request("host", "timer", seconds=60).after(last))
        TALLY["games played again"] += 1
        for key, name in self.holders.items():
            if last.role_of(key):
                TALLY["links passed on"] += 1
                assert self.table.role_of(key) == next((seat for seat in people if people[seat] == name), "onlooker")

    def winners(self):
        record = self.table.record
        won = record.result.winners if record.result else ""
        if len(won) == len(self.table.players) > 1:
            return Counter()
        return Counter(name for seat, name in self.names.items() if seat in won and seat not in record.resigned)

    def send_anything(self, role, number):
        lots, public = self.lots, self.views["host"]
        seat, mark = lots.choice([*public["players"], lots.choice("rbyg")]), (public["plea"] or {"mark": "0.0"})["mark"]
        state = public["state"]
        board = state["board"] if lots.random() < 0.7 else Game(f"game={state['game']} deal={number}").board
        requests = [
            *[("reseat", {"seat": seat, "skill": lots.choice([None, 1, 5])})] * 4,
            *[("share", {"shared": lots.random() < 0.5})] * 2,
            ("resign", {"seat": seat}),
            ("relink", {"role": lots.choice([seat, "onlooker"])}),
            ("reclaim", {"seat": lots.choice([seat, *self.table.owners])}),
            ("introduce", {"seat": seat, "name": f"Guest {number}"}),
            ("introduce", {"seat": seat, "name": lots.choice(["Guest", *self.names.values()])}),
            ("timer", {"seconds": lots.choice([0, 30])}),
            ("timeout", {"revision": public["revision"]}),
            ("rename", {"name": f"Game {number}"}),
            ("pace", {"pace": lots.choice(["playing", "paused", "stepping"])}),
            ("cover", {}),
            ("copied", {"at": public["event_count"]}),
            ("cancel", {"mark": mark}),
            ("consent", {"mark": mark, "seat": seat, "given": True}),
            ("back", {"token": f"t{lots.randrange(4)}", "zone": lots.randrange(11)}),
            *filter(None, (way_on(view, lots) for view in self.views.values())),
            *(
                ("undo", {"mark": view["undo"]["mark"], "confirmed": True})
                for view in self.views.values()
                if view["undo"]
            ),
        ]
        if state["game"] == "treasure":
            requests.append(("mend", {"board": board, "dropping": lots.choice([0, 999])}))
        kind, fields = lots.choice(requests)
        is_for_a_seat = kind in ("resign", "reclaim", "introduce") and lots.random() < 0.5
        self.send(fields["seat"] if is_for_a_seat else role, kind, fields)

    def send_again(self, number, is_the_last):
        if self.sent:
            role, kind, fields = self.sent[-1 if is_the_last else number % len(self.sent)]
            before = self.table
            self.send(role, kind, fields)
            if "revision" in fields and fields["revision"] != before.revision:
                assert self.table is before

    def answer_late(self, number):
        if self.questions and (question := self.questions[number % len(self.questions)]) != self.table.question:
            assert self.table.answer(question, question.game.legal()[:1]) is self.table

    def restart(self, phones):
        self.table, self.phones = Table.open(self.table.saved(), phones=phones), phones
        self.look()

    def the_save_reopens_to_the_same_views(self):
        TALLY["steps"] += 1
        if self.has_passed("reopening"):
            return
        again = Table.open(self.table.saved(), phones=self.phones)
        assert {role: again.view(role) for role in self.views} == self.views
        assert (again.links, again.question, again.record) == (self.table.links, self.table.question, self.table.record)

    def no_name_is_lost(self):
        record = self.table.record
        for seat, name in self.names.items():
            player = self.views["host"]["players"][seat]
            assert name == (
                record.resigned[seat].name if seat in record.resigned else player["lent_by"] or player["name"]
            )

    def a_link_opens_only_its_own_persons_seat(self):
        for key, name in self.holders.items():
            role = self.table.role_of(key)
            assert role is None or (key not in self.dead_links and (role == "onlooker" or self.names[role] == name))

    def the_score_counts_each_win_once(self):
        score = self.views["host"]["evening"]["score"]
        assert {line["name"]: line["wins"] for line in score if line["wins"] and not line["ai"]} == (
            self.wins + self.winners()
        )

    def whoever_ran_out_of_time_is_not_left_out_at_the_end(self):
        assert not (self.table.is_over and any(each["timed_out"] for each in self.views["host"]["players"].values()))

    def nobody_is_sent_a_secret(self):
        if self.has_passed("secrecy"):
            return
        record, game = self.table.record, replay(self.table.record)
        owners = "".join(seat for seat in self.names if seat not in record.resigned)
        was_shared = bool(Table.open(self.table.saved()).links)
        for role, view in self.views.items():
            text = msgspec.json.encode(view).decode()
            assert not any(key in text for key in self.holders)
            assert self.table.is_over or not record.dice or record.dice not in text
            if role != "host" or view["shared"]:
                may_know = role if role in tuple(game.seats) else game.seats
            elif view["waiting"] == "person" and not view["real"]:  # they have been handed the screen, or it is theirs
                may_know = game.turn
            else:
                may_know = game.seats if was_shared else owners or game.seats
            if game.name == "treasure" and game.turn and not (self.table.is_over and role == "host"):
                TALLY["backs kept hidden"] += assert_keeps_secrets(view, game, may_know)


def remembering(tell):
    known = {}

    def remembered(game, *details):
        readers = [(each.language, each.names, each.you) if isinstance(each, Voice) else each for each in details]
        if (key := msgspec.json.encode([game.state(), game.events(), readers])) not in known:
            known[key] = pickle.dumps(tell(game, *details))
        return pickle.loads(known[key])

    return remembered


@pytest.fixture
def each_game_is_told_once(monkeypatch):
    """The words depend on nothing but the game that they are given, and would take most of the time."""
    remembered_prompt = remembering(prompt)
    for module in (roles, advice, purpose):
        monkeypatch.setattr(module, "prompt", remembered_prompt)
    for name in ("alarms", "recap", "epilogue"):
        monkeypatch.setattr(news, name, remembering(getattr(news, name)))


def test_any_requests(monkeypatch, each_game_is_told_once):
    TALLY.clear()
    for example in range(int(os.environ.get("TABLE_EXAMPLES", 36))):
        lots = random.Random(f"{os.environ.get('TABLE_SEED', 1)} {example}")
        for name in ("getrandbits", "choice", "randbytes"):
            monkeypatch.setattr(LOTS, name, getattr(lots, name))
        setup, kind = SETUPS[example % len(SETUPS)], example // len(SETUPS)
        evening = AnyRequests(lots, setup, real=(kind + example) % 3 == 2, is_shared=kind % 2 == 1)
        for _ in range(50):
            evening.step()
    print(dict(TALLY.most_common()))
    assert {*ANYBODYS_REQUESTS, *HOSTS_REQUESTS} - {"back"} <= TALLY.keys()
    assert all(TALLY[each] for each in ("refused", "moves taken back", "backs kept hidden", "links passed on"))
