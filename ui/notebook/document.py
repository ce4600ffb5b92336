"""The notebook of a page's table and model, from the templates beside this file.

A visitor's names and cells enter the code only as Python literals, and never enter the prose.
"""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from core import forest
from core.dataset import Dataset
from core.tree import grow_tree
from ui.notebook import cells
from ui.notebook.job import Forest, Job, Line, Polynomial, Tree
from ui.words.text import Text

MOST_SHOWN = 30  # rows; a longer table starts folded
LARGEST = 1e38  # scikit-learn's trees work in 32-bit floats

_templates = cells.templates(Path(__file__).parent)


def document(language: str, job: Job) -> str:
    """The text of an `.ipynb` file."""
    if isinstance(job.model, Tree | Forest):
        text = _render("trees", language, job, page=_on_the_page(job, job.model))
    else:
        text = _render("logistic", language, job)
    return cells.ipynb(text)


def _on_the_page(job: Job, model: Tree | Forest) -> dict[str, Any]:
    """What our own tree or forest gives, for the notebook to compare itself with."""
    X, y = job.table.features, job.table.target
    if job.trees:
        ours = forest.Forest(job.trees[0].data, tuple(job.trees))
    elif isinstance(model, Tree):
        tree = grow_tree(X, y, **vars(model.rules))
        ours = forest.Forest(tree.data, (tree,))
    else:
        drawn = {name: value for name, value in vars(model).items() if name != "rules"}
        ours = forest.grow_forest(X, y, **vars(model.rules), **drawn)

    def error(rows: Dataset) -> str:
        guesses, truth = ours.predict(rows.features), rows.target.to_numpy()
        return f"{np.mean(guesses != truth if rows.classes else (guesses - truth) ** 2):.4g}"

    answer = ours.predict(_new_row(job))[0]
    nodes = ours.trees[0].nodes() if isinstance(model, Tree) else []
    return {
        "prediction": str(answer) if job.table.classes else f"{answer:.6g}",
        "training": error(job.table),
        "held_out": job.held_out and error(job.held_out),
        "nodes": sorted((node.depth, node.size, node.feature or "") for node in nodes),
    }


def _new_row(job: Job) -> pd.DataFrame:
    features = job.table.features
    return features.iloc[:1] if job.new_row is None else job.new_row[list(features.columns)]


def _render(template: str, language: str, job: Job, page: dict[str, Any] | None = None) -> str:
    table, model = job.table, job.model
    names, numeric = list(table.features.columns), table.numeric
    classes = [name for name in table.classes if (table.target == name).any()]
    new_row = _new_row(job)
    largest = pd.concat([table.features, new_row])[numeric].abs().max().to_numpy(float)
    return _templates.get_template(f"{template}.py.jinja").render(
        say=Text("notebook", language).plain,
        kind=type(model).__name__.lower(),
        model=model,
        page=page,
        estimator=_estimator(model, len(names), bool(classes)),
        features=names,
        numeric=numeric,
        categorical=[name for name in names if name not in numeric],
        target=str(table.target.name),
        classes=classes,
        rows=_rows(table),
        held_out=_rows(job.held_out) if job.held_out else [],
        folded=len(table) > MOST_SHOWN,
        new_row=new_row.astype(object).iloc[0].tolist(),
        units=np.where(largest > LARGEST, largest, 1).tolist() if (largest > LARGEST).any() else [],
        threshold=job.threshold if len(classes) == 2 else None,
        positive=classes.index(table.positive) if table.positive in classes else 1,
    )


def _rows(table: Dataset) -> list[list[object]]:
    columns = [column.tolist() for _, column in table.features.items()]
    return [list(row) for row in zip(*columns, table.target.tolist(), strict=True)]


def _estimator(model: Tree | Forest | Line | Polynomial, d: int, classifies: bool) -> dict[str, Any]:
    """The page's rules in scikit-learn's words."""
    if not isinstance(model, Tree | Forest):
        return {}
    rules = model.rules
    criterion = "squared_error" if rules.criterion == "mse" else rules.impurity
    options = [f"criterion={criterion!r}", f"max_depth={rules.max_depth}"]
    if rules.min_leaf > 1:
        options.append(f"min_samples_leaf={rules.min_leaf}")
    chosen = model.max_features if isinstance(model, Forest) else None
    return {
        "job": "Classifier" if classifies else "Regressor",
        "options": options,
        "max_features": min(chosen or forest.usual_max_features(d, not classifies), d),
    }
