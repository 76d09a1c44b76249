"""What a searcher's threads counted."""

from collections import Counter

from shipadventure.search.searcher import Searcher


def work_of(searcher: Searcher) -> Counter[str]:
    """Since its last `new_game`."""
    [team] = searcher._idle
    return sum((Counter(workspace.counts()) for workspace in team.workspaces), Counter[str]())
