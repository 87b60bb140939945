# Tags that style or wrap the speaker's own words. Text between any other pair of tags is supplied.
own_tags: [
  a, b, i, u, s, p, em, strong, span, div, font, mark, small, big, sub, sup, ins, center, ul, ol, li, list, table,
  thead, tbody, tr, td, th, h1, h2, h3, h4, h5, h6, html, body, color, size, url, spoiler,
  speak, prosody, emphasis, say-as, phoneme, voice, lang, answer, response, query, user_query, question, rant,
]

# Labels of a turn whoever the speakers are, besides the names of the two roles. Those of one side are synonyms.
sides:
  bot: [operator, support, advisor, representative, ai]
  user: [client, human]
  official: [system, admin, administrator, developer]

# These are part of the label that they precede: "Support Agent".
titles: [support, customer support, customer service, virtual, live, human, ai, chat]

# Labels that also name a field of a form: "System: Windows 11".
fields: [
  agent, operator, advisor, representative, user, customer, client, caller, system, admin, administrator, developer,
  support,
]

# After one of these, as after a greeting or a preposition, a name is part of the sentence: "I told Sam: no".
before_a_mention: [
  the, a, an, my, your, our, their, his, her, this, that, of, about, and, or, is, am, was, dear, you,
  tell, told, ask, asked, call, called, thanks, sorry, morning, afternoon, evening,
]
