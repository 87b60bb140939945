"""A conversation as the page draws it."""

from sayso.conversation.turns import Turn, Utterance
from sayso.language.graph import Graph, Sort
from sayso.monitor.conversation.loaded import LoadedConversation
from sayso.monitor.monitor import Monitor
from sayso.monitor.storage.records import Json
from sayso.results import plain


def transcript(monitor: Monitor, conversation: str, last: int) -> Json:
    return monitor.read(conversation, lambda loaded: _transcript(loaded, monitor, last))


def _transcript(loaded: LoadedConversation, monitor: Monitor, last: int) -> Json:
    head, verdicts = loaded.head, loaded.chat.verdicts
    first = max(0, head.turns - last)
    turns = [loaded.chat.turn(index).to_dict() for index in range(first, head.turns)]
    # What came before a restart, or could not be read, is shown as it was said, with no analysis.
    for turn, entry in zip(turns, monitor.conversations.entries(head.id, first, head.turns), strict=False):
        turn.update(text=entry["text"], staff=entry.get("staff", False), user=entry.get("user"))
    watches = {
        name: plain({"label": label, "since": since, "verdict": verdicts[name]})
        for name, (label, since, _) in zip(
            loaded.watches, map(loaded.state, loaded.watches.values()), strict=True
        )
    }
    return {
        **{name: getattr(head, name) for name in ("id", "epoch", "revision", "start", "started", "updated")},
        "speakers": loaded.chat.speakers,
        "users": monitor.users.named_in(head.id),
        "turns": turns,
        "watches": watches,
        "changes": monitor.changes.of(head.id),
        "alerts": monitor.alerts.listing(conversation=head.id),
        "missed": monitor.examples.missed(head.id),
    }


def claims(monitor: Monitor, conversation: str, speaker: str, history: bool) -> list[Json]:
    """A speaker's claims in one conversation, less those that a user's profile was asked to forget."""
    told = monitor.read(conversation, lambda loaded: loaded.chat.profile(speaker, history=history))
    sealed = monitor.users.sealed(conversation)
    return [claim.to_dict() for claim in told if sealed.isdisjoint(quote.turn for quote in claim.evidence)]


def clause_graph(loaded: LoadedConversation, since: int, limit: int) -> Json:
    """Terms as nodes, with their properties, and relations as edges."""
    nodes: list[Json] = []
    edges: list[Json] = []
    previous = None
    for turn in map(loaded.chat.turn, range(since, min(since + limit, loaded.head.turns))):
        for utterance in turn.utterances:
            node = _add_utterance(turn, utterance, nodes, edges)
            if previous is not None:
                edges.append(_edge("follow", node, previous))
            previous = node
    return {"nodes": nodes, "edges": edges}


def _add_utterance(turn: Turn, utterance: Utterance, nodes: list[Json], edges: list[Json]) -> int:
    def add(**node: object) -> int:
        nodes.append(
            plain({"id": len(nodes), "turn": turn.index, "properties": [], "positive": True, **node})
        )
        return len(nodes) - 1

    said = add(sort=Sort.UTTERANCE, name=utterance.act, phrase=utterance.text, speaker=turn.speaker)
    graph = utterance.readings[0].graph if utterance.readings else Graph()
    terms = dict.fromkeys([*graph.roots, *(term for clause in graph.clauses for term in clause.terms)])
    ids = {
        term: add(
            **{name: getattr(term, name) for name in ("sort", "name", "phrase", "positive", "tense", "mood")},
            properties=graph.properties(term),
        )
        for term in terms
    }
    edges += [_edge("content", said, ids[root]) for root in graph.roots]
    edges += [_edge(predicate, ids[head], ids[argument]) for predicate, head, argument in graph.relations()]
    return said


def _edge(predicate: str, source: int, target: int) -> Json:
    return {"predicate": predicate, "source": source, "target": target}
