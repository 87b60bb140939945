# A full stop after one of these does not end a sentence.
abbreviations: [
  mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, approx, e.g, i.e, inc, ltd, co, dept, apt, ave, rd, ref, ext, tel,
  u.s, u.k, a.m, p.m,
]

# Classes of word and of set phrase. They are features of the fragment classifier, among other things.
"yes": [
  "yes", yeah, yep, yup, aye, ya, sure, correct, exactly, precisely, indeed, totally, affirmative, true, of course,
  that's right, that's correct, that's it, sure thing, go ahead, go on, please do, afraid so, by all means, you bet,
  go on then, sounds good, for sure, quite right, gladly,
]
"no": [
  "no", nope, nah, nay, huh-uh, uh-uh, negative, no way, no need, no chance, not really, not at all, not yet,
  not anymore, not quite, not exactly, not particularly, of course not, afraid not, not a chance, not a bit,
  not now, not interested, not much, not very,
]
acknowledgements: [
  okay, ok, right, alright, uh-huh, mm-hm, mm, mmm, hm, hmm, aha, ah, oh, gotcha, understood, noted, fine, i see,
  got it, all right, fair enough, makes sense, will do, uh huh, mm hmm, righto, roger, okey doke, i know,
]
checks: [
  you know, you see, make sense, sound good, got that, with me, agreed, deal, clear, understand, see, eh,
  you follow, is that okay, is that clear,
]
corrections: [actually, instead, rather, in fact, i mean, i meant]
hedges: [i think, i guess, i suppose, i believe, i hope, i reckon, i expect, did you say, you mean]
additions: [too, as well, also, same here, me neither, so am i, so do i, so have i, neither do i, neither have i]
prompts: [tell me, give me, enter, provide, type, state, spell, i have your, i take your, i get your, i ask, describe]
negations: [
  not, "n't", never, neither, none, nothing, nobody, nowhere, cannot, "don't", "doesn't", "didn't", "isn't", "aren't",
  "wasn't", "weren't", "haven't", "hasn't", "hadn't", "can't", "couldn't", "won't", "wouldn't", "shouldn't",
]
politeness: [please, thanks, thank you, cheers, sorry, sir, madam, mate, i'm afraid, very much, so much]
greetings: [
  hi, hey, hello, bye, goodbye, welcome, good morning, good afternoon, good evening, good night, goodnight,
  no problem, no worries, never mind, hang on, hold on, one moment, one sec, see you,
]
conjunctions: [and, or, but, plus, also, nor]
subordinators: [if, unless, when, whenever, after, before, once, although, suppose, supposing, until]
connectives: [and, or, but, so, because, unless, if, although]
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
  theoretically, reportedly, inevitably, improbable, unquestionably, no doubt, without a doubt, without doubt,
  most likely, could be, might be, may be, should be, must be, i think so, i don't think so, i doubt it, i hope so, i guess so,
  i suppose so, i expect so, i hope not, in theory, in principle, not necessarily, seems so, looks like it,
]
evaluations: [
  great, good, wonderful, brilliant, excellent, lovely, nice, fantastic, amazing, awesome, perfect, cool, super,
  marvellous, terrific, splendid, superb, fabulous, incredible, unbelievable, interesting, fascinating, wow, yay,
  terrible, awful, horrible, dreadful, shame, pity, sad, bad, annoying, ridiculous, outrageous, typical, strange,
  weird, odd, funny, shocking, disgusting, unfortunate, unfortunately, lucky, impressive, bummer, damn, ugh, ouch,
  yikes, gosh, goodness, dear, crazy, sweet, neat, congratulations, congrats, hilarious, tragic, phew, beautiful,
  oh no, well done, what a, too bad, poor, relief, remarkable, extraordinary, magnificent, appalling, horrendous,
  disappointing, exciting, curious, bizarre, astonishing, surprising, outstanding, delightful, handy, nasty, scary,
  frustrating, embarrassing, disgraceful, blimey, rubbish, gross, wicked, fab, charming, finally, ace, grim,
]

# Words that join a time, place or manner to what was said, and that a parser often mistakes in a fragment.
prepositions: [
  in, "on", at, by, with, without, for, from, to, after, before, until, till, since, during, near, under, over,
  behind, via, through, around, within, outside, inside, across, next, except, despite, towards, along, between,
  because of, into, under, above, below, beside, opposite, against, per, throughout, upon, down, up, out, off,
]

# A sentence cannot end on these, so one that does was cut off.
dangling: [the, a, an, my, your, our, their, and, but, or, because, if, "i'm", "we're", "they're", very]

# Endings that extend a list without adding to it. They stay in `fluent`, and are not parsed.
extenders: [
  and stuff like that, and things like that, and stuff, and things, and everything, and all that, and so on,
  and so forth, or something like that, or something, or whatever, or anything like that, and whatnot,
  and all that stuff, and that sort of thing, and that kind of thing, and that kind of stuff, and all that jazz,
]

# Only these and the fillers can be dropped as fillers, editing terms or discourse markers.
hesitations: [uh, um, er, erm, uhm, em]
markers: [
  you, know, i, mean, like, so, now, see, anyway, anyways, say, huh, or, excuse, me, gee, gosh, boy, mm, hum, ugh,
]

# A restart that loses one of these loses no content.
slight: [that, this, those, these, what, to, of, in, for, "on", just, some, when, then, his, her, its, as, with]

# A clause after one of these belongs to it.
reporting: [think, bet, hope, guess, say, says, said, swear, swears, reckon, claims, heard, wish, suppose, believe]

# These mark a correction, so the discourse stage must see them whatever the tagger says.
never_removed: [actually, wait, scratch, kidding, instead, rather]

# Small words of other languages that are at home in English chat, or in the names of people, places and dishes.
at_home: [
  de, del, della, di, da, do, dos, das, du, des, la, le, les, el, los, las, al, alla, au, aux, a, à, e, "y", et, con,
  en, van, von, der, den, san, santa, são, bin, ibn, il, casa, com, ao, ai, mi, na, sur, am, im, an,
  ha, ta, yo, ya, med, min, rio,
]

# Yes, no, thanks and the like in other languages. Each is enough by itself, however short it is.
foreign_replies: [
  sí, si, claro, gracias, quiero, cancelar, tampoco, oui, ouais, merci, jamais, annuler, ja, nein, danke,
  bitte, nicht, kein, keine, nee, niet, geen, bedankt, nej, nei, takk, inte, ikke, ei, kyllä, kiitos, sì,
  grazie, não, nao, obrigado, obrigada, nie, tak, dziękuję, ano, děkuji, nem, igen, nu, mulțumesc, hvala, evet,
  hayır, hayir, yok, tidak, bukan, không, vâng, opo, salamat, nahi, nahin, haan, mujhe, chahiye, hapana, ndiyo,
  nyet, ochi, iie, aniyo,
]
