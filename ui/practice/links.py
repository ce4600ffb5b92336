"""Where the lessons show an exercise's own case, and where the course explains it."""

from collections.abc import Iterable, Sequence

from core.forest import Draws
from core.practice import applied, forest, line, loss, metrics, plane, softmax
from core.practice.exercise import Exercise
from core.practice.labs.homework import LABS
from ui.lessons.canvas.settings import Canvas
from ui.lessons.forest.settings import Forest, typed_case
from ui.lessons.loss.settings import Loss
from ui.lessons.metrics.settings import Metrics
from ui.lessons.regression.settings import Regression
from ui.lessons.softmax.settings import Softmax
from ui.practice.lab.outline import CLEARED_BY
from ui.state.record import Record
from ui.steps import outline


def step(topic: str, mistake: str = "") -> outline.Place | None:
    """The step that clears up the mistake, or else the first that clears up anything in its topic."""
    if topic in LABS:
        return outline.find(next((name for name in CLEARED_BY if mistake in CLEARED_BY[name]), ""))
    on_topic = (p for p in outline.everything() if any(c.split(".")[0] == topic for c in p.step.clears))
    return outline.step_for(topic, mistake) or next(on_topic, None)


def cases(e: Exercise) -> dict[str, Record]:
    """By the name of each link's label, `link.<name>`. Empty if no lesson can hold the case."""
    match e:
        case line.Cut():
            return {"case": Regression(rows=e.rows, far_on=False)}
        case line.Outlier():
            return {"case": Regression(rows=e.rows, far=e.far)}
        case loss.Sigmoid():
            return {"case": Loss(view="sigmoid", w=e.w, b=e.b, x=e.x)}
        case loss.LabelledRow():
            return {"case": Loss(z=e.z, y=e.y)}
        case softmax.Softmax():
            return {"case": Softmax(logits=e.logits), "doubled": Softmax(logits=e.doubled)}
        case metrics.Metrics():
            return {
                "case": Metrics(
                    data="typed", rows=tuple(zip(e.scores, e.y, strict=True)), threshold=e.threshold
                )
            }
        case plane.Step():
            return {"case": Canvas(points=e.points, rate=e.rate, steps=1)}
        case plane.Boundary():
            return {"case": Canvas(points=e.points, threshold=e.threshold, steps=Canvas.steps.high)}
        case forest.Table():
            return {"case": _split(e)}
        case applied.MacroF1():
            lines = (" ".join(map(str, [name, *row])) for name, row in zip("ABC", e.counts, strict=True))
            return {"case": Metrics(view="classes", counts="\n".join(lines))}
        case forest.GainRatio():
            rows = [
                (x, y)
                for x, counts in zip("ABC", e.branches, strict=True)
                for y in (0, 1)
                for _ in range(counts[y])
            ]
            return {
                "case": Forest(typed_case(["x", "y"], rows, "gain_ratio")).but(multiway=True, step="winner")
            }
        case forest.Bootstrap():
            drawn = _forest(range(1, len(e.y) + 1), e.y, [e.drawn])
            return {"missed": drawn.but(step="bootstrap"), "root": drawn.but(step="node")}
        case forest.Voting():
            # Ten rows that no question can part make every tree one leaf, whose shares its draws decide.
            ones = [round(10 * p) for p in e.p]
            draws = [[i % 5 + 1 + 5 * (i < n) for i in range(10)] for n in ones]
            return {"vote": _forest([1] * 10, [0] * 5 + [1] * 5, draws).but(step="vote")}
    return {}


def _split(e: forest.Table) -> Forest:
    names = ["x₁", "x₂"][: len(e.columns)]
    table = Forest(typed_case([*names, "y"], zip(*e.columns, e.y, strict=True), e.criterion))
    return table.but(step="winner", split=e.position + 1) if isinstance(e, forest.GiniGain) else table


def _forest(x: Iterable[int], y: Iterable[int], drawn: Sequence[Sequence[int]]) -> Forest:
    """A tree for each list of drawn rows, which are numbered from 1."""
    draws = tuple(Draws(tuple(row - 1 for row in rows)) for rows in drawn)
    return Forest(
        typed_case(["x", "y"], zip(x, y, strict=True)), view="forest", trees=len(drawn), draws=draws
    )
