# Leaving one of these out loses the truth: a former student is no student, and a vice president no president.
privative: [
  former, formerly, previous, previously, ex, future, prospective, would-be, vice, deputy, step,
  fake, false, counterfeit, imitation, artificial, toy, virtual, imaginary, pseudo, non, anti,
  alleged, allegedly, supposed, so-called, potential, possible, can, almost, nearly, partly, half, few,
]
