from typing_extensions import disjoint_base

from shipadventure.engine._rulebook import Rulebook

@disjoint_base
class BoardTables:
    @property
    def rulebook(self) -> Rulebook: ...
    @property
    def model(self) -> str: ...
