"""The package runs from a wheel, away from this folder."""

import subprocess
import sys
import zipfile
from urllib.request import Request, urlopen

from tests.whole.sites import ROOT, environment, site

# The clone is on the path too, as an editable install, and must not fill in for what the wheel lacks.
RUN = (
    "import sys; sys.path[:] = [{folder!r}] + [p for p in sys.path if p != {root!r}]; "
    "import metagame.cli as c; c.main()"
)


def test_the_demo_runs_from_the_wheel_in_russian(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    folder = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    assert "metagame = metagame.cli:main" in next(folder.glob("*.dist-info/entry_points.txt")).read_text()

    program = [sys.executable, "-c", RUN.format(folder=str(folder), root=str(ROOT))]
    with site(environment(tmp_path, LANG="ru_RU.UTF-8"), "demo", program=program, cwd=tmp_path) as served:

        def get(path):
            with urlopen(Request(served.address + path, headers={"Accept-Language": "ru"})) as reply:
                return reply.read().decode()

        assert "Близкое будущее" in get("/")
        assert "Метаигра" in get("/")
        assert "--night" in get("/static/metagame/base.css")
        assert "land" in get("/static/economy/world.svg")
