# Speakers that are roles: written "the user" in readings, and ordinary nouns unless they follow "the".
roles: [
  user, bot, assistant, agent, customer, client, caller, operator, system, human, guest, host, doctor,
  patient, nurse, teacher, student, interviewer, candidate, buyer, seller, advisor, adviser, manager,
  employee, visitor, member, moderator, support, text, man, woman, driver, passenger, tenant, landlord,
]

# The names of the two sides. In a hypothesis, any of them names the speaker who has that role.
sides:
  user: [user, customer, caller]
  bot: [bot, agent, assistant, chatbot]

# After a side's name, these make it part of another noun: "the customer service desk".
after_a_modifier: [service, services, care, portal, manual, guide, interface, experience, base]

# Whom a speaker addresses before anyone else has spoken.
counterparts: {bot: user, assistant: user, system: user, user: bot, agent: customer, customer: agent}

# Names that are also everyday words. They count as names only where they stand as names do.
everyday: [
  a, i, an, as, me, you, he, she, we, it, they, so, "no", do, will, may, can, mark, bill, pat, sue, rob, jack,
  april, june, august, summer, autumn, dawn, hope, joy, grace, faith, rose, art, max, ray, rich, frank,
  grant, chase, drew, lane, miles, penny, page, sunny, sky, chip, nick, cliff, wade, holly, ivy, lily,
  ginger, olive, pepper, cherry, robin, hunter, gene, guy, don, van, mac, ben, dean, sandy, amber, ruby,
]

# After an everyday word at the start of a sentence, these show that it is not a name: "Will you", "A few".
not_after_a_name: [
  i, you, he, she, it, we, they, me, my, your, his, her, our, their, the, a, an, this, that, these, those,
  there, be, do, have, so, not, u, us, them, him,
]

# After a one-letter name at the start of a sentence, these show that it is one, as "-s" and "-ed" do.
after_a_name: [
  and, or, can, cannot, could, will, would, may, might, must, should, did, had, went, got, said, told, made,
  took, thought, bought, sold, left, lost, paid, saw, met, won, ate, drove, felt, found, gave, grew, kept,
  knew, ran, read, spent, wrote, never, also, still, often, always, once, just, now, "no", really,
  usually, recently, currently, only, already, probably, sometimes, rarely,
]

# Before one of these, a word is a date or a thing: "in May", "the bill".
not_before_a_name: [
  in, since, until, till, during, early, late, mid, last, next, this, the, a, an, my, your, our, plan,
  option, vitamin, grade, type, gate, class,
]

# These end as verbs do, but follow the article: "A hundred".
not_verbs: [hundred, red, bed, shed, speed, series, species, news, lens, gas, sports, kids, sales, savings, barn]
