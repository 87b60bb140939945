# Words that make no edit. Negations are among them, because the clause graph gives each event's polarity.
silent: [
  a, an, the, this, that, these, those, some, any, "no", not, "n't", never, neither, nor, none, either, there,
  please, just, really, actually, also, too, so, well, then, ever, even, else, however, anyway, though, indeed,
  now, currently, still, already, yet, anymore, longer, definitely, certainly, absolutely, probably, quite,
  who, whom, which, "'s", own, honestly, simply, totally, completely, personally, will, shall,
  something, anything, nothing, someone, anyone, somebody, anybody, nobody, unfortunately, sadly,
]
silent_phrases: [at all, no one, a bit, of course, in fact, at the moment, these days, any more, after all]
# After a participant's name, these are taken to mean that participant.
anaphors: [they, their, them, themselves, themself, he, his, him, himself, she, her, herself]
# A claim may still hold one of these, where the discourse stage was not sure of its referent.
pronouns: [it, they, them, he, him, she, her, one]
exclusives: [only, just]
# These set the loser of a comparison apart, the last two only after "prefer".
comparing: [than, to, over]
indefinite: [a, an, some, several, many, someone, somebody, something]

# What each word does to the words in its reach. The reaches are described in polarity.py.
operators:
  negation: [not, "n't", never, hardly, barely, scarcely, rarely, seldom, nor]
  none: ["no", none, nobody, nothing, neither, few, noone, nowhere]
  universal: [every, all, each, everyone, everybody, everything, whoever, whatever]
  free_choice: [any, anyone, anybody, anything]
  proportion: [most, many, both, half]
  condition: [if, whenever, unless, when]
  complement: [without, except, lack, avoid, deny, doubt, refuse, prevent, prohibit, forbid, ban, allergic]
  clause: [forget, fail, stop, quit, decline, neglect, unable, impossible, unwilling, cease]

# Dropping one of these loses the truth: a former student is no student.
privative: [
  former, ex, fake, false, alleged, supposed, would-be, future, prospective, potential, possible, imaginary,
  counterfeit, previous, formerly, previously, almost, nearly, few, half, non, maybe, perhaps, possibly,
  allegedly, other, instead, except, less, partly, as, provided, provide, providing, assuming, assume,
]
# The weaker claim is the one with the word: whoever swims can swim.
possibility: [can, could, may, might]
# Heads that let their dependent stand for them: a cup of tea is tea, and to want to have it is to want it.
transparent: [
  kind, type, sort, pair, couple, piece, bit, cup, glass, bottle, slice, bag, box, set, number, amount,
  one, group, rest, part, member, city, town, state, have, get, be, buy, order, book, receive,
  like, want, need, option, people, person, add, bring, give, send, reserve, none, everything, anything,
]
# These are transparent too, but say more than their dependent does.
plenty: [lot, plenty, bunch, most, many, several, all]
# Whoever says a thing thinks it, and has said it.
avowals: [think, believe, feel, say, claim, state, report, mention, consider, find, know, reckon, admit, confirm]

# Whoever says that they will do a thing means to do it.
intentions: [intend, plan, mean, decide, want, expect, agree, promise]
# Other ways to say "want": a verb with its preposition, or in the future, as in "I'll take it".
wanting: [look for, search for, hope for, go for, go with, opt for, settle on, will take, will have, will try]

# Each word implies those after it.
scales:
  - [all, most, many, several]
  - [both, one]
  - [always, usually, often, sometimes]
  - [must, should, can, may]
  - [love, like]
  - [hate, dislike]
  - [know, think]
  - [know, believe]
  - [love, enjoy]
  - [adore, love, like]
  - [excellent, great, good, fine]
  - [terrible, bad]
  - [furious, angry, annoyed, unhappy]
  - [delighted, happy, satisfied]
  - [everyone, people]
# Words that people use for one another, beyond WordNet's synonyms.
alike:
  - [all, every, each]
  - [everyone, everybody]
  - [many, lot, lots, plenty]
  - [can, could, able]
  - [may, might, could]
  - [want, need, wish, prefer, choose, request, pick, ask, order, require, opt, seek]
  - [plan, intend, want, decide, hope, try, aim]
  - [think, believe, feel, reckon, consider, suspect, suppose, guess, find, doubt] # The graph negates a doubt.
  - [like, enjoy]
  - [be, cost]
  - [be, weigh]
  - [be, last]
  - [be, become, turn]
  - [have, include]
  - [have, get]
  - [have, own]
  - [get, receive]
  - [book, reserve]
  - [mother, mum, mom]
  - [father, dad]
  - [child, kid]
  - [flat, apartment]
  - [grandfather, grandad, grandpa]
  - [grandmother, granny, grandma]
  - [holiday, vacation]
# Kinds that WordNet files elsewhere.
kinds:
  pet: [dog, cat, rabbit, hamster, parrot, goldfish, guinea pig, puppy, kitten]
  company: [business, firm]
  clothes: [clothing]
  child: [son, daughter]
  kid: [son, daughter]
  book: [novel]
  sibling: [brother, sister]
  flower: [rose, tulip, lily, daffodil]
  dairy: [dairy product]
  seafood: [fish]
  sport: [game, yoga, swimming, running]
  car: [toyota, honda, ford, bmw, audi, volkswagen, tesla, nissan, volvo, mercedes, fiat, kia, hyundai]
  phone: [iphone, smartphone]
  meat: [sausage, bacon, chicken, steak]
# Verbs that mean "is" before "as".
serving: [work, serve, act, count]
# A person is taken to have one occupation: a noun under one of these.
occupations: [worker, professional]
# No two words of a group hold together.
opposites:
  - [red, orange, yellow, green, blue, purple, pink, brown, black, white, grey]
  - [small, medium, large]
  - [married, single]
  - [married, divorced]
  - [married, widowed]
  - [hourly, daily, weekly, monthly, yearly]
  - [north, south, east, west]
  - [before, after]
  - [from, to]
  - [over, under]
  - [above, below]
  - [for, against]
  - [inside, outside]
  - [in, outside]
  - [with, without]
  - [obj, without]
  - [obj, except]
  - [keep, cancel]
  - [keep, delete]
  - [keep, return]
  - [keep, remove]
  - [keep, close]
  - [keep, change]
  - [keep, sell]
  - [like, hate]
  - [love, dislike]
  - [enjoy, hate]
  - [enjoy, dislike]
  - [accept, decline]
  - [own, rent]
  - [cash, card, cheque, voucher]
  - [online, offline]
  - [window, aisle]
  - [delivery, pickup]
  - [delivery, collection]
  - [renew, cancel]
  - [stay, leave]
  - [buy, sell]
  - [polite, rude]
  - [kind, rude]
  - [friendly, rude]
  - [basic, premium]
  - [standard, express]
  - [breakfast, lunch, dinner]
  - [spring, summer, autumn, winter]
# These change the claim when they replace another preposition. The rest vary freely.
marked_prepositions: [
  before, after, from, over, under, above, below, against, outside, since, until, near, than, without, except,
  instead of,
]
# These may mark one slot: "by card" and "in cash", "on Monday" and "for Monday".
loose_prepositions: [by, in, "on", at, with, for]
# WordNet puts half its verbs under these, by senses that people do not mean.
vague_verbs: [be, have, do, get, make, take, give, go, come, change, move, act, think]
negative_prefixes: [un, in, im, ir, il, dis, non]

# A slot of one of these verbs has one value, so a sibling of that value is ruled out.
single_valued: [
  be, want, prefer, choose, pick, order, live, pay, cost, bear, arrive, leave, book, travel, move, fly, drive,
  stay, call, name, look, take, go, depart, start, meet, deliver, come,
]
