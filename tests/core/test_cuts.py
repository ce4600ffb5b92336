import numpy as np
import pandas as pd
import pytest

from core.candidates import candidates
from core.cases import cuts
from core.cases.forest_examples import EXAMPLES
from core.cases.rare_class import vote_spread
from core.tree import grow_tree


def random_tree(seed, kinds, **rules):
    rng = np.random.default_rng(seed)
    n = (12, 50)[seed % 2]
    columns = [rng.integers(0, 30, n) / 10 if kind == "n" else rng.choice(list("abcd"), n) for kind in kinds]
    features = pd.DataFrame({f"x{j}": column for j, column in enumerate(columns)})
    return grow_tree(features, rng.integers(0, 3, n), **rules)


def inside(region, place):
    return all(any(low < at < high for low, high in spans) for spans, at in zip(region, place, strict=True))


@pytest.mark.parametrize("kinds", ["n", "c", "nn", "nc", "cn", "cc"])
@pytest.mark.parametrize("rules", [{}, {"multiway": True}, {"criterion": "mse"}])
@pytest.mark.parametrize("seed", range(2))
def test_a_row_is_drawn_in_the_regions_of_the_nodes_that_it_reaches(kinds, rules, seed):
    tree = random_tree(seed, kinds, max_depth=3, **rules)
    plane = cuts.Plane(tree.data, cuts.features_to_show(tree, []))
    parts = cuts.partition(plane, tree, tree.nodes(), [])
    assert parts.complete
    for node in tree.nodes():
        found = [row for row, place in enumerate(plane.places().T) if inside(parts.regions[node], place)]
        assert found == tree.rows_at(node).tolist()
        assert bool(parts.borders.get(node)) == bool(node.split)


def test_the_cuts_of_the_six_flowers():
    table = EXAMPLES["flowers"].table
    tree = grow_tree(table.features, table.target, max_depth=2)
    plane = cuts.Plane(tree.data, cuts.features_to_show(tree, []))
    borders = cuts.partition(plane, tree, tree.nodes(), []).borders
    assert [line[0][0] for lines in borders.values() for line in lines] == [1.1, 1.5]
    assert not cuts.partition(plane, tree, [], []).borders


def test_the_node_in_hand_is_always_on_the_plane():
    tree = random_tree(1, "nncnn")
    for node in tree.nodes():
        path = tree.lineage(node)
        plane = cuts.Plane(tree.data, cuts.features_to_show(tree, path))
        parts = cuts.partition(plane, tree, tree.nodes(), path)
        assert all(inside(parts.regions[node], place) for place in plane.places().T[tree.rows_at(node)])
        assert (node in parts.borders) == bool(node.split) and not parts.complete


@pytest.mark.parametrize("criterion", ["gini", "entropy", "mse"])
@pytest.mark.parametrize("seed", range(2))
def test_the_best_cut_can_be_found_by_hand_and_none_beats_it(criterion, seed):
    tree = random_tree(seed, "ncn", criterion=criterion, max_depth=2)
    for node in (node for node in tree.nodes() if node.split):
        for feature in cuts.features_to_try(tree, node):
            trials = cuts.Trials(tree, node, feature)
            best = max(c.split.gain for c in candidates(tree, node) if c.split.column == feature)
            assert trials.opening in trials.stops() and len(trials.stops()) <= 70
            assert max(trials.working(cut).gain for cut in trials.stops()) == pytest.approx(best)


@pytest.mark.parametrize("values", [(1.0, np.nextafter(1, 2)), (-1e99, 1e99), (1e-90, 3e-90)])
def test_extreme_numbers_have_cuts(values):
    tree = grow_tree(pd.DataFrame({"x": values}), [0, 1])
    trials = cuts.Trials(tree, tree.root, 0)
    assert {trials.working(cut).gain for cut in trials.stops()} == {0.5}


def test_a_histogram_counts_every_row():
    tree = random_tree(1, "n")
    bars = cuts.Distribution(tree.data, tree.rows, 0).bars()
    heights = np.bincount([k for k, *_ in bars], [height for *_, height in bars])
    assert heights / heights.sum() == pytest.approx(tree.root.value)


def test_soft_votes_on_the_rare_class_vary_less():
    spread = vote_spread()
    assert np.std(spread.soft) < 0.7 * np.std(spread.hard)
