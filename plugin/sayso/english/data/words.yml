auxiliaries:
  be: [am, is, are, was, were]
  have: [have, has, had]
  do: [do, does, did]
  will: [will]
  can: [can]
  would: [would]
  not: [not]

# Forms whose tag is beyond doubt, whatever the tagger made of them.
finite:
  VBZ: [is, has, does]
  VBP: [am, are]
  VBD: [was, were, did]
  MD: [would, could, should, shall]
  RB: [not, never]
  UH: [please]

tables:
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
    it: it, its: it, that: it, he: he, him: he, his: he, she: she, her: she, hers: she, they: they,
    them: they, their: they, there: there,
  }
  # The indefinite word that a bare question word asks about.
  sluiced: {
    someone: who, somebody: who, something: what, somewhere: where, sometime: when, few: many,
    several: many, some: many,
  }
  # The place of an option among those offered.
  ordinals: {
    first: "0", 1st: "0", former: "0", second: "1", 2nd: "1", third: "2", 3rd: "2", fourth: "3", 4th: "3",
    last: "-1", final: "-1", latter: "-1",
  }

lists:
  # Spelling
  fused: ["can't", cant, "won't", wont, "shan't", "ain't", aint, gonna, gotta, wanna]
  capitalised: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  symbols: [$, £, €, ¥, ₹, "%", "&", "+"]
  brackets: ['"', “, ”, (, ), "[", "]"]

  # Closed classes
  auxiliaries: [
    am, is, are, was, were, do, does, did, have, has, had, can, could, will, would, shall, should, may, might,
    must,
  ]
  pronouns: [i, me, you, he, him, she, her, it, we, us, they, them, there, what, who, where, how]
  subject_pronouns: [i, you, he, she, it, we, they, there]
  participants: [i, me, mine, you, yours, we, us, ours]
  plural: [they, them, these, those, both, people, some, most, many, few, others]
  question_words: [who, whom, whose, what, which, where, when, why, how]
  prepositions: [
    about, above, across, after, against, along, around, as, at, before, behind, below, beside, between, by,
    during, for, from, in, inside, into, like, near, of, "on", onto, opposite, outside, over, past, per,
    since, through, till, to, towards, under, until, via, with, within, without, despite,
    except, beyond, among, throughout, underneath, round,
  ]
  opening_prepositions: [via, near, opposite, outside, inside, round, except, despite, underneath, till]
  conjunctions: [and, but, or, nor, plus]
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
  any: [any, anyone, anybody, anything, ever]
  bounds: [over, under, than, least, most]
  # A cue that ends in one of these belongs to the phrase after it: "not really my style".
  leaning: [hardly, much, bit, least, very, extremely, clearly, not, never, always, longer, definitely, certainly, really, all, none, nothing]
  approximate: [about, around, roughly, over, under, almost, nearly]
  before_wh: [roughly, approximately, about, exactly]
  tags: [right, correct, yeah, "yes", ok, okay]
  degree: [very, so, really, pretty, fairly, terribly, incredibly, totally, completely, extremely, quite, absolutely]
  verdicts: [
    brilliant, great, good, lovely, nice, wonderful, fantastic, amazing, awesome, excellent, marvellous, cool,
    splendid, superb, terrific, fabulous, incredible, unbelievable, impressive, interesting, fascinating,
    exciting, funny, hilarious, odd, strange, weird, curious, terrible, awful, dreadful, horrible, sad, tragic,
    shame, pity, relief, nightmare, annoying, ridiculous, typical, unfortunate, lucky, crazy, outrageous,
    disgusting, shocking, sweet, handy, bad, rough, wild, gross, unfair, scary, bummer, disappointing,
  ]
  acceptable: [fine, ok, okay, good, great, perfect, ideal, best, better]
  after_how: [about, much, many, long, come, often, far, old, soon]
  # Adjectives that are about the listener in a question with no verb, or about the speaker in a statement.
  states: [
    ok, okay, alright, home, up, awake, busy, around, ready, happy, interested, hungry, free, available, married,
    allergic, pregnant,
  ]
  personal_states: [interested, allergic, married, pregnant, worried, unhappy, scared, afraid]
  wished: [day, fun, one, evening, weekend, night, trip, time, stay]
  additive: [also, too, another, extra, additional, more, well, plus, both, second]

  # Small talk, which no profile keeps
  courtesies: [
    glad, proud, sorry, happy, thrilled, grateful, thankful, agree, appreciate, hope, wish, bet, thank, thanks,
    understand, admire, congratulate, apologise, apologize, welcome, luck,
  ]
  vague: [
    thing, stuff, lot, bit, way, idea, question, problem, point, something, anything, everything, nothing, much,
    sure, right, fine, ok, okay, "true", know, see, hear, mean, guess, think, sound, look, here, well, such, best,
    ask, whether, what, how, thought, preference, kind, sort, have, get, want, choose, "yes", yeah,
    glad, sorry, agree, appreciate, hope, wish, bet, thank, thanks, understand, welcome,
  ]
  exclaiming: [so, really, super, such]
  seeming: [sound, look, seem]

  # Who speaks
  serving: [bot, assistant, agent, system, operator, support, advisor, adviser, seller, receptionist]
  proposing: [let, could, should, shall, can]
  generic_you: [
    you never know, you would think, you can never, you only live, you live and learn, how do you say,
    how do you spell, how do you pronounce, what do you call, when you think about it, you get what you,
  ]
  generic_times: [these days, nowadays, in general, generally, in those days, in life, as a rule, by law]

  # Verbs
  wishing: [like, love, want]
  describing: [be, feel, like, want, take, go, look, sound, taste, do]
  unchanging: [quit, hurt, put, cut, set, hit, shut, split, reset]
  causing: [let, help, make, watch, thank]
  never_passive: [want, decide, forget, resign, escape, happen, go, come, arrive, die, become, stop, start, grow, fall]
  never_ordered: [be, enjoy, thank, sound, see, suppose, guess, hope, mind, come, wait]
  reporting: [
    say, tell, think, believe, claim, hear, hope, wish, guess, suppose, reckon, promise, dream, pretend,
    doubt, bet, swear, insist, write, assume, suspect, report, seem, sound, look, add, announce, argue,
  ]
  # Verbs that, with no subject, tell of the speaker and give no order.
  personal: [
    need, want, wanna, love, like, hate, prefer, live, work, own, think, hope, feel, wish, know, understand,
    have, eat, drink, smoke, drive, care, mind, remember, recognise, recognize, speak, miss, agree, get,
  ]
  # Verbs that, with no subject and no object, still tell of the speaker.
  personal_acts: [
    move, quit, retire, graduate, pay, forget, try, look, call, travel, fly, stay, wait, plan, book, order,
    sign, apply, switch, pass, study, train, walk, sleep, marry, log, find, decide, meet, wonder, grow, afford,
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
  inviting: [help, get, like, want, need, look, order, choose, pick, prefer, which, preference, preferred, suit]
  knowing: [know, dunno, idk, sure, idea, clue, remember]
  stocking: [have, get, sell, do, stock, offer, serve]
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
  weather: [rain, snow, sunny, windy, foggy, cloudy]
  not_before_there: [hi, hello, hey, out, over, hang, almost, nearly, up, down, you, and]
  locating: [in, to, at, from, near, around]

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
    someone, everyone, sorry, hi, hello, ok, night, today, reason, idea, rest, end, "%", percent, while,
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
