from typing_extensions import disjoint_base

from shipadventure.search._workspace import Workspace

FUNCTIONS: dict[int, tuple[str, str]]

@disjoint_base
class Sampler:
    def watch(self, workspaces: tuple[Workspace, ...]) -> dict[tuple[str, str], int]: ...
    def stop(self) -> None: ...
