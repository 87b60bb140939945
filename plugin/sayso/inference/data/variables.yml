# What the last of these words in a variable's name says that its value is.
kinds:
  time: [date, day, when, deadline, time, hour]
  number: [amount, price, money, budget, sum, cost, number, n, num, count, quantity, age]
  name: [name, place, city, town, location, country, destination, origin, address]

# A participant has one of these at a time, so in a proof a later name or number replaces an earlier one.
one_at_a_time: [live, name, call, old, age, address, email, number, work]
