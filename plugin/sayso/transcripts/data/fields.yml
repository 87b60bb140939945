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
  - [dialogues, chats, chatmessages, trackers, tickets, history, data]

# One of `conversation_words` and then one of `id_words`, as in "Case Number", names the conversation too.
conversation_words: [
  conversation, conv, convo, dialogue, dialog, chat, call, session, thread, ticket, case, interaction, meeting,
  transcript, interview, incident, engagement, enquiry, inquiry,
]
id_words: [id, sid, uid, uuid, guid, number, num, "no", nr, "#", ref, reference, key, identifier]
# A field with one of these words in its name is never guessed to be the conversation's id.
within_a_conversation: [
  turn, message, msg, utterance, line, page, segment, step, round, exchange, pair, parent, reply, intent, act,
  time, date, day, month, year, start, end, phone, model, version, confidence, score,
  request, response, completion, trace, run, event,
]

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

# What WhatsApp writes itself, as regular expressions.
whatsapp:
  # A notice may hold a colon too.
  not_a_name: ['(?-i: (changed|created|added|removed|pinned|joined|left|turned)( |$))']
  # Whole messages that were said, and cannot be read.
  unreadable:
    - (this message was deleted|you deleted this message)( (by|as) admin.*)?\.?
    - (se eliminó|eliminaste) este mensaje\.?|diese nachricht wurde gelöscht\.?|du hast diese nachricht gelöscht\.?
    - ce message a été supprimé\.?|vous avez supprimé ce message\.?|mensagem apagada|você apagou esta mensagem
    - waiting for this message.*|audio omitted|<attached:\ \S+\.opus>|\S+\.opus \(file attached\)
  # What stands beside a message's words, or in their place.
  added:
    - <[^<>\n]{0,40}(edited|editó|editada|bearbeitet|modifié)[^<>\n]{0,20}>$
    - \A<[^<>\n]{0,40}(medi|média|mídia|omitted)[^<>\n]{0,30}>
    - <attached:\ [^<>\n]{1,200}>|\A.{1,200} \(file attached\)
    - \A.{0,200}document omitted$|\b(image|video|sticker|GIF|contact card) omitted$
    - '\A(null|missed (voice|video) call|live location shared|location: https://\S+)$'
    - \A(?-i:POLL:)|\n(?-i:OPTION:) .*
