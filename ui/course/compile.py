"""A step as the player takes it: its words and picture at every reveal and every stop of its control.

A *column* has a value for each stop, or a single one if they are all alike.
"""

import base64
import gzip
import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from ui.course import exercises
from ui.draw import frames, prose
from ui.draw.legend import legend
from ui.draw.picture import Frame, Picture, Unfit
from ui.draw.style import Figure, Trace
from ui.state import links
from ui.steps import glossary
from ui.steps.outline import Place
from ui.words.text import Text

Json = dict[str, Any]
Words = Callable[[Mapping[str, object]], str]  # Markdown, from a step's numbers


def packed(value: Json | str) -> str:
    """Gzip in Base64, which `player/unpack.mjs` opens."""
    text = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def unpacked(text: str) -> Json:
    found: Json = json.loads(gzip.decompress(base64.b64decode(text)))
    return found


def slide(place: Place, language: str, words: Words | None = None) -> Json:
    """`words` are a lecturer's, in place of the step's own."""
    step, t = place.step, place.text(language)
    claim = t(place.key("claim")) if t.has(place.key("claim")) else ""
    views: list[Json] = []
    stages = [_stage(place, t, reveals, views, words) for reveals in range(1 + len(step.reveals))]
    compiled = {
        "claim": prose.line(claim),
        "stages": stages,
        "views": views,
        "page": step.settings.page if step.picture else "",
        "ask": _question(place, t) if step.ask else None,
        "code": prose.code(step.code(t)) if step.code else "",
        "recap": [{"step": name, "said": prose.line(t(f"recap.{name}"))} for name in step.recap],
        "exercises": exercises.variants(language, *step.exercise) if step.exercise else [],
    }
    said = [
        *(text for view in views for text in view["words"]),
        *(text for s in stages for text in s["latest"]),
    ]
    return compiled | {"terms": glossary.entries(" ".join([*said, *_texts(compiled["ask"])]), language)}


def _texts(value: Any) -> Iterable[str]:
    if isinstance(value, str):
        return [value]
    return [
        text for part in (value.values() if isinstance(value, dict) else value or ()) for text in _texts(part)
    ]


def _question(place: Place, t: Text) -> Json:
    """On the step's own settings, wherever its control is moved afterwards."""
    step, ours = place.step, Text("course", t.language)
    assert step.ask
    right, numbers = step.ask.right(step.settings), step.numbers(step.settings, t)

    def verdict(outcome: str, option: str) -> str:
        said, why = (t(place.key(f"{word}.{option}"), **numbers) for word in ("option", "why"))
        return prose.paragraphs(ours(outcome, said=said, why=why))

    options = [
        {
            "id": option,
            "label": prose.line(t(place.key(f"option.{option}"), **numbers)),
            "verdict": verdict("predicted_right" if option == right else "predicted_wrong", option),
        }
        for option in step.ask.options
    ]
    return {
        "hook": prose.line(t(place.key("hook"))),
        "question": prose.paragraphs(t(place.key("ask"), **numbers)),
        "options": options,
        "right": right,
        "answer": verdict("the_answer", right),
    }


def _stage(place: Place, t: Text, reveals: int, views: list[Json], words: Words | None) -> Json:
    """Adds its view to `views`, unless an earlier stage differs from it only in where the control stands."""
    step, s = place.step, place.step.settings_after(reveals)
    try:
        picture = step.draw(t, reveals)
    except Unfit as why:
        picture = Picture(Frame(html=prose.paragraphs(str(why))))
    slider = picture.slider
    records = [s.but(slider.case(stop)) for stop in slider.stops] if slider else [s]
    numbers = [step.numbers(record, t) for record in records]

    def said(word: str) -> list[str]:
        key = place.key(word)
        if not t.has(key):
            return [""]
        if word == "formula":
            return column([prose.formula(t.latex(key, **each)) for each in numbers])
        return column([prose.paragraphs(t(key, **each)) for each in numbers])

    every = [slider.frame_at(stop) for stop in slider.stops] if slider else [picture.frame]
    own_alt = t.has(place.key("alt")) and dict.fromkeys(picture.alts, t.plain(place.key("alt")))
    view = {
        "words": column([prose.paragraphs(words(each)) for each in numbers]) if words else said("words"),
        "formula": said("formula"),
        "readout": column([frame.readout for frame in every]),
        "html": column([frame.html for frame in every]),
        "caption": prose.paragraphs(picture.caption),
        "charts": [
            _chart(key, own_alt or picture.alts, [f.figures[key] for f in every])
            for key in picture.frame.figures
        ],
        "explore": column([urlencode(links.query_of(record)) for record in records]),
        "control": slider
        and {
            "label": slider.label,
            "shown": [frame.shown for frame in every],
            "playable": slider.playable,
            "handle": frames.handle(slider),
        },
    }
    views += [view] * (view not in views)
    return {
        "view": views.index(view),
        "stop": slider.stops.index(slider.value) if slider else 0,
        # Unless some reveal moves the control, it stays where the reader has put it.
        "moves": slider is not None and any(slider.setting in reveal.case for reveal in step.reveals),
        "latest": said(f"reveal.{reveals}"),
    }


def column(values: list[Any]) -> list[Any]:
    return values if values.count(values[0]) < len(values) else values[:1]


def _chart(key: str, alts: Mapping[str, str], figures: Sequence[Figure]) -> Json:
    """The first figure with what changes in it; or all of them, if more than values differ."""
    first = figures[0]
    alike = all(
        figure["layout"] == first["layout"]
        and list(map(set, figure["data"])) == list(map(set, first["data"]))
        for figure in figures
    )
    return {
        "key": key,
        "alt": alts[key],
        "legend": column([legend(figure) for figure in figures]),
        "figures": [
            figure | {"data": _named(figure["data"])} for figure in (figures[:1] if alike else figures)
        ],
        "changes": list(frames.changes([figure["data"] for figure in figures])) if alike else [],
    }


def _named(traces: list[Trace]) -> list[Trace]:
    """Marks of one look and number get the same `uid` in every step, so the player can move them across."""
    seen: Counter[int] = Counter()
    named = []
    for trace in traces:
        marker = trace.get("marker", {})
        look = zlib.crc32(repr((marker.get("color"), marker.get("symbol"), len(trace.get("x", ())))).encode())
        seen[look] += 1
        named.append(trace | {"uid": f"{look:x}x{seen[look]}"})
    return named
