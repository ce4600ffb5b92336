"""What a deck may hold, and how a deck or a change is refused."""

from ui.words.text import Rendered, Text

MOST_SLIDES = 300  # the whole course, and as many again of one's own
LONGEST_LINE, LONGEST_TEXT = 300, 3000  # characters: of a heading or an option; of words or notes
MOST_OPTIONS = 6
MOST_MINUTES, MOST_SECONDS = 120, 600  # of one slide; of a countdown
LARGEST = 250_000  # bytes of JSON, which has no pictures in it. A plan of version 1 has up to 200,000.

MOST_PICTURES = 20
PICTURE_SIZE, PICTURE_BYTES = (1600, 900), 200_000  # as it is kept
UPLOAD_MEGABYTES, MOST_MEGAPIXELS = 10, 25  # as it comes
FILE_MEGABYTES = 6  # the pictures in Base64, and the rest


class Refusal(ValueError):
    """`why` is the key of the message, in the table `refused`. `line` is of a file, or of pasted text."""

    def __init__(self, why: str, line: int = 0, **values: object) -> None:
        super().__init__(why)
        self.why, self.line, self.values = why, line, values

    def at(self, line: int) -> "Refusal":
        return Refusal(self.why, self.line or line, **self.values)

    def message(self, language: str) -> Rendered:
        """Markdown."""
        t = Text("course/deck", language)
        said = t(f"refused.{self.why}", **self.values)
        return t("at_line", line=str(self.line), said=said) if self.line else said
