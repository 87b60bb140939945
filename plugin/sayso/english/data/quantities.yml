# Words before a number, and the values that they allow.
bounds:
  above: [over, above, more than, greater than, older than, longer than, later than, higher than, bigger than, larger than, after, beyond]
  from: [at least, no less than, no fewer than, not less than, no earlier than]
  below: [under, below, less than, fewer than, younger than, shorter than, earlier than, lower than, smaller than, cheaper than, before]
  until: [at most, up to, no more than, not more than, no later than, within]
  about: [about, around, roughly, approximately]
  nearly: [nearly, almost]
  exactly: [exactly, precisely, only]
# Words after a number.
trailing:
  from: [or more, or older, or over, or above, or later, and over, plus, +]
  until: [or less, or fewer, or younger, or under, or earlier, and under, max]

# Each unit in its dimension's smallest. Currencies do not convert.
units:
  duration: {
    second: 1, sec: 1, minute: 60, min: 60, hour: 3600, hr: 3600, day: 86400, night: 86400, week: 604800,
    fortnight: 1209600, month: 2629800, year: 31557600, yr: 31557600, decade: 315576000,
  }
  length: {
    mm: 1, cm: 10, centimetre: 10, centimeter: 10, inch: 25.4, foot: 304.8, feet: 304.8, ft: 304.8, metre: 1000,
    meter: 1000, km: 1000000, kilometre: 1000000, kilometer: 1000000, mile: 1609344,
  }
  weight: {mg: 0.001, g: 1, gram: 1, ounce: 28.35, oz: 28.35, lb: 453.6, kg: 1000, kilo: 1000, kilogram: 1000, tonne: 1000000}
  volume: {ml: 1, litre: 1000, liter: 1000}
  data: {mb: 1, gb: 1000, gig: 1000, tb: 1000000}
  dollars: {$: 1, dollar: 1, buck: 1, usd: 1}
  pounds: {£: 1, pound: 1, quid: 1, gbp: 1}
  euros: {€: 1, euro: 1, eur: 1}
  share: {"%": 1, percent: 1}

# Words that name a value, or a range of values.
named:
  clock: {
    noon: [12, 12], midday: [12, 12], midnight: [24, 24], morning: [4, 11.99], afternoon: [12, 17.49],
    evening: [17.5, 23.99],
  }
  weekday: {
    monday: [1, 1], tuesday: [2, 2], wednesday: [3, 3], thursday: [4, 4], friday: [5, 5], saturday: [6, 6],
    sunday: [7, 7], weekday: [1, 5], weekend: [6, 7],
  }
  day: {yesterday: [-1, -1], today: [0, 0], tomorrow: [1, 1]}
  ordinal: {
    first: [1, 1], second: [2, 2], third: [3, 3], fourth: [4, 4], fifth: [5, 5], sixth: [6, 6], seventh: [7, 7],
    eighth: [8, 8], ninth: [9, 9], tenth: [10, 10], eleventh: [11, 11], twelfth: [12, 12],
  }
  times: {once: [1, 1], twice: [2, 2]}
# In years. These stand for a range only when they are compared with a number.
ages: {
  adult: [18, .inf], minor: [0, 17.99], underage: [0, 17.99], teenager: [13, 19.99], twenty: [20, 29.99],
  thirty: [30, 39.99], forty: [40, 49.99], fifty: [50, 59.99], sixty: [60, 69.99], seventy: [70, 79.99],
  eighty: [80, 89.99],
}
