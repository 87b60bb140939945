# Regular expressions. Case is ignored, except in `shapes`.

# Names of secrets that may be plain words.
worded: [
  'pass ?word', 'pass ?phrase', 'pass ?code', passwd, 'pwd?', '(?:seed|recovery|secret) (?:phrase|words?)',
  'security answer', 'memorable (?:word|place)', 'maiden name', 'log-?in details', credentials,
  '(?:api|access|secret|private|licen[cs]e|product|ssh|encryption|recovery|wi-?fi|network)[ _-]?key',
  '(?:api|access|auth|bearer|refresh|session)[ _-]?token', 'client[ _]secret',
]

# Names of secrets that have digits.
numbered: [
  pin, cvv, cvc, otp, 2fa, my key, the key, my token, the token, pass(?= is|:), secret(?= is|:|=),
  '(?:security|verification|access|one[ -]time|backup|recovery|door|gate|alarm|unlock|login) code',
  'card (?:number|no|num|details|is|ends|ending)', 'card(?=:| #| \d)', '(?:credit|debit) card', 'last (?:four|4)',
  visa(?= \d| is| card| number), mastercard, amex,
  ssn, social(?= is|:), social security, social insurance, national insurance, 'ni (?:number|no)', nino, passport,
  "driv(?:er['’]?s|ing) licen[cs]e", 'licen[cs]e (?:number|no)', '(?:tax|taxpayer|national|government|state|voter) id',
  'tax (?:file |reference |identification )?number', 'id (?:card|number)', 'identity (?:card|number)',
  '(?:nhs|medicare|pps|pan|sin) (?:number|no|card)', itin, tfn, utr, bsn, cpf, dni, 'aadhaa?r',
]

# Secrets that show by their form alone. If a pattern has a group, that is the secret.
shapes:
  - '-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*-----|\Z)'
  - '\b(?:sk|pk|rk|ghp|gho|ghs|github_pat|glpat|xox[a-z]|hf)[_-][\w-]{12,}'
  - '\b(?:AKIA|ASIA|AIza|eyJ)[\w.-]{14,}'
  - '(?<![\w/@.-])(?=[A-Za-z_]*\d)(?=[\d_]*[A-Za-z])\w{28,}(?![\w@])'
  - '://[^\s/:@]{1,100}:([^\s/@]{1,100})@'
  - '\b(?:\d{4}[ -]){3}\d{4}\b'
  - '\b\d{3}-\d\d-\d{4}\b'
  - '\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b'

# After "my password is" or a request for it, these open a remark and not the secret.
states: [
  'no[tw]?', nope, never, i, "i['’]?m", 'it', this, that, what, why, how, you, my, the, a, an, too, still, being, no longer,
  wrong, incorrect, invalid, 'correct(?! \w+ \w+)', right, fine, ok, okay, 'yes', sure, sorry, thanks, expired, expiring,
  reset, changed, rejected, stolen, leaked, lost, forgotten, locked, blocked, working, saved, required, needed, weak,
  get, log, sign, access, use, open,
]

digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine, double]
