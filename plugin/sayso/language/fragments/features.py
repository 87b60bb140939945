"""What the fragment classifier sees, in the feature families of Dragone and Lison (2015)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from rapidfuzz.distance import LCSseq

from sayso.english.lists import LISTS
from sayso.english.syntax import NO_TOKEN, Token
from sayso.english.syntax.tree import CONTENT
from sayso.english.words import FINITE
from sayso.language.fragments.units import Unit, units_of
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act
from sayso.language.text.spelling import key_of

_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_AROUND = frozenset({"yes", "no", "acknowledgements", "politeness", "fillers", "corrections", "hedges"})
_STALLING = LISTS["fillers"] | LISTS["dangling"]
_ANSWERS = ("no", "yes", "negations", "corrections", "acknowledgements")
_DECIDED_AT_END = ("wh_words", "modals", "evaluations", "additions")
_PHRASES = dict.fromkeys(("NOUN", "PROPN", "NUM", "PRON", "DET"), "nominal")
_ASKED = dict.fromkeys((Act.WH_QUESTION, Act.OPEN_QUESTION, Act.DECLARATIVE_WH_QUESTION), "wh")


def features_of(utterance: Segment, antecedent: Segment) -> list[str]:
    """Names of the features that hold. A linear model reads them, so the telling pairs are spelled out."""
    units, earlier = units_of(utterance.sentence), _words(antecedent)
    core = [unit for unit in units if unit.kind not in _AROUND]
    kinds = [unit.kind for unit in units]
    has = [f"has={kind}" for kind in kinds]
    marks = [
        f"mood={_mood(utterance)}",
        f"answer={next((kind for kind in _ANSWERS if kind in kinds), '')}",
        f"opens={''.join(kinds[:1])}",
        f"phrase={_phrase(core)}",
    ]
    after = f"after={_kind(antecedent)}"
    speaker = f"speaker={'same' if antecedent.speaker == utterance.speaker else 'other'}"
    repeats, *overlap = _similarity([unit.token for unit in core], earlier)
    paired = [*marks, after, speaker, repeats]
    return sorted(
        {
            *paired,
            *has,
            *overlap,
            *_form(utterance, units),
            *_syntax(utterance),
            *_setting(antecedent, earlier),
            *(f"{name}&{after}" for name in has),
            *map("&".join, combinations(paired, 2)),
            *(f"{mark}&{after}&{repeats}" for mark in marks),
            "&".join([*marks[:2], marks[-1], after]),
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


def _mood(utterance: Segment) -> str:
    return "?" if "?" in utterance.text[-3:] else "asks" if utterance.act.is_question else "says"


def _mark(utterance: Segment) -> str:
    return "".join(set(utterance.text[-1]) & set(".!?,-…"))


def _form(utterance: Segment, units: Sequence[Unit]) -> Iterator[str]:
    keys, kinds = [unit.key for unit in units], [unit.kind for unit in units]
    yield f"length={min(len(units), 8)}"
    yield f"act={utterance.act}"
    yield f"mark={_mark(utterance)}"
    yield f"closes={''.join(kinds[-1:])}"
    yield from (f"word={key}" for key in keys)
    yield from (f"pair={one} {other}" for one, other in pairwise(["^", *keys, "$"]))
    yield from (f"kinds={one} {other}" for one, other in pairwise(["^", *kinds, "$"]))


def _phrase(core: Sequence[Unit]) -> str:
    """The kind of phrase that is left when "yes", "no" and "please" are set aside."""
    if not core:
        return "none"
    if has_clause([unit.token for unit in core]):
        return "elliptical" if core[-1].kind in ("auxiliaries", "negations") else "clause"
    if core[-1].kind in _DECIDED_AT_END:
        return core[-1].kind
    return _PHRASES.get(core[0].kind, core[0].kind)


def _syntax(utterance: Segment) -> Iterator[str]:
    words, root = _words(utterance), utterance.sentence.root or NO_TOKEN
    yield from (f"tag{i}={token.tag}" for i, token in enumerate(words[:3]))
    yield from (f"dep={token.dep}" for token in words)
    yield f"root={root.tag}"
    yield f"frame={root.pos}:{bool(root.child(*_SUBJECTS))}:{bool(root.child('dobj', 'attr', 'acomp'))}"


def _setting(antecedent: Segment, earlier: Sequence[Token]) -> Iterator[str]:
    mark = _mark(antecedent)
    yield f"after_act={antecedent.act}"
    yield f"after_mark={mark}"
    yield f"after_negation={any(token.lower in LISTS['negations'] for token in earlier)}"
    yield from (f"after_first={token.lower}" for token in earlier[:1])
    for token in earlier[-1:]:
        yield from (f"after_tag={token.tag}", f"after_tag={token.tag}&{mark}")


def _kind(antecedent: Segment) -> str:
    """What it asks for or leaves open, as far as its act and its ending show."""
    if antecedent.text.endswith(("..", "…", "-", "—")) or key_of(antecedent.text.split()[-1]) in _STALLING:
        return "unfinished"
    if " or " in antecedent.text and antecedent.is_question:
        return "choice"
    return _ASKED.get(antecedent.act, "polar" if antecedent.is_question else "statement")


def _similarity(core: Sequence[Token], earlier: Sequence[Token]) -> Iterator[str]:
    """The first feature is the one that is paired."""
    content = {token.lemma for token in core if token.pos in CONTENT}
    repeated = content & {token.lemma for token in earlier}
    yield f"repeats={'none' if not repeated else 'all' if repeated == content else 'some'}"
    words = LCSseq.similarity([token.lower for token in core], [token.lower for token in earlier])
    tags = LCSseq.similarity([token.tag for token in core], [token.tag for token in earlier])
    if core:
        yield f"common_words={round(3 * words / len(core))}"
        yield f"common_tags={round(3 * tags / len(core))}"
        yield f"same_ending={any(token.lemma == core[-1].lemma for token in earlier[-1:])}"
        yield f"parallel={any(token.tag == core[-1].tag for token in earlier)}"
