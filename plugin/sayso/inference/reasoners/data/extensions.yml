# How words around an expression bear on what it entails (Dagan and Glickman's extensions).

# Like a privative modifier, one of these cannot be left out: it makes its word a choice or a bound.
bounds: [either, little, less than, fewer than, more than, over, under, at most, up to]
# Under one of these, the general entails the particular: "every animal" covers every dog.
downward: [every, all, each, without]
# Under one of these nothing can be swapped: the oldest dog need not be the oldest animal.
opaque: [only, first, last, best, worst, most, least, favourite, favorite, exactly]
# These say nothing that tense, polarity and probability do not.
silent: [
  now, currently, still, anymore, already, some, definitely, certainly, probably, indeed, right, yet, own,
  presently, nowadays, where, when, their, his, her, its,
]
# These stand for anything.
wildcards: [something, someone, somebody, somewhere, anything, anyone, anybody, anywhere]
# An event that is over can leave one of these behind: "bought", so "owns".
states: [be, have, own, live, want, need, like, love, dislike, hate, know, work, prefer, belong, owe, use]
# Too common to find a pattern by.
light: [be, have, do, get, go, make, take, want, not, "no", longer]
