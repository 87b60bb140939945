"""An analysis as named numbers, for the three-way head and the combiner."""

from __future__ import annotations

import math
from collections.abc import Iterable

from sayso.discourse.state import Move
from sayso.inference.alignment.analysis import Analysis
from sayso.inference.alignment.checks import Match, Rival, is_affirmed
from sayso.inference.alignment.paths import distance
from sayso.inference.alignment.scene import PARTICIPANT, PROPERTY, Node, Status
from sayso.inference.alignment.terms import ALIGNED, is_value
from sayso.inference.alignment.words import BOUNDS, CUES, REFUSING, act_shares
from sayso.language.graph import Mood
from sayso.language.syntax import Token
from sayso.models.lexicon import lexicon

Features = dict[str, float]


def features_of(analysis: Analysis) -> Features:
    features = _hypothesis(analysis) | _coverage(analysis) | _valence(analysis) | _numbers(analysis)
    firsts: dict[Status, Match] = {}
    for match in analysis.matches:
        firsts.setdefault(match.view.status, match)
    for status, match in firsts.items():
        features |= _named(status.value, _summary(match))
    if analysis.matches:
        best = analysis.matches[0]
        features |= _named("best", _summary(best) | _details(best, analysis))
        features |= _sequel(best, analysis)
    for name, rival in (("rival", analysis.rival), ("successor", analysis.successor)):
        if rival:
            features |= _named(name, _rival(rival, analysis))
    return features


def _named(prefix: str, features: Features) -> Features:
    return {f"{prefix}.{name}": value for name, value in features.items()}


def _cues(prefix: str, tokens: Iterable[Token], value: float = 1.0) -> Features:
    return {f"{prefix}.{CUES[token.lemma]}": value for token in tokens if token.lemma in CUES}


def _hypothesis(analysis: Analysis) -> Features:
    hypothesis = analysis.hypothesis
    features = _cues("says", hypothesis.sentence) | {
        f"kind.{hypothesis.kind}": 1.0,
        "participants": len(hypothesis.participants) / 2,
        "size": math.log1p(sum(analysis.aligner.weights.values())) / 2,
        "moves": math.log1p(len(analysis.aligner.scene.utterances)) / 2,
        "dialogue": float(len({speaker.word for speaker in analysis.aligner.scene.speakers}) > 1),
    }
    for root in hypothesis.graph.roots[:1]:
        subject = hypothesis.graph.argument(root, "subj")
        features |= {"negative": float(not root.positive), f"tense.{root.tense}": 1.0}
        features["about_participant"] = float(subject is not None and subject.name in hypothesis.participants)
    return features


def _coverage(analysis: Analysis) -> Features:
    weights, terms, relations = analysis.aligner.weights, analysis.terms, analysis.relations
    gaps = {node: weights.get(node, 1.0) * (1 - probability) for node, probability in terms.items()}
    features = {
        "product": analysis.product() ** 0.3,
        "product_by_distance": analysis.product(by_path=False) ** 0.3,
        "checked": analysis.product() ** 0.3 * analysis.passes_checks,
        "cover": 1 - sum(gaps[node] for node in weights) / (sum(weights.values()) or 1),
        "weakest_term": 1 - max(gaps.values(), default=1),
        "gaps": min(sum(gaps.values()), 4) / 2,
        "weakest_relation": min((relation.by_path for relation in relations), default=1.0),
        "direct_relations": sum(distance(r.pattern.path) == 1 for r in relations) / (len(relations) or 1),
    }
    for node, gap in gaps.items():
        sort = PROPERTY if node.role == PROPERTY else "value" if is_value(node) else node.pos.lower()
        for name in (f"gap.{sort}", f"gap.{_role(node.role)}"):
            features[name] = max(gap, features.get(name, 0.0))
        links = analysis.aligner.links[node]
        if links and (likeness := links[0].likeness) and not likeness.string:
            for name in ("hypernym", "hyponym", "antonym", "synonym"):
                if score := getattr(likeness, name):
                    features[f"{name}.{'up' if node.positive else 'down'}"] = score
    for relation in relations:
        name = f"unrelated.{_role(relation.role)}"
        features[name] = max(1 - relation.by_path, features.get(name, 0.0))
    for node, links in analysis.aligner.pseudo.items():
        features["act_match"] = links[0].probability
    return features


def _role(role: str) -> str:
    return role if role in ("subj", "obj", "mod", "poss", "adv", PROPERTY) else "other" if role else "root"


def _summary(match: Match) -> Features:
    force = match.cover**2
    same = match.subject == "same"
    return {
        "cover": match.cover,
        "agrees": force * max(match.agreement, 0),
        "clashes": force * max(-match.agreement, 0),
        "same_subject": force * same,
        "signed": force * match.agreement * same * (match.context is None),
    }


def _details(match: Match, analysis: Analysis) -> Features:
    view, ours, theirs = match.view, match.anchor, match.links[match.anchor].node
    segment, weights = view.move.segment, analysis.aligner.weights
    gaps = [
        weight * (1 - (match.links[n].probability if n in match.links else 0))
        for n, weight in weights.items()
    ]
    used = {link.node for link in match.links.values() if link.probability >= ALIGNED}
    spare = [node for node in view.nodes if node not in used and node.pos != PARTICIPANT]
    said = {token.lemma for token in analysis.hypothesis.sentence}
    features = {
        view.status.value: 1.0,
        "polarity": match.agreement,
        "sureness": view.probability,
        "gap": max(gaps),
        "spare": min(len(spare), 8) / 8,
        "spare_refusal": float(any(node.word in REFUSING for node in spare)),
        "loose": float(theirs.index < 0),
        "negative": float(not is_affirmed(theirs)),
        f"subject.{match.subject}": 1.0,
        f"context.{match.context}": 1.0,
        f"moods.{ours.mood or Mood.ASSERTED}.{theirs.mood or Mood.ASSERTED}": 1.0,
        f"tenses.{ours.tense}.{theirs.tense}" if ours.tense != theirs.tense else "same_tense": 1.0,
        "speaker": _is_about(segment.speaker, analysis),
        "fragment": float(segment.nsu is not None),
        "corrects": float(bool(view.move.ends)),
        "answers": float(view.move.responds_to is not None),
    }
    features |= _named("act", act_shares(segment))
    return features | _cues("adds", (token for token in segment.sentence if token.lemma not in said))


def _is_about(speaker: str, analysis: Analysis) -> float:
    """1 if the hypothesis is about this speaker, -1 if about another, and 0 if about nobody."""
    participants = analysis.hypothesis.participants
    return 0.0 if not participants else 1.0 if speaker == participants[0] else -1.0


def replies_to(match: Match, analysis: Analysis) -> list[Move]:
    """What others said in answer to the match, or failing that, the next turn."""
    source = match.view.move
    later = [move for move in analysis.aligner.scene.utterances if move.index > source.index]
    others = [move for move in later if move.segment.speaker != source.segment.speaker]
    meant = [move for move in others if _is_about(move.segment.speaker, analysis) > 0] or others
    answers = [move for move in meant if move.responds_to == source.index] or meant
    return [move for move in meant if move.segment.turn is answers[0].segment.turn]


def _sequel(best: Match, analysis: Analysis) -> Features:
    """What was said after the best match. Signed features turn with the polarity of the match."""
    source, sign = best.view.move, best.agreement * best.cover
    later = [move for move in analysis.aligner.scene.utterances if move.index > source.index]
    own = [move for move in later if move.segment.speaker == source.segment.speaker]
    features = {"later": min(len(later), 4) / 4, "later.ends": sign * any(move.ends for move in later)}
    features |= _cues("later", (token for move in own for token in move.segment.sentence), sign)
    for match in analysis.matches[1:]:
        if match.view.status is Status.STANDING:
            side = "later" if match.view.move.index >= source.index else "earlier"
            name = f"{side}.{'agrees' if match.agreement > 0 else 'clashes'}"
            features[name] = max(match.cover, features.get(name, 0.0))
    if replies := replies_to(best, analysis):
        segment = replies[0].segment
        prefix = "answer" if best.view.status is Status.OPEN else "reaction"
        tokens = [token for move in replies for token in move.segment.sentence]
        valences = [analysis.aligner.valences.get(token.lemma, 0.0) for token in tokens]
        features |= {f"{prefix}.{group}": share * sign for group, share in act_shares(segment).items()}
        features |= (
            _named("reply", act_shares(segment)) | _cues(prefix, tokens, sign) | _cues("reply", tokens)
        )
        features |= {prefix: sign, f"{prefix}.{segment.nsu}": sign, f"{prefix}.cover": best.cover}
        features[f"{prefix}.valence"] = 3 * sign * max(valences, key=abs, default=0.0)
        features["reply.speaker"] = _is_about(segment.speaker, analysis)
    return features


def _rival(rival: Rival, analysis: Analysis) -> Features:
    ours, theirs, words = rival.ours, rival.theirs, lexicon()
    sign = 1.0 if is_affirmed(ours) == is_affirmed(theirs) else -1.0
    pos = ours.pos if ours.pos == theirs.pos else ""
    return {
        "strength": rival.strength,
        "signed": rival.strength * sign,
        "cosine": rival.cosine,
        "same_head": float(rival.same_head),
        "same_role": float(ours.role == theirs.role),
        "same_subject": float(
            bool(ours.subject and theirs.subject and ours.subject.word == theirs.subject.word)
        ),
        "values": sign * (is_value(ours) and is_value(theirs)),
        "excludes": sign * words.exclusion(ours.word, theirs.word, pos),
        "opposite": sign * words.antonymy(ours.word, theirs.word, pos),
        "speaker": _is_about(rival.view.move.segment.speaker, analysis),
        rival.view.status.value: rival.strength,
        ours.pos.lower(): rival.strength,
        f"as_{_role(ours.role)}": rival.strength,
    }


def _valence(analysis: Analysis) -> Features:
    """Whether both sides speak well or ill, in words that need not align."""
    aligner = analysis.aligner

    def strongest(nodes: Iterable[Node]) -> float:
        values = (aligner.valences.get(node.word, 0.0) * (3 if node.positive else -3) for node in nodes)
        return max(values, key=abs, default=0.0)

    ours = strongest(node for node in aligner.weights if node.word not in aligner.mentions)
    views = [view for view in aligner.scene.views if _is_about(view.move.segment.speaker, analysis) >= 0]
    named = {node.word for node in aligner.weights}
    theirs = strongest(node for view in views for node in view.nodes if node.word not in named)
    return {"valence.ours": ours, "valence.theirs": theirs, "valence.shared": ours * theirs}


def _numbers(analysis: Analysis) -> Features:
    """Whether the latest number said meets the number of the hypothesis, or the bound that it sets."""
    ours = [node for node in analysis.terms if node.number is not None]
    if not ours:
        return {}
    views = [view for view in analysis.aligner.scene.views if view.status is not Status.ENDED]
    wanted = ours[-1].number or 0.0
    numbers = [node.number for view in views for node in view.nodes if node.number is not None]
    bound = sum(BOUNDS.get(token.lower, 0) for token in analysis.hypothesis.sentence)
    sign = 1.0 if ours[-1].positive else -1.0
    others = [number for number in numbers if number != wanted]
    if bound and others:
        return {"number.within": sign if (others[-1] - wanted) * bound > 0 else -sign}
    if not numbers:
        return {"number.unsaid": 1.0}
    return {
        "number.latest"
        if numbers[-1] == wanted
        else "number.earlier"
        if wanted in numbers
        else "number.other": sign
    }


def wording_of(analysis: Analysis) -> Features:
    """Features that name words. Only the head sees them, and it knows only those that were common in training."""
    aligner = analysis.aligner
    features = {f"main:{root.name}": 1.0 for root in analysis.hypothesis.graph.roots[:1]}
    features |= {f"unsaid:{node.word}": 1.0 for node in aligner.weights if node.word not in aligner.mentions}
    if not analysis.matches:
        return features
    best = analysis.matches[0]
    sign = best.agreement * best.cover
    said = {token.lemma for token in analysis.hypothesis.sentence}
    features |= {f"adds:{t.lemma}": sign for t in best.view.move.segment.sentence if t.lemma not in said}
    for move in replies_to(best, analysis):
        features |= {f"reply:{token.lemma}": sign for token in move.segment.sentence}
    if rival := analysis.rival:
        features[f"rival:{lexicon().supersense(rival.ours.word, rival.ours.pos)}"] = rival.strength
        features[f"rival_under:{rival.ours.parent and rival.ours.parent.word}"] = rival.strength
    return features
