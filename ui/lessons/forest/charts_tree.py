"""A tree as it grows. A narrow one hangs from its root; a wide one is an outline, which fits a phone."""

import textwrap
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from core.tree import Node, Tree
from ui.app.text import Text, tag_free
from ui.kit import style
from ui.kit.style import GREY, Figure, Trace
from ui.lessons.forest import tree_words as words

MOST_ABREAST, MOST_DEPTH = 4, 5
INK, PAPER, LIT, LIT_PAPER = "#1c1e26", "#eceef3", "#c99700", "#ffe894"
NAN = float("nan")  # a gap in a line
HIDDEN = {"visible": False, "fixedrange": True}


@dataclass(frozen=True)
class Growth:
    """A tree at one moment of its walkthrough."""

    tree: Tree
    settled: Collection[Node]  # those whose question or answer is known by now
    path: Sequence[Node]  # from the root to the node in hand
    lit: Collection[Node]
    unseen: Collection[str] = ()  # features in which the new row has a category that the table lacks

    def children(self, node: Node) -> Sequence[Node]:
        return node.children if node in self.settled else ()

    def is_leaf(self, node: Node) -> bool:
        return node in self.settled and not node.split


def tree_figure(t: Text, growth: Growth, projector: bool) -> tuple[Figure, int]:
    """The figure, and the height in pixels that it needs."""
    abreast = Counter(node.depth for node in growth.tree.nodes())
    if max(abreast.values()) <= MOST_ABREAST and max(abreast) <= MOST_DEPTH - projector:
        traces, notes, height = _hanging(t, growth, max(abreast.values()), len(abreast), projector)
    else:
        traces, notes, height = _outline(t, growth, projector)
    for k, name in enumerate(growth.tree.classes[: len(style.COLOURS)]):
        traces.append(style.points([], [], k, tag_free(name)))
    x_axis, y_axis = HIDDEN | {"range": [0, 1]}, HIDDEN | {"range": [1, 0]}
    margin = dict.fromkeys("lrtb", 2)
    return style.figure(t, traces, x_axis, y_axis, annotations=notes, margin=margin), height + 30


def _note(x: float, y: float, text: str, size: float, paper: str, **more: Any) -> dict[str, Any]:
    place = {"x": round(x, 4), "y": round(y, 4), "xanchor": "center", "yanchor": "middle"}
    font = {"size": size, "color": INK}
    return place | {"text": text, "showarrow": False, "font": font, "bgcolor": paper} | more


def _wrapped(text: str, width: int, lines: int = 3) -> str:
    return "<br>".join(map(tag_free, textwrap.wrap(text, width, max_lines=lines, placeholder="…")))


def _paper(growth: Growth, node: Node) -> str:
    """Dark ink on pale paper reads in both themes. A leaf's paper is a tint of its class's colour."""
    if node in growth.lit:
        return LIT_PAPER
    if not (growth.tree.classes and growth.is_leaf(node)):
        return PAPER
    channels = bytes.fromhex(style.colour(node.majority)[1:])
    return "#" + bytes(round(255 - 0.35 * (255 - channel)) for channel in channels).hex()


def _edges(growth: Growth, routes: dict[Node, list[tuple[float, float]]]) -> list[Trace]:
    """The line that leads to each node; along the path to the node in hand it is lit."""
    traces = []
    for nodes, colour, width in (routes, GREY, 1.5), ([n for n in growth.path if n in routes], LIT, 4):
        corners = [corner for node in nodes for corner in (*routes[node], (NAN, NAN))]
        traces.append(style.line([x for x, _ in corners], [y for _, y in corners], colour, width=width))
    return traces


def _hanging(
    t: Text, growth: Growth, abreast: int, levels: int, projector: bool
) -> tuple[list[Trace], list[dict[str, Any]], int]:
    """Places come from the finished tree, so nothing moves as it grows."""
    tree, slots = growth.tree, max(abreast, 3)
    letters, size = (44 + 20 * projector) // slots, 15 if slots == 3 else 13
    rows = max(levels, 2)
    place = {tree.root: (0.5, 0.3 / (rows - 0.4))}
    level = [tree.root]
    while level := [child for node in level for child in node.children]:
        parents = [node for node in place if node.children and node.children[0] in level]
        wished = [
            place[node][0] + (i - (len(node.children) - 1) / 2) * max(1 / slots, 0.42 / level[0].depth)
            for node in parents
            for i in range(len(node.children))
        ]
        y = (level[0].depth + 0.3) / (rows - 0.4)
        place |= {node: (x, y) for node, x in zip(level, _spaced(wished, 1 / slots), strict=True)}

    routes, notes, shown = {}, [], [tree.root]
    for node in shown:
        (x, y), lit = place[node], node in growth.lit
        heading = "?"
        if growth.is_leaf(node):
            heading = _wrapped(f"→ {words.answer(t, tree, node)}", letters, 2)
        elif node.split and node in growth.settled:
            heading = _wrapped(node.split.feature, letters, 2 if levels > 4 else 3)
            for child, condition in zip(
                node.children, words.branches(t, node.split, growth.unseen), strict=True
            ):
                routes[child] = [place[node], place[child]]
                middle = 0.25 * x + 0.75 * place[child][0], (y + place[child][1]) / 2
                routes[child].insert(1, middle)
                notes.append(_note(*middle, _wrapped(condition, letters + 2, 2), size - 1, "#ffffff"))
            shown += node.children
        frame = {"bordercolor": LIT if lit else GREY, "borderwidth": 4 if lit else 1, "borderpad": 3}
        text = f"<b>{heading}</b><br>{_wrapped(words.contents(t, tree, node), letters + 3)}"
        notes.append(_note(x, y, text, size, _paper(growth, node), **frame))
    traces = _to_come(place, shown) + _edges(growth, routes)
    return traces, notes, max(290, min(135 * rows - 30, 410), 100 * rows - 30)


def _to_come(place: dict[Node, tuple[float, float]], shown: Collection[Node]) -> list[Trace]:
    """The rest of the tree, as a dotted sketch with nothing written on it."""
    edges = [(node, child) for node in place for child in node.children if child not in shown]
    xs, ys = ([place[node][i] if node else NAN for edge in edges for node in (*edge, None)] for i in (0, 1))
    faint = style.faint(GREY, 0.6)
    return [
        style.line(xs, ys, faint, dash="dot", width=1.5),
        style.marks(xs[1::3], ys[1::3], faint, shape="square-open", size=14),
    ]


def _spaced(wished: list[float], gap: float) -> list[float]:
    """Near the places wished for, in the same order, `gap` apart and inside the picture."""

    def pushed(xs: list[float]) -> list[float]:
        placed = [-gap / 2]
        for i, x in enumerate(xs):
            placed.append(min(max(x, placed[-1] + gap), 1 - (len(xs) - i - 0.5) * gap))
        return placed[1:]

    from_the_right = pushed([1 - x for x in wished[::-1]])[::-1]
    return [(left + 1 - right) / 2 for left, right in zip(pushed(wished), from_the_right, strict=True)]


def _unfolded(growth: Growth, top: Node, most: int) -> set[Node]:
    """The nodes whose branches show: those on the path, then the shallowest while there are lines left."""
    opened = {node for node in growth.path if node.depth >= top.depth}
    lines = 1 + sum(len(growth.children(node)) for node in opened)
    waiting = [top]
    for node in waiting:
        more = len(growth.children(node))
        if node not in opened and node.depth < top.depth + MOST_DEPTH and lines + more <= most:
            opened.add(node)
            lines += more
        if node in opened:
            waiting += growth.children(node)
    return opened


def _size(growth: Growth, top: Node) -> int:
    below = list(growth.children(top))
    for node in below:
        below += growth.children(node)
    return len(below)


def _outline(t: Text, growth: Growth, projector: bool) -> tuple[list[Trace], list[dict[str, Any]], int]:
    """One node to a line, indented by its depth. Far down a deep tree, the top folds too."""
    tree, most = growth.tree, 17 if projector else 63
    top = growth.path[-MOST_DEPTH - 1 :][0] if growth.path else tree.root
    opened = _unfolded(growth, top, most)

    entries: list[tuple[Node, Node | None, list[str]]] = []
    waiting: list[tuple[Node, Node | None]] = [(top, None)]
    while waiting and len(entries) < 2 * most:
        node, parent = waiting.pop()
        entries.append((node, parent, _outline_text(t, growth, node, parent, node in opened, projector)))
        if node in opened:
            waiting += [(child, node) for child in growth.children(node)[::-1]]
    if waiting:
        entries[-1][2].append(t.html("tree.cut_short"))

    needed = sum(0.45 + len(lines) for *_, lines in entries)
    total = max(needed, 14 if projector else 8)
    place, routes, notes, used = {}, {}, [], 0.0
    for node, parent, lines in entries:
        x, y = place[node] = 0.02 + 0.04 * (node.depth - top.depth), (used + 0.22 + len(lines) / 2) / total
        used += 0.45 + len(lines)
        if parent:
            routes[node] = [place[parent], (place[parent][0], y), (x, y)]
        beside = {"xanchor": "left", "align": "left", "xshift": 12, "borderpad": 0}
        notes.append(_note(x, y, "<br>".join(lines), 14, _paper(growth, node), **beside))

    kinds = {node: node.majority if tree.classes and growth.is_leaf(node) else -1 for node in place}
    traces = _edges(growth, routes)
    for k in set(kinds.values()):
        xs, ys = zip(*(place[node] for node in place if kinds[node] == k), strict=True)
        traces.append(style.marks(xs, ys, GREY, size=7) if k < 0 else style.points(xs, ys, k))
    return traces, notes, round(19 * total)


def _outline_text(
    t: Text, growth: Growth, node: Node, parent: Node | None, opened: bool, projector: bool
) -> list[str]:
    """The condition that leads to the node, and what it holds: on one line if a phone has room for it."""
    if parent:
        condition = words.conditions(t, [parent, node], growth.unseen)[0]
    else:
        condition = t.plain("tree.above", n=node.depth) if node.depth else t.plain("tree.root")
    held, ending = words.contents(t, growth.tree, node), ""
    if growth.is_leaf(node):
        ending = f"→ {words.answer(t, growth.tree, node)}"
    elif growth.children(node) and not opened:
        ending = t.plain("tree.folded", n=_size(growth, node))
    letters = (76 if projector else 48) - 2 * min(node.depth, MOST_DEPTH)
    lines = [tag_free(line) for line in textwrap.wrap(condition, letters)]
    result = f"{held} <b>{_wrapped(ending, letters - 10, 1)}</b>"
    if len(condition + held + ending) + 4 <= letters:
        return [f"{lines[0]}  {result}"]
    return [*lines, result]
