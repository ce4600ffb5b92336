import html
import json
import re
from pathlib import Path

import plotly.graph_objects as go
import pytest
from streamlit.testing.v1 import AppTest

from ui.course import lesson
from ui.course.compile import unpacked
from ui.steps import outline

APP = str(Path(__file__).parents[2] / "app.py")
# These components show nothing.
FRAME = ("restorer", "saver", "clicker", "formula_room", "printer", "slide_watcher", "live_lines", "unsent")


def untagged(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


class Slide:
    """A compiled step, as the player shows it at one reveal."""

    def __init__(self, packed, reveal=0):
        self.compiled = unpacked(packed)
        self.stage = self.compiled["stages"][reveal]
        self.view = self.compiled["views"][self.stage["view"]]
        self.ask = self.compiled["ask"]

    @property
    def text(self):
        columns = [
            self.stage["latest"],
            *(self.view[part] for part in ("words", "formula", "readout", "html")),
        ]
        shown = [column[self.stage["stop"] % len(column)] for column in columns]
        return untagged(" ".join([self.compiled["claim"], *shown, self.ask["answer"] if self.ask else ""]))


@pytest.fixture
def slide():
    """`slide("far-point", "vi", reveal=1)`"""
    return lambda name, language="en", reveal=0: Slide(lesson.packed(outline.find(name), language), reveal)


class Visit:
    """One visitor's session. `at` is the AppTest; every run is checked for tracebacks and bad figures."""

    def __init__(self, page, table=None, **query):
        self.at = AppTest.from_file(APP, default_timeout=120)
        if table is not None:
            self.at.session_state["own_table"] = table, "version"
        self.at.query_params["lang"] = query.get("lang", "en")
        self.at.run()
        self.go(page, **query)

    def go(self, page, via=None, **query):
        """A link is read on entering a page: to open another of the same page, go `via="home"`."""
        if via:
            self.go(via)
        self.at.switch_page(f"pages/{page}.py")
        self.at.query_params = {name: str(value) for name, value in query.items()}
        return self.run()

    def run(self):
        self.at.run()
        assert not self.at.exception, [*self.at.exception[0].stack_trace, self.at.exception[0].message]
        for figure in self.figures:
            go.Figure(figure["data"], {k: v for k, v in figure["layout"].items() if k != "template"})
        self._check_frames()
        return self

    def _check_frames(self):
        """A scrubber's frame at its present value is the chart that the server has drawn."""
        charts = {c.proto.id.partition("-chart-")[2]: c.proto.spec for c in self.at.get("plotly_chart")}
        for data in filter(lambda data: data.get("frames"), self.components):
            for key in data["frames"]["charts"].keys() & charts.keys():
                traces = json.loads(charts[key])["data"]
                for change in data["frames"]["charts"][key]:
                    assert change["values"][data["index"]] == traces[change["trace"]][change["attribute"]]

    def click(self, key):
        self.at.button(key=key).click()
        return self.run()

    def predict(self, page, question, option):
        return self.click("ask").click(f"predict-{question}-{option}")

    @property
    def query(self):
        return {
            name: value if isinstance(value, str) else value[0]
            for name, value in self.at.query_params.items()
        }

    @property
    def figures(self):
        """Without the hidden one that makes the browser load Plotly for the player."""
        charts = [chart.proto for chart in self.at.get("plotly_chart")]
        return [json.loads(chart.spec) for chart in charts if not chart.id.endswith("-unseen")]

    @property
    def components(self):
        """The data given to the scrubber and the board."""
        drawn = [component.proto for component in self.at.get("bidi_component")]
        return [json.loads(proto.bytes or proto.json) for proto in drawn if proto.component_name not in FRAME]

    @property
    def slides(self):
        """All that the player was sent, by name."""
        sent = [entry for data in self.components for entry in data.get("lesson", data).get("slides", ())]
        return {
            entry["name"]: entry | {"shown": Slide(entry["packed"])} for entry in sent if "packed" in entry
        }

    @property
    def text(self):
        """What the page says, in Markdown and LaTeX, with the tags taken out of HTML."""
        kinds = (
            "title",
            "header",
            "subheader",
            "markdown",
            "caption",
            "latex",
            "info",
            "warning",
            "error",
            "success",
        )
        said = [element.value for kind in kinds for element in getattr(self.at, kind)]
        tagged = [
            element.proto.body for element in self.at.get("html") if "<style>" not in element.proto.body
        ]
        for data in self.components:
            tagged += [data.get("readout", "")]
            if "frames" in data:
                frames = data["frames"]
                tagged.append(frames["readouts"][frames["says"][data["index"]]])
        return "\n".join(said + [" ".join(re.sub("<[^>]+>", " ", part).split()) for part in tagged])


@pytest.fixture
def visit():
    """`visit("loss", lang="vi", z=-6)` opens a link. `table=` is a Dataset that the visitor has loaded."""
    return Visit
