"""A sentence as the words that can be edited, each with its place in the clause graph and its context."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from sayso.english.aliases import is_alias
from sayso.english.quantities import Quantity, QuantitySpan, quantities_in
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import text_of
from sayso.inference.reasoners.natural_logic.polarity import contexts_of
from sayso.inference.reasoners.natural_logic.relations import Context
from sayso.inference.reasoners.natural_logic.vocabulary import ANAPHORS, INDEFINITE, SILENT, SILENT_PHRASES
from sayso.language.graph import NO_TERM, Graph, Term
from sayso.models.lexicon import lexicon

_FUNCTION_WORDS = frozenset(("PUNCT", "ADP", "SCONJ", "CCONJ", "PART", "INTJ", "SPACE", "SYM"))


@dataclass(slots=True, eq=False)
class MarkedWord:
    """A content word or a whole quantity. `pos` is spaCy's, or NAME for a participant."""

    token: Token
    text: str
    lemma: str
    pos: str
    context: Context
    start: int  # Its first token, which for a quantity need not be `token`.
    length: int = 1  # In tokens.
    joiner: str = ""  # The "and" or "or" since the word before.
    quantity: Quantity | None = None
    event: Term = NO_TERM  # A verb's polarity, mood and tense.
    denied: bool = False  # As Friday is in "on Thursday, not Friday".
    head: MarkedWord | None = field(default=None, repr=False)
    role: str = ""  # Towards its head, as the graph names it.
    links: list[tuple[str, MarkedWord]] = field(default_factory=list, repr=False)

    def linked(self, role: str) -> list[MarkedWord]:
        return [word for name, word in self.links if name == role]

    def above(self) -> Iterator[MarkedWord]:
        word = self.head
        while word:
            yield word
            word = word.head

    @property
    def is_event(self) -> bool:
        return self.event is not NO_TERM

    @property
    def verbs(self) -> list[MarkedWord]:
        """The events at or above this word, nearest first."""
        return [word for word in (self, *self.above()) if word.is_event]

    @property
    def clause(self) -> MarkedWord:
        """The nearest event, or the word itself if there is none."""
        return next(iter(self.verbs), self)

    @property
    def is_about_anyone(self) -> bool:
        """Whether its subject is indefinite, as in "some guests left"."""
        return any(subject.is_indefinite for subject in self.linked("subj"))

    @property
    def is_comparative(self) -> bool:
        return self.token.tag in ("JJR", "RBR") and not self.quantity

    @property
    def is_asked_to_act(self) -> bool:
        """Whether it is a participant who is wanted to act, as Bob is in "Ann wants Bob to cancel it"."""
        above = [word.lemma for word in self.above()]
        return (self.pos, self.role) == ("NAME", "subj") and above[1:2] == ["want"]

    @property
    def is_indefinite(self) -> bool:
        words = (self.token, *self.token.children)
        return any(word.lower in INDEFINITE or word.dep == "nummod" for word in words)


@dataclass(frozen=True, slots=True)
class MarkedSentence:
    sentence: Sentence
    words: list[MarkedWord]
    roots: list[MarkedWord]
    content: list[MarkedWord]  # The words other than participants.


def mark(sentence: Sentence, graph: Graph, *, anaphoric: bool = False) -> MarkedSentence:
    """The sentence's words as a tree. If `anaphoric`, "their" and the like stand for its first word.

    A hypothesis is anaphoric. A claim is not, since its pronouns are already resolved.
    """
    places = _words_by_token(sentence, graph, anaphoric)
    words = list(dict.fromkeys(places.values()))
    for role, source, target in graph.relations():
        head, word = places.get(source.index), places.get(target.index)
        if head and word and head is not word and (role, word) not in head.links:
            head.links.append((role, word))
            word.denied = head.event.positive and not source.positive
    roots = list(dict.fromkeys(places[term.index] for term in graph.roots if term.index in places))
    _choose_heads(words, roots, places)
    return MarkedSentence(sentence, words, roots, [word for word in words if word.pos != "NAME"])


def _words_by_token(sentence: Sentence, graph: Graph, anaphoric: bool) -> dict[int, MarkedWord]:
    """The tokens of a quantity share one word, and so do all the mentions of a participant."""
    tokens, lower = sentence.tokens, [token.text.lower() for token in sentence.tokens]
    quantities = list(quantities_in(tokens))
    contexts = contexts_of(tokens, lower, quantities)
    mentions = {mention.start: mention for mention in quantities}
    events = {event.index: event for event in reversed(graph.events)}
    skipped = _in_silent_phrases(lower)
    places: dict[int, MarkedWord] = {}
    names: dict[str, MarkedWord] = {}
    joiner = ""
    for token, said, context in zip(tokens, lower, contexts, strict=True):
        if token.i in skipped:
            continue
        if mention := mentions.get(token.i):
            word = _quantity(mention, sentence, context)
            places.update(dict.fromkeys(range(mention.start, mention.end), word))
            skipped.update(range(mention.start, mention.end))
        elif is_alias(token.text):
            word = places[token.i] = names.setdefault(
                said, MarkedWord(token, token.text, said, "NAME", context, token.i)
            )
        elif anaphoric and said in ANAPHORS and is_alias(tokens[0].text) and tokens[1].tag != "POS":
            places[token.i] = places[0]
            continue
        elif event := events.get(token.i):
            word = places[token.i] = MarkedWord(
                token, token.text, event.name, "VERB", context, token.i, event=event
            )
        elif _is_content(token, said):
            word = places[token.i] = MarkedWord(
                token, token.text, _lemma(token, said), token.pos, context, token.i
            )
        else:
            joiner = said if said in ("and", "or") else joiner
            continue
        word.joiner, joiner = joiner, ""
    return places


def _is_content(token: Token, said: str) -> bool:
    """Whether a token that is no event can be edited. "Going to" and "used to" are tenses in the graph."""
    is_helper = token.pos in ("AUX", "VERB") and token.lemma in ("be", "have", "do", "go", "use", "get")
    return not is_helper and token.pos not in _FUNCTION_WORDS and SILENT.isdisjoint((said, token.lemma))


def _lemma(token: Token, said: str) -> str:
    """The form that the lexicon knows: the lemmatiser makes "clothe" of "clothes"."""
    forms = (token.lemma, said, said.removesuffix("s"))
    return next((form for form in forms if lexicon().knows(form, "NOUN")), token.lemma)


def _quantity(mention: QuantitySpan, sentence: Sentence, context: Context) -> MarkedWord:
    inside = sentence.tokens[mention.start : mention.end]
    text = text_of(sentence, mention.start, mention.end)
    lemma = text.capitalize()  # So that no list of words takes the month for the modal "may".
    return MarkedWord(
        inside[-1], text, lemma, "NUM", context, mention.start, len(inside), quantity=mention.quantity
    )


def _in_silent_phrases(words: list[str]) -> set[int]:
    return {
        index
        for last in range(len(words))
        for first in range(max(0, last - 2), last)
        if " ".join(words[first : last + 1]) in SILENT_PHRASES
        for index in range(first, last + 1)
    }


def _choose_heads(words: list[MarkedWord], roots: list[MarkedWord], places: dict[int, MarkedWord]) -> None:
    """A tree over the words: the graph's links from the roots down, then the parser's for the rest."""
    reached, seen = list(roots), set(roots)
    for head in reached:
        for role, word in head.links:
            if word not in seen:
                word.head, word.role = head, role
                reached.append(word)
                seen.add(word)
    for word in words:
        token = None if word in seen else word.token.head
        while token and places.get(token.i, word) is word:
            token = token.head
        if token and word not in places[token.i].above():
            word.head, word.role = places[token.i], "mod"
