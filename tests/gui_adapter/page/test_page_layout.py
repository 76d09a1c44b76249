"""At every kind of question, on three phones: all is in view, can be hit, and passes axe-core.

test_page_languages.py makes the same tour in Italian, and on a desktop.
"""

import pytest
from support.page_inspector import AXE, PHONES, Inspector
from support.page_tours import tour

pytestmark = pytest.mark.long


@pytest.mark.skipif(not AXE.exists(), reason="it needs `npm ci`")
@pytest.mark.timeout(900)
def test_every_question_fits(shared_server, visit):
    eye = Inspector(visit(has_touch=True, is_mobile=True), shared_server, PHONES, audited=["small"])
    tour(eye)
    assert eye.faults == [], "\n".join(eye.faults)
