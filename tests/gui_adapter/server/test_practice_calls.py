"""The calls behind the page's puzzles."""

from shipadventure import stock_puzzles


def test_a_turn_of_orders_is_marked_step_by_step(api):
    puzzle = next(each for each in stock_puzzles() if len(each.answer) > 2)
    while (found := api.call("puzzle"))["puzzle"] != puzzle.id:
        api.call("attempt", key=found["key"], puzzle=found["puzzle"])
    attempt = {"key": found["key"], "puzzle": puzzle.id}
    assert api.call("attempt", **attempt, events=puzzle.answer[:1])["verdict"] == "going"
    assert api.call("attempt", **attempt, events=puzzle.answer)["verdict"] == "solved"
    assert api.call("games") == []
