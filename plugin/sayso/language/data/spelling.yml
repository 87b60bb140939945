# Chat spellings that have one meaning. Capitals are ignored, except that the keys under `acronyms` stay.
standard: {
  i: I, im: I'm, ive: I've, "i'm": I'm, "i've": I've, "i'll": I'll, "i'd": I'd, iam: I am, imma: I'm going to,
  dont: don't, doesnt: doesn't, didnt: didn't, dnt: don't, dosent: doesn't, dosnt: doesn't, doesent: doesn't,
  "dosen't": doesn't, "does'nt": doesn't, "did'nt": didn't, "do'nt": don't, didint: didn't, donot: do not,
  cant: can't, cnt: can't, wont: won't, isnt: isn't, arent: aren't, wasnt: wasn't, werent: weren't, aint: ain't,
  havent: haven't, havnt: haven't, "havn't": haven't, hasnt: hasn't, hadnt: hadn't, mustnt: mustn't,
  couldnt: couldn't, wouldnt: wouldn't, shouldnt: shouldn't, neednt: needn't, couldve: could've,
  wouldve: would've, shouldve: should've, youre: you're, youve: you've, youll: you'll, youd: you'd,
  theyre: they're, theyve: they've, theyll: they'll, theyd: they'd, weve: we've, hes: he's, shes: she's,
  thats: that's, whats: what's, wheres: where's, whos: who's, hows: how's, whens: when's, theres: there's,
  heres: here's, itll: it'll, itd: it'd, thatll: that'll, thatd: that'd, "u're": you're, "u'll": you'll,
  "u've": you've, urs: yours, urself: yourself, yall: you all, "y'all": you all,
  gonna: going to, wanna: want to, gotta: got to, gimme: give me, lemme: let me, dunno: don't know,
  kinda: kind of, sorta: sort of, outta: out of, tryna: trying to, hafta: have to, innit: isn't it,
  alot: a lot, aswell: as well, atleast: at least, noone: no one, thankyou: thank you, ofcourse: of course,
  pls: please, plz: please, plse: please, pleez: please, thx: thanks, thnx: thanks, thanx: thanks,
  thks: thanks, tnx: thanks, tysm: thank you so much, np: no problem, sry: sorry, soz: sorry,
  idk: I don't know, idc: I don't care, ikr: I know, nvm: never mind, nevermind: never mind, jk: just kidding,
  btw: by the way, tbh: to be honest, imo: in my opinion, imho: in my opinion, ngl: honestly,
  afaik: as far as I know, iirc: if I remember correctly, brb: be right back, lmk: let me know,
  omw: on my way, wdym: what do you mean, wbu: what about you, hbu: how about you, ofc: of course,
  rn: right now, asap: as soon as possible, bc: because, bcs: because, bcoz: because, coz: because,
  cuz: because, "b/c": because, "w/": with, "w/o": without, b4: before, abt: about, tho: though,
  altho: although, thru: through, til: until, ppl: people, smth: something, sth: something, rly: really,
  rlly: really, prob: probably, probs: probably, prolly: probably, defo: definitely, deffo: definitely,
  def: definitely, obv: obviously, obvs: obviously, mayb: maybe, nvr: never, gr8: great, l8r: later,
  tmrw: tomorrow, tmr: tomorrow, tmrrw: tomorrow, tomoz: tomorrow, 2moro: tomorrow, 2morrow: tomorrow,
  2day: today, 2nite: tonight, tonite: tonight, yday: yesterday, wknd: weekend, bday: birthday,
  tues: Tuesday, weds: Wednesday, thurs: Thursday, thur: Thursday, fri: Friday, appt: appointment,
  acct: account, msg: message, yrs: years, yr: year, hrs: hours, mins: minutes, wks: weeks, wk: week,
  bf: boyfriend, gf: girlfriend, hubby: husband, fav: favourite, fave: favourite, luv: love, wat: what,
  wut: what, wht: what, wen: when, wud: would, cud: could, shud: should, hav: have, hv: have, jus: just,
  teh: the, hte: the, adn: and, nto: not, yuo: you, cna: can, fo: for, wiht: with, nd: and, wnt: want,
  yess: "yes", yas: "yes", yse: "yes", yeh: yeah, yea: yeah, yeahh: yeah, yah: yeah, yepp: yep, noo: "no",
  naw: nah, nop: nope, kk: okay, okk: okay, okey: okay, oki: okay, okie: okay, alrite: alright, soo: so,
  uhhuh: uh-huh, huhuh: huh-uh, uhuh: uh-uh, mmhm: mm-hm, mmhmm: mm-hm, mhm: mm-hm, "mm-hmm": mm-hm,
  umm: um, uhh: uh, uhm: um, ohh: oh, ahh: ah,
}

# In capitals these are names of things, unless the whole text is in capitals.
acronyms: [
  us, it, who, id, am, pm, ok, uk, tv, un, eu, or, in, me, hi, la, ma, pa, al, ai, pc, dc, ny, usa, bc, rn, np,
  gf, bf, jk, imo, nd, fo, hv, wk, def, act, sat, led, pin, vat, cat, sad, add, aids, ups, man, gas, art, air,
]

# Spellings with two meanings. The first rule that fits is used. `after` and `before` list the neighbouring
# words, of which one must fit; "^" and "$" are the ends of a clause, and "-ing" is an ending. `asked` fits any question.
contextual:
  u:
    - {becomes: u, before: [turn, bend, shaped, haul, lock], after: [size, letter, block, row, vitamin, seat]}
    - {becomes: you}
  r: [{becomes: are, before: [u, you, we, they, there, not, the, -ing], after: [u, you, we, they, how, what]}]
  ur:
    - {becomes: you're, before: [a, an, the, not, so, right, wrong, welcome, going, gonna, being, saying, too, $]}
    - {becomes: your}
  its:
    - becomes: it's
      after: [^, but, think, so, because, if, "no", "yes", yeah, actually, sure, guess, now, wait, nah, ok]
      before: [a, an, the, not, my, for, in, at, been, just, too, so, still, fine, ok, okay, all, only, really]
  ill:
    - {becomes: ill, after: [am, im, "i'm", is, was, are, were, been, feel, feeling, fell, very, not, get, be]}
    - becomes: I'll
      before: [
        be, take, have, do, go, get, try, call, pay, come, see, send, check, think, let, bring, keep, need, just,
        probably, make, give, wait, pass, stay, leave, pick, book, buy, use, ask, tell, look, stick, drive,
      ]
  id: [{becomes: I'd, before: [like, love, rather, prefer, say, be, want, have, go, never, better, need]}]
  wed: [{becomes: we'd, before: [like, love, rather, prefer]}]
  were:
    - {becomes: were, asked: true, before: [you, u, they, we, there, the, those, these, it, any, your, my, all, both]}
    - {becomes: we're, after: [^, "no", "yes", yeah, actually, so]}
  ty: [{becomes: ty, after: [is, am, im, "i'm", its, to, with, and, for], before: [is, was, has, and]}, {becomes: thank you}]
  bout: [{becomes: about, after: [^, how, what, in, for]}]
  lets: [{becomes: let's, after: [^, ok, okay, so, "yes", yeah, "no", actually, then, sure, fine]}]
  cos: [{becomes: because, before: [i, im, it, its, my, we, he, she, they, the, of, you, u]}]
  atm:
    - {becomes: atm, after: [the, an, a, your, my, nearest, this, that, any, at, ^], before: [card, fee]}
    - {becomes: at the moment}

# What a word means when it is the whole message.
alone: {
  "y": "yes", "n": "no", k: okay, ya: yeah, ye: "yes", "+1": I agree, "?": "what?", "??": "what?",
  "???": "what?",
}

# Laughter beside other words says nothing that a parser could use.
decorations: [lol, lmao, rofl, haha, hahaha, hahahaha, hehe, smh, omg]

# After these comes a name or a code, which is never corrected.
before_a_name: [name, named, called, mr, mrs, ms, dr, surname, username, password, code, spelled, spelt, brand]

# What an emoji says as a message of its own, and as a word in a sentence. Elsewhere it is decoration.
emoji:
  - {signs: "👍✅✔☑🆗💯🙆", alone: "yes", inside: good, answers: true}
  - {signs: "👎❌✖🚫⛔🙅❎", alone: "no", inside: bad, answers: true}
  - {signs: "👌", alone: okay, inside: fine}
  - {signs: "❤♥😍🥰💕💖", alone: lovely, inside: love}
  - {signs: "🙂😊😀😃😄😁☺", alone: nice, inside: happy}
  - {signs: "🎉🥳👏🙌🔥", alone: great, inside: great}
  - {signs: "😂🤣😆😅", alone: haha, inside: funny}
  - {signs: "😢😭😞😔🙁☹💔", alone: how sad, inside: sad}
  - {signs: "😡😠🤬😤", alone: how annoying, inside: angry}
  - {signs: "🤢🤮", alone: disgusting, inside: sick}
  - {signs: "🤷", alone: I don't know, inside: unsure}
  - {signs: "🤔", alone: hmm, inside: unsure}
  - {signs: "🙏", alone: thanks, inside: grateful}
  - {signs: "👋", alone: hello, inside: leaving}
  - {signs: "❓❔", alone: "what?", inside: unsure}
  - {signs: "☕", alone: coffee, inside: coffee}
  - {signs: "🚗🚙", alone: car, inside: car}
  - {signs: "🍕", alone: pizza, inside: pizza}
  - {signs: "🍺🍻", alone: beer, inside: beer}
  - {signs: "🍷", alone: wine, inside: wine}
  - {signs: "🍵", alone: tea, inside: tea}
  - {signs: "🏠🏡", alone: house, inside: house}

# After these a sentence needs another word, so an emoji stands for one.
before_an_emoji: [
  a, an, the, my, our, your, some, two, three, i, we, am, im, "i'm", is, was, are, were, its, "it's", feel,
  feeling, very, so, have, want, like, love, hate, eat, drink, with, of, to, by,
]

# A bracket that starts with one of these describes a sound: [laughter], (coughs), <noise>.
noises: [
  laugh, chuckl, giggl, cough, sigh, noise, breath, inaudible, unintelligible, indistinct, crosstalk, silence,
  pause, music, applause, throat, clears throat, sniff, sneez, static, beep, background, lipsmack, vocalized,
  blank_audio, phone ring, gasp, groan, yawn, unk,
]
