"""What the attempts tell the combiner, whether or not they prove anything."""

from collections import Counter
from collections.abc import Sequence

from sayso.inference.reasoners.interface import Premise
from sayso.inference.reasoners.natural_logic.attempt import Attempt
from sayso.inference.reasoners.natural_logic.derivation import Derivation
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence
from sayso.inference.reasoners.natural_logic.relations import DOWNWARD, FLAT, Relation

_MOST = 3  # Counts are capped, so that a long text does not leave the range that the combiner knows.
_GAPS = (Relation.REVERSE, Relation.INDEPENDENCE, Relation.COVER)


def features_of(best: Attempt, attempts: Sequence[Attempt], premise: Premise) -> dict[str, float]:
    """Each is between 0 and 1."""
    return {
        **_of_edits(best.derivation),
        **_of_direction(best),
        **_of_dialogue(best, premise),
        "any_entailed": max(attempt.shares[0] for attempt in attempts),
        "any_contradicted": max(attempt.shares[1] for attempt in attempts),
        "ended_coverage": max(attempt.derivation.coverage * attempt.ended for attempt in attempts),
    }


def _of_edits(derivation: Derivation) -> dict[str, float]:
    edits, matching = derivation.edits, derivation.matching
    counts = Counter(f"{edit.operation}_{edit.link.kind.replace(' ', '_')}" for edit in edits)
    counts.update(f"effect_{edit.effect.name.lower()}" for edit in edits)
    counts.update(f"missing_{word.pos.lower()}" for word in matching.leftover(matching.hypothesis))
    directions = {edit.context.direction for edit in edits}
    return {
        **{name: min(count, _MOST) / _MOST for name, count in counts.items()},
        f"relation_{derivation.relation.name.lower()}": 1.0,
        "confidence": derivation.confidence,
        "downward": float(DOWNWARD in directions),
        "non_monotone": float(FLAT in directions),
        "root_matched": float(any(root in matching.partner for root in matching.hypothesis.roots)),
        "claim_negative": float(_is_negative(matching.claim)),
        "hypothesis_negative": float(_is_negative(matching.hypothesis)),
    }


def _is_negative(marked: MarkedSentence) -> bool:
    return not all(root.event.positive for root in marked.roots)


def _of_direction(attempt: Attempt) -> dict[str, float]:
    """Where a proof has gaps, the number of reversals still says which way the claim points."""
    edits, coverage = attempt.derivation.edits, attempt.derivation.coverage
    reversals = sum(edit.link.relation.excludes for edit in edits) + (attempt.claim.probability < 0.5)
    side = "against" if (reversals + attempt.ended) % 2 else "for"
    gaps = sum(edit.effect in _GAPS for edit in edits)
    return {f"covers_{side}": coverage, f"nearly_{side}": coverage / (1 + gaps)}


def _of_dialogue(attempt: Attempt, premise: Premise) -> dict[str, float]:
    """The claim's standing, and where else the words turn up that it lacks."""
    claim, words = attempt.claim, attempt.derivation.matching.hypothesis.content
    wanted = {word.token.lemma for word in words}
    lacking = wanted - {token.lemma for token in claim.proposition.sentence}
    later = [move.segment for move in premise.moves if move.index > claim.move]
    places = {
        "standing": [other.proposition.sentence for other in premise.standing],
        "ended": [other.proposition.sentence for other in premise.ended],
        "later": [segment.sentence for segment in later],
        "own_later": [segment.sentence for segment in later if segment.speaker == claim.owner],
    }
    lemmas = {name: {token.lemma for text in texts for token in text} for name, texts in places.items()}
    return {
        **{f"lacking_{name}": len(lacking & found) / max(len(lacking), 1) for name, found in lemmas.items()},
        "ended": float(attempt.ended),
        "hearsay": float(attempt.hearsay),
        "doubt": 1 - claim.probability,
        "last_word": float(not later),
        "revisited": len(wanted & lemmas["later"]) / len(wanted),
        "owner_revisited": len(wanted & lemmas["own_later"]) / len(wanted),
        "owner_spoke_later": float(bool(places["own_later"])),
    }
