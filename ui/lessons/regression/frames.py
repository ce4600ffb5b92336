"""The picture and the result at one position of the far point."""

import streamlit as st

from core.cases.far_point import Contest
from ui.app.memory import remember
from ui.app.text import Text
from ui.kit import readout
from ui.kit.components.scrubber import Frame, scrubber
from ui.kit.style import Figure
from ui.lessons.regression import charts
from ui.lessons.regression.study import Study


def without_far_point(t: Text, study: Study) -> tuple[Contest, Frame]:
    """Draws the result."""
    plain = study.plain
    frame = Frame("", _result(t, plain, plain), {"fit": charts.fits(t, plain, study.names, None)(plain)})
    st.html(frame.readout)
    return plain, frame


def with_far_point(t: Text, study: Study, view: str) -> tuple[Contest, Frame]:
    """Draws the scrubber and the result."""
    plain, now, shared = study.plain, study.far_now, study.shared
    stops = sorted({*study.stops, now})
    each = remember(
        "contests",
        (study.identity, stops),
        lambda: {x: plain.with_far_point(x) for x in stops},
        shared=shared,
    )
    if view == "damage":
        figure_at = charts.damage(t, plain, each, study.names[0])
    else:
        fits = charts.fits(t, plain, study.names, stops[-1])

        def figure_at(far: float, /) -> Figure:
            return fits(each[far])

    def frame_at(far: float) -> Frame:
        return Frame(t.number(far, ".6g"), _result(t, plain, each[far]), {view: figure_at(far)})

    label, depends_on = t.plain("far"), (study.identity, view)
    return each[now], scrubber(t, study.far, label, stops, frame_at, depends_on, value=now, shared=shared)


def _result(t: Text, plain: Contest, now: Contest) -> str:
    spec = ".2f" if 1 <= abs(plain.x).max() < 1e6 else ".4g"
    spoilt = plain.spoilt_in(now)
    if now.by_line.cut is None:
        words = t.html("result.flat")
    elif now is plain or plain.by_line.cut is None:
        words = t.html("result.alone", right=now.by_line.right, n=len(now.x))
    elif spoilt and now.by_line.right <= plain.by_line.right:
        i = spoilt[0]
        words = t.html(
            "result.harm", n=len(spoilt), x=now.x[i], score=now.by_line.outputs[i], label=int(now.y[i])
        )
    else:
        words = t.html("result.no_harm")
    verdicts = [("plain", plain.by_line)] * (now is not plain) + [
        ("line", now.by_line),
        ("curve", now.by_curve),
    ]
    rows = [
        [t.html(f"model.{model}"), t.number(v.cut, spec), t.html("of", right=v.right, n=len(v.wrong))]
        for model, v in verdicts
    ]
    return readout.sentence(words) + readout.table(["", t.html("cut"), t.html("right")], rows)
