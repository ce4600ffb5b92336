import pytest

from core.engine.number_parsing import AmbiguousNumber, parse_number, parse_numbers, result_of


@pytest.mark.parametrize(
    "text", ["0,25", "0.25", "1/4", "25%", " 25 % ", ",25", "+2.5e-1", "0,5 / 2", "−1/−4"]
)
def test_a_quarter(text):
    assert parse_number(text) == 0.25


@pytest.mark.parametrize(
    "text", ["", "abc", "1/0", "nan", "inf", "1e999", "1.2.3", "1 2", "1,000.5", "9" * 400]
)
def test_not_a_number(text):
    with pytest.raises(ValueError):
        parse_number(text)


@pytest.mark.parametrize("text", ["2; 1; 0,1", "[2.0, 1.0, 0.1]", "2 1 0,1", "2,1,0.1", "2,0, 1,0, 0,1;"])
def test_lists(text):
    assert parse_numbers(text) == (2, 1, 0.1)


@pytest.mark.parametrize("dash", "-−–—‑")
def test_any_dash_is_a_minus(dash):
    assert parse_numbers(f"{dash}0.1; 1e{dash}1") == (-0.1, 0.1)


@pytest.mark.parametrize(
    ("text", "mark", "token"),
    [
        ("1.000; 999; 998", ",", "1.000"),
        ("1,000, 999, 998", ".", "1,000"),
        ("2,5; -12.500", ",", "-12.500"),
        ("1.000.000; 2", ",", "1.000.000"),
        ("1,000.5; 2", ".", "1,000.5"),
        ("1,000,999,998", ".", "1,000"),
        ("1 000 999", ".", "1 000"),
        ("1 500; 999", ",", "1 500"),
    ],
)
def test_what_may_be_thousands_is_refused_by_name(text, mark, token):
    with pytest.raises(AmbiguousNumber) as refusal:
        parse_numbers(text, mark)
    assert refusal.value.token == token


@pytest.mark.parametrize(
    ("text", "mark", "numbers"),
    [
        ("1.000 999 998", None, (1, 999, 998)),  # a link
        ("1.000; 999", ".", (1, 999)),
        ("1,000; 999", ",", (1, 999)),
        ("1000; 999; 998", ",", (1000, 999, 998)),
        ("100,200,300", ".", (100, 200, 300)),
        ("100 200 300", ",", (100, 200, 300)),
        ("100, 200, 300", ".", (100, 200, 300)),
        ("0.125; 1.5", ",", (0.125, 1.5)),
        ("[2.125, 0.1]", ",", (2.125, 0.1)),
    ],
)
def test_what_has_one_reading_is_read(text, mark, numbers):
    assert parse_numbers(text, mark) == numbers


def test_one_number_can_be_in_doubt_too():
    with pytest.raises(AmbiguousNumber):
        parse_number("1.250", ",")
    assert parse_number("1.250", ".") == parse_number("1.25", ",") == 1.25


@pytest.mark.parametrize(
    "text",
    ["z = -0.50", "≈–0,5", "~-.5", "dL/dz = 0.5 - 1 ≈ - 0.5.", "(−1/2)", "Đáp số: -50%", "“-0.5”"],
)
def test_a_result_as_written_on_paper(text):
    assert parse_number(result_of(text)) == -0.5


@pytest.mark.parametrize("text", ["p >= 0.5", "1:4", "z =", "0.5 - 0.25"])
def test_what_is_no_result(text):
    with pytest.raises(ValueError):
        parse_number(result_of(text))
