from datetime import date, datetime, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.english.dates import is_relative, last_day, moment_of, with_dates

MONDAY = date(2026, 5, 11)


@pytest.mark.parametrize(
    ("text", "past", "dated"),
    [
        ("It is tomorrow.", False, "It is on 12 May 2026."),
        ("It broke last Friday.", True, "It broke on 8 May 2026."),
        ("It broke on Friday.", True, "It broke on 8 May 2026."),
        ("It is due by Friday.", False, "It is due by 15 May 2026."),
        ("They move next month.", False, "They move in June 2026."),
        ("They left two years ago.", True, "They left in 2024."),
        ("They swim on Fridays.", False, "They swim on Fridays."),
        ("They left the next week.", True, "They left the next week."),
    ],
)
def test_relative_days_become_dates(text, past, dated):
    assert with_dates(text, MONDAY, past=past) == dated


def test_the_last_day_is_the_last_that_is_still_to_come():
    assert last_day("They are away from tomorrow until 20 May.", MONDAY, past=False) == date(2026, 5, 20)
    assert last_day("It broke yesterday.", MONDAY, past=True) is None


@settings(max_examples=100, derandomize=True)
@given(
    st.dates(date(1990, 1, 1), date(2090, 1, 1)),
    st.sampled_from(["tomorrow", "last night", "next Tuesday", "this weekend", "in 3 weeks", "last year"]),
)
def test_a_dated_text_means_the_same_on_every_day(day, words):
    assert is_relative(f"It is {words}.", day)
    assert not is_relative(with_dates(f"It is {words}.", day, past=False), day)


@pytest.mark.parametrize(
    ("time", "moment"),
    [
        ("2026-05-11T10:00:00", datetime(2026, 5, 11, 10)),
        (1778493600, datetime(2026, 5, 11, 10, tzinfo=timezone.utc)),
        (1778493600000, datetime(2026, 5, 11, 10, tzinfo=timezone.utc)),
        ("13/05/2026 10:00", datetime(2026, 5, 13, 10)),
        ("01/02/2026", None),
        ("00:12:31", None),
        (75.5, None),
    ],
)
def test_a_time_names_a_moment_only_if_its_date_is_plain(time, moment):
    assert moment_of(time) == moment
