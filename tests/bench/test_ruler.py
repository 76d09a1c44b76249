from itertools import count
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from shipadventure import Game
from shipadventure.bench.play.ruler import labelling
from shipadventure.bench.play.ruler.labelling import extend, make_label
from shipadventure.bench.play.ruler.labels import Kind, LabelError, Sibling, kinds_in, read_labels, ruler_boards
from shipadventure.bench.play.ruler.report import root_mean, root_mean_change
from shipadventure.bench.play.ruler.scoring import best_value, results_of, squared_error
from shipadventure.training import curriculum

TREASURE = Kind("treasure")


@pytest.fixture(scope="module")
def label():
    return next(each for number in count() if len((each := make_label(TREASURE, number)).siblings) > 1)


@pytest.mark.parametrize("game", ["treasure", "conquest"])
def test_the_built_in_labels_have_legal_siblings_on_common_dice(game):
    labels = read_labels(Kind(game).path())
    assert [each.number for each in labels] == list(range(len(labels)))
    for each in labels[::20]:
        view = Game.from_position(each.position)
        assert (view.name, len(view.seats), view.history(view.turn)) == (game, 2, each.position)
        assert view.board in ruler_boards()
        for sibling in each.siblings:
            view.copy().play_all(sibling.events)
    assert len({len(sibling.points) for each in labels for sibling in each.siblings}) == 1


def test_each_label_has_a_board_of_its_own_from_deals_that_training_never_draws():
    assert len(ruler_boards()) == sum(len(read_labels(kind.path())) for kind in kinds_in())
    assert labelling.DEALS.stop <= curriculum.DEALS.start


def test_an_error_and_its_interval_leave_out_the_noise_of_the_labels():
    lots, covered, changes = np.random.default_rng(1), [], []
    for _ in range(100):
        labels, misses = lots.normal(0, 0.2, (200, 8)), lots.normal(0, 0.07, 200)
        full, less = ([squared_error(*each) for each in zip(k * misses, labels, strict=True)] for k in (1, 0.9))
        found = root_mean(full)
        covered.append(abs(found.mean - 0.07) < found.error)
        changes.append(root_mean_change(less, full))
    assert 0.88 < fmean(covered) < 1
    assert fmean(abs(each.mean + 0.007) < each.error for each in changes) > 0.88
    assert fmean(each.error for each in changes) < found.error / 4


def test_the_best_sibling_is_found_and_luck_does_not_flatter_it():
    lots = np.random.default_rng(1)
    alike, one_better = (
        fmean(best_value(lots.normal(truths, 0.15, (32, 4)).T) for _ in range(1000))
        for truths in ([0.5] * 4, [0.5, 0.5, 0.7, 0.5])
    )
    assert (alike, one_better) == pytest.approx((0.5, 0.7), abs=0.004)


def test_a_move_that_a_label_lacks_is_rolled_out_on_its_dice(label):
    *kept, dropped = label.siblings
    stored, is_new = results_of((label, dropped.events))
    assert (100 * stored == pytest.approx(dropped.points), is_new) == (True, False)
    again, is_new = results_of((replace(label, siblings=kept), dropped.events))
    assert (again == pytest.approx(stored), is_new) == (True, True)


def test_a_new_move_keeps_its_gap_in_a_label_that_another_engine_made(label):
    first, dropped = label.siblings[0], label.siblings[-1]
    rosier = replace(label, siblings=[Sibling(first.events, [points + 7 for points in first.points])])
    assert 100 * results_of((rosier, dropped.events))[0] == pytest.approx(np.add(dropped.points, 7))


def test_labelling_keeps_what_it_had_done_when_stopped_and_appends_to_it(tmp_path):
    def stopped(labels, *_):
        yield next(labels)
        raise KeyboardInterrupt

    kind = Kind("treasure", seats=3)
    with pytest.raises(KeyboardInterrupt):
        extend(path := kind.path(tmp_path), kind, 5, watched=stopped)
    before = path.read_bytes()
    assert extend(path, kind, 2) == 2
    assert path.read_bytes().startswith(before)
    seats = {each.number: len(Game.from_position(each.position).seats) for each in read_labels(path)}
    assert seats == {0: 3, 1: 3}


def test_labelling_leaves_a_damaged_file_alone(tmp_path):
    (path := TREASURE.path(tmp_path)).write_bytes(b"plain text")
    with pytest.raises(LabelError, match="cannot read the labels in"):
        extend(path, TREASURE, 1)
    assert path.read_bytes() == b"plain text"
