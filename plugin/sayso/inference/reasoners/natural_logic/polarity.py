"""The monotonicity of each place in a sentence.

An operator reaches a stretch of tokens. The tree says where the stretch ends and word order says where it
begins, which survives more parsing mistakes than the tree alone.
"""

from collections.abc import Iterator, Sequence

from sayso.english.syntax import Token
from sayso.inference.reasoners.natural_logic.quantities import QuantitySpan
from sayso.inference.reasoners.natural_logic.relations import DOWNWARD, FLAT, UPWARD, Context
from sayso.inference.reasoners.natural_logic.vocabulary import OPERATORS
from sayso.language.clauses.tree import SUBJECTS

_PLAIN = Context()
_BEFORE_A_NOUN = frozenset(
    ("det", "predet", "amod", "nummod", "quantmod", "advmod", "compound", "nmod", "preconj", "neg")
)
_CLAUSES = ("conj", "advcl", "parataxis", "ccomp")
_NEW_CLAUSE = frozenset(("but", "because", "so", "although", "though", "if", "unless", ";"))
_MOST_OPERATORS = 12  # More would cost the square of a text's length.


def contexts_of(
    tokens: Sequence[Token], words: Sequence[str], quantities: Sequence[QuantitySpan]
) -> list[Context]:
    contexts = [_PLAIN] * len(tokens)
    counted = {index for mention in quantities for index in range(mention.start, mention.end)}
    operators = [t for t in tokens if (t.lemma in OPERATORS or t.tag == "JJS") and t.i not in counted]

    def apply(name: str, reach: Sequence[int], direction: int) -> None:
        for index in reach:
            contexts[index] = contexts[index].under(name, direction)

    for start, end, quantity in quantities[:_MOST_OPERATORS]:
        if quantity.bound in ("below", "until", "exactly") and not quantity.dimension:
            scope = [index for index in _quantified(tokens[end - 1], words) if not start <= index < end]
            apply(" ".join(words[start:end]), scope, FLAT if quantity.bound == "exactly" else DOWNWARD)
    for token in operators[:_MOST_OPERATORS]:
        for reach, direction in _reaches(token, words, contexts[token.i]):
            apply(token.lemma, reach, direction)
    return contexts


def _reaches(token: Token, words: Sequence[str], outer: Context) -> Iterator[tuple[Sequence[int], int]]:
    before, after = "".join(words[token.i - 1 : token.i]), "".join(words[token.i + 1 : token.i + 2])
    match OPERATORS.get(token.lemma, "proportion"):
        case "negation" if after not in ("only", "just"):
            yield _negated(token, words), DOWNWARD
        case "none" if after in ("longer", "more") and token.dep == "neg":
            yield _negated(token, words), DOWNWARD
        case "none" if token.dep != "intj" and (token.lemma != "few" or before not in ("a", "the", "last")):
            yield _quantified(token, words), DOWNWARD
        case "universal" if before != "at" and token.dep != "advmod" and not _floats(token):
            yield _restrictor(token), DOWNWARD
        case "free_choice" if not outer.operators and _noun(token).dep in SUBJECTS:
            yield _restrictor(token), DOWNWARD
        case "proportion" if token.dep not in ("advmod", "preconj") and not _floats(token):
            if token.lemma != "many" or _noun(token).dep in SUBJECTS:
                yield _restrictor(token), FLAT
        case "condition" if token.head and token.head.dep == "advcl":
            if token.lemma != "when" or token.head.tag != "VBD":
                yield (
                    range(token.i + 1, _last(token.head) + 1),
                    UPWARD if token.lemma == "unless" else DOWNWARD,
                )
        case "complement" if token.pos != "NOUN" or token.lemma == "lack":
            yield range(token.i + 1, _end_of_clause(token, token.i, words)), DOWNWARD
        case "clause" if clause := token.child("xcomp"):
            yield range(token.i + 1, _last(clause) + 1), DOWNWARD


def _floats(quantifier: Token) -> bool:
    """As in "they all left", where nothing follows for it to restrict."""
    return quantifier.dep in ("appos", "dep") or (
        quantifier.dep == "det" and _noun(quantifier).i < quantifier.i
    )


def _negated(negation: Token, words: Sequence[str]) -> range:
    verb = negation.head or negation
    while verb.head and verb.dep in ("advmod", "aux", "auxpass", "det", "predet", "amod"):
        verb = verb.head
    if verb.dep in SUBJECTS and verb.head:  # "Not every dog barks".
        verb = verb.head
    start = verb.i if verb.i < negation.i and verb.pos in ("AUX", "VERB") else negation.i
    return range(start, _end_of_clause(verb, negation.i, words))


def _quantified(quantifier: Token, words: Sequence[str]) -> list[int]:
    """The noun phrase, its verb, and whatever follows in the clause."""
    noun = verb = _noun(quantifier)
    while verb.head and verb.pos not in ("VERB", "AUX") and verb.lemma not in ("with", "without"):
        verb = verb.head
    end = max(_end_of_clause(verb, quantifier.i, words), _last(noun) + 1)
    return [*([verb.i] if verb.i < quantifier.i else []), *range(quantifier.i + 1, end)]


def _restrictor(quantifier: Token) -> range:
    return range(quantifier.i + 1, _last(_noun(quantifier)) + 1)


def _noun(word: Token) -> Token:
    while word.head and word.dep in _BEFORE_A_NOUN and word.head.pos not in ("VERB", "AUX"):
        word = word.head
    return word


def _last(token: Token) -> int:
    while token.children and token.children[-1].i > token.i:
        token = token.children[-1]
    return token.i


def _end_of_clause(verb: Token, start: int, words: Sequence[str]) -> int:
    """Where the verb's own clause gives way to another, after `start`."""
    end = _last(verb) + 1
    for child in verb.children:
        if child.i > max(start, verb.i) and child.dep == "conj" and child.child(*SUBJECTS):
            end = min(end, child.subtree()[0].i)
    breaks = (index for index in range(start + 2, end) if words[index] in _NEW_CLAUSE and _opens(index, verb))
    return next(breaks, end)


def _opens(index: int, verb: Token) -> bool:
    """Whether a later clause beside the verb's own comes after this place."""
    return any(child.dep in _CLAUSES and child.i > index for child in verb.children)
