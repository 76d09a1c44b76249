"""The fuzz targets without the fuzzer. `make test-sanitize` runs this folder under the sanitizers."""

import random

import pytest
from fuzz.mutations import mutated
from fuzz.seeds import seeds
from fuzz.targets import TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_seeds_and_some_changes_to_them(target):
    chooser = random.Random(target)
    for seed in seeds(target):
        TARGETS[target](seed)
        TARGETS[target](mutated(target, seed, chooser))
