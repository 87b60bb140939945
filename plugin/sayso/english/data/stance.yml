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
