"""Puzzles, progress, and the notebook that remembers them."""

from datetime import date, timedelta

import pytest
from support.practice import MISSED_WIN, missed_win

from shipadventure import Analyst, Limit, Notebook, NotebookError, marked, progress_of, stock_puzzles, studies_of
from shipadventure.analysis.ideas import differ_only_in_the_berth, is_whole_idea
from shipadventure.analysis.practice.progress import Study
from shipadventure.analysis.practice.puzzles import solution

TODAY = date(2030, 1, 1)


@pytest.fixture(scope="module")
def study():
    [found] = studies_of(record := missed_win("Anna"), Analyst().analyse(record, nodes=64))
    return found


def mark(puzzle, *events):
    return marked(puzzle, events, Analyst().judge(puzzle.game(), events, Limit(nodes=300)))


def game_with(started, **themes):
    loss = sum(themes.values()) + 0.1
    return Study(name="", game="treasure", started=started, decisions=10, loss=loss, themes=themes, puzzles=[])


def test_a_mistake_becomes_a_puzzle_that_holds_only_what_its_seat_knew(study):
    [puzzle] = study.puzzles
    assert (study.name, puzzle.theme, puzzle.mistake) == ("Anna", "winning", (MISSED_WIN,))
    assert puzzle.answer[0].endswith("/g7")
    assert puzzle.game().state()["tokens"]["t1"]["zone"] is None


def test_any_good_move_solves_it_and_a_wrong_one_gets_a_clue_that_is_not_the_answer(study):
    [puzzle] = study.puzzles
    other_way = next(event for event in puzzle.game().legal() if event.endswith("/g7") and (event,) != puzzle.answer)
    assert mark(puzzle, other_way).verdict == "solved"
    wrong = mark(puzzle, MISSED_WIN)
    assert wrong.verdict == "wrong"
    assert "g7" not in wrong.text
    assert not wrong.lesson or all("g7" not in each.cells[-1:] for each in wrong.lesson.marks if each.kind == "plan")
    assert "g7" in solution(puzzle).text


def test_the_stock_has_several_themes_and_each_answer_is_a_whole_legal_idea():
    assert len({puzzle.theme for puzzle in stock_puzzles()}) >= 5
    assert len({puzzle.id for puzzle in stock_puzzles()}) == len(stock_puzzles())
    for puzzle in stock_puzzles():
        puzzle.game().play_all(puzzle.answer)
        assert is_whole_idea(puzzle.game(), puzzle.answer)
        assert marked(puzzle, puzzle.answer[:1], None).verdict == ("going" if puzzle.answer[1:] else "solved")
        assert marked(puzzle, puzzle.mistake, None).verdict == "wrong"


def test_a_missed_puzzle_comes_back_the_next_day_and_a_solved_one_ever_later(study):
    [puzzle], record = study.puzzles, missed_win("Anna")
    notebook = Notebook().with_studies(record, [study])
    assert (Notebook().lacks(record), notebook.lacks(record)) == (True, False)
    assert notebook.waiting("ANNA", TODAY)[0] == puzzle
    assert puzzle not in notebook.waiting("Marco", TODAY)
    day, gaps = TODAY, []
    for is_unaided in (False, True, True, False):
        notebook = Notebook.read(notebook.with_result("Anna", puzzle, day, is_unaided=is_unaided).saved())
        gaps.append(next(n for n in range(99) if notebook.waiting("Anna", day + timedelta(n))[0] == puzzle))
        day += timedelta(gaps[-1])
    assert gaps == [1, 3, 10, 1]


def test_progress_is_by_decision_and_the_advice_follows_the_last_games():
    games = [game_with("2030-01-01", robbery=3.0), *(game_with(f"2030-02-0{n}", race=0.2) for n in range(1, 6))]
    progress = progress_of(games[::-1], "it")
    assert [game.loss for game in progress.games] == pytest.approx([0.31] + [0.03] * 5)
    assert [(each.title, each.loss) for each in progress.themes] == [
        ("I furti", 0.05),
        ("La corsa", pytest.approx(1 / 60)),
    ]
    assert (progress.work_on, progress_of([]).work_on) == ("race", None)


@pytest.mark.parametrize("saved", [b"", b"{", b'{"version":2}', b"\xff\xfe{\x00}\x00", b'{"meetings":{"":{"a":1}}}'])
def test_a_damaged_notebook_is_named(saved):
    with pytest.raises(NotebookError, match="your games are safe"):
        Notebook.read(saved)


def test_a_notebook_that_an_editor_has_saved_reads_the_same():
    assert Notebook.read(b"\xef\xbb\xbf" + Notebook().saved() + b"\r\n") == Notebook()


def test_orders_after_which_only_the_end_is_legal_are_a_whole_answer():
    def ends_by_itself(puzzle):
        game = puzzle.game()
        game.play_all(puzzle.answer[:-1])
        return game.legal() == ["end"]

    puzzle = next(filter(ends_by_itself, stock_puzzles()))
    assert marked(puzzle, puzzle.answer[:-1], None).verdict == "solved"


def test_the_right_place_with_the_ship_elsewhere_is_told_so():
    puzzle, near_miss = next(
        (puzzle, event)
        for puzzle in stock_puzzles()
        for event in puzzle.game().legal()
        if differ_only_in_the_berth(puzzle.game(), event, puzzle.answer[0])
    )
    assert "That is the right place" in marked(puzzle, [near_miss], None).text
