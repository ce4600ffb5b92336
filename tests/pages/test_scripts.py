import re

import numpy as np
import pandas as pd
import pytest

from core.cases.point_sets import preset
from core.dataset import Dataset
from ui.lessons.canvas.settings import points


def printed(session, library, capsys):
    """What the exported script prints, and the weights that the page shows."""
    session.at.session_state["settings"]["canvas-library"] = library
    session.at.session_state["canvas-export"] = True
    code = session.run().at.code[0].value
    exec(code, {})
    shown = re.search(r"w₁ (\S+) w₂ (\S+) b (\S+)", session.text).groups()
    return code, capsys.readouterr().out, "w1 = {}, w2 = {}, b = {}".format(*shown)


@pytest.mark.parametrize(
    "query", [{}, {"points": points.encode(preset("overlap")), "rate": 0.05, "steps": 700}]
)
@pytest.mark.parametrize("library", ["NumPy", "PyTorch"])
def test_the_script_prints_the_pages_weights(visit, capsys, library, query):
    if library == "PyTorch":
        pytest.importorskip("torch", reason="PyTorch is too large to be a test requirement")
    _, output, weights = printed(visit("canvas", **query), library, capsys)
    assert weights in output


def test_scikit_learn_says_why_it_differs(visit, capsys):
    code, output, weights = printed(visit("canvas"), "scikit-learn", capsys)
    assert "L2 penalty" in code and "12 / 12" in output and weights not in output


def test_names_from_a_table_stay_text(visit, capsys):
    X = np.random.default_rng(0).normal(size=(60, 2)) * [1, 1000]
    names = ['size 5"', "x'\nprint('run')"]
    target = pd.Series(np.where(np.arange(60) % 3, "=1+1", '"""'), dtype="category")
    session = visit("canvas", Dataset(pd.DataFrame(X, columns=names), target, "=1+1"), data="own")
    _, output, weights = printed(session, "scikit-learn", capsys)
    assert weights in output and "run" not in output
