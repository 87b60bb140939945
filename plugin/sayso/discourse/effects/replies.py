"""Yes, no, maybe and "me too"."""

from __future__ import annotations

from dataclasses import replace

from sayso.discourse.cues import Cue
from sayso.discourse.forms import me, you
from sayso.discourse.gameboard import Reply
from sayso.discourse.persons import respoken
from sayso.discourse.phrases import is_phrase
from sayso.discourse.questions import Question, about
from sayso.discourse.situation import Outcome, Situation
from sayso.discourse.statement import Statement, find_statement, wanting_done
from sayso.discourse.words import LISTS, at, has_any, text_of, word

_SHORT = 7  # Words. After a longer statement, "And you?" only asks for news.


def affirm(situation: Situation) -> Outcome | None:
    return _answer(situation, True)


def deny(situation: Situation) -> Outcome | None:
    """ "That's it" declines an offer of more, and confirms anything else."""
    question = situation.open_question
    is_offer = question and (question.offer or has_any(question.words, "any"))
    return _answer(situation, situation.cue_words[:2] == ("that", "is") and not is_offer)


def confirm(situation: Situation) -> Outcome | None:
    """ "That's right" keeps the polarity that the question had."""
    asked = situation.proposed
    return _answer(situation, asked.positive) if asked else None


def dispute(situation: Situation) -> Outcome | None:
    asked = situation.proposed
    return _answer(situation, not asked.positive) if asked else None


def consent(situation: Situation) -> Outcome | None:
    """ "Sure" to "Do you mind?" means that they do not."""
    asked = situation.proposed
    return _answer(situation, asked.positive and asked.verb.lemma != "mind") if asked else None


def _answer(situation: Situation, positive: bool) -> Outcome | None:
    question = situation.open_question
    asked = situation.proposed
    if question is None or asked is None:
        return None
    if len(situation.open_questions) == 1 and any(
        part.reply and part.conjunction == "and" for part in situation.later
    ):
        return None  # "Yes and no."
    outcome = _replied(situation, asked, positive, question.move)
    outcome.settles = [question]
    return outcome


def _replied(situation: Situation, statement: Statement, positive: bool, target: int) -> Outcome:
    claim = statement.with_polarity(positive)
    said = situation.cue_words
    kept = next((w for w in said if w in ("yet", "anymore")), None)
    shown = claim.extended((word(kept, "RB"),)) if kept and claim.words[-1].said != kept else claim
    reply = Reply(statement, positive, situation.speaker, target, situation.turn)
    return Outcome([shown.text], [(claim, 1.0)], responds_to=target, reply=reply)


def answer_all(situation: Situation) -> Outcome | None:
    """ "No to both", after two questions."""
    questions = [question for question in situation.open_questions if question.kind == "polar"]
    asked = filter(None, map(situation.as_asked, questions))
    claims = [statement.with_polarity(situation.cue == "all_yes") for statement in asked]
    if not claims or (len(claims) == 1 and situation.cue == "all_no"):
        return None
    reading = joined(claims)
    return Outcome([reading], [(claim, 1.0) for claim in claims], None, questions[-1].move, settles=questions)


def joined(statements: list[Statement]) -> str:
    return ", and ".join(statement.text for statement in statements)


def hedge(situation: Situation) -> Outcome | None:
    question, heard = situation.open_question, situation.heard
    if question and question.kind == "polar":
        statement, target = situation.as_asked(question), question.move
    elif heard and not question:
        statement, target = heard.statement, heard.move
    else:
        return None
    if statement is None or situation.part.reply is None:
        return None
    if statement.verb.lemma in ("think", "reckon") and statement.is_about(situation.speaker):
        thought = statement.words[statement.main + 1 :]
        statement = find_statement(thought[at(thought, 0).tag == "IN" :]) or statement
    outcome = hedged(statement.with_polarity(True) if question else statement, situation.part.reply)
    outcome.responds_to, outcome.settles = target, [question] if question else []
    return outcome


def hedged(statement: Statement, cue: Cue | None) -> Outcome:
    """The reading keeps the hedge. The commitment is to the plain claim, at the hedge's probability."""
    if cue is None:
        return Outcome([statement.text], [(statement, 1.0)])
    shown = statement.with_polarity(False) if cue.probability < 0.5 or "not" in cue.said else statement
    return Outcome([shown.hedged(cue.adverb).text], [(statement, cue.probability)])


def take_up(situation: Situation) -> Outcome | None:
    """Agreement makes the other's claim one's own. A bare "yeah" does so only for a claim about oneself."""
    heard = situation.heard
    if heard is None or heard.commitment is None:
        return None
    is_mine = heard.statement.subject[0].said == "you" and heard.statement.is_about(situation.speaker)
    is_emphatic = situation.nsu == "propositional_modifier" and heard.statement.positive  # "Definitely."
    agrees = situation.cue == "right" or is_emphatic or (is_mine and heard.statement.positive)
    if not agrees or heard.statement.is_about(heard.speaker):
        return None
    return _replied(situation, heard.statement, heard.statement.positive, heard.move)


def reject(situation: Situation) -> Outcome | None:
    """ "No" to a statement about oneself, or "that's wrong" to any. A "no" to a negative one agrees."""
    heard = situation.heard
    if heard is None or heard.commitment is None:
        return None
    is_mine = heard.statement.subject[0].said in ("you", "your")
    is_flat = situation.segment.nsu == "rejection" and situation.alone and not situation.persons.is_served
    if (
        situation.cue != "wrong"
        and not is_mine
        and not (is_flat and heard.statement.subject[0].text != heard.speaker)
    ):
        return None
    positive = situation.cue == "wrong" and not heard.statement.positive
    outcome = _replied(situation, heard.statement, positive, heard.move)
    if is_mine and positive != heard.statement.positive:
        outcome.ends = [heard.commitment]
    return outcome


def answer_offer(situation: Situation) -> Outcome | None:
    """ "Yes please" or "no thanks" to "I can send you a link"."""
    wish = offered_wish(situation)
    if wish is None or situation.heard is None:
        return None
    return _replied(situation, wish, situation.cue not in ("no", "decline"), situation.heard.move)


def offered_wish(situation: Situation) -> Statement | None:
    """The speaker's wish for what the other has just said that they can or will do for them."""
    if situation.heard is None:
        return None
    promise = situation.heard.statement
    is_promise = promise.words[promise.finite].said in ("can", "could", "will") and promise.positive
    if not is_promise or promise.subject[0].said not in ("i", "we") or not promise.verb_phrase():
        return None
    if promise.subject[0].tag == "NNPS":  # "We could go" proposes, and offers nothing.
        return None
    if promise.verb.lemma in LISTS["personal"] - {"get"} or has_any(promise.words, "conditional"):
        return None
    if not situation.persons.is_served and promise.verb.lemma not in LISTS["services"]:
        return None
    return wanting_done(situation.speaker, promise.subject, promise.verb_phrase())


def answer_request(situation: Situation) -> Outcome | None:
    """ "Sure" or "no" to "Send me the file"."""
    heard = situation.heard
    words = heard.statement.words if heard else ()
    if heard is None or [w.said for w in words[1:4]] != ["wants", "you", "to"]:
        return None
    promise = Statement.of((me(situation.speaker),), (word("will", "MD"), *words[4:]))
    return _replied(situation, promise, situation.cue not in ("no", "decline"), heard.move)


def change_answer(situation: Situation) -> Outcome | None:
    """ "Actually, yes", soon after the opposite answer."""
    reply = situation.board.reply
    positive = situation.cue == "yes"
    if reply is None or reply.statement is None or reply.speaker != situation.speaker:
        return None
    if situation.later and situation.later[0].words and is_phrase(situation.later[0].words):
        return None
    if reply.positive == positive or situation.turn - reply.turn > 2:
        return None
    outcome = _replied(situation, reply.statement, positive, reply.target)
    outcome.restates = reply.turn == situation.turn
    return outcome


def likewise(situation: Situation) -> Outcome | None:
    """ "Me too": what the other said of themselves, or of their own landlord, holds of the speaker."""
    heard, subject = situation.heard, situation.part.subject
    if heard is None or heard.commitment is None or any(w.said == "you" for w in heard.statement.words):
        return None
    theirs, said = heard.statement, situation.cue_words
    opener = theirs.subject[0].said
    claim = Statement(respoken(theirs.words, situation.speaker), theirs.start, theirs.end)
    is_named = not {"i", "me", "we", "us"}.isdisjoint(said) and opener not in ("it", "that", "there")
    if subject or opener in ("i", "we") or is_named:
        claim = claim.with_subject(subject or (me(situation.speaker),))
    elif opener not in ("my", "mine"):
        return None
    claim = claim.with_polarity(False) if situation.cue == "same_negative" else claim
    return Outcome([claim.text], [(claim, 1.0)], responds_to=heard.move)


def check(situation: Situation) -> Outcome | None:
    """ "Is that right?" asks the listener to confirm what the speaker has just said."""
    latest = situation.latest
    if latest is None or latest.speaker != situation.speaker or latest.turn != situation.turn:
        return ask_openly(situation)
    statement = latest.statement
    is_own = statement.subject[0].said in ("i", "we")
    if (
        is_own
        and statement.words[statement.finite].said in ("can", "could", "will")
        and statement.verb_phrase()
    ):
        statement = wanting_done(situation.persons.addressee, statement.subject, statement.verb_phrase())
    elif situation.cue == "approval" or (
        is_own and not any(w.said in ("you", "your") for w in statement.words)
    ):
        return ask_openly(situation)
    question = about(statement, offer=True, leading=True)
    reading = f"{situation.speaker} asks {question.report}"
    is_guess = statement is latest.statement and latest.move == situation.segment.index
    ends = [latest.commitment] if latest.commitment and is_guess else []
    return Outcome([reading], raises=question, responds_to=latest.move, ends=ends, restates=is_guess)


def ask_openly(situation: Situation) -> Outcome:
    return Outcome(raises=Question("open", situation.words))


def return_question(situation: Situation) -> Outcome | None:
    """ "And you?" puts the question that was just answered, or one's own statement, to the other."""
    last, latest = situation.board.last_question, situation.latest
    listener = (you(situation.persons.addressee),)
    if (
        last
        and last.statement
        and last.statement.subject[0].said == "you"
        and situation.turn - last.turn <= 2
    ):
        statement = last.statement.with_subject(listener)
        if last.kind == "wh":
            clause = [w for w in statement.words if w.tag != "GAP"]
            question = replace(
                last, statement=statement, report=text_of((*last.wh, *clause)), answered_by=set()
            )
        else:
            question = about(statement, last.offer)
    elif latest and latest.statement.subject[0].said == "i" and len(latest.statement.words) <= _SHORT:
        question = about(latest.statement.with_subject(listener).with_polarity(True))
    else:
        return ask_openly(situation)
    return Outcome([f"{situation.speaker} asks {question.report}"], raises=question)


def react(situation: Situation) -> Outcome:
    """No reading, but a link to the question or statement that the words follow."""
    question = situation.open_question
    if question is None:
        earlier = situation.own_reply.target if situation.own_reply else situation.last_heard
        may_correct = situation.shape == "phrase" and not situation.serving
        return Outcome(responds_to=earlier, also=situation.own_last_move if may_correct else None)
    if situation.cue in ("yes", "no", "right", "wrong", "decline"):
        reply = Reply(
            None, situation.cue in ("yes", "right"), situation.speaker, question.move, situation.turn
        )
        return Outcome(responds_to=question.move, reply=reply)
    may_correct = situation.repair != "none" and bool(situation.words)
    return Outcome(responds_to=question.move, also=situation.own_last_move if may_correct else None)
