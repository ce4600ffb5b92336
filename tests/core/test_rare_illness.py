from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest
from pytest import approx

from core.cases.rare_illness import population, score_held_out, thresholds_for
from core.dataset import bundled
from core.metrics import roc_auc


@pytest.mark.parametrize("quality", [0, 1, 2, 4])
def test_quality_sets_the_area_of_two_bell_curves(quality):
    people = population(40, quality)
    assert people.y.sum() == 40
    assert roc_auc(people.y, people.scores) == approx(NormalDist().cdf(quality / 2**0.5), abs=0.01)


def test_nothing_is_learned_from_held_out_rows():
    data = bundled("breast_cancer").complete(["mean_radius", "mean_texture"])
    spoilt = data.features.copy()
    spoilt.loc[data.hold_out()[1].features.index[0]] = 1e6
    before, after = score_held_out(data).scores, score_held_out(replace(data, features=spoilt)).scores
    assert len(before) == 171
    assert before[0] != after[0] and before[1:] == approx(after[1:])


@pytest.mark.parametrize("scores", [[0.2, 0.9], [0.0, 1.0], [-0.0004, 1.0004], [-3.0, 7.0]])
def test_the_ends_of_the_slider_flag_everybody_and_nobody(scores):
    stops = thresholds_for(np.array(scores), [i / 100 for i in range(101)])
    assert stops == sorted(set(stops)) and stops[0] <= min(scores) and stops[-1] > max(scores)
