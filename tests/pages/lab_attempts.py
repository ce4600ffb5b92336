"""What students might write in the labs' blanks."""

# By blank: a mistake's name, and the edit of the solution that makes it. An edit from None is a whole body.
MISTAKES = {
    "sigmoid": [
        ("exponent_sign", None, "return 1 / (1 + np.exp(z))"),
        ("no_brackets", None, "return 1 / 1 + np.exp(-z)"),
        ("overflow", None, "return np.exp(z) / (1 + np.exp(z))"),
        ("overflow", None, "import math; return [1 / (1 + math.exp(-x)) for x in z]"),
    ],
    "cross_entropy": [
        ("loss_summed", "np.mean", "np.sum"),
        ("loss_of_each_row", "np.mean", ""),
        ("negative_loss", "np.mean", "-np.mean"),
        ("log_ten", "np.log", "np.log10"),
        ("log_two", "np.log", "np.log2"),
        ("large_epsilon", "1e-7", "1e-3"),
        ("large_epsilon", None, "return -np.log(np.where(y, p, 1 - p) + 1e-4).mean()"),
        ("sure_rows_skipped", None, "return -np.log(np.where(y, p, 1 - p)[p % 1 > 0]).sum() / len(y)"),
        ("log_zero", "1e-7", "1e-20"),
        ("log_zero", None, "return -np.log(np.where(y, p, 1 - p)).mean()"),
        ("other_label", "np.clip(p,", "np.clip(1 - p,"),
        ("one_term", " - (1 - y) * np.log(1 - p)", ""),
        ("log_zero", "np.clip(p, 1e-7, 1 - 1e-7)", "p"),
    ],
    "gradient": [
        ("summed", "/ len(y), error.mean()", ", error.sum()"),
        ("summed", "/ len(y)", ""),
        ("gradient_sign", "sigmoid(X @ w + b) - y", "y - sigmoid(X @ w + b)"),
        ("no_bias", " + b)", ")"),
        ("logit_is_probability", "sigmoid", ""),
        ("other_gradient", "sigmoid(X @ w + b) - y", "2 * ((p := sigmoid(X @ w + b)) - y) * p * (1 - p)"),
    ],
    "train": [
        ("added", "- rate", "+ rate"),
        ("no_rate", "rate * ", ""),
        ("summed", "rate * ", "rate * len(y) * "),
        ("bias_stays", "b - rate * db", "b"),
        ("gradient_once", "gradient(X, y, w, b)", "gradient(X, y, 0 * w, 0)"),
        ("step_count", "range(steps)", "range(1, steps)"),
        ("step_count", "    return", "        return"),
    ],
    "softmax": [
        ("logits_over_sum", "np.exp(z - z.max())", "z"),
        ("sigmoid_for_softmax", None, "return sigmoid(z)"),
        ("not_shared_out", " / exps.sum()", ""),
        ("softmax_overflow", " - z.max()", ""),
        ("softmax_overflow", "z.max()", "z.min()"),
    ],
    "precision_recall": [
        ("swapped", "return precision, recall", "return recall, precision"),
        ("threshold_ignored", ">= threshold", ">= 0.5"),
        ("strict_threshold", ">=", ">"),
        (
            "both_undefined",
            "precision, recall",
            "(None, None) if None in (precision, recall) else (precision, recall)",
        ),
        ("zero_over_zero", "None", "0"),
        (
            "zero_over_zero",
            "tp / predicted.sum() if predicted.any() else None",
            "int(tp) / sum(predicted.tolist())",
        ),
    ],
    "gini": [
        ("no_one_minus", "1 - ", ""),
        ("counts_for_shares", " / len(y)", ""),
        ("entropy_for_gini", "1 - shares @ shares", "-shares @ np.log2(shares)"),
        ("two_classes", None, "return 1 - y.mean() ** 2 - (1 - y.mean()) ** 2"),
        ("two_classes", None, "return 1 - np.mean(y == 0) ** 2 - np.mean(y == 1) ** 2"),
    ],
    "gain": [
        ("not_weighted", None, "return gini(np.r_[left, right]) - (gini(left) + gini(right)) / 2"),
        ("not_weighted", None, "return gini(np.r_[left, right]) - gini(left) - gini(right)"),
        ("impurity_for_gain", "gini(parent) - ", ""),
        ("shares_swapped", "len(left) * gini(left) + len(right)", "len(right) * gini(left) + len(left)"),
        ("sides_added", "np.concatenate([left, right])", "left + right"),
        ("sides_added", "gini(parent)", "gini(left + right)"),
        ("gain_sign", "gini(parent) - ", "-gini(parent) + "),
    ],
    "best_split": [
        ("not_midpoint", "(values[:-1] + values[1:]) / 2", "values[:-1]"),
        ("lowest_gain", "= gain(", "= -gain("),
        ("first_feature", "X.T", "X.T[:1]"),
        ("first_split", "best, highest = (feature, threshold), found", "return feature, threshold"),
        ("last_split", "best, highest = (feature, threshold), found", "best = feature, threshold"),
        ("not_sorted", "np.unique(column)", "np.array(list(dict.fromkeys(column)))"),
        ("zero_gain", "None, -1", "None, 0"),
        ("nothing_to_cut", "None, -1", "(0, 0), -1"),
        ("not_weighted", "gain(y[column <= threshold], y", "1 - gini(y[column <= threshold]) - gini(y"),
    ],
    "grow": [
        ("sides_swapped", "<= threshold", "> threshold"),
        ("too_deep", "depth - 1", "depth"),
        ("too_deep", "depth == 0", "depth < 0"),
        ("too_shallow", "depth == 0", "depth <= 1"),
        ("pure_node_split", " or len(set(y)) == 1", ""),
        ("leaf_not_majority", "np.bincount(y).argmax()", "y[0]"),
        ("leaf_not_majority", "np.bincount(y).argmax()", "round(y.mean())"),
        (
            "zero_gain",
            "split is None",
            "split is None or gain(y[(m := X[:, split[0]] <= split[1])], y[~m]) == 0",
        ),
        ("no_split_no_leaf", "split is None", "depth == 0 or len(set(y)) == 1"),
    ],
    "bootstrap": [
        ("no_replacement", "True", "False"),
        ("no_replacement", None, "return rng.permutation(n)"),
        ("sample_size", None, "return np.unique(rng.choice(n, n))"),
        ("no_such_row", None, "return rng.integers(1, n + 1, n)"),
        ("row_never_drawn", None, "return rng.integers(0, n - 1, n)"),
        ("draws_linked", None, "return [rng.integers(n)] * n"),
        ("uneven_chances", None, "return np.round(rng.random(n) * (n - 1)).astype(int)"),
        ("not_random", "rng.choice", "np.random.default_rng(7).choice"),
        ("not_positions", None, "return rng.uniform(0, n, n)"),
    ],
    "vote": [
        ("votes_averaged", None, "return answers.mean()"),
        ("votes_averaged", None, "return round(answers.mean())"),
        ("votes_for_class", "argmax", "max"),
        ("place_for_class", None, "return np.unique(answers, return_counts=True)[1].argmax()"),
    ],
    "split": [
        ("not_positions", "np.array(test)", "y == 1.5"),
        ("not_positions", "np.array(test)", "set(test)"),
        ("not_positions", "np.array(test)", "np.append([], test)"),
        (
            "labels_for_positions",
            "np.setdiff1d(np.arange(len(y)), test), np.array(test)",
            "np.delete(y, test), y[test]",
        ),
        ("test_size", "round(", "int("),
        ("test_size", "round(share * len(rows))", "int(np.ceil(share * len(rows)))"),
        ("rows_in_both", "np.setdiff1d(np.arange(len(y)), test)", "np.arange(len(y))"),
        ("rows_lost", "np.arange(len(y))", "np.arange(1, len(y))"),
        ("sets_swapped", "round(share *", "round((1 - share) *"),
        ("test_size", "share * len(rows)", "share * len(y)"),
        ("not_random", "rng.permutation", ""),
        ("not_stratified", None, "return np.split(rng.permutation(len(y)), [round((1 - share) * len(y))])"),
    ],
    "standardise": [
        (
            "test_row_in_scale",
            "train.mean(axis=0), train.",
            "(both := np.r_[train, test]).mean(axis=0), both.",
        ),
        ("own_scale", "(test - mean) / spread", "(test - test.mean(axis=0)) / test.std(axis=0)"),
        ("test_not_scaled", "(test - mean) / spread", "test"),
        ("scale_from_test", "train.", "test."),
        ("variance_for_spread", ".std", ".var"),
        ("n_minus_one", "std(axis=0", "std(axis=0, ddof=1"),
        ("not_centred", " - mean", ""),
        ("one_scale", "axis=0", ""),
        ("constant_column", "np.where(spread == 0, 1, spread)", "spread"),
    ],
    "cross_validate": [
        ("fold_in_training", "X[others], y[others]", "X, y"),
        ("accuracy_for_error", "!=", "=="),
        ("errors_counted", "np.mean", "np.sum"),
        ("trained_on_fold", "others = np", "others, fold = fold, np"),
        ("learner_ignored", "learner(", "nearest("),
        ("mean_of_folds", "return errors", "return np.mean(errors)"),
    ],
    "probabilities": [
        ("not_scaled", "StandardScaler(), ", ""),
        ("other_column", "[:, 1]", "[:, 0]"),
        ("other_column", "[:, 1]", ""),
        ("classes_for_probabilities", "predict_proba(X_new)[:, 1]", "predict(X_new)"),
        *(
            (name, None, f"s = {scale}; return LogisticRegression().fit(s.transform(X_train), y_train){ask}")
            for name, scale, new in [
                ("test_row_in_scale", "StandardScaler().fit(np.r_[X_train, X_new])", "s.transform(X_new)"),
                ("own_scale", "StandardScaler().fit(X_train)", "s.fit_transform(X_new)"),
                ("test_not_scaled", "StandardScaler().fit(X_train)", "X_new"),
            ]
            for ask in [f".predict_proba({new})[:, 1]"]
        ),
    ],
}

# Edits whose first wrong result is, by coincidence, that of a mistake which they do not make
LOOKALIKES = [
    ("gradient", "len(y), error.mean()", "X.shape[1], error.sum() / X.shape[1]"),
    ("precision_recall", "predicted & actual", "predicted == 1 & y"),
    ("precision_recall", "if predicted.any()", "if tp"),
    ("gini", None, "return 1 - sum(np.mean(y == k) ** 2 for k in range(len(set(y))))"),
    ("gini", None, "return 1 - sum(np.mean(y == k) ** 2 for k in (0, 1, 2))"),
    ("vote", None, "return int(np.median(answers))"),
]

# Loops and lists, the last of tied answers, other names and other random calls
OTHER_STYLES = """
import math, random, statistics
from collections import Counter


def sigmoid(logits):
    return [1 / (1 + math.exp(-z)) if z >= 0 else math.exp(z) / (1 + math.exp(z)) for z in logits]


def cross_entropy(p, y):
    return sum(-math.log(max(1e-15, a if b else 1 - a)) for a, b in zip(p, y)) / len(y)


def gradient(X, y, w, b):
    p = sigmoid([sum(a * c for a, c in zip(row, w)) + b for row in X])
    errors = [a - c for a, c in zip(p, y)]
    dw = [sum(e * row[j] for e, row in zip(errors, X)) / len(y) for j in range(len(w))]
    return dw, sum(errors) / len(y)


def train(X, y, rate, steps):
    w, b = [0] * len(X[0]), 0
    while steps:
        dw, db = gradient(X, y, w, b)
        w, b, steps = [a - rate * c for a, c in zip(w, dw)], b - rate * db, steps - 1
    return [w, b]


def softmax(z):
    return tuple(round(math.exp(a - np.logaddexp.reduce(z)), 4) for a in z)


def precision_recall(y, scores, threshold):
    seen = Counter((label, bool(score >= threshold)) for label, score in zip(y, scores))
    tp, fp, fn = seen[1, True], seen[0, True], seen[1, False]
    return [tp / (tp + other) if tp + other else math.nan for other in (fp, fn)]


def gini(y):
    return sum(n / len(y) * (1 - n / len(y)) for n in Counter(list(y)).values())


def gain(left, right):
    both = list(left) + list(right)
    return gini(both) - sum(len(side) / len(both) * gini(side) for side in (left, right))


def best_split(X, y):
    found = []
    for j in range(len(X[0])):
        values = sorted({row[j] for row in X})
        for low, high in zip(values, values[1:]):
            sides = [[label for row, label in zip(X, y) if (row[j] <= low) == go] for go in (True, False)]
            found.append((round(gain(*sides), 9), j, (low + high) / 2))
    return list(max(found)[1:]) if found else None


def vote(answers):
    return max(Counter(list(answers)).items(), key=lambda item: item[::-1])[0]


def grow(X, y, depth):
    if depth < 1 or gini(y) == 0 or not (cut := best_split(X, y)):
        return max(statistics.multimode(y))
    tree = {"rows": len(y), "feature": cut[0], "threshold": cut[1]}
    for side, go in [("right", False), ("left", True)]:
        rows = [i for i in range(len(y)) if (X[i][cut[0]] <= cut[1]) == go]
        tree[side] = grow([X[i] for i in rows], [y[i] for i in rows], depth - 1)
    return tree


def bootstrap(n, rng):
    return sorted(random.Random(rng.random()).choices(range(n), k=n))


def split(y, share, rng):
    from sklearn.model_selection import train_test_split

    return train_test_split(list(range(len(y))), test_size=share, stratify=y, random_state=rng.integers(999))


def standardise(train, test):
    scales = [(statistics.fmean(column), statistics.pstdev(column) or 1) for column in train.T.tolist()]
    return [[[(x - m) / s for x, (m, s) in zip(row, scales)] for row in rows] for rows in (train, test)]


def cross_validate(learner, X, y, folds):
    for k, fold in enumerate(folds):
        rest = [row for j, other in enumerate(folds) if j != k for row in other]
        answers = learner([X[i] for i in rest], [y[i] for i in rest], [X[i] for i in fold])
        errors = [*(errors if k else []), sum(a != y[i] for a, i in zip(answers, fold)) / len(fold)]
    return tuple(errors)


def probabilities(X_train, y_train, X_new):
    scaler = StandardScaler()
    model = LogisticRegression(solver="newton-cg").fit(scaler.fit_transform(X_train), y_train)
    return [1 - row[0] for row in model.predict_proba(scaler.transform(X_new))]
"""
