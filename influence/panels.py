from typing import Any

from metagame.games.viewer import Viewer
from metagame.shell.extensions import DESK, panel


@panel(DESK, "influence/desk_grant.html", 10)
def quick_grant(viewer: Viewer) -> dict[str, Any]:
    return {}
