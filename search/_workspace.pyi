from collections.abc import Mapping

from typing_extensions import disjoint_base

from shipadventure.search._tables import BoardTables
from shipadventure.search.network._evaluator import Evaluator

@disjoint_base
class Workspace:
    def __init__(
        self,
        board_tables: BoardTables,
        evaluator: Evaluator,
        tuning: Mapping[str, float],
        leader: Workspace | None = None,
    ) -> None: ...
    def counts(self) -> dict[str, int]: ...
