"""The `boundary-lab` command: it runs the app, or with `export` writes a lesson as a file."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def main() -> None:
    if sys.argv[1:2] == ["export"]:
        export(sys.argv[2:])
    else:
        from streamlit.web import cli

        cli.main(["run", str(ROOT / "serve.py"), *sys.argv[1:]], prog_name="streamlit")


def export(arguments: list[str]) -> None:
    sys.path.insert(0, str(ROOT))  # as Streamlit does for the app
    from ui.course import export, lesson
    from ui.course.deck import advice, file, slides
    from ui.course.deck.limits import Refusal
    from ui.draw import prose
    from ui.steps.outline import PARTS
    from ui.words.text import LANGUAGES

    parser = argparse.ArgumentParser(
        "boundary-lab export", description="Write a lesson or a deck as one file that needs no network."
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--lesson", choices=list(PARTS), default=next(iter(PARTS)))
    source.add_argument("--deck", type=Path, metavar="DECK.md", help="a deck's file, in place of a lesson")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--notes", action="store_true", help="keep the speaker's notes in it")
    parser.add_argument("file", type=Path, help="FILE.html for a page, or FILE.zip for a SCORM 1.2 package")
    asked = parser.parse_args(arguments)
    ending = asked.file.suffix.lower()
    if ending not in (".html", ".htm", ".zip"):
        parser.error("the file's name must end in .html or .zip")
    if asked.deck:
        try:
            deck, pictures = file.read(asked.deck.read_bytes())
            if not advice.played(deck):
                raise Refusal("no_slides")
        except OSError as error:
            parser.error(f"cannot read {asked.deck}: {error.strerror}")
        except Refusal as refusal:
            parser.error(f"{asked.deck}: {prose.plain(refusal.message(asked.lang))}".replace("\u2060", ""))
        compiled = slides.lesson(deck, asked.lang, notes=asked.notes, pictures=pictures)
    else:
        compiled = lesson.lesson(asked.lesson, asked.lang, notes=asked.notes)
    try:
        asked.file.write_bytes(export.scorm(compiled) if ending == ".zip" else export.page(compiled).encode())
    except OSError as error:
        parser.error(f"cannot write {asked.file}: {error.strerror}")
