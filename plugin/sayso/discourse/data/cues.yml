# Set phrases at the edges of an utterance, with contractions spelt out and no punctuation.
# A phrase counts where it stands apart: before a comma, a new clause, another cue or the end.
# "yes ..." also counts before any word, and "... please" after any word. "a|b" is either word, and "a|" is optional.

# Replies
"yes": [
  ... yes ..., ... yeah ..., ... yep ..., ... yup ..., ya, yea, yah, aye, "y", definitely, absolutely, certainly,
  of course, obviously, indeed, totally, for sure, you bet, sure do, sure have, sure am, sure did, sure is,
  afraid so, i am afraid so, no doubt, without a| doubt, undoubtedly, unquestionably, clearly, very, extremely,
  very much so, always, 👍, ✅, 💯, 👌, affirmative, naturally, ofc, 100 %,
]
"no": [
  "no", nope ..., nah ..., naw, "n", huh|uh - uh, not really, no way, never, not yet, not anymore, not any more, no longer,
  definitely not, absolutely not, certainly not, of course not, afraid not, i am afraid not, sadly not,
  unfortunately not, negative, not at all, not at the moment, not right now, not now, not today, not currently,
  not this time, not once, not exactly, not quite, hell no, god no, no chance, not a chance, fat chance, hardly, still no, not very|much, not a bit,
  not in the least|slightest, not quite|just yet, never have, 👎, ❌,
  i wish, still not, none, nothing, not that i know of, not particularly, nothing else, not for now,
]
right: [
  correct, that is all| right|correct, exactly, "true", that is true, you are right, i agree, agreed,
  that is the one, spot on, precisely, confirmed, i confirm, confirm, that is me, all correct,
]
wrong: [nonsense, wrong, that is wrong, that is not right, that is not true, that is not correct, incorrect, not true]
consent: [
  sure, sure thing, go ahead, go for it, go on then, please do, do it, let us do it, let us do that, why not,
  that|it| sounds good|great|fine|perfect|cool|nice|lovely|alright, that|it| sounds good|great|fine to me,
  that| works, that|it| works for me, that will|would|should work, that is fine|perfect|great|ok|okay,
  that is fine|good|ok|okay with|by|for me, fine by me, that would|will be great|good|nice|fine|perfect|lovely,
  deal, by all means, go on, be my guest, i am in, count me in,
  with pleasure, gladly, no problem, will do, i would love to, i would love that, i would like that,
]
decline: [
  no thanks, no thank you, i will pass, pass, hard pass, no need, do not bother, rather not, i would rather not,
  please do not, do not, not interested, maybe later, maybe next time, maybe another time, 
  that is all|it for| now|today|, that will|would be all|it for| now|today|, that is all i need|needed,
  i am good|fine thanks,
]
# These accept an offer, but after a statement they only show that it was heard.
okay: [ok ..., okay ..., k, kk, alright, all right, right, fine, perfect, great, cool, good, lovely]
backchannel: [uh huh, uh - huh, uh-huh, mm hmm, mm - hmm, mm - hm, mm-hm, mm-hmm, mhm, um - hum, mmhm]
unsure: [
  i do not know, do not know, dunno, idk, not sure yet|really|, no idea yet, no comment, i am not sure, no idea, no clue, not a clue, i have no idea,
  i can not remember, can not remember, i do not remember, it depends, depends, i would rather not say,
  rather not say, who knows, we will see, hard to say, either, whatever, whichever, i do not care, 🤔, 🤷,
  does not matter, it does not matter, no preference, i do not mind, do not care, any, either one, either is fine,
  let me think, let me check, let me see, hold on, hang on, one second, sort of, kind of, yes and no,
]
all_yes: [both, both of them, yes to both, yes to all, all of them, yes on both counts, all three]
all_no: [neither, neither of them, neither one, no to both, no to all, no on both counts, none of them]
same: [
  me|us too, likewise, same, same here, same for me, me as well, so do|am|have|did|can|was|would|will i|we, ditto,
  so does|has ...,
]
same_negative: [
  me|us neither, me either, not me|us, nor me, 
  neither|nor do|am|have|did|can|was|would|will i|we, neither|nor does|has|is ...,
]
check: [
  is that|this|it|everything all| right|correct, did i get|have that|it right, am i right|correct, is that it,
  please confirm ..., please confirm that ..., please confirm the| following| details ..., just| to confirm|check ..., i take it ..., i presume,
]
approval: [
  is|would that|this be| ok|okay|alright|fine, is that all right, does|would|will that work,
  does|would|will that work for you, does that| sound good|ok|okay, how does that sound, all good, sound good,
]
back_to_you: [and you, you, what about you, how about you, and yourself, yourself, how about yourself]
withdraw: [
  ... scratch that ..., ... scrap that ..., strike that, ... just kidding, ... only kidding, ... only joking,
  ... just joking, ... jk, kidding, joking, i am|was just|only| kidding|joking|teasing|messing,
  that was a joke, that|it was|is just|only a joke, never mind, nevermind, nvm, forget that, forget it,
  forget i said that, ignore that, disregard that, i take that back, i take it back, i lied, that was a lie,
  i changed my mind, i have changed my mind, changed my mind, ignore my last message,
]

# Marks on what follows
repair: [
  no wait ..., wait no ..., i mean ..., i meant ..., meant ..., "* ...", "... *", make that ..., make it ...,
  let us make it ..., let us make that ..., better make it ..., change|switch it|that to ...,
  correction ..., or rather ..., i meant to say ..., my mistake ..., my bad ..., typo ..., on second thought ...,
  on second thoughts ..., no sorry ..., sorry no ..., no actually ..., actually no ..., that should be ...,
  should be ..., i misspoke, i was wrong, ... instead, ... my bad, ... my mistake, ... i meant, ... i mean, i| tell a lie, then no,
  on reflection ..., i said ..., go back to ...,
]
second_thought: [... actually ..., ... sorry ..., wait ..., oops ..., whoops ..., in fact, ... after all]
please: [... please ..., ... pls ..., ... plz ..., if possible, ... if you can, kindly ...]
filler: [
  oh ..., ah ..., um ..., uh ..., er ..., erm ..., hmm ..., hm, mm, mmm, ooh ..., ugh ..., wow ..., well, so ..., then, now,
  ... lol ..., ... haha ..., lmao ..., omg ..., ... tbh ..., honestly ..., ... btw ..., by the way, anyway ...,
  also, hi ..., hi there, hello ..., hello there, hey ..., hiya, good morning, good afternoon, good evening,
  ... and| thanks, ... thank you, ... thx, thanks a lot, thank you so much, thank you very much, thanks so much,
  many thanks, cheers, bye, goodbye, ... though, ... unfortunately, sadly, in that case, i see, got it, noted,
  understood, you know, look, listen, fyi ..., just so you know ..., you know what, ... to be honest ..., tbf ..., to be fair ...,
  just| a|one|1|two|2 sec|secs|mo|moment|tick, just a second|minute, brb, bear with me,
  hang|hold on a sec|second|minute|moment, give me|us a sec|second|min|minute|moment, wait a sec|second|minute|moment,
  i am afraid, no worries,
  you are welcome, take care, have a nice|good|great|wonderful|lovely day|one|evening|weekend, see you, sorry to hear that,
  i am sorry, i am sorry to hear that, sorry about that, excuse me, welcome, done, good to know, mate, yikes,
  talk|speak to you soon|later, see you soon|later|then, sir, madam, dear, oh dear, oh god ..., well i never, ... you mean, come to think of it, ... thankfully,
]

# How likely each hedge makes the plain claim, and the adverb that stands for it in a reading.
hedges:
  - adverb: probably
    probability: 0.75
    phrases: [
      ... probably ..., prob ..., very|most|quite|highly| likely|probably, most likely ..., should be|do|have, i think so, think so, i believe so,
      i guess so, i guess, i suppose so, i suppose, i expect so, ... i think, i reckon, pretty sure,
      i am pretty sure, more than likely, i imagine so, i should think so, looks like it, seems so, i assume so,
      as far as i know,
    ]
  - {adverb: almost certainly, probability: 0.9, phrases: [almost certainly|definitely, must be|have]}
  - {adverb: almost certainly, probability: 0.1, phrases: [almost certainly|definitely not]}
  - {adverb: surely, probability: 0.75, phrases: [surely]}
  - {adverb: surely, probability: 0.25, phrases: [surely not]}
  - {adverb: arguably, probability: 0.5, phrases: [arguably]}
  - {adverb: necessarily, probability: 0.5, phrases: [not necessarily]}
  - {adverb: theoretically, probability: 0.5, phrases: [theoretically, in theory|principle]}
  - {adverb: presumably, probability: 0.75, phrases: [presumably ...]}
  - {adverb: apparently, probability: 0.75, phrases: [... apparently ..., evidently, seemingly, so i hear|gather, so they say, so it seems]}
  - {adverb: supposedly, probability: 0.5, phrases: [supposedly ..., allegedly ..., reportedly, supposedly not]}
  - {adverb: hopefully, probability: 0.5, phrases: [... hopefully ..., i| hope so|not, hopefully not]}
  - adverb: possibly
    probability: 0.5
    phrases: [
      ... possibly ..., ... maybe ..., ... perhaps ..., could|may be|do|have, potentially, conceivably, quite|very|just possibly,
      maybe|perhaps|possibly not, might do|have|be|,
    ]
  - adverb: probably
    probability: 0.25
    phrases: [
      probably not, prob not, very|highly|most|pretty| unlikely, not very| likely, i very|rather|really| much| doubt it, doubt it, doubtful,
      i do not think so, do not think so, i guess not, i think not, i suppose not, most likely not,
      i do not believe so, presumably not,
    ]
  - {adverb: apparently, probability: 0.25, phrases: [apparently|evidently|seemingly|seems not]}
