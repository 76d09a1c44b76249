from shipadventure.engine._rulebook import Rulebook
from shipadventure.search._tables import BoardTables

class TreasureBoardTables(BoardTables):
    def __init__(self, rulebook: Rulebook) -> None: ...
