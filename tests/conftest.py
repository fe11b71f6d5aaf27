import os

import pytest


def pytest_collection_modifyitems(items):
    if not os.environ.get("HUSTINGS_MIRROR"):
        for item in items:
            if item.get_closest_marker("mirror"):
                item.add_marker(pytest.mark.skip(reason="set HUSTINGS_MIRROR to run the real-data tests"))
