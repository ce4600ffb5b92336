import pytest

from core.engine.number_parsing import parse_number, parse_numbers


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
