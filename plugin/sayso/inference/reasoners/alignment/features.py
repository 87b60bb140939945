"""An analysis as named numbers, for the three-way head and the combiner."""

from __future__ import annotations

import math
from collections.abc import Iterable

from sayso.discourse.state import Move
from sayso.english.quantities import quantities_in
from sayso.english.stance import REFUSING
from sayso.english.syntax import Token
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.checks import SentenceMatch, Subject, is_affirmed
from sayso.inference.reasoners.alignment.paths import distance
from sayso.inference.reasoners.alignment.rivals import Rival, are_like_values
from sayso.inference.reasoners.alignment.scene import PARTICIPANT, PROPERTY, ClaimStatus, Node
from sayso.inference.reasoners.alignment.terms import ALIGNED, is_numeric, is_value
from sayso.inference.reasoners.alignment.words import CUES, PSEUDO_ALIGNMENTS, act_shares
from sayso.labels import Kind
from sayso.language.graph import Mood
from sayso.models.lexicon import lexicon

Features = dict[str, float]

_VALENCE_FLOOR = 0.12  # Most words lean a little by chance.


def features_of(analysis: Analysis) -> Features:
    """Signed features are positive where the premise speaks for the hypothesis, and negative against it."""
    features = _hypothesis(analysis) | _coverage(analysis) | _fits(analysis) | _valence(analysis)
    if analysis.matches:
        best = analysis.matches[0]
        features |= _details(best, analysis) | _sequel(best, analysis) | _numbers(best, analysis)
        if rival := analysis.rival:
            features |= _rival("rival", rival, best.fit(but=rival.ours))
        if successor := analysis.successor:
            features |= _rival("successor", successor, best.fit())
    return features


def _cues(prefix: str, tokens: Iterable[Token], value: float = 1.0) -> Features:
    return {f"{prefix}.{CUES[token.lemma]}": value for token in tokens if token.lemma in CUES}


def _raise(features: Features, name: str, value: float) -> None:
    features[name] = max(value, features.get(name, 0.0))


def _hypothesis(analysis: Analysis) -> Features:
    hypothesis, scene = analysis.hypothesis, analysis.aligner.scene
    features = {
        f"kind.{hypothesis.kind}": 1.0,
        "about_participant": float(analysis.aligner.protagonist is not None),
        "size": math.log1p(sum(analysis.aligner.weights.values())) / 2,
        "moves": math.log1p(len(scene.utterances)) / 2,
        "prose": float(
            len({speaker.word for speaker in scene.speakers}) == 1 and not hypothesis.participants
        ),
    }
    for root in hypothesis.graph.roots[:1]:
        features |= {"negative": float(not root.positive), f"tense.{root.tense}": 1.0}
    return features


def _coverage(analysis: Analysis) -> Features:
    weights, relations = analysis.aligner.weights, analysis.relations
    gaps = {node: weights.get(node, 1.0) * (1 - probability) for node, probability in analysis.terms.items()}
    product = analysis.product() ** 0.5
    features = {
        "product": product,
        "product_by_distance": analysis.product(by_path=False) ** 0.5,
        "checked": product * analysis.passes_checks,
        "cover": 1 - sum(gaps[node] for node in weights) / (sum(weights.values()) or 1),
        "weakest_term": 1 - max(gaps.values(), default=1),
        "weakest_relation": min((relation.by_path for relation in relations), default=1.0),
        "direct_relations": sum(distance(r.pattern.path) == 1 for r in relations) / (len(relations) or 1),
    }
    for node, gap in gaps.items():
        sort = PROPERTY if node.role == PROPERTY else "value" if is_value(node) else node.pos.lower()
        _raise(features, f"gap.{sort}", gap)
    for relation in relations:
        _raise(features, f"unrelated.{_role(relation.role)}", 1 - relation.by_path)
    for links in analysis.aligner.pseudo.values():
        features["act_match"] = links[0].probability
    return features


def _role(role: str) -> str:
    return role if role in ("subj", "obj", "mod", "poss", PROPERTY) else "other" if role else "root"


def _standing(match: SentenceMatch) -> str:
    """How much a sentence can settle."""
    if match.view.status is ClaimStatus.ENDED:
        return "ended"
    if match.context:
        return match.context.value
    return "hearsay" if match.is_hearsay else match.view.status.value


def _fits(analysis: Analysis) -> Features:
    features: Features = {}
    for place, match in enumerate(analysis.matches[:4]):
        name = f"{_standing(match)}.{'agrees' if match.agreement > 0 else 'clashes'}"
        fit = match.fit() * abs(match.agreement)
        if place:
            side = "later" if match.view.move.index > analysis.matches[0].view.move.index else "earlier"
            _raise(features, f"{side}.{name}", fit)
        else:
            features |= {name: fit, f"{name}.wholly": fit**4, f"{name}.partly": match.cover}
    return features


def _details(match: SentenceMatch, analysis: Analysis) -> Features:
    """The details of a sentence matter as far as it fits."""
    view, ours, theirs = match.view, match.anchor, match.links[match.anchor].node
    segment, fit = view.move.segment, (match.fit() + match.cover) / 2
    sign = fit * match.agreement
    used = {link.node for link in match.links.values() if link.probability >= ALIGNED}
    spare = [node for node in view.nodes if node not in used and node.pos != PARTICIPANT]
    ours_said = _lemmas(analysis.hypothesis.sentence)
    theirs_said = _lemmas(segment.sentence) | _lemmas(view.sentence)
    features = {
        "fit": match.fit(),
        "polarity": sign,
        "spare": sign * min(len(spare), 6) / 6,
        "spare_refusal": sign * any(node.word in REFUSING for node in spare),
        "loose": sign * (theirs.index < 0),
        "denial": fit * (not is_affirmed(theirs)),
        "denial.partial": (fit - match.fit()) * (not is_affirmed(theirs)) * 3,
        f"subject.{match.subject}": match.cover,
        f"subject.{match.subject}.signed": match.cover * match.agreement,
        f"moods.{ours.mood or Mood.ASSERTED}.{theirs.mood or Mood.ASSERTED}": sign,
        "speaker_match": fit * (analysis.aligner.protagonist == segment.speaker),
        "corrects": sign * bool(view.move.ends),
    }
    if ours.tense and theirs.tense and ours.tense != theirs.tense:
        features |= {f"tenses.{ours.tense}.{theirs.tense}": sign, "other_tense": fit}
    for node, link in match.links.items():
        if link.probability >= ALIGNED and node.role != link.node.role and node.parent in match.links:
            roles = sorted([_role(node.role), _role(link.node.role)])
            _raise(features, f"roles.{'.'.join(roles)}", fit)
        if not link.likeness.string and link.probability >= ALIGNED:
            _raise(
                features, "opposite" if link.is_opposite else "reworded", fit * analysis.aligner.weights[node]
            )
    features |= _cues("adds", (token for token in segment.sentence if token.lemma not in ours_said), sign)
    return features | _cues("lacks", (t for t in analysis.hypothesis.sentence if t.lemma not in theirs_said))


def _lemmas(tokens: Iterable[Token]) -> set[str]:
    return {token.lemma for token in tokens}


def _replies_to(match: SentenceMatch, analysis: Analysis) -> list[Move]:
    """What others, above all the protagonist, said in answer to the match, or else next."""
    source = match.view.move
    others = [move for move in analysis.aligner.scene.utterances if move.may_reply_to(source)]
    meant = [move for move in others if move.segment.speaker == analysis.aligner.protagonist] or others
    answers = [move for move in meant if move.responds_to == source.index] or meant
    return [move for move in meant if move.segment.turn is answers[0].segment.turn]


def _sequel(best: SentenceMatch, analysis: Analysis) -> Features:
    """What was said after the best match: by its speaker, and in reply."""
    source, sign = best.view.move, best.agreement * best.fit()
    later = [move for move in analysis.aligner.scene.utterances if move.index > source.index]
    own = [move for move in later if move.segment.speaker == source.segment.speaker]
    features = {"later": sign * min(len(own), 3) / 3, "later.ends": sign * any(move.ends for move in own)}
    features |= _cues("later", (token for move in own for token in move.segment.sentence), sign)
    replies = _replies_to(best, analysis)
    if not replies:
        return features
    segment, prefix = replies[0].segment, _reply_kind(best)
    if best.subject is Subject.OTHER_PARTY and segment.speaker == analysis.aligner.protagonist:
        prefix, sign = "uptake", best.agreement * best.cover  # As in "I agree" and "me too".
    tokens = [token for move in replies for token in move.segment.sentence]
    shares = act_shares(segment)
    features |= {f"{prefix}.{group}": share * sign for group, share in shares.items()}
    features |= {
        f"reply.{group}": share * abs(sign) for group, share in shares.items() if prefix != "reaction"
    }
    features |= _cues(prefix, tokens, sign) | {f"{prefix}.{segment.nsu}": sign, prefix: abs(sign)}
    features[f"{prefix}.valence"] = sign * _leaning(
        analysis.aligner.valences.get(t.lemma, 0.0) for t in tokens
    )
    return features


def _reply_kind(match: SentenceMatch) -> str:
    return "answer" if match.context or match.is_hearsay else "reaction"


def _rival(prefix: str, rival: Rival, fit: float) -> Features:
    ours, theirs, words = rival.ours, rival.theirs, lexicon()
    pos = ours.pos if ours.pos == theirs.pos else ""
    # A denied rival rules nothing out.
    force = -fit * is_affirmed(theirs) * (1 if is_affirmed(ours) else -1)
    excludes = words.exclusion(ours.word, theirs.word, pos)
    return {
        prefix: fit * rival.strength,
        f"{prefix}.signed": force * rival.strength,
        f"{prefix}.in_place": force * rival.strength * rival.same_head * (ours.role == theirs.role),
        f"{prefix}.{'number' if is_numeric(ours) else 'name'}": force * are_like_values(ours, theirs),
        f"{prefix}.excludes": force * excludes,
        f"{prefix}.answers": force * rival.strength * (rival.view.move.responds_to is not None),
        f"{prefix}.asked": force * rival.strength * (theirs.mood in (Mood.ASKED, Mood.SUPPOSED)),
        f"{prefix}.{ours.pos.lower()}": force * rival.strength,
        f"{prefix}.as_{_role(ours.role)}": force * rival.strength,
    }


def _leaning(valences: Iterable[float]) -> float:
    strongest = max(valences, key=abs, default=0.0)
    return math.copysign(min(1.0, 4 * max(0.0, abs(strongest) - _VALENCE_FLOOR)), strongest)


def _valence(analysis: Analysis) -> Features:
    """Whether both sides speak well or ill, in words that need not align."""
    aligner = analysis.aligner

    def leaning(nodes: Iterable[Node]) -> float:
        return _leaning(aligner.valences.get(node.word, 0.0) * (1 if node.positive else -1) for node in nodes)

    views = [view for view in aligner.scene.views if aligner.protagonist in (None, view.move.segment.speaker)]
    named = {node.word for node in aligner.weights}
    ours = leaning(node for node in aligner.weights if node.word not in aligner.mentions)
    theirs = leaning(node for view in views for node in view.nodes if node.word not in named)
    return {"valence": ours * theirs, "valence.unmet": abs(ours) * (1 - abs(theirs))}


def _numbers(best: SentenceMatch, analysis: Analysis) -> Features:
    """Whether the latest number said meets the number of the hypothesis, or the bound that it sets."""
    ours = next((node for node in reversed(analysis.terms) if node.number is not None), None)
    if ours is None or ours.number is None:
        return {}
    views = [view for view in analysis.aligner.scene.views if view.status is not ClaimStatus.ENDED]
    numbers = [node.number for view in views for node in view.nodes if node.number is not None]
    bound = sum(span.quantity.direction for span in quantities_in(analysis.hypothesis.sentence.tokens))
    sign = (1.0 if ours.positive else -1.0) * (0.4 if best.subject is Subject.OTHER_PARTY else 1.0)
    others = [number for number in numbers if number != ours.number]
    if not numbers:
        return {"number.unsaid": 1.0}
    if bound and others:
        return {
            "number.bound": 1.0,
            "number.within": sign if (others[-1] - ours.number) * bound > 0 else -sign,
        }
    place = "latest" if numbers[-1] == ours.number else "earlier" if ours.number in numbers else "other"
    return {f"number.{place}": sign}


def wording_of(analysis: Analysis) -> Features:
    """Features that name words. Only the head sees them, and it knows only the common ones."""
    aligner = analysis.aligner
    features = {f"unsaid:{node.word}": 1.0 for node in aligner.weights if node.word not in aligner.mentions}
    features |= _speech_acts(analysis)
    if not analysis.matches:
        return features
    best = analysis.matches[0]
    sign = best.agreement * best.fit()
    said = _lemmas(analysis.hypothesis.sentence)
    features |= {f"adds:{lemma}": sign for lemma in sorted(_lemmas(best.view.move.segment.sentence) - said)}
    if _reply_kind(best) == "answer":
        features |= {
            f"reply:{t.lemma}": sign for move in _replies_to(best, analysis) for t in move.segment.sentence
        }
    if rival := analysis.rival:
        force = rival.strength * best.fit(but=rival.ours) * best.agreement
        features[f"rival:{lexicon().supersense(rival.ours.word, rival.ours.pos)}"] = force
        features[f"rival_under:{rival.ours.parent and rival.ours.parent.word}"] = force
    return features


def _speech_acts(analysis: Analysis) -> Features:
    """What the protagonist last did, beside the verb of a hypothesis of intent."""
    aligner = analysis.aligner
    verb = next((node for node in aligner.pseudo if node.parent is None), None)
    moves = [move for move in aligner.scene.utterances if move.segment.speaker == aligner.protagonist]
    if analysis.hypothesis.kind is not Kind.INTENT or verb is None or not moves:
        return {}
    prefix, sign = f"{PSEUDO_ALIGNMENTS[verb.word][0]}:", 2.0 if verb.positive else -2.0
    features: Features = {}
    for segment in (move.segment for move in moves if move.segment.turn is moves[-1].segment.turn):
        features |= {prefix + group: sign for group, share in act_shares(segment).items() if share > 0.3}
        features |= {f"{prefix}{segment.nsu}": sign} | _cues(prefix, segment.sentence, sign)
    return features
