"""The search's tables for a game's board. This is the one place where the search asks which game it is."""

from functools import lru_cache

from shipadventure.engine._rulebook import Rulebook
from shipadventure.search._chart import Charts
from shipadventure.search._conquest_strategy import ConquestCharts
from shipadventure.search._treasure_strategy import TreasureCharts


@lru_cache(maxsize=4)
def charts_for(rulebook: Rulebook) -> Charts:
    return TreasureCharts(rulebook) if rulebook.setup.game == "treasure" else ConquestCharts(rulebook)
