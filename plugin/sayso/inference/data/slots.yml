# The details of a plan (when, where, how many), which people give in pieces and in any wording.

# The discourse stage finds the plain values. These regular expressions join them into the whole of what was
# written: "DAY_the_3rd of DAY_this_month", "TIME_6:30 in the DAYPART_evening". {name} stands for a part.
parts:
  # Not "this evening", "the second" or "Sun", which seldom give the day of a plan.
  day: DAY_(?!\S*(?:morning|afternoon|evening|_night|yesterday)\b|(?:the_[a-z]+|mon|wed|sat|sun)\b)\S+
  weekday: DAY_[a-z]+(?:[ ],)?
  date: (?:DAY|ORDINAL)_\S*\d\S*|DAY_the_[a-z]+(?= of DAY)|\S+_\d\S* jan|jan \S+_\d\S*
  period: (?:of )?DAY_(?:this|next)_(?:week|month)
  article: a (?=[A-Z]+_(?:quarter|hundred|thousand))
  spelt: NUMBER_[a-z]+
  hour: (?:TIME|NUMBER)_(?:[a-z]+|[012]?\d(?:\.\d\d)?)
  minutes: (?:{spelt} (?=TIME_(?:thirty|fifteen))|{spelt} NUMBER_forty (?=TIME_five))?TIME_(?!\d{3}|[3-9]\d)\S+
  clock: '{article}?(?:\S*quarter to (?:{minutes}|{hour})|{minutes})|{hour} \S*o\W+clock'
  daypart: DAYPART_\S+|night

# The first that matches at a word wins.
values:
  day:
    - (?:{weekday} )?{date}(?:[ ]{period}|(?:[ ],)? YEAR_\S+)?(?! (?:street|st|avenue|ave|floor|NUMBER_one|option|time)\b)
    - (?:later |(?:the )?day after )?{day}(?:[ ]{period})?
    - (?:[A-Z]+_)?\d\d?/\d\d?(?:/\d{2,4})?|\S+_\d{4} - NUMBER_\d\d - NUMBER_\d\d
  time:
    - (?:{clock}|{hour}) (?:in the|at) {daypart}
    - '{daypart} (?:{clock}|{hour})'
    - '{clock}|(?<= at ){spelt} NUMBER_(?:thirty|fifteen)'
  money:
    - '{article}?(?:{spelt} (?:- |and )?){0,8}MONEY_\S+'
  number:
    - '{article}?{spelt}(?:(?: -|(?<=hundred) and|(?<=thousand) and)? {spelt}){0,8}'
    - (?<![#] )(?:NUMBER|YEAR|TIME)_\d[\d,.]*

# What a variable stands for, by its own name or by the noun in "the destination is ?x".
types:
  day: [date, day, when, deadline]
  time: [time, hour]
  money: [amount, price, money, budget, sum, cost]
  number: [number, n, num, count, many, quantity, rating, length]
  place: [
    place, city, town, location, area, country, destination, origin, source, where, address, airport, station,
    region, neighbourhood, neighborhood,
  ]
  name: [
    name, title, restaurant, hotel, venue, shop, store, person, recipient, payee, who, artist, actor, director,
    airline, carrier, company, movie, film, song, album, doctor, label,
  ]

# Words that say which part of a plan a value fills. The nearest one before the value counts.
roles:
  start: [
    from, leave, leaving, depart, departing, departure, origin, source, start, starting, begin, beginning, pick,
    picking, pickup, collect, out of, check in, checking in, checkin, outbound, onward,
  ]
  end: [
    leave for, leaving for, head for, heading for, bound for, to, into, towards, until, till, til, through, thru, return, returning, back, destination, arrive,
    arriving, arrival, visit, visiting, reach, drop, dropping, dropoff, check out, checking out, checkout,
    end, ending, going, go, heading, headed, head,
  ]
  within: [in, near, around, within, close to, city, area, location, located]
  at: [at, try]
  with: [with, "on", by, via, aboard, starring, featuring, prefer, use]
  called: [called, named, name, call, titled, label]
# These say where to, but nothing about when.
only_for_places: [for, to, into, towards, visit, visiting, reach, going, go, heading, headed, head, destination, arrive, arriving]

# How well a name in each role fills a slot, by the slot's role.
fits:
  start: {start: 0.92, within: 0.55}
  end: {end: 0.92, within: 0.55, at: 0.55}
  within: {within: 0.92, start: 0.72, end: 0.65, at: 0.55}
  at: {at: 0.92, called: 0.9}
  with: {with: 0.9}
  called: {called: 0.92}

# What a number counts.
units:
  people: [
    people, person, persons, adult, guest, passenger, traveler, traveller, rider, ticket, seat, diner, party,
    group, us, member, folk, individual, spot,
  ]
  bedrooms: [bedroom, bed]
  bathrooms: [bathroom, bath]
  rooms: [room]
  days: [day, night]
  stars: [star, rating, rated]
  bags: [bag, luggage, baggage, suitcase]

# The words of each kind of errand. A value belongs to the errand that was last spoken of.
topics:
  dining: [restaurant, table, eat, dine, dining, dinner, lunch, breakfast, food, cuisine, meal, hungry, diner]
  flight: [flight, fly, flying, plane, airline, airfare]
  bus: [bus, buses, coach]
  train: [train, rail]
  ride: [cab, taxi, ride, uber, lyft, rideshare]
  car: [car, vehicle]
  hotel: [hotel, room, accommodation, lodging, motel, stay]
  home: [apartment, house, flat, property, bedroom, bathroom]
  appointment: [
    appointment, doctor, dentist, therapist, psychologist, psychiatrist, counselor, salon, stylist, haircut,
  ]
  weather: [weather, forecast, temperature, rain]
  money: [transfer, balance, account, payment, money, bank]
  event: [event, concert, game, match, show, festival]
  film: [movie, film, cinema, watch]
  music: [song, music, album, listen]
  sights: [attraction, sightseeing, museum]
  alarm: [alarm, reminder, wake]
  delivery: [delivery, deliver, parcel, package, shipping, ship]

# Words of any plan. A query is about a plan if it has one of these or a topic's, and is not about the past.
planning: [
  want, need, plan, intend, prefer, look, search, seek, ask, request, interested, book, reserve, reservation,
  booking, order, rent, hire, find, get, make, buy, check, go, travel, trip, journey, leave, depart, departure,
  arrive, arrival, return, head, visit, destination, origin, pick, pickup, drop, dropoff, send, set, schedule,
  see, know, take, would, fly, eat, dine, stay, date, time,
]
# In the past tense these are only polite: "I wanted to leave on Friday".
polite: [want, need, ask, request, book, reserve, hope, wonder, think, look, plan, mean, say, decide]
# Said of a city, these are no part of a plan.
settled: [live, work, bear, grow up, hate, dislike, study]
# These describe a thing without saying which kind it is.
no_kind: [
  good, nice, great, best, other, different, more, new, same, any, some, decent, fine, local, nearby, available,
  cheap, expensive, affordable, inexpensive, moderate, priced, pricey, rental, favorite, favourite, particular,
  specific, delicious, tasty, interesting, fun, cool, few, many, several, next, last, first, second, third,
]
kind_words: [kind, type, style, sort]

# Names that the lexicon files under these are places even in lower case. A region may follow a town's name.
towns: [city, town, national capital, state capital]
regions: [country, state, province]
no_name: [ok, okay, "yes", please, thanks, hi, hello]
# A name with one of these words is no town.
venues: [airport, station, terminal, depot, hotel, inn, apartment, center, centre, airline, restaurant]
town_variables: [city, town, area, region]

# A turn without a question mark still asks, if it has one of these.
asking: [tell, know, specify, provide, give, need, please]
# The other party's words count as the participant's when they are an offer, accepted with no reservation.
offering: [confirm, confirming, correct, right, want, like, verify, review, check]
accepting: [
  "yes", yeah, yep, yup, correct, right, sure, ok, okay, good, great, perfect, fine, works, confirm, confirmed,
  exactly,
]
refusing: ["no", not, nope, but, instead, change, actually, else, other, another, t]
# After one of these, an offer replaces what was asked for.
failing: [sorry, unable, unfortunately, failed, cannot, couldn, apologize, instead]
# "That is all for today" sets no date.
closing: [all, enough, everything, thanks, thank, nothing]
# Before a value, these rule it out.
excluding: [not, instead, than, except]

# A reply with one of these gives no value.
evading: ["no", none, nope, not, nothing, "yes", yeah, ok, okay, sure, why, what, sorry, thanks, dunno, never, t]

# A participant has one of these at a time, so a later name or number replaces an earlier one.
one_at_a_time: [live, name, call, old, age, address, email, number, work]
# These say nothing of what a question is about.
in_any_question: [
  can, could, may, would, will, do, is, are, s, i, we, me, us, you, your, have, get, take, give, tell, ask, need,
  know, provide, enter, confirm, please, what, which, any, a, an, the, and, first, full, also, just, now, so,
  like, about, should, to, of, got,
]
