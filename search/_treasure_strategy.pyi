from shipadventure.engine._rulebook import Rulebook
from shipadventure.search._chart import Charts

class TreasureCharts(Charts):
    def __init__(self, rulebook: Rulebook) -> None: ...
