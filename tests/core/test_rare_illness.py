from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest
from pytest import approx

from core.cases.rare_illness import distributions, population, score_held_out
from core.dataset import bundled
from core.metrics import roc_auc


@pytest.mark.parametrize("quality", [0, 1, 2, 4])
def test_quality_sets_the_area_of_two_bell_curves(quality):
    people = population(40, quality)
    assert people.y.sum() == 40
    assert roc_auc(people.y, people.scores) == approx(NormalDist().cdf(quality / 2**0.5), abs=0.01)
    assert np.sum(distributions(people, np.linspace(0, 1, 11)), axis=1) == approx([1, 1])


def test_nothing_is_learned_from_held_out_rows():
    data = bundled("breast_cancer").complete(["mean_radius", "mean_texture"])
    spoilt = data.features.copy()
    spoilt.loc[data.hold_out()[1].features.index[0]] = 1e6
    before, after = score_held_out(data).scores, score_held_out(replace(data, features=spoilt)).scores
    assert len(before) == 171
    assert before[0] != after[0] and before[1:] == approx(after[1:])
