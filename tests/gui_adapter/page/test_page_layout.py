"""At every kind of question, on three phones and a desktop: all is in view, can be hit, and passes axe-core."""

import pytest
from support.page_tours import AXE, PHONES, TOURS, Inspector


@pytest.mark.skipif(not AXE.exists(), reason="it needs `npm ci`")
@pytest.mark.timeout(900)
@pytest.mark.parametrize("is_phone", [True, False], ids=["phones", "desktop"])
@pytest.mark.parametrize("tour", TOURS)
def test_every_question_fits(shared_server, visit, is_phone, tour):
    player = visit(has_touch=is_phone, is_mobile=is_phone)
    eye = Inspector(player, shared_server, PHONES if is_phone else {"desktop": (1280, 720)}, audited=["small"])
    tour(eye, player)
    assert eye.faults == [], "\n".join(eye.faults)
