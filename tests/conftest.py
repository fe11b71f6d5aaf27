import json
import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.commands import ROOT, run, wait_for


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


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address, and its two workers by process id."""
    distributed = pytest.importorskip("distributed")
    contact, processes = tmp_path / "scheduler.json", []

    def start(*arguments):
        shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *shared, "--scheduler-file", str(contact)]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--nthreads", "1", "--no-nanny")
        wait_for(lambda: contact.exists() and contact.read_text().rstrip().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=180)
        yield address, {process.pid: process for process in processes[1:]}
    finally:
        for process in processes:
            process.kill()
            process.wait()
