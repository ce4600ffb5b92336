from dataclasses import asdict
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier

from core.aggregation import hard_vote, mean, out_of_bag_weights, soft_vote
from core.bootstrap import OUT_OF_BAG_LIMIT, bootstrap, out_of_bag, out_of_bag_chance
from core.candidates import candidates
from core.cases.forest_examples import EXAMPLES
from core.cases.walkthrough import steps, verdict
from core.dataset import bundled
from core.forest import Draws, grow_forest

IRIS = bundled("iris")
LINE = pd.DataFrame({"x": [1, 2, 3, 4, 5, 6]})


def worked(name):
    example = EXAMPLES[name]
    forest = grow_forest(
        example.table.features,
        example.table.target,
        n_trees=3,
        max_features=example.max_features,
        per_tree=example.per_tree,
        draws=example.draws,
        **asdict(example.rules),
    )
    return forest, verdict(forest.trees, pd.DataFrame([example.question], columns=forest.data.names))


def shape(tree):
    return [(node.split, node.value) for node in tree.nodes()]


def test_the_lessons_tree_of_a_forest():
    forest, answer = worked("petals")
    tree = forest.trees[0]
    root, second = tree.root, tree.root.children[1]
    assert list(out_of_bag(tree.rows, 6)) == [3]
    assert (root.threshold, second.threshold) == (1.1, 1.55)
    figures = [root.impurity, second.impurity, root.gain, second.gain]
    assert figures == pytest.approx([1, 0.811, 0.459, 0.311], abs=5e-4)
    assert [node.counts for node in tree.nodes()] == [[3, 3], [2, 0], [1, 3], [1, 1], [0, 2]]
    assert answer.values[0] == (0, 1)
    assert forest.classes[answer.hard.winner] == "1"


def test_sunburn():
    forest, answer = worked("sunburn")
    found = {c.split.categories[0]: c for c in candidates(forest.trees[0])}
    auburn = found["auburn"].working
    assert list(found) == ["black", "auburn", "brown", "no"]
    assert [group.impurity for group in (auburn.parent, *auburn.children)] == [0.5, 0, 0.375]
    assert auburn.gain == Fraction(1, 4)
    assert (found["no"].chosen, found["no"].working.gain) == (True, Fraction(1, 2))
    assert [tree.root.feature for tree in forest.trees] == ["lotion", "hair", "height"]
    assert dict(zip(forest.classes, answer.hard.tally, strict=True)) == {"none": 2, "sunburn": 1}


def test_hard_and_soft_votes_can_disagree():
    _, answer = worked("votes")
    assert (answer.hard.winner, answer.soft.winner) == (1, 0)
    assert answer.soft.tally == pytest.approx([19 / 36, 17 / 36])


def test_regression_averages():
    forest, answer = worked("scores")
    predictions = [value[0] for value in answer.values]
    assert predictions == pytest.approx([8.2, 6.8, 5.5])
    assert answer.mean == pytest.approx(6.83, abs=5e-3) == forest.predict(np.array([[5, 5]]))[0]
    inverse = [1 / marks.error for marks in answer.marks]
    assert answer.weighted_mean == pytest.approx(np.dot(inverse, predictions) / sum(inverse))


def test_a_tied_vote_goes_to_the_first_class():
    for vote in hard_vote([[0, 1], [1, 0]]), soft_vote([[0.1, 0.9], [0.7, 0.3], [0.7, 0.3]]):
        assert (vote.winner, vote.tied) == (0, True)
    forest = grow_forest(LINE, list("BBBAAA"), 2, draws=[Draws((0, 1)), Draws((4, 5))])
    assert set(forest.predict(LINE)) == {"A"}


def test_out_of_bag_weights():
    assert out_of_bag_weights([0.5, 0, None], regression=False) == pytest.approx([1 / 3, 2 / 3, 0])
    assert out_of_bag_weights([1, 3, None], regression=True) == pytest.approx([0.75, 0.25, 0])
    assert out_of_bag_weights([0, 3, 0], regression=True) == pytest.approx([0.5, 0, 0.5])
    assert out_of_bag_weights([1, None], regression=False) is None
    assert out_of_bag_weights([None], regression=True) is None
    assert mean([1, 5], [3, 1]) == 2


def test_the_chance_of_being_out_of_bag():
    assert [out_of_bag_chance(6), OUT_OF_BAG_LIMIT] == pytest.approx([0.335, 0.368], abs=5e-4)
    rng = np.random.default_rng(0)
    missed = np.mean([len(out_of_bag(bootstrap(6, rng), 6)) for _ in range(2000)])
    assert missed / 6 == pytest.approx(0.335, abs=0.01)


def test_out_of_bag_error_counts_only_rows_that_were_left_out():
    forest = grow_forest(LINE, list("AAABBB"), 1, draws=[Draws((1, 1, 2, 3, 4, 4))])
    assert (forest.oob_error, list(forest.oob.rows), forest.oob.right) == (0, [0, 5], 2)
    assert grow_forest(LINE, list("AAABBB"), 1, draws=[Draws(tuple(range(6)))]).oob_error is None


def test_constant_features_are_followed_by_further_draws():
    features = LINE.assign(a=1, b="same", c=1)
    forest = grow_forest(features, list("AAABBB"), 1, draws=[Draws(tuple(range(6)), ((1, 2),))])
    root = forest.trees[0].root
    assert (root.drawn, root.further[-1], root.feature) == ((1, 2), 0, "x")


def test_a_bootstrap_that_misses_a_class_still_scores_it():
    forest = grow_forest(LINE[:5], list("AABCC"), 1, draws=[Draws((0, 1, 3, 4, 4))])
    assert forest.classes == ["A", "B", "C"]
    assert forest.predict_proba(LINE[4:5]).tolist() == [[0, 0, 1]]


def test_features_are_drawn_at_each_node_or_once():
    def draws_in_each_tree(**options):
        trees = grow_forest(IRIS.features, IRIS.target, 5, **options).trees
        return {len({node.drawn for node in tree.nodes() if node.drawn}) for tree in trees}

    assert min(draws_in_each_tree()) > 1
    assert draws_in_each_tree(per_tree=True) == {1}


@given(seed=st.integers(0, 10**6))
def test_a_seed_fixes_the_forest_and_more_trees_keep_the_first(seed):
    two, three = (grow_forest(IRIS.features, IRIS.target, n, seed).trees for n in (2, 3))
    assert list(map(shape, two)) == list(map(shape, three[:2]))
    assert shape(three[0]) != shape(three[1])


@pytest.mark.parametrize(
    "options",
    [{"n_trees": 0}, {"max_features": 0}, {"draws": [Draws((6,))]}, {"draws": [Draws((), ((1,),))]}],
)
def test_impossible_requests_are_refused(options):
    with pytest.raises(ValueError, match=r"at least 1|does not have"):
        grow_forest(LINE, list("AAABBB"), **options)


def test_out_of_bag_error_against_a_slow_count():
    forest = grow_forest(IRIS.features, IRIS.target, 7)
    votes = pd.DataFrame([tree.predict(IRIS.features) for tree in forest.trees])
    wrong = [
        votes[row][unseen].mode()[0] != IRIS.target[row]
        for row in range(len(IRIS))
        if any(unseen := [row not in tree.rows for tree in forest.trees])
    ]
    assert forest.oob_error == pytest.approx(np.mean(wrong))
    assert list(forest.predict(IRIS.features)) == list(votes.mode().iloc[0])


def test_probabilities_are_close_to_scikit_learns():
    train, test = bundled("breast_cancer").hold_out()
    ours = grow_forest(train.features, train.target).predict_proba(test.features)
    theirs = RandomForestClassifier(random_state=0).fit(train.features, train.target)
    assert ours.sum(axis=1) == pytest.approx(1)
    assert abs(ours - theirs.predict_proba(test.features)).mean() < 0.025


def test_sonar(published):
    table = pd.read_csv(published("sonar.csv"), header=None)
    assert 0.12 <= grow_forest(table.iloc[:, :60], table[60]).oob_error <= 0.22


def test_steps_follow_the_growth():
    forest, _ = worked("sunburn")
    stages = [step.stage for step in steps(forest.trees, bootstrapped=True)]
    assert stages[:8] == ["bootstrap", "node", "candidates", "winner", "leaf", "leaf", "grown", "bootstrap"]
    assert stages[-5:] == ["grown", "path", "path", "path", "vote"]


def test_a_verdict_names_unseen_categories():
    forest, _ = worked("sunburn")
    assert verdict(forest.trees, np.array([["red", "tall", "light", "no"]])).unseen == ["hair"]
