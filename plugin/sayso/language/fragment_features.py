"""What the fragment classifier sees, in the feature families of Dragone and Lison (2015)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from sayso.language.antecedents import is_question
from sayso.language.cast import is_alias
from sayso.language.segment import Segment
from sayso.language.syntax import Token
from sayso.language.words import LISTS

_CLASSES = (
    *("no", "yes", "modals", "acknowledgements", "evaluations", "wh_words", "conjunctions", "negations"),
    *("politeness", "greetings", "prepositions", "fillers", "subjects", "auxiliaries"),
)
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"})
_FINITE = frozenset({"VBD", "VBP", "VBZ", "MD"})
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_OPEN_ENDED = frozenset({"DT", "IN", "TO", "CC", "PRP$", "POS", "MD"})
_RESPONSES = LISTS["yes"] | LISTS["no"] | LISTS["acknowledgements"] | LISTS["politeness"] | LISTS["fillers"]


def features_of(utterance: Segment, antecedent: Segment | None) -> list[str]:
    """Names of the features that hold. A linear model reads them, so the telling pairs are spelled out."""
    words = words_in(utterance)
    core = [token for token in words if token.lower not in _RESPONSES]
    earlier = words_in(antecedent) if antecedent else []
    form = [*_form(utterance, words), *_phrase(core)]
    setting = list(_setting(utterance, antecedent, earlier))
    overlap = list(_similarity(core, earlier))
    marks = [name for name in form if name.startswith(("opens=", "mood=", "answer=", "phrase="))]
    return sorted(
        {
            *form,
            *setting,
            *overlap,
            *_wording(words),
            *_syntax(utterance, words),
            *(f"{mark}&{name}" for mark in marks for name in (*setting[:2], overlap[0])),
            *(f"{mark}&{setting[0]}&{overlap[0]}" for mark in marks),
            *(f"{one}&{other}" for one in marks for other in marks if one < other),
        }
    )


def words_in(utterance: Segment) -> list[Token]:
    return [token for token in utterance.sentence if any(map(str.isalnum, token.text))]


def has_clause(words: Sequence[Token]) -> bool:
    """Whether there is a finite verb with a subject, outside any subordinate clause."""
    return any(
        token.child(*_SUBJECTS) is not None
        and token.dep not in ("relcl", "advcl", "acl")
        and token.child("mark") is None
        and any(verb.tag in _FINITE for verb in (token, *token.children))
        for token in words
    )


def _class(token: Token) -> str:
    return next((name for name in _CLASSES if token.lower in LISTS[name]), token.pos)


def _form(utterance: Segment, words: Sequence[Token]) -> Iterator[str]:
    keys = {token.lower for token in words}
    yield f"length={min(len(words), 8)}"
    yield f"mood={'?' if utterance.text.endswith('?') else 'asks' if utterance.act.is_question else 'says'}"
    yield f"answer={'no' if keys & LISTS['no'] else 'yes' if keys & LISTS['yes'] else 'none'}"
    yield f"act={utterance.act}"
    yield f"mark={utterance.text[-1] if utterance.text[-1] in '.!?' else ''}"
    yield from (f"has={_class(token)}" for token in words)
    if words:
        yield f"opens={_class(words[0])}"
        yield f"closes={_class(words[-1])}"


def _wording(words: Sequence[Token]) -> Iterator[str]:
    keys = ["<name>" if is_alias(t.text) else "<number>" if t.pos == "NUM" else t.lower for t in words]
    yield from (f"word={key}" for key in keys)
    yield from (f"pair={one} {other}" for one, other in pairwise(["^", *keys, "$"]))
    yield from (f"classes={one} {other}" for one, other in pairwise(["^", *map(_class, words), "$"]))


def _phrase(core: Sequence[Token]) -> Iterator[str]:
    """The phrase that is left when "yes", "no" and "please" are set aside."""
    if not core:
        yield "phrase=none"
    elif has_clause(core):
        is_elliptical = core[-1].pos == "AUX" or core[-1].lemma in ("not", "do", "so")
        yield "phrase=elliptical" if is_elliptical else "phrase=clause"
    elif (kind := _class(core[0])) in ("prepositions", "conjunctions", "wh_words", "negations", "modals"):
        yield f"phrase={kind}"
    else:
        head = next(token for token in core if token.head not in core)
        is_nominal = head.pos in ("NOUN", "PROPN", "NUM", "PRON")
        yield f"phrase={'evaluations' if _class(head) == 'evaluations' else 'nominal' if is_nominal else head.pos}"


def _syntax(utterance: Segment, words: Sequence[Token]) -> Iterator[str]:
    yield from (f"tag{i}={token.tag}" for i, token in enumerate(words[:3]))
    yield from (f"dep={token.dep}" for token in words)
    if root := utterance.sentence.root:
        yield f"root={root.tag}"
        yield f"frame={root.pos}:{root.child(*_SUBJECTS) is not None}:{root.child('dobj', 'attr', 'acomp') is not None}"


def _setting(utterance: Segment, antecedent: Segment | None, earlier: Sequence[Token]) -> Iterator[str]:
    """The antecedent and the taking of turns. The first two features are the ones that are paired."""
    if antecedent is None or not earlier:
        yield from ("after=nothing", "speaker=none")
        return
    yield f"after={_kind(antecedent, earlier)}"
    yield f"speaker={'same' if antecedent.speaker == utterance.speaker else 'other'}"
    yield f"same_turn={antecedent.turn is utterance.turn}"
    yield f"distance={min(utterance.index - antecedent.index, 3)}"
    yield f"after_act={antecedent.act}"
    yield f"after_tag={earlier[-1].tag}"
    yield f"after_mark={antecedent.text[-1] if antecedent.text[-1] in '.!?,-' else ''}"
    yield f"after_negation={any(token.lower in LISTS['negations'] for token in earlier)}"


def _kind(antecedent: Segment, earlier: Sequence[Token]) -> str:
    keys = [token.lower for token in earlier]
    if antecedent.text.endswith(("..", "…", "-", "—")):
        return "unfinished"
    if is_question(antecedent):
        is_polar = keys[0] in LISTS["auxiliaries"] and keys[1:3] not in (["you", "tell"], ["i", "have"])
        if "or" in keys[1:]:
            return "choice"
        return "polar" if is_polar or LISTS["wh_words"].isdisjoint(keys) else "wh"
    is_cut = earlier[-1].tag in _OPEN_ENDED or keys[-1] in LISTS["dangling"] or not antecedent.claims
    return "unfinished" if is_cut and not antecedent.text.endswith((".", "!")) else "statement"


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
