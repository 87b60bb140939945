"""What a supervisor does with alerts: deal with one, take that back, and say whether a watch was right."""

from collections.abc import Iterator

from sayso import limits
from sayso.conversation.spec import WatchSpec
from sayso.evaluation.cases import NOT_ENTAILED
from sayso.labels import Label
from sayso.monitor.conversation.loaded import LoadedConversation
from sayso.monitor.errors import Refusal
from sayso.monitor.monitor import Monitor
from sayso.monitor.storage.examples import Marked
from sayso.monitor.storage.records import AlertStatus, Edit, Json, Mark, Marking, digest
from sayso.monitor.storage.watches import named_watch

_REACH = (limits.EXAMPLE_TURNS - 2) // 2  # How far an example's evidence may lie from the strongest piece.


def deal(monitor: Monitor, conversation: str, id: int, seen: int) -> list[Json]:
    """Close an open alert. Turns after the first `seen` still count, so they may raise a new one."""

    def step(loaded: LoadedConversation) -> Edit:
        alert = monitor.alerts.get(id)
        if alert["status"] != AlertStatus.OPEN:
            raise Refusal(409, "This alert is no longer open, so nothing was changed.")
        return loaded.reset(alert["name"], max(seen, alert["turn"] + 1))

    return monitor.edit(conversation, step)


def reopen(monitor: Monitor, conversation: str, id: int) -> list[Json]:
    def step(loaded: LoadedConversation) -> Edit:
        alert = monitor.alerts.get(id)
        [newest] = monitor.alerts.listing(1, watch=alert["name"], conversation=conversation)
        if alert["status"] != AlertStatus.DEALT:
            raise Refusal(409, "This alert is not marked as dealt with, so there is nothing to undo.")
        if newest["id"] != id:
            raise Refusal(409, "The watch has raised another alert here since. Work with that one.")
        return loaded.reopen(alert["name"], alert["since"])

    return monitor.edit(conversation, step)


def mark_alert(monitor: Monitor, conversation: str, id: int, mark: Mark | None) -> None:
    """Mark an alert right or wrong. Its evidence becomes an example, unless that is deleted or too long."""

    def step(loaded: LoadedConversation) -> Edit:
        alert = monitor.alerts.get(id)
        quoted = [piece["turn"] for piece in alert["verdict"]["evidence"]]
        near = [turn for turn in quoted if abs(turn - quoted[0]) <= _REACH]
        span = _span(loaded, min(near), max(near)) if near else range(0)
        return Edit(marking=Marking(named_watch(loaded.watches, alert["name"]).id, mark, span, id))

    monitor.edit(conversation, step)


def mark_turn(monitor: Monitor, conversation: str, turn: int, watch: str, mark: Mark | None) -> None:
    def step(loaded: LoadedConversation) -> Edit:
        limits.check_index("turn", turn, loaded.head.turns)
        span = _span(loaded, turn, turn) if mark else range(turn, turn + 1)
        if not span:
            raise Refusal(
                409,
                f"A watch cannot learn from turn {turn}: it is blank, no longer counts, or has over "
                f"{limits.EXAMPLE_CHARACTERS:,} characters.",
            )
        return Edit(marking=Marking(named_watch(loaded.watches, watch).id, mark, span))

    monitor.edit(conversation, step)


def cases(monitor: Monitor, watch: str | None) -> Iterator[Json]:
    """The marks, as `sayso eval` reads cases. Those of one conversation share a `source`."""
    marks, watches = monitor.examples.listing(watch), monitor.watches.listing()
    for marked in (marked for marked in marks if marked.name in watches):
        for number, wording in enumerate(_wordings(monitor, watches[marked.name].spec, marked), 1):
            yield {
                "id": f"{marked.mark}-{marked.id}.{number}",
                "source": digest(marked.conversation),
                "category": marked.name,
                "turns": [{"speaker": speaker, "text": text} for speaker, text in marked.turns],
                "hypothesis": wording,
                "label": NOT_ENTAILED if marked.mark == Mark.WRONG else Label.ENTAILED.value,
            }


def _wordings(monitor: Monitor, spec: WatchSpec, marked: Marked) -> tuple[str, ...]:
    """A wrong alert denies them all. Any other mark says that one is true, so the likeliest is taken."""
    if marked.mark == Mark.WRONG or len(spec.wordings) == 1:
        return spec.wordings
    chat = monitor.new_conversation()
    chat.extend(marked.turns)
    return (max(spec.wordings, key=lambda wording: chat.ask(wording).probabilities[Label.ENTAILED]),)


def _span(loaded: LoadedConversation, first: int, last: int) -> range:
    """The turns of an example, if they can make one. The turn before comes too, as it may be the question."""
    for start in (max(first - 1, 0), first):
        texts = [loaded.chat.turn(turn).text for turn in range(start, last + 1)]
        is_whole = texts[0].strip() and texts[-1].strip()
        if is_whole and sum(map(len, texts)) <= limits.EXAMPLE_CHARACTERS:
            return range(start, last + 1)
    return range(0)
