import os

import pytest
from filelock import FileLock

from tests.commands import run


def pytest_collection_modifyitems(items):
    if not os.environ.get("HUSTINGS_MIRROR"):
        for item in items:
            if item.get_closest_marker("mirror"):
                item.add_marker(pytest.mark.skip(reason="set HUSTINGS_MIRROR to run the real-data tests"))


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    """The sample as `build-site` makes it, sampler and gates included. Built once for all workers; do not alter it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "sample"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "building.lock"):
        if not (folder / "log.txt").exists():
            environment = {name: value for name, value in os.environ.items() if name != "HUSTINGS_MIRROR"}
            built = run("build_site", cwd=folder, environment=environment)
            (folder / "log.txt").write_text(built.stderr + built.stdout)
    assert (folder / "build/site/index.html").is_file(), (folder / "log.txt").read_text()
    return folder / "build/site"
