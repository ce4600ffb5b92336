import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

ROOT = Path(__file__).parents[2]
SCENE = re.compile(r"http://localhost:8501/(\w+)\?(\S+)")
ENGLISH, VIETNAMESE = ((ROOT / "docs" / f"guide.{lang}.md").read_text("utf-8") for lang in ("en", "vi"))


@pytest.mark.parametrize(("page", "query"), SCENE.findall(ENGLISH), ids=lambda text: text[-40:])
def test_the_guides_scenes_open_whole(visit, page, query):
    asked = dict(parse_qsl(query))
    session = visit(page, **asked)
    assert not session.at.warning
    assert session.query == asked


def test_both_guides_have_the_same_scenes():
    assert SCENE.findall(VIETNAMESE.replace("lang=vi", "lang=en")) == SCENE.findall(ENGLISH)


@pytest.mark.parametrize("doc", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda path: path.name)
def test_links_between_docs_lead_somewhere(doc):
    targets = re.findall(r"\]\((?!http)([^)#]+)", doc.read_text("utf-8"))
    assert [target for target in targets if not (doc.parent / target).exists()] == []
