"""Leads the page through every kind of question and dialog, in any language, for an `Inspector` to look at."""

from itertools import count

from support.hidden_backs import has_a_secret_site
from support.positions import army, conquest, played, treasure
from support.positions import player as crew
from support.random_games import first_position

from shipadventure import Game
from shipadventure.gui_adapter.backend.guide_scripts import SCRIPTS

NOTIFY = """async () => {
  const [{ notify }, { say }] = [await import("./notices.js"), await import("./language.js")];
  notify(say("page-too-old"));
}"""


def before_a_blunder():
    """Red carries two tokens, and would lose them to the pirate on k9 four times in five."""
    game = Game("deal=16 dice=16")
    game.play_all(["i10", "b10/a11", "end", "f1/g1", "end", "a8/l6", "end", "bribe", "f1/j11", "dig:t2:1", "end"])
    return game


def with_option(setup, wanted):
    game = first_position(setup, lambda game: game.decision == "move" and any(map(wanted, game.prompt()["options"])))
    return game, next(filter(wanted, game.prompt()["options"]))["cell"]


def treasure_questions(eye, player):
    game, cell = with_option("seats=rbyg", lambda option: len(option.get("fights", ())) > 1)
    eye.sit(game, game.turn, dice=1)
    eye.look("move")
    player.click_cell(cell)
    eye.look("fight")
    eye.press("page-somewhere-else")
    eye.press("page-hint")
    player.page.wait_for_selector("[data-kind=hint]")
    eye.look("hint")
    eye.press("page-details")
    eye.look("hint-details")
    game, cell = with_option("seats=r", lambda option: "temple" in option["finds"] and option["coins"])
    eye.sit(game, dice=1)
    player.click_cell(cell)
    eye.look("landing")
    eye.sit(first_position("seats=r", lambda game: {"store:g5", "buy:cutlass", "store:t1"} <= set(game.legal())))
    eye.look("shop")
    eye.press("page-storehouse")
    eye.look("storehouse")
    eye.sit(first_position("seats=r", lambda game: any(event.startswith("dig") for event in game.legal())))
    eye.look("dig")
    for kind in ("bribe", "fire", "answer", "spin", "roll", "die"):
        eye.sit(first_position("seats=rb", lambda game, kind=kind: game.decision == kind))
        eye.look(kind)
    eye.sit(first_position("seats=rb", lambda game: game.decision == "token" and game.prompt()["drawer"] == "b"), "r")
    eye.look("token")
    eye.sit(first_position("seats=rb", lambda game: game.round == 3 and game.turn == "r"), "r", ticks_off=False)
    eye.look("to-copy", may_scroll=True)
    eye.sit(first_position("seats=rb lull=1", lambda game: game.decision == "eldorado"))
    player.click_cell(player.lit()[0])
    eye.look("eldorado")
    eye.sit(first_position("seats=rb", has_a_secret_site), dice=1)
    player.page.wait_for_selector("[data-message=page-handover-done]")
    eye.look("handover")
    eye.press("page-undo")
    eye.look("undo")
    player.page.click("#query .primary")


def conquest_questions(eye, player):
    eye.sit(first_position("game=conquest seats=rbyg", lambda game: any("buy:ship" in each for each in game.legal())))
    eye.look("orders")
    eye.press("page-next-group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    eye.look("group")
    eye.press("page-back")
    eye.press("page-shop")
    eye.look("market")
    eye.press("page-buy-ship-for")
    eye.look("hire")
    eye.sit(first_position("game=conquest", lambda game: game.decision == "gunnery"))
    eye.look("gunnery")
    eye.sit(Game("game=conquest boxes=9 seats=rbyg deal=7 dice=1"), dice=1)
    eye.press("page-next-group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    eye.look("nine-boxes")


def other_screens(eye, player):
    eye.open("new")
    eye.look("new-game", may_scroll=True)
    player.page.keyboard.press("Escape")
    eye.sit(Game("seats=rby deal=7 dice=1"), dice=1)
    for name in ("seats", "games", "rules"):
        eye.open(name)
        if name == "seats" and eye.is_served:
            eye.press("page-share")
            player.page.wait_for_selector(".code")
        eye.look(name, may_scroll=True)
        player.page.keyboard.press("Escape")
    eye.look("public-board")
    if player.page.is_visible("#scores"):
        player.page.click("#scores")
        eye.look("ledger")
        player.page.click("#ledger [data-say=page-close]")
    eye.sit(Game("game=conquest deal=7 dice=1 limit=2"), dice=1)
    while player.wait() != "over":
        player.choose("end")
    eye.look("result", may_scroll=True)
    eye.press("page-review-and-analyse")
    player.page.wait_for_selector(".graph")
    eye.look("review", may_scroll=True)
    eye.start("conquest", real=True)
    eye.look("tiles", may_scroll=True)


def rarer_screens(eye, player):
    page = player.page
    game = next(game for dice in range(99) if (game := Game(f"game=conquest deal=7 dice={dice}")).turn == "r")
    eye.sit(game, dice=1)
    if page.is_visible("#open-menu"):
        page.click("#open-menu")
        eye.look("menu")
        page.keyboard.press("Escape")
    player.choose("end")
    player.wait()
    eye.press("page-undo")
    page.wait_for_selector("[data-message=page-allow]")
    eye.look("consent")
    eye.press("page-allow")
    page.wait_for_selector("[data-event=end]")
    for dialog, message in (("seats", "page-resign"), ("games", "page-delete")):
        eye.open(dialog)
        eye.press(message)
        page.wait_for_selector("#query[open]")
        eye.look(message.removeprefix("page-"))
        page.click("#query .primary")
        page.keyboard.press("Escape")
    eye.open("games")
    eye.press("page-review")
    eye.press("page-branch")
    eye.look("branch", may_scroll=True)
    page.keyboard.press("Escape")
    eye.start("treasure", real=True)
    eye.press("page-tiles-as-text")
    page.fill("textarea", "?")
    eye.press("page-tiles-use-text")
    eye.look("tiles-as-text", may_scroll=True)
    page.keyboard.press("Escape")
    eye.press("page-tiles-start")
    page.wait_for_selector("#action .problem:not(:empty)")
    eye.look("tiles-refused", may_scroll=True)
    assert not eye.is_served or "400" in player.errors.pop()


def teaching_screens(eye, player):
    page = player.page
    eye.open("guide")
    eye.look("guides")
    page.click("[data-guide=conquest]")
    page.wait_for_selector(".guide-says")
    page.evaluate(NOTIFY)
    eye.look("guide-and-notice")
    eye.open("notices")
    eye.look("notices", may_scroll=True)
    page.keyboard.press("Escape")
    eye.open("practice")
    eye.look("practice", may_scroll=True)
    eye.press("page-practice-start")
    page.wait_for_selector("[data-message=page-puzzle-show]")
    eye.look("puzzle")
    eye.press("page-puzzle-show")
    page.wait_for_selector("[data-message=page-puzzle-next]")
    eye.look("puzzle-answer")


def coaching_screens(eye, player):
    page = player.page
    eye.sit(before_a_blunder(), "r", dice=16)
    page.evaluate("document.getElementById('coach').click()")
    player.go_to("k9")
    page.wait_for_selector("[data-message=page-think-again]")
    eye.look("warning")
    eye.press("page-play-anyway")
    page.wait_for_selector("[data-message=page-got-it]")
    eye.look("comment")
    eye.press("page-details")
    eye.look("comment-details", may_scroll=True)
    page.evaluate("document.getElementById('coach').click()")
    eye.sit(Game("game=conquest deal=33 dice=8"), dice=8)
    eye.press("page-hint")
    page.wait_for_selector("[data-kind=hint]")
    eye.look("hint-of-steps")
    eye.press("page-back")
    page.wait_for_selector(".next-group")
    eye.look("following")
    eye.sit(first_position("seats=r", lambda game: any(event.startswith("dig") for event in game.legal())))
    player.choose("end")
    eye.look("undug")


def news_screens(eye, player):
    eye.sit(
        played(treasure(r=crew("e6", gold=5), b=crew("h5"), seats="rbyg"), "e6 e6 roll:7-2 g12 e12 spin:rr"), "r", 1
    )
    eye.look("recap")
    eye.press("page-recap")
    eye.look("full-recap", may_scroll=True)
    eye.press("page-back")
    eye.press("page-threats")
    player.page.wait_for_selector(".threats button")
    eye.look("threats", may_scroll=True)
    eye.sit(first_position("seats=rb", lambda game: game.decision == "bribe"))
    player.page.wait_for_selector(".threats > *")
    eye.look("threats-at-a-bribe", may_scroll=True)
    eye.press("page-threats")
    blue = army(["i1", "k4", "a5", "g7", "c8", "j10"], e4="sss")
    eye.sit(conquest(last=True, b=blue, r=army(["a1"], e6="ss")), "r", dice=1)
    player.page.wait_for_selector(".last-chance")
    eye.look("last-chance")
    raided = army(["a1"], e5="s", h9="s")
    eye.sit(conquest("e4-e5:sss end roll:7-2", turn="b", first="b", b=blue, r=raided), "r", dice=1)
    player.page.wait_for_selector(".last-chance ~ .grave")
    eye.look("last-chance-and-loss")
    eye.sit(conquest(last=True, b=blue, r=army(["a1"], e6="ss")), "r", dice=1)
    player.choose("end")
    player.page.wait_for_selector(".turning-point")
    eye.look("turning-points", may_scroll=True)


def guests_screens(eye, player):
    """The page becomes blue's phone, and then the host's again."""
    page, server = player.page, eye.server
    key = server.take_up(conquest(seats="rby", round=1, r=army(["a1"], e6="s"), b=army(["e3"], e4="s")), dice=1)["key"]
    server.call("share", key=key, shared=True)
    server.call("timer", key=key, seconds=300)
    links = {each["role"]: each["link"] for each in server.call("links", key=key)}
    page.goto("about:blank")
    page.goto(links["b"])
    page.wait_for_selector("#introduction")
    eye.look("guest-name")
    page.fill("#introduction input", "Maria Vittoria")
    page.keyboard.press("Enter")
    page.wait_for_selector("#introduction", state="hidden")
    eye.look("guest-waiting", may_scroll=True)
    eye.press("page-threats")
    page.wait_for_selector(".threats button")
    eye.look("guest-threats", may_scroll=True)
    eye.press("page-threats")
    server.call("reseat", key=key, seat="b", skill=1)
    page.wait_for_selector("[data-message=page-reclaim]")
    eye.look("guest-lent", may_scroll=True)
    eye.press("page-reclaim")
    page.wait_for_selector("[data-message=page-reclaim]", state="detached")
    red = links["r"].partition("#")[2]
    server.call("play", red, revision=server.call("view", red)["revision"], events=["end"])
    page.wait_for_selector(".next-group")
    eye.look("guest-clock")
    eye.open("seats")
    eye.look("guest-seats", may_scroll=True)
    page.goto(server.address)
    player.wait()


def sites_screens(eye, player):
    page = player.page
    eye.sit(Game("game=conquest deal=7 dice=1 limit=1"), dice=1)
    while player.wait() != "over":
        player.choose("end")
    eye.open("games")
    eye.press("page-link")
    page.wait_for_selector("[data-message=page-link-copy]")
    eye.look("links", may_scroll=True)
    page.keyboard.press("Escape")
    eye.open("device")
    eye.look("options", may_scroll=True)
    player.upload(b"[cards.pistol]\nprice = 'x'")
    page.wait_for_selector("#dialog .problem:not(:empty)")
    eye.look("options-refused", may_scroll=True)
    with page.expect_navigation():
        player.upload(b"[cards.pistol]\nprice = 77")
    page.goto(f"{eye.server.address}?deal=7")
    page.wait_for_selector("#new-game")
    eye.look("deal-link", may_scroll=True)
    page.keyboard.press("Escape")
    eye.open("device")
    eye.look("options-own-components", may_scroll=True)
    page.keyboard.press("Escape")


PARTS = (treasure_questions, conquest_questions, other_screens, rarer_screens, teaching_screens)


def tour(eye):
    for part in PARTS:
        part(eye, eye.player)


def follow_the_guide(player, game, look=lambda name: None):
    """To its end, by nothing but what is drawn on the board and what stands out in the panel."""
    page, script = player.page, SCRIPTS[game]
    for number, (name, events) in enumerate(script.steps.items(), 1):
        page.wait_for_selector(f"#action:not([inert]) .guide-says .figure:text-is('{number}/{len(script.steps)}')")
        look(f"guide-{game}-{name}")
        if page.locator("#action .suggested").count():
            if page.locator("[data-message=page-shop].suggested").count():
                page.click("#action .suggested")
                look(f"guide-{game}-shop")
            page.click("#action .suggested")
            continue
        if game == "conquest":
            player.click_cell(events.partition("-")[0])
            page.wait_for_selector("[data-look=chosen]", state="attached")
            look(f"guide-{game}-{name}-picked")
        player.go_to(page.get_attribute("[data-mark=plan]", "data-to"))
    page.wait_for_selector("[data-message=page-guide-play]")
    look(f"guide-{game}-won")


def play_by_hints(eye, game, **fields):
    """Against the AI, to the end, with a look at each question and each hint."""
    player = eye.player
    eye.start(game, **fields)
    for number in count():
        if player.wait() == "over":
            break
        eye.look(f"{game}-{number}")
        eye.press("page-hint")
        player.page.wait_for_selector("[data-kind=hint]")
        eye.look(f"{game}-{number}-hint")
        eye.press("page-play-it")
    eye.look(f"{game}-result", may_scroll=True)
