# The kind of a hypothesis, by its main verb or by the adjective after "is". Anything else is a fact.
belief: [
  think, believe, feel, consider, suppose, assume, guess, reckon, doubt, suspect, find, regard, trust,
  like, dislike, love, hate, enjoy, admire, appreciate, support, oppose, approve, disapprove,
  sure, certain, convinced, fond,
]
desire: [
  want, wish, hope, need, prefer, desire, fancy, crave, plan, intend, aim, try, seek, expect, decide,
  interested, willing, eager, keen, unwilling, reluctant,
]
# What a participant means to do by speaking.
intent: [
  agree, disagree, ask, wonder, suggest, recommend, propose, offer, request, advise, invite, urge, warn,
  promise, thank, apologize, apologise, greet, confirm, deny, accept, reject, decline, refuse, acknowledge,
  complain, object, insist, encourage, congratulate, inquire, enquire, curious,
]
# These are attitudes only before a clause: "finds it dull" against "found a key".
before_a_clause: [feel, find, consider, try, expect, decide]
