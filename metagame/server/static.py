"""Static files, served straight from the packages so that there is no collecting step.

ServeStatic wraps the WSGI application, because its Django middleware is asynchronous and would start
an event loop for every page.
"""

import gzip
import shutil
import tempfile
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from servestatic import ServeStatic

MAX_AGE = 600
HTMX = "django_htmx/htmx-2.min.js"


def static_folder(package: str) -> Path:
    return Path(apps.get_app_config(package).path) / "static"


class StaticFiles(ServeStatic):
    def __init__(self, pages: Any) -> None:
        super().__init__(pages, autorefresh=settings.DEBUG, max_age=0 if settings.DEBUG else MAX_AGE)
        ours = [folder for package in settings.GAME_PACKAGES if (folder := static_folder(package)).is_dir()]
        for folder in [*ours, static_folder("django_htmx"), static_folder("drf_spectacular_sidecar")]:
            self.add_files(folder, settings.STATIC_URL)
        if not settings.DEBUG:
            self.compressed = tempfile.TemporaryDirectory(prefix="static-", dir=settings.DATA)
            self.add_files(compress(ours, Path(self.compressed.name)), settings.STATIC_URL)


def compress(folders: list[Path], into: Path) -> Path:
    """Copies of what pages load, each with a .gz beside it. A package's own folder may be read-only."""
    for folder in folders:
        shutil.copytree(folder, into, dirs_exist_ok=True)
    (into / HTMX).parent.mkdir()
    shutil.copy2(static_folder("django_htmx") / HTMX, into / HTMX)
    for path in [path for path in into.rglob("*") if path.is_file()]:
        path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes()))
    return into
