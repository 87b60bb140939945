# Words that make no edit. Negations are among them, because the clause graph gives each event's polarity.
silent: [
  a, an, the, this, that, these, those, some, any, "no", not, "n't", never, neither, nor, none, either, there,
  please, just, really, actually, also, too, so, well, then, ever, even, else, however, anyway, though, indeed,
  now, currently, still, already, yet, anymore, longer, definitely, certainly, absolutely, probably, quite,
  who, whom, which, "'s", own, honestly, simply, totally, completely, personally, will, shall,
  something, anything, nothing, someone, anyone, somebody, anybody, nobody, unfortunately, sadly, others, "-",
]
silent_phrases: [at all, no one, a bit, of course, in fact, at the moment, these days, any more, after all]
# After a participant's name, these are taken to mean that participant.
anaphors: [they, their, them, themselves, themself, he, his, him, himself, she, her, herself]
indefinite: [a, an, some, several, many, someone, somebody, something]

# What each word does to the words in its reach. The reaches are described in polarity.py.
# Negative adverbs and quantifiers are operators too.
operators:
  none: [few]
  universal: [every, all, each, everyone, everybody, everything, whoever, whatever]
  free_choice: [any, anyone, anybody, anything]
  proportion: [most, many, both, half]
  condition: [if, whenever, when]
  complement: [without, except, lack, avoid, deny, doubt, refuse, prevent, prohibit, forbid, ban, allergic]
  clause: [forget, fail, stop, quit, decline, neglect, unable, impossible, unwilling, cease]

# Like a privative modifier, one of these cannot be dropped: it opens an exception or a condition.
qualifying: [other, instead, except, less, as, provided, provide, providing, assuming, assume]
# Heads that let their dependent stand for them: a cup of tea is tea, and to want to have it is to want it.
transparent: [
  kind, type, sort, pair, couple, piece, bit, cup, glass, bottle, slice, bag, box, set, number, amount,
  one, group, rest, part, member, city, town, state, have, get, be, buy, order, book, receive,
  like, want, need, option, people, person, add, bring, give, send, reserve, none, everything, anything,
]
# These are transparent too, but say more than their dependent does.
plenty: [lot, plenty, bunch, most, many, several, all]
# A person is taken to have one occupation: a noun under one of these.
occupations: [worker, professional]
# Roles that exclude each other.
opposed_roles:
  - [before, after]
  - [from, to]
  - [over, under]
  - [above, below]
  - [for, against]
  - [in, outside]
  - [with, without]
  - [obj, without]
  - [obj, except]
# These change the claim when they replace another preposition. The rest vary freely.
marked_prepositions: [
  before, after, from, over, under, above, below, against, outside, since, until, near, than, without, except,
  instead of,
]

# A slot of one of these verbs has one value, so a sibling of that value is ruled out.
single_valued: [
  be, want, prefer, choose, pick, order, live, pay, cost, bear, arrive, leave, book, travel, move, fly, drive,
  stay, call, name, look, take, go, depart, start, meet, deliver, come,
]
