from typing_extensions import disjoint_base

from shipadventure.engine._rulebook import Rulebook
from shipadventure.search._chart import Charts

@disjoint_base
class ConquestCharts(Charts):
    def __init__(self, rulebook: Rulebook) -> None: ...
