"""The model beside the baseline, in numbers and in formulas."""

from collections.abc import Callable

from core.metrics import Confusion
from ui.app.text import Text, tag_free
from ui.kit import readout
from ui.kit.markup import join

METRICS = ("Accuracy", "Precision", "Recall", "F1")


def tables(t: Text, baseline: Confusion, names: tuple[str, str]) -> Callable[[Confusion], str]:
    """For any counts: their confusion matrix, and their four metrics beside the baseline's."""

    def metrics(counts: Confusion) -> list[str]:
        return [t.number(x, ".1%") for x in (counts.accuracy, counts.precision, counts.recall, counts.f1)]

    head, floor = ["", t.html("model"), t.html("baseline")], metrics(baseline)
    negative, positive = map(tag_free, names)
    why = readout.remark(t.html("why_undefined.precision"))
    return lambda now: (
        readout.confusion_matrix(t, now, positive, negative)
        + readout.table(head, list(zip(METRICS, metrics(now), floor, strict=True)))
        + why
    )


def in_a_sentence(t: Text, now: Confusion, baseline: Confusion) -> str:
    than = "lower" if now.right < baseline.right else "higher" if now.right > baseline.right else "equal"
    found = t.html("result.found", tp=now.tp, positives=now.tp + now.fn, fp=now.fp)
    return join(found, " ", t.html(f"result.{than}"))


def formulas(t: Text, now: Confusion) -> str:
    metrics = {name.lower(): getattr(now, name.lower()) for name in METRICS}
    return t.latex("formulas", **vars(now), **metrics, total=now.total)
