import importlib
import sys

import pytest

from shipadventure import MissingExtraError


@pytest.mark.parametrize(
    ("module", "library"),
    [
        ("interop.openspiel", "pyspiel"),
        ("interop.pettingzoo", "pettingzoo"),
        ("interop.pettingzoo", "gymnasium"),
        ("bench.peers.bots", "pyspiel"),
    ],
)
def test_the_error_names_the_extra(monkeypatch, module, library):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"shipadventure.{module}", raising=False)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[rl\]"'):
        importlib.import_module(f"shipadventure.{module}")
