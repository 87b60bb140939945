# Values are found by writing a sentence as one letter a word and matching patterns on the letters.
# Besides the letters below, N is also any other noun or adjective, and n is also any word tagged as a number.
# M is a month.
letters:
  a: [at, until, till]
  c: [dollar, dollars, pound, pounds, euro, euros, quid, bucks, cents, rupees, yen, usd, gbp, eur]
  f: [of]
  h: [half, quarter]
  k: [noon, midday, midnight]
  m: [am, pm, a.m., p.m., a.m, p.m, o'clock, oclock, ish]
  n: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, fifty]
  o: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth]
  p: [past]
  r: [today, tomorrow, tonight, yesterday]
  t: [the]
  u: [week, weekend, month, year, night, summer, winter, spring, autumn]
  w: [
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, weds, thu, thur,
    thurs, fri, sat, sun, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays,
  ]
  x: [next, this, last]
  A: [after, before]
  C: [
    red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, silver, gold, navy,
    beige, teal,
  ]
  D: [morning, afternoon, evening]
  F: [once, twice, daily, weekly, fortnightly, monthly, quarterly, yearly, annually]
  "N": ["-"]
  S: [small, medium, large, regular, xs, xl, xxl]
  Y: [$, £, €, ¥, ₹]

# Letters that go by how a word is spelt.
spellings:
  k: '\d\d?(?:[:.]\d\d)?(?:am|pm|ish)|\d\d?:\d\d'
  o: '\d+(?:st|nd|rd|th)'
  y: '(?:19|20)\d\d'
  n: '\d[\d,.]*k?'

# The first pattern that matches at a word wins.
kinds:
  time: '(?:hp?|np)nm?|[nk]m|k|(?<=a)n(?![Nucn])'
  day: '(?:x?w)?(?:t?of?M|Mt?[on](?!m)|nM)|x?w(?:to(?!N))?|r|x[uD]|tuA$|to(?![NuCSnD])'
  month: 'x?M'
  money: 'Y[ny]|[ny]c'
  year: 'y(?!N)'
  number: '[ny]'
  ordinal: o
  daypart: D
  frequency: F
  colour: C
  size: S

# The kinds that tell when, with the preposition of each.
prepositions: {time: at, day: "on", month: in, year: in, daypart: in}
