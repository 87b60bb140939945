"""The monotonicity of each place in a sentence.

An operator reaches a stretch of tokens. The tree says where the stretch ends and word order says where it
begins, which survives more parsing mistakes than the tree alone.
"""

from collections.abc import Sequence

from sayso.english.quantities import QuantitySpan
from sayso.english.syntax import Token
from sayso.english.syntax.tree import SUBJECTS, children
from sayso.inference.reasoners.natural_logic.relations import DOWNWARD, FLAT, UPWARD, Context
from sayso.inference.reasoners.natural_logic.vocabulary import OPERATORS

_PLAIN = Context()
_BEFORE_A_NOUN = frozenset(
    ("det", "predet", "amod", "nummod", "quantmod", "advmod", "compound", "nmod", "preconj", "neg")
)
_BELOW_A_VERB = frozenset((*SUBJECTS, "advmod", "aux", "auxpass", "det", "predet", "amod"))
_NEW_CLAUSE = frozenset(("but", "because", "although", "though", "if", "unless", ";"))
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
            scope = _quantified(tokens[end - 1], words)
            apply(" ".join(words[start:end]), scope, FLAT if quantity.bound == "exactly" else DOWNWARD)
    for token in operators[:_MOST_OPERATORS]:
        apply(token.lemma, *_reach(token, words, contexts[token.i]))
    return contexts


def _reach(token: Token, words: Sequence[str], outer: Context) -> tuple[Sequence[int], int]:
    """The tokens that an operator governs, and what it does to them. A superlative acts as "most" does."""
    before, after = "".join(words[token.i - 1 : token.i]), "".join(words[token.i + 1 : token.i + 2])
    match OPERATORS.get(token.lemma, "proportion"):
        case "negation" if after not in ("only", "just"):
            return _negated(token, words), DOWNWARD
        case "none" if before not in ("a", "the", "last"):
            return _quantified(token, words), DOWNWARD
        case "universal" if before != "at":
            return _restrictor(token), DOWNWARD
        case "free_choice" if not outer.operators:
            return _restrictor(token), DOWNWARD
        case "proportion":
            return _restrictor(token), FLAT
        case "condition" if (token.lemma, token.governor.tag) != ("when", "VBD"):
            return _following(token, token.governor), DOWNWARD if token.governor.dep == "advcl" else FLAT
        case "complement":
            return range(token.i + 1, _end_of_clause(token, token.i, words)), DOWNWARD
        case "clause" if clause := token.child("xcomp"):
            return _following(token, clause), DOWNWARD
    return (), UPWARD


def _negated(negation: Token, words: Sequence[str]) -> range:
    verb = negation.governor
    while verb.dep in _BELOW_A_VERB:
        verb = verb.governor
    return range(min(verb.i, negation.i), _end_of_clause(verb, negation.i, words))


def _quantified(quantifier: Token, words: Sequence[str]) -> list[int]:
    """The noun phrase, its verb, and whatever follows in the clause."""
    noun = verb = _noun(quantifier)
    while verb.head and verb.pos not in ("VERB", "AUX"):
        verb = verb.head
    end = max(_end_of_clause(verb, quantifier.i, words), _end(noun))
    return sorted({verb.i, *range(quantifier.i + 1, end)} - {quantifier.i})


def _restrictor(quantifier: Token) -> range:
    return _following(quantifier, _noun(quantifier))


def _following(operator: Token, head: Token) -> range:
    """The part of the head's phrase that comes after the operator."""
    return range(operator.i + 1, _end(head))


def _noun(word: Token) -> Token:
    while word.dep in _BEFORE_A_NOUN:
        word = word.governor
    return word


def _end(head: Token) -> int:
    return head.subtree()[-1].i + 1


def _end_of_clause(verb: Token, start: int, words: Sequence[str]) -> int:
    """Where the verb's own clause gives way to another, after `start`."""
    end = _end(verb)
    for child in children(verb, "conj"):
        if child.child(*SUBJECTS):
            end = min(end, child.subtree()[0].i)
    breaks = (index for index in range(start + 2, end) if words[index] in _NEW_CLAUSE)
    return next(breaks, end)
