"""The search's tables for a game's board. This is the one place where the search asks which game it is."""

from functools import lru_cache

from shipadventure.engine._rulebook import Rulebook
from shipadventure.search._tables import BoardTables
from shipadventure.search.conquest._strategy import ConquestBoardTables
from shipadventure.search.treasure._strategy import TreasureBoardTables


@lru_cache(maxsize=4)
def tables_for(rulebook: Rulebook) -> BoardTables:
    return TreasureBoardTables(rulebook) if rulebook.setup.game == "treasure" else ConquestBoardTables(rulebook)
