import pytest

from benchmarks.download import SERVE, first_visit
from benchmarks.rig import running


@pytest.fixture(scope="module")
def compressing(chromium):
    with running(SERVE) as server:
        yield server.url


@pytest.mark.parametrize(
    ("page", "chart", "limit"), [("regression", True, 3.2e6), ("practice", False, 1.5e6)]
)
def test_a_phones_first_visit_fits_the_wifi(chromium, compressing, page, chart, limit):
    received = first_visit(chromium, f"{compressing}/{page}")
    assert any("Plotly" in path for path in received) == chart
    assert received["socket"] > 0
    assert limit / 2 < received.total() < limit, received.most_common(8)
