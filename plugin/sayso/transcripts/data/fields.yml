# What columns and JSON keys are called, without case, spaces or punctuation. Each field has a list of
# ranks: the first rank that a file has wins, and two names of one rank are an ambiguity.
speaker:
  - [speaker]
  - [role]
  - [speakername, sender, sendername, author, authorname, from, participant, who]
  - [speakerid, speakerlabel, sendertype, authortype, authorrole, party, name, username]
text:
  - [text]
  - [content, message, utterance, body, messagetext, messagebody, messagecontent]
  - [transcript, said, msg, value]
conversation:
  - [conversationid, conversation]
  - [dialogueid, dialogue, dialogid, dialog, convid, chatid, transcriptid, callid, meetingid]
  - [sessionid, session, threadid, thread, ticketid, ticket, caseid, chat, call]
  - [interactionid, contactid, channelid, roomid]
time:
  - [time]
  - [timestamp]
  - [datetime, createdat, sentat, starttime, start]
  - [date]
turns:
  - [turns]
  - [events]
  - [messages, utterances, conversations, conversation, dialogue, dialog, transcript, transcripts, segments]
  - [dialogues, chats, trackers, history, data]

# In role/content messages: who is the bot, and which messages nobody said in the dialogue.
bot_roles: [assistant]
unspoken_roles: [system, developer, tool, function]

# In `speaker: text` files, a label made of these words is a heading or a form field, not a speaker.
# Above the first turn, one such word makes a label a title.
headings: [
  title, subject, topic, date, time, transcript, conversation, chat, call, meeting, interview, session, ticket,
  case, log, export, exported, generated, created, recorded, report, source, file, duration, location,
  participants, attendees, speakers, present, agenda, summary, channel, language, id, note, notes, nb, ps, p.s.,
  re, fyi, btw, edit, update, example, reason, status, error, warning, name, address, email, e-mail, phone, tel,
  number, order, total, price, amount, reference, ref, link, url, step, option, first, second, third, also,
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, tomorrow, yesterday,
]
# Lower-case words inside a name.
particles: [de, del, della, der, den, di, da, dos, du, la, le, van, von, bin, al, el]
