"""From a parse to words, with contractions spelt out and the tagger's usual mistakes mended."""

from sayso.english.aliases import is_alias
from sayso.english.months import MONTHS
from sayso.english.syntax import Sentence, Token
from sayso.english.words import DATA, FINITE, LISTS, TABLES, Word, Words
from sayso.models.lexicon import lexicon

_CAPITALISED = LISTS["capitalised"] | MONTHS.keys() - LISTS["also_verbs"]
_LEMMAS: dict[str, str] = {form: lemma for lemma, forms in DATA["auxiliaries"].items() for form in forms}
_FINITE_TAGS: dict[str, str] = {form: tag for tag, forms in DATA["finite"].items() for form in forms}


def words_of(sentence: Sentence) -> Words:
    """The sentence's words, with contractions spelt out."""
    found: list[Word] = []
    glued = False
    second = sentence.tokens[1].tag if len(sentence) > 1 else ""
    for token in sentence:
        said = token.lower.replace("’", "'")
        full = "I" if said == "i." else _spelt_out(said, token, sentence)
        text = full or _cased(token)
        said = (full or said).lower()
        tag = token.tag if token.tag.startswith("NNP") and not full else _tag(said, token)
        if full == "had":
            tag = "VBD"
        elif token.i == 0 and said in LISTS["opening_prepositions"] and second in ("DT", "NNP", "CD"):
            text, tag = said, "IN"  # The tagger seldom sees a text open with one.
        elif tag == "NN" and said.endswith("ing") and found and found[-1].is_verb:
            tag = "VBG" if sentence.tokens[token.i - 1].tag == "POS" else tag  # "Lucy's coming."
        found.append(Word(text, tag, _LEMMAS.get(said, token.lemma), said, glued and not full, token))
        glued = not token.space and not full
    return tuple(found)


def _cased(token: Token) -> str:
    """The word as it is written in the middle of a sentence."""
    if token.lower in _CAPITALISED:
        return token.text.capitalize()
    if token.i or not token.text.istitle() or is_alias(token.text):
        return token.text
    if token.tag.startswith("NNP"):
        return token.lower if token.lower in LISTS["any"] else token.text
    is_name = token.tag.startswith("NN") and lexicon().supersense(token.lower, "NOUN") == "noun.location"
    is_name = is_name or (token.tag == "JJ" and token.lower.endswith(("ian", "ese")))
    is_common = not token.tag.startswith("NN") or lexicon().knows(token.lemma, "NOUN") or token.pos == "PRON"
    return token.lower if is_common and not is_name else token.text


def _tag(said: str, token: Token) -> str:
    is_noun = token.tag.startswith("NN") and said in ("am", "will", "can", "may")
    after_number = said == "am" and not any(child.lower == "i" for child in (token.head or token).children)
    if is_noun or (after_number and token.child("nummod")):
        return "NN"
    return "VBN" if said == "been" else _FINITE_TAGS.get(said, token.tag)


def _spelt_out(said: str, token: Token, sentence: Sentence) -> str | None:
    before = sentence.tokens[token.i - 1].lower if token.i else ""
    if before in LISTS["pronouns"] and not sentence.tokens[token.i - 1].space:
        said = "'" + said.lstrip("'")  # The tokenizer splits "id" and "im" too.
    if said not in TABLES["contractions"]:
        return None
    ahead = sentence.tokens[token.i + 1 : token.i + 4]
    after = next((later for later in ahead if not later.tag.startswith("RB")), token)
    if said == "'s":
        if before == "let":
            return "us"
        if token.tag == "POS" and before not in LISTS["pronouns"] and not _must_be_verb(after, sentence):
            return None
        is_perfect = after.lower in ("got", "been", "had") or (
            after.tag in ("VBN", "VBD") and _is_active(after)
        )
        return "has" if is_perfect else "is"
    if said == "'d":
        return "had" if after.tag == "VBN" or after.lower == "better" else "would"
    if said[0] != "'" and said not in ("n't", "nt"):  # The halves of "won't" and "gonna" are words too.
        pair = (before + said, said + (ahead[0].lower.replace("’", "'") if ahead else ""))
        if LISTS["fused"].isdisjoint(pair):
            return None
    return TABLES["contractions"][said]


def _must_be_verb(after: Token, sentence: Sentence) -> bool:
    """Whether an "'s" that was tagged as possessive is a verb: "the train's late"."""
    following = sentence.tokens[after.i + 1 : after.i + 2]
    takes_object = after.tag in ("VBG", "VBD", "VBN") and any(
        token.tag in ("DT", "PRP$") for token in following
    )
    if after.lower in ("a", "an", "been", "got") or takes_object:
        return True
    ends_phrase = not following or following[0].tag in ("IN", ".", ",")
    is_state = after.lower in LISTS["states"] | {"open", "shut", "due"}
    is_predicate = ends_phrase and (after.tag == "JJ" or after.lower.endswith("ing") or is_state)
    opens_predicate = is_predicate or after.tag in ("VBN", "VBG", "IN", "RP", "DT", "CD")
    is_question = sentence.tokens[0].lower == "what"
    opens_predicate = opens_predicate or sentence.tokens[max(0, after.i - 2)].lower in LISTS["fields"]
    is_clause = any(token.tag in FINITE or (token.tag == "VB" and token.i < after.i) for token in sentence)
    return (opens_predicate or is_question) and not is_clause


def _is_active(participle: Token) -> bool:
    return (
        participle.child("dobj", "ccomp", "dative") is not None or participle.lemma in LISTS["never_passive"]
    )
