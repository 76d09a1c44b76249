from shipadventure.engine._position import Position
from shipadventure.engine.state_object import Result

def random_result(position: Position, seed: int) -> Result: ...
