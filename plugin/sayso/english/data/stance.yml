negative_adverbs: [not, "n't", never, hardly, barely, scarcely, rarely, seldom, nor]
negative_quantifiers: ["no", none, nobody, nothing, neither, noone, nowhere]
other_negations: [without, nope, nah, cannot]
negative_prefixes: [un, in, im, ir, il, dis, non]
# Words that turn their object or subject away without a "not", which the clause graph leaves positive.
refusing: [
  hate, dislike, loathe, detest, despise, oppose, object, refuse, decline, reject, deny, disagree, dispute,
  avoid, skip, omit, remove, exclude, drop, ditch, scrap, stop, quit, give up, lack, miss, fail, lose, ban,
  forbid, prevent, turn down, rule out, get rid, unable, unwilling, reluctant, against, formerly, former, ex,
]

# People use the verbs of each of these three lists for one another.
wanting: [want, need, wish, prefer, choose, request, pick, ask, order, require, opt, seek]
intending: [plan, intend, want, decide, hope, try, aim]
believing: [think, believe, feel, reckon, consider, suspect, suppose, guess, find, doubt] # The graph negates a doubt.

saying: [say, claim, state, report, mention, tell, insist, admit, confirm]
hedging_modals: [could, may, might]
hedging_adverbs: [maybe, perhaps, possibly]
hearsay_adverbs: [allegedly, reportedly, supposedly]
conditions: [if, unless, provided, providing, assuming, supposing, case, until, once, lest]
# The mood that each modal gives its verb.
modals:
  would: supposed
  could: supposed
  might: supposed
  may: supposed
  should: wished
  must: wished
  ought: wished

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
