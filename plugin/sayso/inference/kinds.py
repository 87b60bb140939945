"""The thesis's four kinds of hypothesis: fact, belief, desire and communicative intent."""

from sayso.english.aliases import is_alias
from sayso.english.word_relations import plain_verb
from sayso.labels import Kind
from sayso.language.graph import NO_TERM, Graph, Sort, Tense, Term
from sayso.package_data import read_data

_WORDS = read_data("sayso.inference", "kinds.yml")
_KINDS = {word: kind for kind in Kind for word in _WORDS.get(kind.value, ())}


def kind_of(graph: Graph) -> Kind:
    """The attitude that the hypothesis ascribes to its subject, if it ascribes one."""
    event = next(iter(graph.roots), NO_TERM)
    if event.sort is not Sort.EVENT:
        return Kind.FACT
    subject, content = graph.argument(event, "subj"), graph.argument(event, "obj")
    word = content.name if event.name == "be" else plain_verb(event.name, [*dict(graph.arguments(event))])
    if word in _WORDS["before_a_clause"] and content.sort is not Sort.EVENT:
        return Kind.FACT
    if word == "want" and _is_communication(graph, content, subject):
        return Kind.INTENT
    means_to = event.tense is Tense.FUTURE and event.name != "be" and is_alias(subject.name)
    return _KINDS.get(word, Kind.DESIRE if means_to else Kind.FACT)


def _is_communication(graph: Graph, wish: Term, subject: Term) -> bool:
    """Wanting to know is asking, and wanting another participant to act is requesting."""
    doer = graph.argument(wish, "subj")
    return wish.name == "know" or (doer is not subject and is_alias(doer.name))
