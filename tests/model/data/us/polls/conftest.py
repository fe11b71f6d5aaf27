import pytest

from tests.made_up.us_polls import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    made = Desk(tmp_path)
    monkeypatch.setenv("HUSTINGS_MIRROR", str(made.mirror))
    monkeypatch.setenv("HUSTINGS_CACHE", str(tmp_path / "cache"))
    return made
