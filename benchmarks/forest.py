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

from core.cases.forest_study import Study, error_curves, importance_beside_noise
from core.dataset import bundled
from core.forest import grow_forest

TREES = 100
PAGE_TREES, PAGE_SECONDS = 500, 1.5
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


def predicting(features: pd.DataFrame, target: pd.Series, scattered: bool = False) -> tuple[float, float]:
    axes = [np.linspace(column.min(), column.max(), 100) for _, column in features.items()]
    grid = pd.MultiIndex.from_product(axes, names=features.columns).to_frame(index=False)
    if scattered:  # the same rows, shaken off the grid so that they cannot be painted
        grid += np.random.default_rng(0).normal(scale=1e-6, size=grid.shape)
    forest, reference = grow_forest(features, target, TREES), theirs(features, target)
    return race(lambda: forest.predict(grid), lambda: reference.predict(grid), runs=7)


def report(task: str, times: tuple[float, float], target: float | None = 1) -> None:
    ours, against = times
    ratio = ours / against
    verdict = f"{target}x, {'met' if ratio <= target else 'missed'}" if target else ""
    print(f"| {task} | {ours * 1000:,.0f} ms | {against * 1000:,.0f} ms | {ratio:.2f}x | {verdict} |")


def studying(name: str, target: str | None = None) -> None:
    """What the page of the big forest computes, growing included."""
    whole = bundled(name, target)
    study = Study(whole.complete(list(whole.features.columns)), PAGE_TREES)
    curves, ranking = race(lambda: error_curves(study), lambda: importance_beside_noise(study), runs=2)
    verdict = "met" if max(curves, ranking) <= PAGE_SECONDS else "missed"
    print(f"| {target or name} | {curves:.2f} s | {ranking:.2f} s | {PAGE_SECONDS} s, {verdict} |")


def main() -> None:
    iris, cancer = bundled("iris"), bundled("breast_cancer")
    small, large, points = synthetic(500), synthetic(5000), synthetic(1000, features=2, informative=2)
    print(f"| {TREES} trees | Boundary Lab | Against | Ratio | Target |\n|---|--:|--:|--:|---|")
    report("Grow on Iris, against scikit-learn", growing(iris.features, iris.target, 7))
    report("Grow on breast cancer, against scikit-learn", growing(cancer.features, cancer.target, 7))
    report("Grow on 5,000 x 20 (2 informative), against scikit-learn", growing(*synthetic(5000, 20, 2), 2))
    report("Grow on 5,000 x 20 (10 informative), against scikit-learn", growing(*large, 3))
    grid = "Predict a 100 x 100 grid ({}), against scikit-learn"
    report(grid.format("Iris sepals"), predicting(iris.features.iloc[:, :2], iris.target))
    report(grid.format("1,000 points"), predicting(*points))
    report("Predict 10,000 scattered rows, against scikit-learn", predicting(*points, scattered=True), None)
    tenfold = race(lambda: grow_forest(*large, TREES), lambda: grow_forest(*small, TREES), runs=2)
    report("Grow on 5,000 x 20, against 500 x 20", tenfold, 20)
    print(f"\n| {PAGE_TREES} trees | Error curves | Importance | Target |\n|---|--:|--:|---|")
    for table in ("iris",), ("penguins",), ("breast_cancer",), ("penguins", "body_mass_g"):
        studying(*table)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
