# A full stop after one of these does not end a sentence.
abbreviations: [
  mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, approx, e.g, i.e, inc, ltd, co, dept, apt, ave, rd, ref, ext, tel,
  jan, feb, aug, sept, oct, nov, dec, u.s, u.k, a.m, p.m,
]

"yes": [
  "yes", yeah, yep, yup, aye, ya, sure, correct, exactly, indeed, absolutely, definitely, certainly, course,
  totally, affirmative, true,
]
"no": ["no", nope, nah, nay, huh-uh, uh-uh, negative]
acknowledgements: [
  okay, ok, right, alright, uh-huh, mm-hm, mm, mmm, hm, hmm, aha, ah, oh, gotcha, understood, noted, see, got, fine,
]
negations: [not, "n't", never, neither, nor, none, nothing, nobody, nowhere, without]
politeness: [please, thanks, thank, cheers, sorry, sir, madam, mate, afraid]
greetings: [hi, hey, hello, morning, bye, goodbye, welcome]
conjunctions: [and, or, but, plus, also, nor, so, because]
wh_words: [who, whom, whose, what, which, where, when, why, how]
fillers: [uh, um, er, erm, eh, oh, ah, well, hmm, hm, ooh]
subjects: [i, you, he, she, it, we, they, there]
auxiliaries: [
  am, is, are, was, were, do, does, did, have, has, had, can, could, will, would, shall, should, may, might, must,
  "don't", "doesn't", "didn't", "isn't", "aren't", "wasn't", "weren't", "haven't", "hasn't", "hadn't", "can't",
  cannot, "couldn't", "won't", "wouldn't", "shouldn't", "ain't",
]
modals: [
  probably, possibly, maybe, perhaps, likely, unlikely, definitely, certainly, absolutely, surely, presumably,
  apparently, hopefully, obviously, evidently, supposedly, allegedly, undoubtedly, doubtful, doubtless, doubt,
  conceivably, potentially, necessarily, clearly, possible, impossible, arguably, seemingly, naturally, hardly,
  theoretically, reportedly, inevitably, improbable, unquestionably, chance,
]
evaluations: [
  great, good, wonderful, brilliant, excellent, lovely, nice, fantastic, amazing, awesome, perfect, cool, super,
  marvellous, terrific, splendid, superb, fabulous, incredible, unbelievable, interesting, fascinating, wow, yay,
  terrible, awful, horrible, dreadful, shame, pity, sad, bad, annoying, ridiculous, outrageous, typical, strange,
  weird, odd, funny, shocking, disgusting, unfortunate, unfortunately, lucky, impressive, bummer, damn, ugh, ouch,
  yikes, gosh, goodness, dear, crazy, sweet, neat, congratulations, congrats, hilarious, tragic, phew, beautiful,
]

# Words that join a time, place or manner to what was said, and that a parser often mistakes in a fragment.
prepositions: [
  in, "on", at, by, with, without, for, from, to, after, before, until, till, since, during, near, under, over,
  behind, via, through, around, within, outside, inside, across, next, except, despite, towards, along, between,
]

# A sentence cannot end on these, so one that does was cut off.
dangling: [the, a, an, my, your, our, their, and, but, or, because, if, "i'm", "we're", "they're", very]

# Endings that extend a list without adding to it. They stay in `fluent`, and are not parsed.
extenders: [
  and stuff like that, and things like that, and stuff, and things, and everything, and all that, and so on,
  and so forth, or something like that, or something, or whatever, or anything like that, and whatnot,
  and all that stuff, and that sort of thing, and that kind of thing, and that kind of stuff, and all that jazz,
]

# These mark a correction, so the discourse stage must see them whatever the tagger says.
never_removed: [actually, wait, scratch, kidding, instead, rather]

# Small words of other languages that are at home in the names of people, places and dishes.
name_links: [
  de, del, della, di, da, do, dos, das, du, des, la, le, les, el, los, las, al, alla, au, aux, a, à, e, "y", et, con,
  en, van, von, der, den, san, santa, são, bin, ibn, il, casa, com, ao, ai, mi, na, sur, am, im, an,
]
