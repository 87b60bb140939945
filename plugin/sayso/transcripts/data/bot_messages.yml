# The keys of Rasa's responses, and of the custom JSON of its channels: Slack, Telegram, Bot Framework,
# Facebook, WhatsApp, Twilio, Google Chat, Mattermost and Rocket.Chat. Case and underscores don't matter.

# What the bot says, in the order in which a card shows it.
shown: [title, subtitle, text, body, message, caption]
# Whatever is under these is a control, and none of it is a statement.
controls: [
  buttons, button, textbutton, buttonlist, chiplist, chips, quickreplies, replies, suggestions, suggestedactions,
  actions, action, accessory, element, options, optiongroups, choices, replymarkup, inlinekeyboard, keyboard,
  selectioninput,
]
# Under these there is neither a statement nor a choice.
hints: [placeholder, confirm, initialoption, initialoptions, defaultaction, selectaction, tap]
# These list titles with values, which look like choices and are statements.
facts: [facts, fields]

labels: [title, title.text, label, label.text, text, text.text, name, name.text]
# What a click sends. Outside a control, only one of `marks` makes an object a choice.
marks: [payload, callbackdata, value]
payloads: [
  payload, callbackdata, value, msg, postbackdata, data, data.msteams.value, data.msteams.text,
  onclick.action.actionmethodname, onclick.action.function, integration.context.action, id, text,
]

# After such a question, a typed number is an amount and not a place in the list.
asks_for_a_number: '\b(how (many|much|old|long|often)|number of|rate|rating|scale)\b'
