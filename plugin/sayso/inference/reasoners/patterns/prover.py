"""Dagan and Glickman's five inference rules, as a bounded search for the most probable chain."""

from __future__ import annotations

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cache
from itertools import islice

from sayso.inference.reasoners.modifiers import PRIVATIVE
from sayso.inference.reasoners.patterns.axioms import is_a, word_entails
from sayso.inference.reasoners.patterns.expression import CORE, WORDS, Expression, stem
from sayso.inference.reasoners.patterns.index import PatternIndex
from sayso.inference.reasoners.patterns.pattern import Pattern
from sayso.inference.reasoners.patterns.proof import LEAST, Chain, InferenceRule, best
from sayso.inference.reasoners.patterns.wording import FilledTemplate
from sayso.language.clauses import VARIABLE
from sayso.language.graph import Tense

_LONGEST_CHAIN = 3
_MOST_REWRITES = 16

_MONOTONE, _OPAQUE, _OF_A_NOUN = 0.99, 0.2, 0.4
_RESTRICTIVE, _NOT_RESTRICTIVE = 0.99, 0.1
_OTHER_RELATION = 0.85
_OTHER_TENSE: dict[tuple[Tense | None, Tense | None], float]
_OTHER_TENSE = {(Tense.PAST, Tense.PRESENT): 0.3, (Tense.PRESENT, Tense.PAST): 0.5}
_OTHER_TENSE |= {(Tense.PRESENT, Tense.FUTURE): 0.6, (Tense.FUTURE, Tense.PRESENT): 0.4}
_OTHER_TENSE |= {(Tense.PAST, Tense.FUTURE): 0.0, (Tense.FUTURE, Tense.PAST): 0.0}
_LIKE_RELATIONS = ({"in", "at", "on", "adv"}, {"of", "poss"}, {"of", "mod"})
_INDISPENSABLE = PRIVATIVE | WORDS["bounds"]
_MODIFYING = ("mod", "adv", "count")  # In another place the same word is harmless: "in May", "buys a toy".
# How the arguments of a verb appear on its noun: "Yahoo's acquisition of Overture", "a refund request".
_ON_A_NOUN = {"subj": ("poss", "by"), "obj": ("of", "mod", "for")}


class Prover:
    """One search. `context` is the words around, for the patterns' contextual probabilities."""

    def __init__(self, index: PatternIndex, context: Set[str]) -> None:
        self._index = index
        self._context = context
        self.consequences = cache(self._consequences)
        self.negation = cache(Expression.negated)  # One object each, so that its consequences are found once.

    def prove(self, text: Expression, hypothesis: Expression) -> list[Chain]:
        """Also by contraposition: whoever eats meat is no vegetarian, since vegetarians eat none."""
        proofs = self._entails(text, hypothesis)
        if not hypothesis.positive and not _has_variables(hypothesis):
            proofs += self._entails(self.negation(hypothesis), self.negation(text))
        return best(proofs)

    def _consequences(self, text: Expression) -> list[tuple[Expression, Chain]]:
        """The text itself, then what chains of patterns make of it, breadth first."""
        return list(islice(self._chains(text), _MOST_REWRITES))

    def _chains(self, text: Expression) -> Iterator[tuple[Expression, Chain]]:
        found, reached = [(text, Chain())], {_outline(text): 1.0}
        yield found[0]
        for expression, so_far in found:
            for result, proof in self._rewrites(expression, so_far):
                outline = _outline(result)
                if proof.probability > reached.get(outline, LEAST):
                    reached[outline] = proof.probability
                    found.append((result, proof))
                    yield result, proof

    def _rewrites(self, text: Expression, so_far: Chain) -> Iterator[tuple[Expression, Chain]]:
        """The axiom rule: each pattern whose entailing template the text matches."""
        for pattern in self._index.fitting(text) if len(so_far.steps) < _LONGEST_CHAIN else ():
            trust = pattern.probability(self._context)
            for match in self._extend(text, pattern.entailing.expression, exactly=True):
                if _suits(dict(match.bindings), pattern, text):
                    result, wording = _rewritten(text, pattern, match)
                    yield result, so_far.then(Chain.from_pattern(pattern, trust * match.probability, wording))

    def _entails(self, text: Expression, hypothesis: Expression) -> list[Chain]:
        if hypothesis.is_variable or not self._index.may_lead(text, hypothesis):
            return self._extend(text, hypothesis)
        reachable = self.consequences(text)
        return [
            chain.then(proof) for result, chain in reachable for proof in self._extend(result, hypothesis)
        ]

    def _extend(self, text: Expression, hypothesis: Expression, *, exactly: bool = False) -> list[Chain]:
        """Relate the heads, then each argument. A template must match `exactly`, word for word."""
        if text.positive != hypothesis.positive:
            return []
        if not (text.positive or exactly or _has_variables(hypothesis)):
            return self._entails(self.negation(hypothesis), self.negation(text))
        if len(text.arguments) < len(hypothesis.arguments):  # It saves most look-ups in the lexicon.
            return []
        proofs = best([_head(text, hypothesis, exactly)])
        for relation, wanted in hypothesis.arguments:
            if not proofs:
                return []
            options = list(self._arguments(text, hypothesis, relation, wanted, exactly))
            proofs = best([proof.then(option) for proof in proofs for option in options])
        if hypothesis.is_variable and not any(part.word == "either" for _, part in text.arguments):
            return proofs
        return best([_restricted(proof, text, hypothesis, exactly) for proof in proofs])

    def _arguments(
        self, text: Expression, hypothesis: Expression, relation: str, wanted: Expression, exactly: bool
    ) -> Iterator[Chain]:
        """Monotone extension: what an argument entails, the expression around it entails too."""
        for name, argument in text.arguments:
            fit = float(name == relation) if exactly else _relation_fit(name, text, relation, hypothesis)
            if not fit:
                continue
            if exactly:
                proofs = self._extend(argument, wanted, exactly=True)
            elif _is_downward(name, argument, wanted):
                proofs = self._entails(wanted, argument)
            else:
                proofs = self._entails(argument, wanted)
            for proof in proofs:
                if any(step.rule is InferenceRule.AXIOM for step in proof.steps):
                    proof = proof.by(
                        InferenceRule.MONOTONE, f"under {text.word!r}", _monotonicity(name, argument)
                    )
                yield Chain(proof.probability * fit, proof.steps, proof.bindings, (*proof.used, argument))


def _head(text: Expression, hypothesis: Expression, exactly: bool) -> Chain:
    """From one head word to the other, with its tense. The probability is 0 if there is no way."""
    is_same_sort = text.is_event == hypothesis.is_event
    if hypothesis.is_variable:
        return Chain(float(is_same_sort), bindings=((hypothesis.word, text),))
    if hypothesis.word in WORDS["wildcards"]:
        return Chain(used=tuple(text.parts()))
    is_same_word = stem(text.word) == stem(hypothesis.word)
    if exactly:
        return Chain(float(is_same_word and is_same_sort and hypothesis.tense in (None, text.tense)))
    proof = Chain()
    if not is_same_word:
        proof = proof.by(
            InferenceRule.AXIOM, f"{text.word} => {hypothesis.word}", word_entails(text, hypothesis)
        )
    if (probability := _OTHER_TENSE.get((text.tense, hypothesis.tense))) is not None:
        proof = proof.by(InferenceRule.AXIOM, f"{text.tense} => {hypothesis.tense}", probability)
    return proof


def _relation_fit(name: str, text: Expression, wanted: str, hypothesis: Expression) -> float:
    if name == wanted:
        return 1.0
    if text.is_event != hypothesis.is_event:
        on_verb, on_noun = (name, wanted) if text.is_event else (wanted, name)
        return _OTHER_RELATION * (on_noun in _ON_A_NOUN.get(on_verb, ("mod",)))
    return _OTHER_RELATION * any({name, wanted} <= group for group in _LIKE_RELATIONS)


def _is_downward(relation: str, argument: Expression, wanted: Expression) -> bool:
    both_marked = _is_marked(argument, "downward") and _is_marked(wanted, "downward")
    return (relation in WORDS["downward"] or both_marked) and not _has_variables(wanted)


def _monotonicity(relation: str, argument: Expression) -> float:
    if _is_marked(argument, "opaque"):
        return _OPAQUE
    return _OF_A_NOUN if relation in ("of", "poss") else _MONOTONE


def _restricted(proof: Chain, text: Expression, hypothesis: Expression, exactly: bool) -> Chain:
    """Restrictive extension: leave out the arguments that the hypothesis does not need."""
    for relation, argument in text.arguments:
        if argument in proof.used:
            continue
        step = f"leave out {argument.phrase!r}"
        is_privative = relation in _MODIFYING and argument.word in _INDISPENSABLE
        # Running a shop is not running, and not eating meat on Fridays leaves the other days open.
        is_object = exactly and relation == "obj" and not hypothesis.argument("obj")
        if is_privative or is_object or not text.positive:
            proof = proof.by(InferenceRule.RESTRICTIVE, step, _NOT_RESTRICTIVE)
        elif not exactly:
            proof = proof.by(InferenceRule.RESTRICTIVE, step, _RESTRICTIVE)
    return proof


def _suits(values: dict[str, Expression], pattern: Pattern, text: Expression) -> bool:
    """Each value is of its type, and an action, as in "wants to ?y", is the subject's own."""
    is_own = all(value.subjects <= text.subjects for value in values.values())
    return is_own and all(is_a(values[name], kinds) for name, kinds in pattern.types.items())


def _rewritten(text: Expression, pattern: Pattern, match: Chain) -> tuple[Expression, FilledTemplate]:
    """The entailed template, filled in. It keeps the text's other arguments if it is about the same event."""
    values, tense = dict(match.bindings), pattern.tense_after(text)
    result = filled(pattern.entailed.expression, values, tense)
    same_event = tense is text.tense and (result.positive, result.is_event) == (text.positive, text.is_event)
    taken = {*CORE, *dict(result.arguments)}
    kept = [
        pair for pair in text.arguments if same_event and pair[1] not in match.used and pair[0] not in taken
    ]
    arguments = (*result.arguments, *kept)
    derived = Expression(result.word, result.pos, result.phrase, arguments, result.positive, tense, text.mood)
    return derived, FilledTemplate(pattern.entailed, values, tense, kept)


def filled(template: Expression, values: dict[str, Expression], tense: Tense | None) -> Expression:
    arguments = tuple([(relation, filled(part, values, tense)) for relation, part in template.arguments])
    if template.is_variable:
        value = values[template.word]
        return replace(value, arguments=(*value.arguments, *arguments))
    phrase = VARIABLE.sub(lambda variable: values[variable[0]].phrase, template.phrase)
    tense = template.tense or tense
    return Expression(template.word, template.pos, phrase, arguments, template.positive, tense, template.mood)


def _outline(expression: Expression) -> tuple[object, ...]:
    links = [(name, argument.word) for part in expression.parts() for name, argument in part.arguments]
    return expression.positive, expression.tense, expression.word, *sorted(links)


def _has_variables(expression: Expression) -> bool:
    return any(part.is_variable for part in expression.parts())


def _is_marked(expression: Expression, list_name: str) -> bool:
    return any(part.word in WORDS[list_name] for relation, part in expression.arguments if relation == "mod")
