import json
import re

import numpy as np
import pandas as pd
import pytest

from core.cases.forest_examples import EXAMPLES
from core.dataset import Dataset
from ui.lessons.forest import by_hand, settings, solution

LANGUAGES = pytest.mark.parametrize("lang", ["en", "vi"])
AWKWARD = [">50K", "a*b*c", ":red[x]", 'size 5"', "<b>x</b>", "=1+1"]


def walk(page):
    """All that the page says from here to the last step, without Markdown's marks."""
    said = [page.text]
    while not page.at.button(key="forest-next").disabled:
        said.append(page.click("forest-next").text)
    return plain("\n".join(said))


def plain(text):
    return re.sub(r"\\(?=[^\w\\])|\*\*|\u2060", "", text)


def typed(names, rows, rule="gini"):
    return {
        setting.name: setting.encode(value)
        for setting, value in settings.typed_case(names, rows, rule).items()
    }


def own(frame, target):
    frame = frame.astype({name: float if frame[name].dtype.kind in "if" else "category" for name in frame})
    return Dataset(frame.drop(columns=target), frame[target])


def labels(page):
    return [note["text"] for note in page.figures[0]["layout"]["annotations"]]


@pytest.fixture
def download(monkeypatch):
    """The Markdown that the download button of the latest run would give."""
    latest, explain = [], by_hand.explain
    monkeypatch.setattr(by_hand, "explain", lambda t, told: explain(t, told) or latest.append(told))
    return lambda: solution.document(latest[-1].t, latest[-1].problem, latest[-1].row, latest[-1].truth)


def test_the_lessons_tree(visit):
    said = walk(visit("forest"))
    for figure in (
        r"\tfrac{1}{2} = 0.5",
        "5 tie at a gain of 0.25",
        "★ Petal length ≤ 1.1 [2, 0]: 0 [1, 3]: 0.375 1/4 = 0.25",
        *(f"◯ {tie}" for tie in ("Petal length ≤ 1.5", "Petal width ≤ 0.8", "Sepal length ≤ 5.15")),
        "◯ Sepal width ≤ 2.9",
        "splits on Petal length ≤ 1.5",
        r"\tfrac{1}{8} = 0.125",
        "a tie, which goes to the first class",
        "only about Petal length, and ignores 3 features",
    ):
        assert figure in said


def test_the_lessons_tree_of_a_forest(visit, download):
    visit("forest", view="forest", data="petals")
    said = plain(download())
    for figure in ("1, 2, 3, 5, 5, 6", "(OOB): row 4", "33.5%", "36.8%", "0.8113", "0.4591", "0.3113"):
        assert figure in said
    assert "Petal length > 1.1 → Petal length > 1.55. It answers 1." in said
    assert "drew its features once: Petal length" in said


def test_sunburn_in_vietnamese(visit):
    said = walk(visit("forest", view="forest", lang="vi"))
    assert "Màu tóc = Rám [0; 2]: 0 [3; 1]: 0,375 1/4 = 0,25" in said
    assert "★ Dùng kem = Không [3; 0]: 0 [0; 3]: 0 1/2 = 0,5" in said
    assert "Bỏ phiếu đa số: Không, tỉ số 2 : 1" in said
    assert "do ứng dụng tự chọn" in said


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"data": "sunburn", "multiway": 1, "step": 2}, "1/3 ≈ 0.3333"),
        ({"view": "forest", "data": "scores", "step": "vote"}, r"\frac{8.2 + 6.8 + 5.5}{3} \approx 6.8333"),
        ({"view": "forest", "data": "votes", "step": "vote"}, "Hard and soft disagree"),
        ({"view": "forest", "trees": 2, "step": "vote"}, "by 1 : 1. That is a tie, which goes to the first"),
        ({"view": "forest", "row": "4_-1", "step": "path"}, "never had this value of Lotion"),
        ({"data": "sunburn", "multiway": 1, "row": "4_-1", "step": "path"}, "so it stops here"),
        ({"view": "forest", "trees": 1, "draws": "1.2.3.4.5.6", "step": "vote"}, "weights are undefined"),
        (
            {"view": "forest", "draws": "2.2.3.4.5.5_4", "step": "grown"},
            "2 of 6 rows, and it gets 2 right: 100%",
        ),
        ({"view": "forest", "draws": "1.2.99"}, "this table lacks"),
        ({"data": "penguins", "columns": "2.3.4.5", "step": 3}, "Flipper length (mm) ≤ 206.5"),
        ({"data": "iris", "few_rows": 1}, "sample of 30 of the 150 rows"),
        ({"step": 2, "split": 1}, r"\tfrac{12}{25} = 0.48"),
    ],
)
def test_a_link_opens_its_case(visit, query, expected):
    assert expected in plain(visit("home").go("forest", **query).text)


def test_steps_go_back_and_into_the_link(visit):
    page = visit("forest", step=3).click("forest-back")
    assert page.query["step"] == "2"
    page.at.selectbox(key="forest-data-en").select("sunburn")
    assert "step" not in page.run().query


def test_typed_draws_reproduce_a_slide_and_bad_ones_lose_nothing(visit):
    page = visit("forest", view="forest", data="flowers", criterion="entropy", step=4).click("forest-draws")
    page.at.text_input(key="forest-rows0-en").input("1 2 3 5 5 6")
    page.run().at.text_input(key="forest-features0-en").input("petal length; 1")
    assert "0.4591" in page.run().text
    assert page.query["draws"] == "1.2.3.5.5.6_1_1"
    page.at.text_input(key="forest-rows0-en").input("1, 7")
    assert "row numbers from 1 to 6" in page.run().text and "0.4591" in page.text


def test_a_new_row_is_typed_with_either_decimal_mark(visit):
    page = visit("forest", step="path").click("forest-row")
    page.at.text_input(key="forest-row0-en").input("1,1")
    assert "Its path: Petal length ≤ 1.1." in plain(page.run().text)
    assert page.query["row"] == "1_1.1"


def test_constant_features_bring_further_draws(visit):
    query = typed(["same", "x", "y"], [[1, 1, "A"], [1, 2, "B"]]) | {"step": 2}
    assert "also draws x" in plain(visit("home").go("forest", view="forest", draws="1.2_1", **query).text)


def test_a_visitors_text_stays_text(visit, download):
    query = typed(["Giá ($) / Lãi ($)", "a|b"], [[name, name] for name in AWKWARD]) | {"step": "grown"}
    page = visit("home").go("forest", multiway=1, **query)
    assert any("&lt;b&gt;x&lt;/b&gt;" in label for label in labels(page))
    assert "<b>x</b>" not in json.dumps(page.figures)
    document = download()
    assert r"a\*b\*c" in document and r"a\|b" in document and "($)" not in document
    assert r"\<b\>x" in document and "[1, 1, 1, 1, 1, 1]" in document and "5/6 ≈ 0.8333" in document


@pytest.mark.parametrize(
    "rows", [[["a", "b"]], [["a", "a"], ["1", "2"], ["3", "4"]], [["a", "b"], [1, 2], [3]], 7]
)
def test_a_damaged_table_in_a_link_falls_back(visit, rows):
    page = visit("home").go("forest", data="typed", table=settings.table.encode(rows))
    assert "The root holds 6 rows" in page.text and "default is used for: table" in page.text


def test_deep_parts_fold_but_the_node_in_hand_shows(visit):
    query = typed(["x", "y"], [[x, "AB"[x % 2]] for x in range(30)])
    assert any("folded" in label for label in labels(visit("home").go("forest", **query | {"step": "grown"})))
    deep = labels(visit("home").go("forest", row="1_29", **query | {"step": "path"}))
    assert "levels down" in deep[0] and any("x &gt; 28.5" in label for label in deep)


@LANGUAGES
@pytest.mark.parametrize("data", [*EXAMPLES, *settings.REAL_DATA])
def test_every_table_at_the_extremes(visit, lang, data):
    page = visit("forest")
    most = {
        "view": "forest",
        "depth": 0,
        "trees": 9,
        "features": 100,
        "multiway": 1,
        "few_rows": 1,
        "seed": 999999,
    }
    least = {
        "view": "forest",
        "trees": 1,
        "features": 1,
        "per": "tree",
        "min_leaf": 100,
        "criterion": "entropy",
    }
    for query in (
        {"step": "candidates"},
        most | {"step": "path"},
        most | {"step": "winner"},
        least | {"step": "vote"},
    ):
        page.go("home").go("forest", v=1, lang=lang, data=data, **query)
        assert page.figures and not re.search(r"\bnan\b", page.text, re.I)


@LANGUAGES
@pytest.mark.parametrize("fold", ["row", "rules", "edit", "draws"])
def test_opening_controls_changes_nothing(visit, lang, fold):
    page = visit("forest", view="forest", step="vote", lang=lang)
    before = page.query, page.figures
    page.click(f"forest-{fold}")
    assert (page.query, page.figures) == before


@pytest.mark.parametrize(("question", "option"), [("columns", "same"), ("votes", "need_not")])
def test_predictions_are_judged(visit, question, option):
    assert "Right." in visit("forest", view="forest", data="iris").predict("forest", question, option).text


@LANGUAGES
@pytest.mark.parametrize("topic", settings.topic.options)
@pytest.mark.parametrize("data", ["iris", "body_mass"])
def test_every_experiment(visit, lang, topic, data):
    page = visit("forest", view="big", topic=topic, data=data, lang=lang, columns="1.2.3")
    assert len(page.figures) == 1 and not re.search(r"\bnan\b", page.text, re.I)


def test_the_verdict_follows_the_number_of_trees(visit):
    assert "With 1 tree, the forest does worse" in visit("forest", view="big", size=1).text
    assert "With 100 trees, the forest does better" in visit("forest", view="big").text


def test_reseeding_draws_another_tree(visit):
    page = visit("forest", view="big", data="iris", topic="regions")
    before = page.figures[0]["data"][0]["z"]
    assert page.click("forest-reseed").figures[0]["data"][0]["z"] != before
    assert page.query["seed"] == "1"


def test_play_tennis_as_the_visitors_table(visit, published):
    table = own(pd.read_csv(published("playtennis_weather.csv")).drop(columns="id"), "play")
    page = visit("forest", table, data="own", criterion="entropy", multiway=1, step=2)
    assert all(gain in page.text for gain in ("0.2467", "0.1518", "0.0481", "0.0292"))


def test_a_long_table_is_sampled_and_stays_out_of_the_link(visit):
    x = np.arange(3000)
    table = own(pd.DataFrame({"secret": x, "y": np.where(x < 5, "rare", "common")}), "y")
    page = visit("forest", table, data="own", step="path").click("forest-row")
    page.at.text_input(key="forest-row0-en").input("1234")
    assert "of the 3,000 rows" in page.run().text and "[599, 5]" in "".join(labels(page))
    assert set(page.query) == {"v", "lang", "data", "step"}
    assert "of the 3,000 rows" in visit("forest", table, data="own", view="big").text


def test_two_visitors_never_share_a_result(visit):
    for name in "first", "second":
        table = own(pd.DataFrame({"x": range(12), "y": [name] * 6 + ["other"] * 6}), "y")
        assert name in "".join(labels(visit("forest", table, data="own", step="grown")))


@pytest.mark.parametrize(
    ("columns", "query", "expected"),
    [
        (None, {}, "No table of yours is loaded"),
        ({"x": [1, np.nan, np.nan], "y": list("ABA")}, {}, "1 complete row,"),
        ({"x": [1, 2, 3], "y": list("ABA")}, {"view": "big"}, "at least 10"),
        ({"x": range(12), "y": list("abcdefghijkl")}, {"view": "big"}, "several rows in each"),
        ({"x": range(12), "y": list("AB") * 6}, {"view": "big", "topic": "regions"}, "two numeric columns"),
        ({"x": [1, 2], "y": [1, 1e200]}, {}, "too large"),
    ],
)
def test_a_table_that_will_not_do_is_told_why(visit, columns, query, expected):
    table = own(pd.DataFrame(columns), "y") if columns else None
    assert expected in visit("forest", table, data="own", **query).text


@pytest.mark.parametrize("topic", settings.topic.options)
@pytest.mark.parametrize("target", [list("AB") * 6, [5.0] * 12])
def test_a_table_with_nothing_to_learn(visit, topic, target):
    table = own(pd.DataFrame({"a": 1, "b": 2, "y": target}), "y")
    page = visit("forest", table, data="own", view="big", topic=topic)
    assert page.figures and not re.search(r"\bnan\b", page.text, re.I)
