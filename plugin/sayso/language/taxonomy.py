"""The 42 Switchboard dialogue acts, and the 15 classes of non-sentential utterance."""

from __future__ import annotations

from sayso.labels import Name


class Act(Name):
    """In the order of the act tagger's outputs. `tag` is the corpus's own spelling."""

    tag: str

    def __new__(cls, name: str, tag: str = "") -> Act:
        act = str.__new__(cls, name)
        act._value_ = name
        act.tag = tag
        return act

    STATEMENT_NON_OPINION = "statement_non_opinion", "sd"
    BACKCHANNEL = "backchannel", "b"
    STATEMENT_OPINION = "statement_opinion", "sv"
    ABANDONED = "abandoned", "%"
    AGREE_ACCEPT = "agree_accept", "aa"
    APPRECIATION = "appreciation", "ba"
    YES_NO_QUESTION = "yes_no_question", "qy"
    NON_VERBAL = "non_verbal", "x"
    YES_ANSWER = "yes_answer", "ny"
    CONVENTIONAL_CLOSING = "conventional_closing", "fc"
    WH_QUESTION = "wh_question", "qw"
    NO_ANSWER = "no_answer", "nn"
    RESPONSE_ACKNOWLEDGEMENT = "response_acknowledgement", "bk"
    HEDGE = "hedge", "h"
    OTHER = "other", 'fo_o_fw_"_by_bc'
    DECLARATIVE_YES_NO_QUESTION = "declarative_yes_no_question", "qy^d"
    BACKCHANNEL_QUESTION = "backchannel_question", "bh"
    QUOTATION = "quotation", "^q"
    SUMMARIZE = "summarize", "bf"
    AFFIRMATIVE_NON_YES_ANSWER = "affirmative_non_yes_answer", "na"
    ACTION_DIRECTIVE = "action_directive", "ad"
    COLLABORATIVE_COMPLETION = "collaborative_completion", "^2"
    REPEAT_PHRASE = "repeat_phrase", "b^m"
    OPEN_QUESTION = "open_question", "qo"
    RHETORICAL_QUESTION = "rhetorical_question", "qh"
    HOLD = "hold", "^h"
    REJECT = "reject", "ar"
    SIGNAL_NON_UNDERSTANDING = "signal_non_understanding", "br"
    NEGATIVE_NON_NO_ANSWER = "negative_non_no_answer", "ng"
    OTHER_ANSWER = "other_answer", "no"
    CONVENTIONAL_OPENING = "conventional_opening", "fp"
    DISPREFERRED_ANSWER = "dispreferred_answer", "arp_nd"
    OR_CLAUSE = "or_clause", "qrr"
    THIRD_PARTY_TALK = "third_party_talk", "t3"
    OFFER_COMMIT = "offer_commit", "oo_co_cc"
    MAYBE_ACCEPT_PART = "maybe_accept_part", "aap_am"
    SELF_TALK = "self_talk", "t1"
    DOWNPLAYER = "downplayer", "bd"
    TAG_QUESTION = "tag_question", "^g"
    DECLARATIVE_WH_QUESTION = "declarative_wh_question", "qw^d"
    APOLOGY = "apology", "fa"
    THANKING = "thanking", "ft"

    @property
    def is_question(self) -> bool:
        """Whether it asks for an answer, which "Really?" and a rhetorical question do not."""
        return self.tag in {"qy", "qw", "qy^d", "qw^d", "qo", "qrr", "^g", "br"}


class Nsu(Name):
    """The classes of Fernández (2006), each with an example."""

    PLAIN_ACKNOWLEDGEMENT = "plain_acknowledgement"  # "It is on the left." "Mm-hm."
    SHORT_ANSWER = "short_answer"  # "Who called?" "My aunt."
    AFFIRMATIVE_ANSWER = "affirmative_answer"  # "Is it far?" "Yes."
    REPEATED_ACKNOWLEDGEMENT = "repeated_acknowledgement"  # "It leaves at six." "At six."
    CLARIFICATION_ELLIPSIS = "clarification_ellipsis"  # "It leaves at six." "Six?"
    REJECTION = "rejection"  # "Is it far?" "No."
    FACTUAL_MODIFIER = "factual_modifier"  # "We won." "Wonderful!"
    REPEATED_AFFIRMATIVE_ANSWER = "repeated_affirmative_answer"  # "Is it far?" "Very far, yes."
    HELPFUL_REJECTION = "helpful_rejection"  # "On Friday?" "No, Thursday."
    CHECK_QUESTION = "check_question"  # "We leave at six. Okay?"
    SLUICE = "sluice"  # "Someone called." "Who?"
    FILLER = "filler"  # "It is next to the..." "Bank."
    BARE_MODIFIER_PHRASE = "bare_modifier_phrase"  # "We won." "By two goals."
    PROPOSITIONAL_MODIFIER = "propositional_modifier"  # "Is it far?" "Probably."
    CONJUNCT = "conjunct"  # "Ann is coming." "And Bill."
