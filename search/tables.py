"""The search's tables for a game's board. This is the one place where the search asks which game it is."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import asdict

from shipadventure.engine._rulebook import Rulebook
from shipadventure.narration.game import Game
from shipadventure.search._tables import BoardTables
from shipadventure.search._workspace import Workspace
from shipadventure.search.conquest._strategy import ConquestBoardTables
from shipadventure.search.network._evaluator import Evaluator
from shipadventure.search.outlook import Outlook
from shipadventure.search.treasure._strategy import TreasureBoardTables
from shipadventure.search.tuning import retuned


@lru_cache(maxsize=4)
def tables_for(rulebook: Rulebook) -> BoardTables:
    return TreasureBoardTables(rulebook) if rulebook.setup.game == "treasure" else ConquestBoardTables(rulebook)


def outlook_for(workspace: Workspace, view: Game) -> Outlook:
    """It needs the narration's odds of fights, which an engine at full skill never loads."""
    from shipadventure.search.conquest.outlook import ConquestOutlook
    from shipadventure.search.treasure.outlook import TreasureOutlook

    return TreasureOutlook(workspace, view) if view.name == "treasure" else ConquestOutlook(workspace, view)


def workspace_for(tables: BoardTables, evaluators: Mapping[str, Evaluator], **constants: float) -> Workspace:
    """With the network and the tuning that suit the board, but for these constants."""
    return Workspace(tables, evaluators[tables.model], asdict(retuned(tables.model, constants)))
