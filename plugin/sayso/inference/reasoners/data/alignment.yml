# Dialogue acts that do the same job.
acts:
  statement: [statement_non_opinion, quotation, summarize]
  opinion: [statement_opinion, rhetorical_question]
  polar_question: [yes_no_question, declarative_yes_no_question, tag_question, or_clause]
  open_question: [wh_question, open_question, declarative_wh_question]
  puzzlement: [signal_non_understanding, backchannel_question]
  assent: [yes_answer, agree_accept, affirmative_non_yes_answer]
  dissent: [no_answer, reject, negative_non_no_answer, dispreferred_answer]
  doubt: [hedge, other_answer, maybe_accept_part, hold]
  acknowledgement: [backchannel, response_acknowledgement, repeat_phrase, collaborative_completion]
  appreciation: [appreciation]
  directive: [action_directive]
  offer: [offer_commit]
  thanks: [thanking]
  apology: [apology]
  greeting: [conventional_opening, conventional_closing]

# Pseudo alignments: an utterance with one of these acts is its speaker's doing what one of the verbs names.
pseudo_alignments:
  - verbs: [
      think, believe, consider, find, feel, say, claim, state, mention, tell, know, suppose, reckon, guess,
      suspect, expect, report, explain, admit, complain, warn, doubt, insist, sure, convinced,
    ]
    acts: [statement, opinion, assent]
  - verbs: [want, wish, need, prefer, hope, plan, intend, interested, willing, keen]
    acts: [statement, opinion, directive, polar_question, open_question, assent]
  - verbs: [agree, accept, confirm, consent, approve]
    acts: [assent, appreciation]
  - verbs: [acknowledge, understand]
    acts: [acknowledgement, assent, appreciation]
  - verbs: [disagree, decline, refuse, reject, deny, object, dispute, turn down]
    acts: [dissent, puzzlement]
  - verbs: [ask, wonder, inquire, enquire, question, curious]
    acts: [polar_question, open_question, puzzlement, directive]
  - verbs: [suggest, recommend, advise, propose, urge, encourage, invite, request]
    acts: [opinion, directive, offer, polar_question]
  - verbs: [offer, promise, volunteer]
    acts: [offer, polar_question, statement]
  - verbs: [thank, grateful, thankful]
    acts: [thanks]
  - verbs: [apologize, apologise, sorry]
    acts: [apology]
  - verbs: [greet]
    acts: [greeting]

# A word's valence is how much nearer its vector is to the first list than to the second.
pleasant: [
  good, great, excellent, lovely, wonderful, love, enjoy, happy, pleased, perfect, brilliant, delicious, nice,
  helpful, satisfied, fantastic, best, fine, reliable, easy,
]
unpleasant: [
  bad, awful, terrible, horrible, dreadful, hate, dislike, unhappy, annoyed, useless, rubbish, disgusting, rude,
  poor, disappointed, boring, worst, broken, wrong, difficult,
]

# Words whose mere presence bears on a verdict. Negations and hedges are cues too.
cues:
  hedge: [unsure, wonder, someday]
  hearsay: [say, tell, hear, claim, reckon, apparently, according]
  condition: [if, unless, whether, suppose, imagine, depend, provided]
  change: [actually, instead, rather, sorry, wait, scratch, mean, anymore, now, change, switch, correction]
  contrast: [but, though, although, however, except]
  universal: [all, every, always, everyone, everything, everybody, each, any, both, whole]
  exclusive: [only, alone, just]
  partial: [some, sometimes, few, several, most, usually, often, occasionally]
  frequency: [regularly, daily, weekly, often, usually, twice]
  repetition: [again, before, still, already, yet, another, first, also]
  comparison: [than, more, less, well, prefer, favourite, favorite]
  wish: [want, need, wish, hope, plan, please, like, love]
