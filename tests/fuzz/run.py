"""`python -m fuzz.run TARGET [libFuzzer options]`, as `make fuzz` runs it. Corpus and faults go under build/fuzz/."""

import random
import sys
from pathlib import Path

import atheris

# Coverage comes from the Python parsers. The compiled core behind them is watched by the sanitizers.
NO_PARSERS = [
    f"shipadventure.{name}" for name in ("narration", "engine.dealing.areas", "engine.dealing.tiles", "engine.effects")
]
with atheris.instrument_imports(include=["shipadventure"], exclude=NO_PARSERS):
    from fuzz.mutations import mutated
    from fuzz.seeds import seeds
    from fuzz.targets import TARGETS


def main(target, *options):
    corpus = Path("build", "fuzz", target)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(target)):
        (corpus / f"seed-{number}").write_bytes(seed)

    def mutate(data, room, seed):
        chooser = random.Random(seed)
        if chooser.random() < 0.4:
            return atheris.Mutate(data, room)
        # The corpus fills with refused inputs, whose changes are mostly refused too.
        return mutated(target, data if chooser.random() < 0.5 else chooser.choice(seeds(target)), chooser)[:room]

    longest = 4096 + 2 * max(map(len, seeds(target)))
    settings = [
        f"-artifact_prefix={corpus}-",
        f"-max_len={longest}",
        "-timeout=60",
        "-verbosity=0",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *settings, *options], TARGETS[target], custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
