"""What the fragment classifier sees, in the feature families of Dragone and Lison (2015)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from rapidfuzz.distance import LCSseq

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS
from sayso.english.syntax import Token
from sayso.english.words import FINITE
from sayso.language.fragments.units import Unit, units_of
from sayso.language.segment import Segment
from sayso.language.text.spelling import key_of

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"})
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_OPEN_ENDED = frozenset({"DT", "IN", "TO", "CC", "PRP$", "POS", "MD"})
_AROUND = frozenset({"yes", "no", "acknowledgements", "politeness", "fillers", "corrections", "hedges"})
_STALLING = LISTS["fillers"] | LISTS["dangling"]
_ANSWERS = ("no", "yes", "negations", "corrections", "acknowledgements")
_DECIDED_AT_END = ("wh_words", "modals", "evaluations", "additions")
_PAIRED = ("opens=", "mood=", "answer=", "phrase=")


def features_of(utterance: Segment, antecedent: Segment | None) -> list[str]:
    """Names of the features that hold. A linear model reads them, so the telling pairs are spelled out."""
    units = units_of(utterance.sentence)
    core = [unit for unit in units if unit.kind not in _AROUND]
    form = [*_form(utterance, units), f"phrase={_phrase(core)}"]
    earlier = _words(antecedent) if antecedent else []
    setting = list(_setting(utterance, antecedent, earlier))
    overlap = list(_similarity([unit.token for unit in core], earlier))
    marks = [name for name in form if name.startswith(_PAIRED)]
    return sorted(
        {
            *form,
            *setting,
            *overlap,
            *_wording(units),
            *_syntax(utterance),
            *(f"{name}&{setting[0]}" for name in form if name.startswith("has=")),
            *(f"{one}&{other}" for one, other in combinations([*marks, *setting[:2], overlap[0]], 2)),
            *(f"{mark}&{setting[0]}&{overlap[0]}" for mark in marks),
            "&".join([*marks[:2], marks[-1], setting[0]]),
        }
    )


def has_clause(words: Sequence[Token]) -> bool:
    """Whether there is a finite verb with a subject, outside any subordinate clause."""
    return any(
        token.child(*_SUBJECTS) is not None
        and token.dep not in ("relcl", "advcl", "acl")
        and token.child("mark") is None
        and any(verb.tag in FINITE for verb in (token, *token.children))
        for token in words
    )


def _words(utterance: Segment) -> list[Token]:
    return [token for token in utterance.sentence if any(map(str.isalnum, token.text))]


def _form(utterance: Segment, units: Sequence[Unit]) -> Iterator[str]:
    kinds = [unit.kind for unit in units]
    yield f"mood={'?' if '?' in utterance.text[-3:] else 'asks' if utterance.act.is_question else 'says'}"
    yield f"answer={next((kind for kind in _ANSWERS if kind in kinds), '')}"
    yield f"length={min(len(units), 8)}"
    yield f"act={utterance.act}"
    yield f"mark={utterance.text[-1] if utterance.text[-1] in '.!?' else ''}"
    yield from (f"has={kind}" for kind in kinds)
    if kinds:
        yield f"opens={kinds[0]}"
        yield f"closes={kinds[-1]}"


def _wording(units: Sequence[Unit]) -> Iterator[str]:
    keys = ["<name>" if is_alias(u.token.text) else "<number>" if u.kind == "NUM" else u.key for u in units]
    yield from (f"word={key}" for key in keys)
    yield from (f"pair={one} {other}" for one, other in pairwise(["^", *keys, "$"]))
    yield from (f"kinds={one} {other}" for one, other in pairwise(["^", *(u.kind for u in units), "$"]))


def _phrase(core: Sequence[Unit]) -> str:
    """The kind of phrase that is left when "yes", "no" and "please" are set aside."""
    kinds, tokens = [unit.kind for unit in core], [unit.token for unit in core]
    if not core:
        return "none"
    if has_clause(tokens):
        is_elliptical = tokens[-1].lemma in ("be", "have", "not", "do", "so") or tokens[-1].pos == "AUX"
        return "elliptical" if is_elliptical and len(core) <= 3 else "clause"
    if kinds[-1] in _DECIDED_AT_END and (kinds[0] != "conjunctions" or kinds[-1] == "wh_words"):
        return kinds[-1]
    if kinds[0] in LISTS:
        return kinds[0]
    head = next(token for token in tokens if token.head not in tokens)
    return "nominal" if head.pos in ("NOUN", "PROPN", "NUM", "PRON") else head.pos


def _syntax(utterance: Segment) -> Iterator[str]:
    words = _words(utterance)
    yield from (f"tag{i}={token.tag}" for i, token in enumerate(words[:3]))
    yield from (f"dep={token.dep}" for token in words)
    if root := utterance.sentence.root:
        yield f"root={root.tag}"
        yield f"frame={root.pos}:{bool(root.child(*_SUBJECTS))}:{bool(root.child('dobj', 'attr', 'acomp'))}"


def _setting(utterance: Segment, antecedent: Segment | None, earlier: Sequence[Token]) -> Iterator[str]:
    """The antecedent and the taking of turns. The first two features are the ones that are paired."""
    if antecedent is None or not earlier:
        yield from ("after=nothing", "speaker=none")
        return
    yield f"after={_kind(antecedent, earlier)}"
    yield f"speaker={'same' if antecedent.speaker == utterance.speaker else 'other'}"
    yield f"after_act={antecedent.act}"
    yield f"after_tag={earlier[-1].tag}"
    yield f"after_mark={antecedent.text[-1] if antecedent.text[-1] in '.!?,-' else ''}"
    yield f"after_negation={any(token.lower in LISTS['negations'] for token in earlier)}"


def _kind(antecedent: Segment, earlier: Sequence[Token]) -> str:
    keys = [token.lower for token in earlier]
    is_closed = antecedent.text.endswith((".", "!", "?"))
    last = key_of(antecedent.text.split()[-1])
    if antecedent.text.endswith(("..", "…", "-", "—")) or (not is_closed and last in _STALLING):
        return "unfinished"
    opening = f" {' '.join(keys[:5])} "
    if any(f" {prompt} " in opening for prompt in LISTS["prompts"]) and keys[0] not in LISTS["subjects"]:
        return "wh"
    if antecedent.is_question:
        is_polar = keys[0] in LISTS["auxiliaries"] or LISTS["wh_words"].isdisjoint(keys)
        if "or" in keys[1:]:
            return "choice"
        return "polar" if is_polar else "wh"
    is_cut = earlier[-1].tag in _OPEN_ENDED or earlier[-1].lemma == "be" or not antecedent.claims
    return "unfinished" if is_cut and not is_closed else "statement"


def _similarity(core: Sequence[Token], earlier: Sequence[Token]) -> Iterator[str]:
    """The first feature is the one that is paired."""
    content = [token for token in core if token.pos in _CONTENT] or core
    known = {token.lemma for token in earlier} | {token.lower for token in earlier}
    repeated = sum(token.lemma in known or token.lower in known for token in content)
    yield f"repeats={'none' if not repeated else 'all' if repeated == len(content) else 'some'}"
    if core and earlier:
        words = LCSseq.similarity([token.lower for token in core], [token.lower for token in earlier])
        tags = LCSseq.similarity([token.tag for token in core], [token.tag for token in earlier])
        yield f"common_words={round(3 * words / len(core))}"
        yield f"common_tags={round(3 * tags / len(core))}"
        yield f"same_ending={core[-1].lemma == earlier[-1].lemma}"
        yield f"parallel={any(token.tag == core[-1].tag for token in earlier)}"
