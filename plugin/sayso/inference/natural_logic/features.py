"""What a derivation tells the combiner, whether or not it proves anything."""

from collections import Counter

from sayso.inference.natural_logic.derivation import Derivation
from sayso.inference.natural_logic.relations import DOWNWARD, FLAT, Relation

_MOST = 3  # Counts are capped, so that a long text does not leave the range that the combiner knows.


def features_of(derivation: Derivation) -> dict[str, float]:
    edits, matching = derivation.edits, derivation.matching
    counts = Counter(f"{edit.operation}_{edit.link.kind}" for edit in edits)
    counts.update(f"effect_{edit.effect.name.lower()}" for edit in edits)
    counts.update(f"missing_{word.pos.lower()}" for word in matching.leftover(matching.hypothesis))
    directions = {edit.context.direction for edit in edits}
    # Where the proof has gaps, the number of reversals still says which way the claim points.
    opposed = sum(edit.link.relation.excludes for edit in edits) % 2
    gaps = sum(edit.effect in (Relation.REVERSE, Relation.INDEPENDENCE, Relation.COVER) for edit in edits)
    lean = "against" if opposed else "for"
    return {
        **{name: min(count, _MOST) / _MOST for name, count in counts.items()},
        f"relation_{derivation.relation.name.lower()}": 1.0,
        f"covers_{lean}": derivation.coverage,
        f"nearly_{lean}": derivation.coverage / (1 + gaps),
        "confidence": derivation.confidence,
        "downward": float(DOWNWARD in directions),
        "non_monotone": float(FLAT in directions),
        "root_matched": float(any(root in matching.partner for root in matching.hypothesis.roots)),
        "claim_negative": float(any(root.event and not root.event.positive for root in matching.claim.roots)),
        "hypothesis_negative": float(
            any(r.event and not r.event.positive for r in matching.hypothesis.roots)
        ),
    }
