import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

ROOT = Path(__file__).parents[2]
# The first release's guide had these, and lecturers' slides still do. Never edit one.
RELEASED = Path(__file__).with_name("released_links.txt").read_text("utf-8").split()


@pytest.mark.parametrize("link", RELEASED, ids=lambda text: text[-40:])
def test_the_released_guides_scenes_open_whole(visit, link):
    asked = dict(parse_qsl(urlsplit(link).query))
    session = visit(urlsplit(link).path.strip("/"), **asked)
    assert not session.at.warning
    assert session.query == asked


@pytest.mark.parametrize("doc", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda path: path.name)
def test_links_between_docs_lead_somewhere(doc):
    targets = re.findall(
        r"\]\((?!http)([^)#]+)", re.sub(r"(`+).*?\1", "", doc.read_text("utf-8"), flags=re.S)
    )
    assert [target for target in targets if not (doc.parent / target).exists()] == []
