from typing_extensions import disjoint_base

@disjoint_base
class Notation:
    def __init__(self, side: int, cards: tuple[str, ...]) -> None: ...
