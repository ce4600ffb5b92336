"""Our forest beside single-threaded scikit-learn: `python -m benchmarks.forest`.

Each figure is the least process CPU time of several runs, with the two sides taking turns.
"""

import time
from collections.abc import Callable

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from threadpoolctl import threadpool_limits

from core.dataset import bundled
from core.forest import grow_forest

TREES = 100
Job = Callable[[], object]


def race(first: Job, second: Job, runs: int) -> tuple[float, float]:
    times = np.empty((runs, 2))
    for run in range(runs):
        for side, job in enumerate((first, second)):
            start = time.process_time()
            job()
            times[run, side] = time.process_time() - start
    return times[:, 0].min(), times[:, 1].min()


def synthetic(rows: int, features: int = 20, informative: int = 10) -> tuple[pd.DataFrame, pd.Series]:
    X, y = make_classification(rows, features, n_informative=informative, n_redundant=0, random_state=0)
    return pd.DataFrame(X).add_prefix("x"), pd.Series(y)


def theirs(features: pd.DataFrame, target: pd.Series) -> RandomForestClassifier:
    return RandomForestClassifier(TREES, random_state=0, n_jobs=1).fit(features, target)


def growing(features: pd.DataFrame, target: pd.Series, runs: int) -> tuple[float, float]:
    return race(lambda: grow_forest(features, target, TREES), lambda: theirs(features, target), runs)


def predicting(features: pd.DataFrame, target: pd.Series) -> tuple[float, float]:
    axes = [np.linspace(column.min(), column.max(), 100) for _, column in features.items()]
    grid = pd.MultiIndex.from_product(axes, names=features.columns).to_frame(index=False)
    forest, reference = grow_forest(features, target, TREES), theirs(features, target)
    return race(lambda: forest.predict(grid), lambda: reference.predict(grid), runs=7)


def report(task: str, times: tuple[float, float], target: float) -> None:
    ours, against = times
    ratio = ours / against
    verdict = "met" if ratio <= target else "missed"
    print(
        f"| {task} | {ours * 1000:,.0f} ms | {against * 1000:,.0f} ms | {ratio:.2f}x | {target}x, {verdict} |"
    )


def main() -> None:
    iris, cancer = bundled("iris"), bundled("breast_cancer")
    small, large = synthetic(500), synthetic(5000)
    print(f"| {TREES} trees | Boundary Lab | Against | Ratio | Target |\n|---|--:|--:|--:|---|")
    report("Grow on Iris, against scikit-learn", growing(iris.features, iris.target, 7), 0.8)
    report("Grow on breast cancer, against scikit-learn", growing(cancer.features, cancer.target, 7), 2)
    report("Grow on 5,000 x 20 (2 informative), against scikit-learn", growing(*synthetic(5000, 20, 2), 2), 3)
    report("Grow on 5,000 x 20 (10 informative), against scikit-learn", growing(*large, 4), 3)
    grid = "Predict a 100 x 100 grid ({}), against scikit-learn"
    report(grid.format("Iris sepals"), predicting(iris.features.iloc[:, :2], iris.target), 3)
    report(grid.format("1,000 points"), predicting(*synthetic(1000, features=2, informative=2)), 3)
    tenfold = race(lambda: grow_forest(*large, TREES), lambda: grow_forest(*small, TREES), runs=2)
    report("Grow on 5,000 x 20, against 500 x 20", tenfold, 20)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
