"""Numbers, as a person types them."""

import re

_DECIMAL = r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,2})?"
_NUMBER = re.compile(rf"({_DECIMAL})(?:\s*/\s*({_DECIMAL}))?\s*(%?)", re.IGNORECASE)


def parse_number(text: str) -> float:
    """`0,25`, `0.25`, `1/4` and `25%` are all a quarter. There are no thousands marks. Raises ValueError."""
    match = _NUMBER.fullmatch(text.strip().replace("−", "-"))
    if not match or len(text) > 60:
        raise ValueError(f"not a number: {text!r}")
    top, bottom = (float(part.replace(",", ".")) for part in (match[1], match[2] or "1"))
    if bottom == 0:
        raise ValueError(f"division by zero: {text!r}")
    return top / bottom / (100 if match[3] else 1)


def parse_numbers(text: str) -> tuple[float, ...]:
    """`2; 1; 0,1` or `[2, 1, 0.1]`. A comma separates before a space, or if nothing else does."""
    text = text.strip().strip("[]()").strip(",; ")
    parts = re.split(r"\s*;\s*|\s*,\s+|\s+", text)
    return tuple(parse_number(part) for part in (parts if len(parts) > 1 else text.split(",")))
