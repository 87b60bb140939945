# What tells a hypothesis from a question or an unfinished sentence.
auxiliaries: [is, are, was, were, am, do, does, did, has, have, had, will, would, can, could, should, may, might, must]
question_words: [what, who, whom, whose, which, when, where, why, how]
# After an auxiliary, these open a question's subject even where the question mark is missing.
subject_openers: [the, a, an, any, this, that, there, it, someone, anyone, anybody, user, customer, caller, bot, agent]
# No sentence ends with one of these.
never_last: [an, the, and, or, but, because, if, whether, their, whose, than]
# As a sentence's main verb, these need something after them.
never_alone: [be, am, is, are, have, has, want, wants, need, needs, like, likes, prefer, prefers, own, owns,
              mention, mentions, say, says, think, thinks, get, gets, feel, feels]
# So do these, straight after the main verb, unless they make a phrasal verb with it: "logs in".
leading_on: [a, to, in, at, for, from, about, with]
phrasal: [log, sign, check, opt, give, call, dial, move, come, join, clock]
