"""The parts of each lesson's lab."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    """Its words are under `part.<name>`, and those of a blank under `blank.<name>`."""

    name: str
    step: str  # of the course, whose picture ends it
    blanks: tuple[str, ...]
    also_needs: tuple[str, ...] = ()  # earlier blanks that its picture calls


PARTS = {
    "logistic": (
        Part("sigmoid", "sigmoid", ("sigmoid",)),
        Part("loss", "ladder", ("cross_entropy",)),
        Part("gradient", "one-step", ("gradient",)),
        Part("train", "many-steps", ("train",)),
        Part("softmax", "subtract-max", ("softmax",)),
        Part("metrics", "trade-off", ("precision_recall",)),
    ),
    "forest": (
        Part("gini", "tree-gini", ("gini",)),
        Part("split", "tree-candidates", ("gain", "best_split")),
        Part("tree", "tree-new-flower", ("grow",)),
        Part("bootstrap", "many-chance", ("bootstrap",)),
        Part("vote", "many-ensemble", ("vote",), ("grow", "bootstrap")),
    ),
    "applied": (
        Part("sets", "applied-split", ("split",)),
        Part("scale", "applied-standardise", ("standardise",)),
        Part("folds", "applied-folds", ("cross_validate",), ("standardise",)),
        Part("models", "applied-compare", ("probabilities",), ("cross_validate",)),
    ),
}

# For each mistake that a lab's homework names, the step of the course that clears it up
CLEARED_BY = {
    "weight-gradient": ("summed",),
    "gradient": ("gradient_sign",),
    "one-step": ("added", "no_rate"),
    "mean-loss": ("loss_summed",),
    "cross-entropy": ("negative_loss", "log_ten", "log_two"),
    "precision": ("swapped",),
    "scores": ("threshold_ignored",),
    "tree-weights": ("not_weighted",),
    "tree-gain": ("impurity_for_gain",),
    "many-left-out": ("in_bag", "whole_table"),
    "weak-error": ("accuracy_for_error",),
    "applied-standardise": (
        *("test_row_in_scale", "own_scale", "test_not_scaled", "one_scale"),
        *("variance_for_spread", "n_minus_one", "not_centred"),
    ),
    "applied-folds": ("fold_in_training", "validation_for_test"),
}
