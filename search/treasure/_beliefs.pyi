from shipadventure.engine.game import Game
from shipadventure.search._workspace import Workspace

def zone_chances(workspace: Workspace, view: Game) -> dict[str, dict[int, float]]: ...
