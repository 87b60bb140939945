auxiliaries:
  be: [am, is, are, was, were]
  have: [have, has, had]
  do: [do, does, did]
  will: [will]
  can: [can]
  would: [would]
  not: [not]

# Forms whose tag is beyond doubt, whatever the tagger made of them.
certain_tags:
  VBZ: [is, has, does]
  VBP: [am, are]
  VBD: [was, were, did]
  VBN: [been]
  MD: [would, could, should, shall]
  RB: [not, never]
  UH: [please]

tables:
  currencies: {$: dollar, £: pound, €: euro, ¥: yen, "%": percent}
  contractions: {
    "n't": not, nt: not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'s": is, "'d": would, ca: can,
    wo: will, sha: shall, ai: is, gon: going, na: to, ta: to,
  }
  # What the words of a question become after "yes". Those with a counterpart change back after "no".
  affirmative: {
    any: some, anyone: someone, anybody: somebody, anything: something, anywhere: somewhere, ever: "",
    yet: "", anymore: "",
  }
  nobody: {anyone: no one, someone: no one, anybody: nobody, somebody: nobody, anything: nothing, any: "no"}
  third_person: {
    it: it, its: it, that: it, he: he, him: he, his: he, she: she, her: she, they: they,
    them: they, their: they, there: there,
  }
  # The place of an option among those offered.
  ordinals: {
    first: "0", 1st: "0", former: "0", second: "1", 2nd: "1", third: "2", 3rd: "2", fourth: "3", 4th: "3",
    last: "-1", final: "-1", latter: "-1",
  }

lists:
  # Spelling
  fused: ["can't", cant, "won't", wont, "shan't", "ain't", aint, gonna, gotta, wanna]
  symbols: [$, £, €, ¥, ₹, "%", "&", "+"]
  brackets: ['"', “, ”, (, ), "[", "]"]

  # Closed classes
  auxiliaries: [
    am, is, are, was, were, do, does, did, have, has, had, can, could, will, would, shall, should, may, might, must,
    "don't", "doesn't", "didn't", "isn't", "aren't", "wasn't", "weren't", "haven't", "hasn't", "hadn't", "can't",
    cannot, "couldn't", "won't", "wouldn't", "shouldn't", "ain't",
  ]
  pronouns: [i, me, you, he, him, she, her, it, we, us, they, them, there, what, who, where, how]
  subjects: [i, you, he, she, it, we, they, there]
  participants: [i, me, mine, you, yours, we, us, ours]
  plural: [they, them, these, those, both, people, some, most, many, few, others, two, three, four, five, six]
  wh_words: [who, whom, whose, what, which, where, when, why, how]
  prepositions: [
    about, above, across, after, against, along, around, as, at, before, behind, below, beside, between, by,
    during, for, from, in, inside, into, like, near, of, "on", onto, opposite, outside, over, past, per,
    since, through, till, to, towards, under, until, via, with, within, without, despite,
    except, beyond, among, throughout, underneath, round,
  ]
  opening_prepositions: [via, near, opposite, outside, inside, round, except, despite, underneath, till]
  conjunctions: [and, but, or, nor, plus, also, "&", "+"]
  subordinators: [
    if, unless, when, whenever, once, because, although, though, while, after, before, since, until, as,
    suppose, supposing, assuming, provided, imagine, whether,
  ]
  conditional: [if, unless, suppose, supposing, assuming, imagine, hypothetically]
  # After these, "if" opens a question and not a condition.
  wondering: [ask, know, wonder, check, see, sure, care, mind, tell, remember, even]
  # Words that add nothing when two claims are compared.
  empty: [
    a, an, the, some, any, not, "no", never, do, be, to, really, actually, just, still, now, anymore, longer,
    ever, yet, also, too, already, indeed, all, after, definitely, certainly, then, please, one, currently,
  ]
  # What may follow an auxiliary whose verb phrase is left out: "I really do not want to".
  after_ellipsis: [
    some, any, not, never, do, be, been, have, like, want, to, really, actually, just, still, now, anymore, longer,
    ever, yet, also, too, already, indeed, after, definitely, certainly, then, please, one, currently, so, either,
    though,
  ]
  any: [any, anyone, anybody, anything, ever]
  bounds: [over, under, than, least, most]
  # A cue that ends in one of these belongs to the phrase after it: "not really my style".
  leaning: [hardly, much, bit, least, very, extremely, clearly, not, never, always, longer, definitely, certainly, really, all, none, nothing]
  approximate: [about, around, roughly, over, under, almost, nearly]
  tags: [right, correct, yeah, "yes", ok, okay]
  # Beside a verb, each of these hedges its clause as the cue of that spelling would.
  hedging_adverbs: [probably, presumably, apparently, supposedly, allegedly, hopefully, possibly, maybe, perhaps]
  degree: [very, so, really, pretty, fairly, terribly, incredibly, totally, completely, extremely, quite, absolutely]
  verdicts: [
    brilliant, great, good, lovely, nice, wonderful, fantastic, amazing, awesome, excellent, marvellous, cool,
    splendid, superb, terrific, fabulous, incredible, unbelievable, impressive, interesting, fascinating,
    exciting, funny, hilarious, odd, strange, weird, curious, terrible, awful, dreadful, horrible, sad, tragic,
    shame, pity, relief, nightmare, annoying, ridiculous, typical, unfortunate, lucky, crazy, outrageous,
    disgusting, shocking, sweet, handy, bad, rough, wild, gross, unfair, scary, bummer, disappointing,
  ]
  after_how: [about, much, many, long, come, often, far, old, soon]
  # Adjectives that are about the listener in a question with no verb, or about the speaker in a statement.
  states: [
    ok, okay, alright, home, up, awake, busy, around, ready, happy, interested, hungry, free, available, married,
    allergic, pregnant, worried, unhappy, scared, afraid,
  ]
  personal_states: [interested, allergic, married, pregnant, worried, unhappy, scared, afraid]
  wished: [day, fun, one, evening, weekend, night, trip, time, stay]
  additive: [also, too, another, extra, additional, more, well, plus, both, second]

  # Who speaks
  serving: [bot, assistant, agent, system, operator, support, advisor, adviser, seller, receptionist]
  proposing: [let, could, should, shall, can]
  generic_you: [
    you never know, you would think, you can never, you only live, you live and learn, how do you say,
    how do you spell, how do you pronounce, what do you call, when you think about it, you get what you,
  ]

  # Verbs
  wishing: [like, love, want]
  unchanging: [quit, hurt, put, cut, set, hit, shut, split, reset]
  causing: [let, help, make, watch, thank]
  never_passive: [want, decide, forget, resign, escape, happen, go, come, arrive, die, become, stop, start, grow, fall]
  never_ordered: [be, enjoy, thank, sound, see, suppose, guess, hope, mind, come, wait]
  reporting: [
    say, tell, think, believe, claim, hear, hope, wish, guess, suppose, reckon, promise, dream, pretend,
    doubt, bet, swear, insist, write, assume, suspect, report, seem, sound, look, add, announce, argue,
    explain, warn,
  ]
  # Verbs that, with no subject, tell of the speaker and give no order.
  personal: [
    need, want, wanna, love, like, hate, prefer, live, work, own, think, hope, feel, wish, know, understand,
    have, eat, drink, smoke, drive, care, mind, remember, recognise, recognize, speak, miss, agree,
  ]
  # Verbs that, with no subject and no object, still tell of the speaker.
  personal_acts: [
    move, quit, retire, graduate, pay, forget, try, look, call, travel, fly, stay, wait, plan, book, order,
    sign, apply, switch, pass, study, train, walk, sleep, marry, log, find, decide, meet, wonder, grow, afford,
    get,
  ]
  impersonal: [
    sound, seem, cost, take, work, happen, arrive, suit, depend, say, hurt, load, start, fit, help, beat, keep,
    matter, show, open, turn, last, come, count, include, regard, concern, assume, bar,
  ]
  # What one party can be asked to do for another.
  services: [
    add, book, bring, buy, call, cancel, change, check, close, confirm, connect, delete, deliver, email,
    explain, find, fix, freeze, get, give, help, list, look, make, move, order, pause, play, put, recommend,
    refund, remind, remove, renew, replace, reschedule, resend, reserve, reset, schedule, search, send, set,
    ship, show, stop, suggest, switch, tell, text, transfer, turn, unlock, update, upgrade, block, waive,
    arrange, extend, downgrade, unsubscribe, provide, share, swap, keep, hold, charge, leave,
  ]
  telling: [tell, give, provide, enter, confirm, share, type, state, specify, have, get, take, need, ask, know]
  changing: [
    make, do, change, switch, move, drop, bump, raise, lower, increase, reduce, cut, push, bring, set, up, update,
    upgrade, downgrade, reschedule, shift, extend, swap, go,
  ]
  jests: [joke, joking, kidding, lie, lying, lied, sarcasm, sarcastic, teasing]
  handling: [cancel, book, buy, order, return, reserve, remove, delete, fix]
  moving: [go, move, fly, drive, travel, get, walk, head, send, deliver, ship, return, come]
  also_verbs: [may, march, mar, sat, wed, last]

  # Pronouns that point to nothing
  before_empty_it: [make, doubt, explain, face, appreciate, damn, mean, worth, forget]
  after_empty_it: [
    rain, snow, sunny, possible, seem, depend, time, sound, like, matter, turn, okay, ok, worth, "true", me, been,
    hard, easy, take,
  ]
  not_before_there: ["", hi, hello, hey, out, over, hang, almost, nearly, up, down, you, and]
  locating: [in, to, at, from, near, around, visit]

  # Nouns
  he: [
    man, boy, guy, husband, boyfriend, fiance, father, dad, son, brother, uncle, nephew, grandfather, grandad,
    grandpa, grandson, stepson, stepdad, mr, mr., salesman, postman, waiter, gentleman, king,
  ]
  she: [
    woman, girl, lady, wife, girlfriend, fiancee, mother, mum, mom, daughter, sister, aunt, niece, grandmother,
    grandma, gran, nan, granddaughter, stepdaughter, mrs, mrs., ms, ms., waitress, landlady, queen,
  ]
  # Where WordNet's likeliest sense misleads.
  people: [people, person, adult, kid, guest, partner, ex, flatmate, coworker, boss, client, vet, nan, gran, mum]
  things: [printer, computer, router, server, charger, scanner, heater, cooker, dryer, monitor, coach, model, type]
  abstract_senses: [noun.feeling, noun.motive, noun.time, noun.Tops, noun.relation, noun.quantity]
  pets: [dog, cat, puppy, kitten, rabbit, horse, hamster, parrot]
  places: [
    restaurant, hotel, office, shop, store, gym, school, hospital, clinic, airport, station, branch, cafe, pub,
    museum, street, road, town, village, park, library, university, salon,
  ]
  not_referents: [
    people, detail, city, star, thing, way, lot, bit, kind, sort, time, day, week, month, year, hour, minute, moment, second, thank, thanks,
    problem, course, case, example, fact, help, question, anything, something, nothing, everything, anyone,
    someone, everyone, sorry, hi, hello, ok, night, today, reason, idea, rest, end, "%", percent, while, one,
  ]
  # Things that are asked for with no verb: "table for two".
  countable: [
    table, room, ticket, taxi, cab, flight, seat, appointment, booking, reservation, refund, replacement,
    train, quote, pizza, latte, coffee, cappuccino, burger, haircut, ride, dog, cat,
  ]
  # What a form asks for with no verb: "Postcode?"
  fields: [
    name, surname, age, address, postcode, code, email, number, date, time, city, destination, size, colour,
    color, budget, author, title, model, amount, occupation, nationality, reason, quantity, height, weight,
  ]
  time_nouns: [time, day, date, month, year]
  kinds: [kind, type, sort, style, brand, colour, color, size, flavour, flavor]
  quantities: [none, few, lot, lots, loads, couple, several, plenty, dozen, half, nothing, all, little, bit]
  durations: [
    second, minute, hour, day, night, week, fortnight, month, year, decade, age, while, ago, now, soon, later,
    asap, weekend, lunch, christmas, easter, always, never, every, forever,
  ]
  measures: [time, way, hand, morning, afternoon, evening, summer, winter, life, self, himself, herself, itself]
  no_preposition: [
    next, this, last, every, today, tomorrow, tonight, yesterday, now, here, there, home, abroad, online,
    upstairs, downstairs, anywhere, nowhere, anytime, any, because, when, asap,
  ]
  ends_adverbial: [ago, later, earlier]
  modifying_adverbs: [again, twice, once, daily, weekly, monthly, online, alone, regularly, occasionally, sometimes, often, rarely]

  # For the clause graph
  # With an object, the subject still does what follows: "promised Ann to come".
  subject_control: [promise, offer, use, spend, take, have, need, call, buy, get]
  # Without a subject these are still statements, not commands: "need a refund".
  stative: [need, want, like, love, hate, prefer, have, live, think, hope, guess, feel, own, work, know]
  # Words that add nothing to a clause.
  silent: [
    a, an, the, this, that, these, those, please, just, really, actually, also, too, so, well, then, there,
    as, ever, even, either, both, any, else, however, anyway, though, indeed,
  ]
  # Words that join the preposition after them: "instead of".
  before_a_preposition: [instead, because, out, next, due, prior, according, apart, ahead, rather, such, close]
  # Small words inside a name or title.
  inside_a_name: [of, the, "&"]
  inside_a_title: [of, the, "&", a, an, and, with, in, "on", to, for, from, at]
  # After "is", these describe a state.
  participles: [
    married, divorced, engaged, separated, widowed, retired, employed, unemployed, interested, based, located,
    broken, closed, damaged, satisfied, dissatisfied, pleased, disappointed, annoyed, frustrated, worried,
    tired, bored, scared, excited, confused, qualified, insured, supposed, stuck, lost, done, finished,
  ]
  in_a_bound: [
    more, less, fewer, than, at, least, most, over, under, up, to, about, around, roughly, approximately,
    nearly, almost, exactly, only,
  ]
  clock: [am, pm, a.m., p.m., a.m, p.m, "o'clock"]
  adverbial_nouns: [
    today, tomorrow, yesterday, tonight, morning, afternoon, evening, night, day, week, weekend, month, year,
    time, hour, minute, moment, spring, summer, autumn, fall, winter, monday, tuesday, wednesday, thursday,
    friday, saturday, sunday, lot, bit, way,
  ]
  before_a_gerund: [start, begin, take up, resume, stop, quit, give up, cease, keep, avoid, enjoy, like, love, hate, finish, go]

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
  negations: [
    not, "n't", never, neither, none, nothing, nobody, nowhere, cannot, "don't", "doesn't", "didn't", "isn't", "aren't",
    "wasn't", "weren't", "haven't", "hasn't", "hadn't", "can't", "couldn't", "won't", "wouldn't", "shouldn't",
  ]
  politeness: [please, thanks, thank you, cheers, sorry, sir, madam, mate, i'm afraid, very much, so much]
  greetings: [
    hi, hey, hello, bye, goodbye, welcome, good morning, good afternoon, good evening, good night, goodnight,
    no problem, no worries, never mind, hang on, hold on, one moment, one sec, see you,
  ]
  before_a_main_clause: [if, unless, when, whenever, after, before, once, although, suppose, supposing, until]
  connectives: [and, or, but, so, because, unless, if, although]
  fillers: [uh, um, er, erm, eh, oh, ah, well, hmm, hm, ooh]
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
  opening_a_modifier: [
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
  before_a_clause: [think, bet, hope, guess, say, says, said, swear, swears, reckon, claims, heard, wish, suppose, believe]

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
