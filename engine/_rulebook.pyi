from typing_extensions import disjoint_base

from shipadventure.engine.board import Board
from shipadventure.engine.components import Components
from shipadventure.engine.setup_line import Setup

@disjoint_base
class Rulebook:
    def __init__(self, setup: Setup, components: Components) -> None: ...
    @property
    def setup(self) -> Setup: ...
    @property
    def board(self) -> Board: ...
    @property
    def components(self) -> Components: ...
