"""`find` against the slot values of the Schema-Guided Dialogue corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from sayso.conversation import Conversation
from sayso.english.numbers import number_in, number_name
from sayso.evaluation.task_dialogues import TaskDialogue
from sayso.evaluation.values import plain
from sayso.package_data import read_data

QUERIES: dict[str, dict[str, str]] = read_data("sayso.evaluation", "find_queries.yml")


def score_find(dialogues: Iterable[TaskDialogue], **options: Any) -> dict[str, dict[str, float]]:
    """By service and over all. Every match that `find` returns counts, not only the first."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for dialogue in dialogues:
        chat, heard = Conversation(**options), 0
        for end, service, state in final_states(dialogue):
            chat.extend(dialogue.turns[heard:end])
            heard = end
            for slot, query in QUERIES[service].items():
                found = [value for match in chat.find(query) for value in match.bindings.values()]
                for name in (service, "all"):
                    counts[name].update(tally(found, state.get(slot, [])))
    return {name: _scores(count) for name, count in sorted(counts.items())}


def final_states(dialogue: TaskDialogue) -> Iterator[tuple[int, str, dict[str, list[str]]]]:
    """For each service: the number of turns up to the user's last one about it, and the slot values then."""
    last = {
        frame["service"]: (index + 1, frame["service"], frame["state"]["slot_values"])
        for index, frames in enumerate(dialogue.frames)
        for frame in frames
        if "state" in frame and frame["service"] in QUERIES
    }
    yield from sorted(last.values(), key=lambda state: state[:2])


def tally(found: list[str], spellings: list[str]) -> dict[str, int]:
    accepted = {_plain(spelling) for spelling in spellings if spelling != "dontcare"}
    return {
        "right": any(_plain(value) in accepted for value in found),
        "found": len(found),
        "wanted": bool(accepted),
    }


def _plain(value: str) -> str:
    """The corpus writes counts in digits."""
    number = number_in(value)
    return plain(value) if number is None else number_name(number)


def _scores(count: Counter[str]) -> dict[str, float]:
    return {
        "precision": count["right"] / max(count["found"], 1),
        "recall": count["right"] / max(count["wanted"], 1),
        "f1": 2 * count["right"] / max(count["found"] + count["wanted"], 1),
        "values": count["wanted"],
    }
