from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

PUBLISHED = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def published():
    """The path of a published data file. They belong to their authors, so the project holds no copy."""

    def path(name):
        if not (PUBLISHED / name).exists():
            pytest.skip(f"the published file {name} is not on this machine")
        return PUBLISHED / name

    return path
