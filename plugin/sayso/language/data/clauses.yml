# What a word says about the clause that it governs, by the form of that clause: "to" (an infinitive),
# "ing" (a gerund) or "that" (a clause with its own tense). An unlisted "that" clause is quoted, and any
# other unlisted clause is supposed.
complements:
  follows:  # True if the governor is, and false if it is not: "managed to", "did not manage to".
    to: [manage, remember, bother, dare, happen, get, start, begin, continue, come, go, turn out, tend, live]
    ing: [start, begin, continue, keep, keep on, carry on, end up, go, take up, resume, succeed, be, spend]
    that: [be, turn out, happen, 'true', mean]
  opposes:  # False if the governor is true, and the other way round: "forgot to", "did not forget to".
    to: [forget, fail, neglect, omit, cease, unable]
    ing: [stop, quit, give up, cease, discontinue, avoid, skip, resist]
    that: ['false', untrue]
  ensures:  # True if the governor is; otherwise open.
    to: [force, make, cause, help, let, see, hear, watch, persuade, convince, stop, able, lucky, learn, use]
    ing: [enjoy, like, love, finish, see, hear, watch, admit, remember, try, practice, practise, catch, find]
    that: [admit, confirm, prove, show, find, confess, acknowledge, reveal, ensure, clear, obvious]
  prevents:  # False if the governor is true; otherwise open.
    to: [refuse, decline, forbid, hesitate, pretend]
    ing: [prevent, ban, bar, prohibit, forbid, refrain, deny, postpone, put off]
    that: [pretend]
  presupposes:  # True either way.
    to: [surprised, shocked, proud]
    ing: [regret, resent, apologize, apologise, thank, sorry]
    that: [
      know, realize, realise, regret, remember, forget, notice, discover, find out, learn, aware, unaware,
      glad, sorry, happy, sad, upset, angry, annoyed, surprised, pleased, proud, disappointed, hate, love, like,
    ]
  wished:
    to: [
      want, wish, hope, need, prefer, like, love, plan, intend, mean, aim, try, attempt, decide, choose, have,
      ask, tell, request, order, urge, advise, suggest, recommend, invite, offer, promise, agree, expect, seek,
      look, long, willing, ready, eager, keen, happy, glad, ought, suppose, require, encourage, propose,
    ]
    ing: [
      want, prefer, fancy, plan, suggest, recommend, propose, interested, look forward, feel, insist, dream,
    ]
    that: [want, wish, hope, prefer, suggest, recommend, propose, request, demand, insist, urge, advise]
  shunned:  # Wished not to be.
    to: [hate, reluctant, unwilling, afraid]
    ing: [hate, dislike, oppose]
  doubted:  # Quoted, with the opposite polarity.
    that: [doubt, deny, dispute, disagree, unlikely]
  asked:
    that: [wonder, inquire, enquire]

# "Does not think that it is" means "thinks that it is not".
raising: [
  think, believe, suppose, expect, imagine, reckon, feel, guess, seem, want, wish, plan, intend, like,
  need, willing, recommend, suggest, likely, agree,
]

# After these, the event began or ended earlier and stays so: "quit smoking" is about the present.
lasting: [start, begin, take up, resume, stop, quit, give up, cease, discontinue]

# With an object, the subject still does what follows: "promised Ann to come".
subject_control: [promise, offer, use, spend, take, have, need, call, buy, get]

negations: [not, never, "no", neither, nor, hardly, barely, scarcely, rarely, seldom, nowhere, almost, nearly]
negative_pronouns: [nobody, nothing, none, neither, noone]
hedges: [maybe, perhaps, possibly, hypothetically]
hearsay: [allegedly, reportedly, supposedly]
conditions: [if, unless, provided, providing, assuming, supposing, case, until, once, lest]
modals:
  would: supposed
  could: supposed
  might: supposed
  may: supposed
  should: wished
  must: wished
  ought: wished

# Without a subject these are still statements, not commands: "need a refund".
states: [need, want, like, love, hate, prefer, have, live, think, hope, guess, feel, own, work, know]

# Words that add nothing to a clause.
empty: [
  a, an, the, this, that, these, those, please, just, really, actually, also, too, so, well, then, there,
  as, ever, even, either, both, any, else, however, anyway, though, indeed,
]

# Words that join the preposition after them: "instead of".
before_a_preposition: [instead, because, out, next, due, prior, according, apart, ahead, rather, such, close]

# Small words inside a name or title.
inside_a_name: [of, the, "&"]
inside_a_title: [of, the, "&", a, an, and, with, in, "on", to, for, from, at]

# A clause before one of these is what was said or thought: "It broke, Ann told me."
reporting: [say, tell, add, write, report, think, believe, claim, announce, explain, warn, note, guess]

# After "is", these describe a state.
participles: [
  married, divorced, engaged, separated, widowed, retired, employed, unemployed, interested, based, located,
  broken, closed, damaged, satisfied, dissatisfied, pleased, disappointed, annoyed, frustrated, worried,
  tired, bored, scared, excited, confused, qualified, insured, supposed, stuck, lost, done, finished,
]

bounds: [
  more, less, fewer, than, at, least, most, over, under, up, to, about, around, roughly, approximately,
  nearly, almost, exactly, only,
]
clock: [am, pm, a.m., p.m., a.m, p.m, "o'clock"]
currencies: {$: dollar, £: pound, €: euro, ¥: yen, "%": percent}
times: [
  today, tomorrow, yesterday, tonight, morning, afternoon, evening, night, day, week, weekend, month, year,
  time, hour, minute, moment, spring, summer, autumn, fall, winter, monday, tuesday, wednesday, thursday,
  friday, saturday, sunday, lot, bit, way,
]
