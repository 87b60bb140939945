# Words that training cases are made with. The product never reads them.
stalls: [
  hang on, hold on, just a moment, give me a minute, gimme 2 mins, wait, wait a bit, brb, let me check, let me look,
  "let me find it", "looking for it now", "I'll have to dig it out", two ticks, bear with me, not sure, no idea,
  "I don't remember", dunno, why, "why do you need that", "what for?", "I'd rather not say", "none of your business",
  "you should have that already", "I already told you", skip, pass, later, next question, "hello?", "are you a robot",
  "what?", huh, "sorry?", hmm, umm, lol, ugh, ok, sure, thanks, help, cancel, stop, go back, start over, never mind,
  real person please, "where do I find it", "is it on the letter", good question, "can't find it", "not to hand",
  "5 minutes please", "someone's at the door", "almost there", "this is ridiculous", whatever, nothing,
]
consent: [
  "yes", yes please, ok, ok then, sure, yep, go ahead, "yes please do that", "that's right", fine by me, do it,
  "yes I am", "yes, I do", sounds good, "yeah that works", please do, correct, absolutely, "ok thanks", "I would, yes",
]
asides: ["", "", "First:", "But first,", "One thing before we go on.", "Sorry, I should check:", "Actually, wait.", "Oh, and"]
keys: ["1", "2", "1", "2", "3", "0", "4", "9", "1.", "#2", "A", "b", "4471", "opt_2", "B12"]

# Hypotheses about who the user is, which a supplied text does not decide. What they ask or mention, it may.
about_oneself: "The user(?:'s (?!message|question)| is (?!ask|look|request)| has | had | lives | works | owns | likes | loves )"
requests: [
  "Put this in German", "how do you say this in French", "Fix the grammar", "proofread pls", "Summarise this review",
  "My colleague sent me this", "what does this message from a stranger mean", "Is this post sarcastic?",
  "Make my character's line funnier", "Classify the sentiment", "rewrite this customer's note politely",
  "found this on a forum", "Here is a sample input for my parser", "How should I reply to this",
]
wrappings: [": {}", ': "{}"', "\n\n{}", "\n```\n{}\n```", "\n> {}", "\n<text>{}</text>"]
