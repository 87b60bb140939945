"""An analysis as named numbers, for the three-way head and the combiner.

A signed feature is positive where the premise speaks for the hypothesis, and otherwise negative.
"""

from __future__ import annotations

import math
from collections.abc import Iterable

from sayso.discourse.state import Move
from sayso.english.syntax import Token
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.checks import SentenceMatch, is_affirmed
from sayso.inference.reasoners.alignment.graph import PROPERTY
from sayso.inference.reasoners.alignment.likeness import value_kind
from sayso.inference.reasoners.alignment.rivals import Rival
from sayso.inference.reasoners.alignment.terms import ALIGNED
from sayso.inference.reasoners.alignment.words import CUES, PSEUDO_ALIGNMENTS, act_shares
from sayso.models.lexicon import lexicon

Features = dict[str, float]

_MOST_MATCHES = 4


def features_of(analysis: Analysis) -> Features:
    features = _of_hypothesis(analysis) | _of_clauses(analysis)
    if analysis.matches:
        best = analysis.matches[0]
        features |= _of_matches(analysis.matches) | _of_best(best, analysis) | _of_later_moves(best, analysis)
    if analysis.rival:
        features |= _of_rival(analysis.rival, analysis)
    return features


def word_features_of(analysis: Analysis) -> Features:
    """Features that name words, each with a colon. Only the head sees them, and it knows the common ones."""
    aligner = analysis.aligner
    features = {f"unsaid:{node.word}": 1.0 for node in aligner.weights if node.word not in aligner.mentions}
    own = [move.segment for move in aligner.graph.utterances if move.segment.speaker in aligner.about]
    if verb := next(iter(aligner.pseudo), None):  # What its subject last did, beside the attitude's verb.
        prefix, sign = f"{PSEUDO_ALIGNMENTS[verb.word][0]}:", 2.0 if verb.positive else -2.0
        for segment in own[-2:]:
            features |= {prefix + group: sign for group, share in act_shares(segment).items() if share > 0.3}
            features |= {f"{prefix}{segment.nsu}": sign} | _cues(prefix, _lemmas(segment.sentence), sign)
    if analysis.matches:
        best = analysis.matches[0]
        said = (token for move in _reply_to(best, analysis) for token in move.segment.sentence)
        features |= {f"reply:{token.lemma}": best.agreement * best.fit() for token in said}
    return features


def _of_hypothesis(analysis: Analysis) -> Features:
    features = {
        f"kind.{analysis.hypothesis.kind}": 1.0,
        "about_participant": float(len(analysis.aligner.about)),
        "size": math.log1p(sum(analysis.aligner.weights.values())) / 2,
        "moves": math.log1p(len(analysis.aligner.graph.utterances)) / 2,
        "prose": float(len({speaker.word for speaker in analysis.aligner.graph.speakers}) == 1),
    }
    for root in analysis.hypothesis.graph.roots[:1]:
        features |= {"negative": float(not root.positive), f"tense.{root.tense}": 1.0}
    return features


def _of_clauses(analysis: Analysis) -> Features:
    """The thesis's product, and its weakest factors."""
    weights, relations = analysis.aligner.weights, analysis.relations
    gaps = {node: weights.get(node, 1.0) * (1 - probability) for node, probability in analysis.terms.items()}
    product = analysis.product() ** 0.5
    features = {
        "product": product,
        "product_by_distance": analysis.product_by_distance() ** 0.5,
        "checked": product * analysis.passes_checks,
        "cover": 1 - sum(gaps[node] for node in weights) / max(sum(weights.values()), 0.1),
        "weakest_term": 1 - max(gaps.values(), default=1),
        "weakest_relation": min((relation.by_path for relation in relations), default=1.0),
        "gaps": math.log1p(sum(gaps.values())),
    }
    for node, gap in gaps.items():
        _keep_highest(features, f"gap.{value_kind(node) or node.pos.lower()}", gap)
        _keep_highest(features, f"gap.as_{_role(node.role)}", gap)
    for relation in relations:
        _keep_highest(features, f"unrelated.{_role(relation.role)}", 1 - relation.by_path)
    for links in analysis.aligner.pseudo.values():
        features["act_match"] = links[0].probability
    return features


def _of_matches(matches: list[SentenceMatch]) -> Features:
    """How well the best few sentences fit, by their standing and their polarity."""
    best, *others = matches[:_MOST_MATCHES]
    name, fit = _standing(best), best.fit() * abs(best.agreement)
    features = {name: fit, f"{name}.wholly": fit**4, f"{name}.partly": best.cover}
    for match in others:
        side = "later" if match.sentence.move.index > best.sentence.move.index else "earlier"
        _keep_highest(features, f"{side}.{_standing(match)}", match.fit() * abs(match.agreement))
    return features


def _standing(match: SentenceMatch) -> str:
    """How much a sentence can settle, and which way."""
    way = "agrees" if match.agreement > 0 else "clashes"
    return f"{match.context or ('hearsay' if match.is_hearsay else match.sentence.status)}.{way}"


def _of_best(match: SentenceMatch, analysis: Analysis) -> Features:
    """The details of the best sentence, which matter as far as it fits."""
    sentence, ours, theirs = match.sentence, match.anchor, match.links[match.anchor].node
    weights, fit = analysis.aligner.weights, (match.fit() + match.cover) / 2
    sign = fit * match.agreement
    aligned = {node: link for node, link in match.links.items() if link.probability >= ALIGNED}
    asked = _lemmas(analysis.hypothesis.sentence)
    said = _lemmas(sentence.move.segment.sentence) | _lemmas(sentence.parse)
    elsewhere = [weights[n] * analysis.aligner.probabilities[n] for n in weights if n not in aligned]
    features = {
        "fit": match.fit(),
        "polarity": sign,
        "spare": sign * min(len(sentence.nodes) - len(aligned), 6) / 6,
        "elsewhere": math.log1p(sum(elsewhere)),
        "outside_clauses": sign * (theirs.index < 0),
        "denial": fit * (not is_affirmed(theirs)),
        f"subject.{match.subject}": match.cover,
        f"subject.{match.subject}.signed": match.cover * match.agreement,
        f"moods.{ours.mood}.{theirs.mood}": sign,
        f"tenses.{ours.tense}.{theirs.tense}": sign,
        "other_tense": fit * (ours.tense is not theirs.tense),
        "speaker_match": fit * (sentence.move.segment.speaker in analysis.aligner.about),
        "hearsay": float(match.is_hearsay),
        "corrects": sign * bool(sentence.move.ends),
        "is_answer": float(sentence.move.responds_to is not None),
    }
    for node, link in aligned.items():
        _keep_highest(features, "reworded", fit * weights[node] * (1 - link.likeness.string))
        _keep_highest(features, "opposite", fit * link.likeness.antonym)
        if node.role != link.node.role and node.parent in aligned:
            features[f"roles.{'.'.join(sorted(map(_role, (node.role, link.node.role))))}"] = fit
    return features | _cues("adds", said - asked, sign) | _cues("lacks", asked - said, 1.0)


def _of_later_moves(best: SentenceMatch, analysis: Analysis) -> Features:
    """What was said after the best sentence: by its speaker, and in reply."""
    source, sign = best.sentence.move, best.agreement * best.fit()
    later = [move for move in analysis.aligner.graph.utterances if move.index > source.index]
    own = [move for move in later if move.segment.speaker == source.segment.speaker]
    features = {"later": sign * min(len(own), 3) / 3, "later.ends": sign * any(move.ends for move in own)}
    features |= _cues("later", _lemmas(token for move in own for token in move.segment.sentence), sign)
    if reply := _reply_to(best, analysis):
        # A question, or another's word, leaves it to the reply to settle the matter.
        prefix, segment = "answer" if best.context or best.is_hearsay else "reaction", reply[0].segment
        features |= {f"{prefix}.{group}": share * sign for group, share in act_shares(segment).items()}
        features |= {f"{prefix}.{segment.nsu}": sign, prefix: abs(sign)}
        features |= _cues(prefix, _lemmas(token for move in reply for token in move.segment.sentence), sign)
    return features


def _reply_to(match: SentenceMatch, analysis: Analysis) -> list[Move]:
    """The moves of the turn that replies: by the hypothesis's subject if possible, and else the first."""
    source, about = match.sentence.move, analysis.aligner.about
    others = [move for move in analysis.aligner.graph.utterances if move.may_reply_to(source)]
    others.sort(key=lambda move: (move.segment.speaker not in about, move.responds_to != source.index))
    return [move for move in others if move.segment.turn is others[0].segment.turn]


def _of_rival(rival: Rival, analysis: Analysis) -> Features:
    ours, theirs, move = rival.ours, rival.theirs, rival.sentence.move
    fit = analysis.matches[0].fit(but=ours)
    # A denied rival rules nothing out.
    force = -fit * is_affirmed(theirs) * (1 if is_affirmed(ours) else -1)
    classes = {lexicon().supersense(node.word, node.pos) for node in (ours, theirs)}
    return {
        "rival": fit * rival.strength,
        "rival.signed": force * rival.strength,
        "rival.in_place": force * rival.strength * rival.same_head * (ours.role == theirs.role),
        f"rival.{value_kind(ours)}": force * rival.is_like_value,
        "rival.excludes": force * lexicon().exclusion(ours.word, theirs.word, ours.pos),
        "rival.answers": force * rival.strength * (move.responds_to is not None),
        f"rival.{theirs.mood}": force * rival.strength,
        f"rival.{ours.pos.lower()}": force * rival.strength,
        f"rival.as_{_role(ours.role)}": force * rival.strength,
        "rival.cosine": rival.cosine,
        "rival.same_role": float(ours.role == theirs.role),
        "rival.same_head": float(rival.same_head),
        "rival.same_class": float(len(classes) == 1),
        "rival.same_polarity": float(is_affirmed(ours) == is_affirmed(theirs)),
        "rival.own": float(move.segment.speaker in analysis.aligner.about),
        "rival.in_fragment": float(move.segment.nsu is not None),
    }


def _cues(prefix: str, lemmas: set[str], value: float) -> Features:
    return {f"{prefix}.{CUES[lemma]}": value for lemma in sorted(lemmas & CUES.keys())}


def _keep_highest(features: Features, name: str, value: float) -> None:
    features[name] = max(value, features.get(name, 0.0))


def _role(role: str) -> str:
    return role if role in ("", "subj", "obj", "mod", "poss", PROPERTY) else "other"


def _lemmas(tokens: Iterable[Token]) -> set[str]:
    return {token.lemma for token in tokens}
