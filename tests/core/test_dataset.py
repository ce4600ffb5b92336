import numpy as np
import pandas as pd

from core.dataset import Dataset, bundled


def rare(n=5000):
    target = pd.Series(["ill"] * 3 + ["well"] * (n - 3), dtype="category")
    return Dataset(pd.DataFrame({"x": np.arange(n, dtype=float)}), target, "ill")


def test_malignant_is_the_positive_class():
    cancer = bundled("breast_cancer")
    assert (cancer.y.sum(), len(cancer)) == (212, 569)


def test_rows_are_dropped_only_for_the_columns_in_use():
    penguins = bundled("penguins")
    assert len(penguins.complete(penguins.numeric)) == 342
    assert penguins.complete(["sex"]).dropped == 11


def test_a_sample_is_seeded_and_keeps_the_rare_class():
    sample = rare().sample(100)
    assert (sample.y.sum(), sample.sampled_from) == (3, 5000)
    assert sample.features.equals(rare().sample(100).features)
    assert not sample.features.equals(rare().sample(100, seed=1).features)


def test_held_out_rows_are_apart_and_both_parts_have_both_classes():
    train, test = rare().hold_out()
    assert sorted([*train.features.x, *test.features.x]) == list(range(5000))
    assert (train.y.sum(), test.y.sum()) == (2, 1)
