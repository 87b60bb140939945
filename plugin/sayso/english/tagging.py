"""From a parse to words, with contractions spelt out."""

from sys import intern

from sayso.english.aliases import is_alias
from sayso.english.lists import DATA, LISTS, TABLES
from sayso.english.months import MONTHS, WEEKDAYS
from sayso.english.syntax import NO_TOKEN, Sentence, Token
from sayso.english.words import FINITE, Word, Words
from sayso.models.lexicon import lexicon

_CAPITALISED = {*WEEKDAYS, *MONTHS} - LISTS["also_verbs"]
_TAGS_IN_FULL = {
    "am": "VBP",
    "are": "VBP",
    "is": "VBZ",
    "has": "VBZ",
    "had": "VBD",
    "would": "MD",
    "not": "RB",
}
_LEMMAS: dict[str, str] = {form: lemma for lemma, forms in DATA["auxiliaries"].items() for form in forms}


def words_of(sentence: Sentence) -> Words:
    """The sentence's words, with contractions spelt out."""
    found: list[Word] = []
    glued = False
    for token in sentence:
        full = _spelt_out(token, sentence)
        text = full or _cased(token)
        said = intern(text.lower().replace("’", "'"))  # Commitments keep their words.
        tag = _TAGS_IN_FULL.get(full, token.tag)
        found.append(Word(text, tag, _LEMMAS.get(said, token.lemma), said, glued and not full, token))
        glued = not token.space
    return tuple(found)


def _cased(token: Token) -> str:
    """The word as it is written in the middle of a sentence."""
    if token.lower in _CAPITALISED:
        return token.text.capitalize()
    if token.i or not token.text.istitle() or is_alias(token.text) or token.tag.startswith("NNP"):
        return token.text
    is_name = token.tag.startswith("NN") and lexicon().supersense(token.lower, "NOUN") == "noun.location"
    is_name = is_name or token.lower.endswith(("ian", "ese"))
    is_common = not token.tag.startswith("NN") or lexicon().knows(token.lemma, "NOUN") or token.pos == "PRON"
    return token.lower if is_common and not is_name else token.text


def _spelt_out(token: Token, sentence: Sentence) -> str:
    said, previous = token.lower.replace("’", "'"), sentence.tokens[token.i - 1] if token.i else NO_TOKEN
    if previous.lower in LISTS["pronouns"] and not previous.space:
        said = "'" + said.lstrip("'")  # The tokenizer splits "id" and "im" too.
    if said == "i.":  # The tokenizer takes it for an initial.
        return "I"
    if said not in TABLES["contractions"]:
        return ""
    ahead = sentence.tokens[token.i + 1 : token.i + 4]
    after = next((later for later in ahead if not later.tag.startswith("RB")), token)
    if said == "'s":
        return _apostrophe_s(previous.lower, token, after, sentence)
    if said == "'d" and after.tag == "VBN":
        return "had"
    # The halves of "won't" and "gonna" are words too.
    pairs = (previous.lower + said, said + next(iter(ahead), NO_TOKEN).lower.replace("’", "'"))
    is_clitic = said.startswith(("'", "n'", "nt")) or not LISTS["fused"].isdisjoint(pairs)
    return TABLES["contractions"][said] if is_clitic else ""


def _apostrophe_s(before: str, token: Token, after: Token, sentence: Sentence) -> str:
    if before == "let":
        return "us"
    if token.tag == "POS" and not _must_be_verb(before, after, sentence):
        return ""
    is_active = after.child("dobj", "ccomp", "dative") or after.lemma in LISTS["never_passive"]
    return (
        "has"
        if after.lower in ("got", "been", "had") or (after.tag in ("VBN", "VBD") and is_active)
        else "is"
    )


def _must_be_verb(before: str, after: Token, sentence: Sentence) -> bool:
    """Whether an "'s" that was tagged as possessive is a verb: "the train's late"."""
    if after.lower in ("a", "an", "been", "got"):
        return True
    ends_phrase = all(token.tag in ("IN", ".", ",") for token in sentence.tokens[after.i + 1 :][:1])
    is_state = ends_phrase and (after.tag == "JJ" or after.lower.endswith("ing"))
    opens_predicate = is_state or after.tag in ("VBN", "VBG", "IN", "RP", "DT", "CD")
    is_expected = before in LISTS["fields"]
    return (opens_predicate or is_expected) and not any(token.tag in FINITE for token in sentence)
