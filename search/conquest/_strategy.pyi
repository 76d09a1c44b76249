from typing_extensions import disjoint_base

from shipadventure.engine._rulebook import Rulebook
from shipadventure.search._tables import BoardTables

@disjoint_base
class ConquestBoardTables(BoardTables):
    def __init__(self, rulebook: Rulebook) -> None: ...
