"""A deck's Markdown file, its link, its pictures, and questions in the Aiken format."""

import base64
import io
import random
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ui.course.deck import aiken, file, limits, model, pictures
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.draw import prose
from ui.state.settings import pack
from ui.steps import outline
from ui.words.text import LANGUAGES, ROOT

# A file and a link of version 1. They must open like this in every later release: never edit them.
VERSION_1 = """<!-- Boundary Lab deck, version 1 -->
# Week 3

## [title] Yes or no?
Autumn term

## Objectives
- Meet $\\sigma$
### Notes
Greet them.

## [step sigmoid, 3 min] The S-curve
Here $p = <<p:.2f>>$.

## [step odds, off]

## [scene] Three fruits
[scene](http://localhost:8501/softmax?v=1&lang=vi&logits=9+8)

## [question, 30 s]
What is $\\sigma(0)$?
- [ ] 0
- [x] 0.5
### Answer
No evidence.
"""
LINK_1 = (
    "eJx1kctOwzAQRX_FsiIEIo2cJukj6kOsYAMsQKpQ24WTjBPTxg62kyKh_jt2FzStxNJzZ-6ZuV6HPl4B7FCE_fUP3nFR4BQbbvaA"
    "fSxoDfYpD2KQsSkNSRISQmKrVEALLkorfoBGUiEhl7Z8kKrQtvjQmrYWyICq8dE_-8K3ubSNh2wcsyiytuML29fsE3LDO9A92wF6"
    "BjDI22w0L2vqOS9pwEmPyimmgjroE7WB5kx0U5IXF6D3CtDbIG9VBz3SEyhAXoPmaDZr0mDIFgsvsHrNRXsCRgH5FyOLwm2tK3sh"
    "Thnda-j35iCuwx1lMApdCmF4tZw9CzHVcnNyPI1aC8lMTb-X3Ty82cvSivPp_aR_91cL2nApLjlJlrDRJB5aTtw7dlVRg7j-y_WW"
    "3HnuN6nQB1C24UUi6HgBIgcXgoZcCjcZER_LxnHsY42J1UiQ4K2PFS8rg9PwuN3-AoUNu9I"
)


def png(size=(40, 30), noise=False, kind="PNG", **options):
    image = Image.new("RGB", size, "teal")
    if noise:
        image = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


PICTURE = pictures.kept(png())
KEPT = {pictures.checksum(PICTURE): PICTURE}


def unnamed(deck):
    return deck.of(slide if slide.place else slide._replace(name="") for slide in deck.slides)


def refusal(text):
    with pytest.raises(Refusal) as refused:
        file.read(text.encode())
    assert all(refused.value.message(language) for language in LANGUAGES)
    return refused.value.why, refused.value.line


def test_a_file_and_a_link_of_version_1_open_whole():
    deck, _ = file.read(VERSION_1.encode())
    assert deck.title == "Week 3" and unnamed(model.decode(LINK_1)) == unnamed(deck)
    assert unnamed(deck).slides == (
        Slide("title", "", heading="Yes or no?", words="Autumn term"),
        Slide("text", "", heading="Objectives", words="- Meet $\\sigma$", notes="Greet them."),
        Slide("step", "sigmoid", heading="The S-curve", words="Here $p = <<p:.2f>>$.", minutes=3),
        Slide("step", "odds", shown=False),
        Slide("scene", "", heading="Three fruits", scene="softmax?v=1&logits=9+8"),
        Slide(
            "question",
            "",
            words="What is $\\sigma(0)$?",
            answer="No evidence.",
            seconds=30,
            options=("0", "0.5"),
            right=1,
        ),
    )


@pytest.mark.parametrize(
    "saved",
    [
        VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
        ("\n\n" + VERSION_1.replace("\n", "  \n").replace("  \n- [", "\n* [")).encode(),
        VERSION_1.replace("[step sigmoid, 3 min]", "[Step  Sigmoid,3min]").replace("[x]", "[X]").encode(),
        VERSION_1.replace("### Notes\n", " #### Speaker’s notes: ").replace("### Answer\n", "").encode(),
        VERSION_1.replace("### Notes", "## Notes").replace("- [x] ", "  - [x]").encode(),
        VERSION_1.replace("### Answer", unicodedata.normalize("NFD", "### Giải thích")).encode(),
        VERSION_1.replace("### Notes", "### Ghi chú:").replace("## Obj", "##Obj").encode(),
    ],
)
def test_a_file_as_people_save_it_is_the_same_deck(saved):
    assert unnamed(file.read(saved)[0]) == unnamed(file.read(VERSION_1.encode())[0])


@pytest.mark.parametrize(
    ("old", "new", "why", "line"),
    [
        ("<!-- Boundary Lab deck, version 1 -->", "", "no_opening", 2),
        ("version 1", "version 2", "newer", 1),
        ("# Week 3", "Week 3", "before_slides", 2),
        ("[title]", "[titel]", "unknown_kind", 4),
        ("[title]", "[title, 30 s]", "no_place_for.seconds", 4),
        ("step sigmoid", "step sigmod", "no_such_step", 12),
        ("3 min", "3 hours", "unknown_tag", 12),
        ("3 min", "999 min", "long_time", 12),
        ("<<p:.2f>>", "<<r>>", "unknown_mark", 13),
        ("<<p:.2f>>", "<<p:999999999f>>", "unknown_mark", 13),
        ("step odds", "step sigmoid", "step_twice", 15),
        ("logits=9+8", "logits=nine", "bad_scene", 18),
        ("/softmax?", "/practice?", "bad_scene", 18),
        ("[scene](http", "(http", "no_scene", 17),
        ("Autumn term", "![a](https://example.org/a.png)", "outside_picture", 5),
        ("Autumn term", "![a](data:image/svg+xml;base64,PHN2Zz4=)", "bad_picture", 5),
        ("Autumn term", "- [x] done", "no_place_for.options", 5),
        ("Autumn term", "a" * 3001, "long_text", 4),
        ("Greet them.", "Hello\n### Notes", "twice", 11),
        ("[step odds, off]", "[step odds", "unknown_kind", 15),
        ("[x] 0.5", "[ ] 0.5", "no_right_option", 22),
        ("[ ] 0", "[x] 0", "no_right_option", 23),
        ("[ ] 0\n", "[ ] 0.5\n", "same_options", 20),
    ],
)
def test_a_mistake_is_named_by_its_line(old, new, why, line):
    assert refusal(VERSION_1.replace(old, new)) == (why, line)


def test_a_comment_in_code_starts_no_slide():
    (slide,) = file.read(f"{file.FIRST_LINE}\n## Code\n```\n## fit\n```".encode())[0].slides
    assert slide.words == "```\n## fit\n```"


def test_limits_are_refused():
    assert refusal(file.FIRST_LINE + "\n## A" * 301) == ("many_slides", 302)
    assert refusal(file.FIRST_LINE + f"\n## A\n{'a' * 3000}" * 100)[0] == "large_deck"
    assert refusal(file.FIRST_LINE + "\n" * 5_000_000)[0] == "large_deck"
    assert refusal("a" * 6_000_001)[0] == "large_file"
    many = [f"\n## A\n![]({pictures.kept(png((n, 9)))})" for n in range(1, 22)]
    assert refusal(file.FIRST_LINE + "".join(many)) == ("many_pictures", 43)
    with pytest.raises(Refusal, match="not_unicode"):
        file.read(VERSION_1.replace("Week", "Tuần").encode("cp1258", "ignore") + b"\xe2n")


AWKWARD = [
    *(
        "## [text] a",
        "##",
        "\\## a",
        "\\\\### Notes",
        "### Answer",
        "- [x] a",
        "* [ ]",
        "[scene](loss)",
        "# a",
    ),
    *("![a](b)", "![a][picture-1]", "[picture-1]: data:a", "```", "    code", "", "<<p>>", "<<no>>", "$x$"),
    file.FIRST_LINE,
]
LETTERS = st.characters(exclude_categories=["Cs"], exclude_characters="\r\n")
LINE = (st.sampled_from(AWKWARD) | st.text(LETTERS, max_size=12)).map(str.strip)
TEXT = st.lists(st.sampled_from(AWKWARD) | LINE, max_size=4).map(lambda lines: "\n".join(lines).strip())
SCENES = [
    model.scene_of(model.record_in(link)) for link in ("loss?z=3", "softmax?logits=1 2", "forest?data=iris")
]


@st.composite
def decks(draw):
    places = draw(st.lists(st.sampled_from(outline.everything()), max_size=4, unique=True))
    kinds = draw(st.lists(st.sampled_from(["title", "text", "scene", "question"]), max_size=4))
    slides = []
    for slide in [*model.steps(places), *(Slide(kind, f"own-{i}") for i, kind in enumerate(kinds))]:
        fields = {"shown": st.booleans(), "heading": LINE, "words": TEXT, "notes": TEXT}
        fields["minutes"] = st.sampled_from([0, 0.5, 10, 120])
        if slide.can_be_asked:
            fields["seconds"] = st.integers(0, 600)
        if slide.place and slide.place.step.ask:
            fields["answer"] = LINE
        if slide.kind == "question":
            fields |= {
                "options": st.lists(LINE, max_size=6).map(tuple),
                "answer": TEXT,
                "right": st.integers(-1, 5),
            }
        if slide.kind == "scene":
            fields["scene"] = st.sampled_from(SCENES)
        if slide.kind in ("title", "text") and draw(st.booleans()):
            fields |= {"picture": st.sampled_from(list(KEPT)), "alt": LINE}
        slide = slide._replace(**draw(st.fixed_dictionaries(fields)))
        slides.append(slide._replace(right=min(slide.right, len(slide.options) - 1)))
    return Deck(draw(LINE), tuple(draw(st.permutations(slides))))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(decks())
def test_any_deck_reopens_from_its_file_and_its_link(deck):
    reopened, found = file.read(file.write(deck, KEPT).encode())
    assert unnamed(reopened) == unnamed(deck) and found == {name: KEPT[name] for name in deck.pictures}
    assert model.decode(model.encode(deck)) == deck


@settings(derandomize=True, deadline=None, max_examples=300)
@given(decks(), st.randoms(use_true_random=False))
def test_a_damaged_file_is_refused_in_words_or_is_a_sound_deck(deck, dice):
    data = bytearray(file.write(deck, KEPT).encode())
    for _ in range(dice.randint(1, 3)):
        at = dice.randint(30, max(30, len(data)))
        data[at : at + dice.choice([0, 1, 20, 10**6])] = dice.choice(
            [b"", b"\n", b"\xff", b"\0", b"]", b"\n## [", b"9"]
        )
    try:
        reopened, _ = file.read(bytes(data))
    except Refusal as refused:
        assert refused.line and all(str(refused.line) in refused.message(each) for each in LANGUAGES)
    else:
        assert model.decode(model.encode(reopened)) == reopened


@pytest.mark.parametrize(
    "slide",
    [
        *(
            {"kind": "video", "name": "own-1"},
            {"kind": "step", "name": "nothing"},
            {"kind": "text"},
            [1],
            None,
        ),
        *({"kind": "text", "name": "sigmoid"}, {"kind": "scene", "name": "own-1"}),
        *(
            {"kind": "text", "name": "own-1"} | more
            for more in (
                *({"words": 5}, {"heading": "a\nb"}, {"picture": "http://a"}, {"colour": "red"}),
                *({"minutes": float("nan")}, {"seconds": float("inf")}, {"options": ["a"]}, {"right": -2}),
            )
        ),
    ],
)
def test_a_damaged_link_is_refused(slide):
    with pytest.raises(ValueError):
        model.decode(pack([1, "", [slide]]))


def test_the_example_in_the_docs_is_a_deck():
    (example,) = re.findall(r"```markdown\n(.*?)```", (ROOT / "docs" / "decks.md").read_text("utf-8"), re.S)
    assert {slide.kind for slide in file.read(example.encode())[0].slides} == set(model.KINDS)


def opened(address):
    return Image.open(io.BytesIO(base64.b64decode(address.removeprefix(pictures.PREFIX))))


def test_a_picture_is_made_small_and_upright_and_then_stays_as_it_is():
    address = pictures.kept(png((1800, 1000), noise=True))
    assert len(address) < 4 / 3 * limits.PICTURE_BYTES + 30 and pictures.from_address(address) == address
    turned = Image.Exif()
    turned[0x0112] = 6  # a phone that was held upright
    assert opened(pictures.kept(png((4000, 3000), kind="JPEG", exif=turned))).size == (675, 900)


@pytest.mark.parametrize("data", [b"", b"<svg/>", png(noise=True)[:200], png(kind="BMP")])
def test_a_file_that_is_no_whole_picture_is_refused(data):
    with pytest.raises(Refusal, match="bad_picture"):
        pictures.kept(data)


def test_a_picture_of_too_many_pixels_is_refused():
    Image.new("1", (6000, 5000)).save(data := io.BytesIO(), "PNG")
    with pytest.raises(Refusal, match="large_picture"):
        pictures.kept(data.getvalue())


def test_aiken_questions_stay_plain_text_apart_from_their_formulas():
    first, second = aiken.read(
        "1. Is 2*3*4 <b>more</b> than $5 or $10?\r\nA) \\(x_1\\)\r\nB) $$y$$ or $z$\r\nANSWER: B\r\n\r\n\r\n"
        "Câu hỏi\nhai dòng\na. _một_\nb. # hai\nc. [ba](http://a.b)\nĐáp án: a. một\nFEEDBACK: Vì thế."
    )
    assert prose.paragraphs(first.words) == "<p>1. Is 2*3*4 &lt;b&gt;more&lt;/b&gt; than $5 or $10?</p>"
    assert (first.options, first.right) == (("$x_1$", "$y$ or $z$"), 1)
    assert (second.words, second.right, second.answer) == ("Câu hỏi\nhai dòng", 0, "Vì thế.")
    assert list(map(prose.line, second.options)) == ["_một_", "# hai", "[ba](http://a.b)"]


@pytest.mark.parametrize(
    ("text", "why", "line"),
    [
        ("", "aiken_unfinished", 1),
        ("Q\nA. a\nB. b\nANSWER: A\n\nQ\nA. a\nB. b", "aiken_unfinished", 6),
        ("Q\nA. a\nB. b\n\nNext", "aiken_no_answer", 5),
        ("Q\nA. a\nC. b\nANSWER: A", "aiken_letter", 3),
        ("Q\nA. a\nB. b\nANSWER: C", "aiken_answer", 4),
        ("Q\nA. a\nB. b\nANSWER: A, B", "aiken_answer", 4),
        ("Q\nA. a\nANSWER: A", "few_options", 1),
        ("Q\n" + "".join(f"{letter}. {letter}\n" for letter in "ABCDEFG"), "many_options", 8),
    ],
)
def test_a_mistake_among_aiken_questions_is_named_by_its_line(text, why, line):
    with pytest.raises(Refusal) as refused:
        aiken.read(text)
    assert (refused.value.why, refused.value.line) == (why, line)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("ab1 *_`$[]()<>&#;\\!-+.~|=:/", max_size=14))
def test_escaped_text_reads_as_it_was_typed(text):
    text = " ".join(text.split())
    shown = re.fullmatch(r"(?:<p>([^<]*)</p>)?", prose.paragraphs(prose.escaped(text)))
    assert shown and prose.plain(prose.escaped(text)) == text
