"""Exercises that name the mistake, worksheets to print, and homework that ends in a gradebook."""

from pathlib import Path

from ui.host import assets
from ui.kit import widgets
from ui.practice import boxes, printing, solving
from ui.practice.homework import answering, assigning, grading
from ui.practice.lab import page as lab
from ui.practice.review import page as review
from ui.practice.settings import Practice
from ui.shell import frame

t, scene = frame.begin(Practice)
assets.style(Path(boxes.__file__).with_name("page.css"))
boxes.style()

VIEWS = {
    "homework": answering.view,
    "exercise": solving.view,
    "review": review.view,
    "lab": lab.view,
    "sheets": printing.view,
    "assign": assigning.view,
    "gradebook": grading.view,
}
view = widgets.buttons(
    scene[Practice.view], t("views"), lambda view: t.plain(f"view.{view}"), scene.now.offered, hide_label=True
)
VIEWS[view](t)
