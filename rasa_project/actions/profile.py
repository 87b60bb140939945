"""User modelling: what the user has said about themselves, with no slot or intent for any of it."""

from rasa_sdk import Action

from sayso.rasa import conversation_of


class TellProfile(Action):
    def name(self):
        return "action_tell_profile"

    def run(self, dispatcher, tracker, domain):
        claims = conversation_of(tracker).profile("user")
        # As JSON, since Sayso would otherwise read the bot's recital as new turns of the dialogue.
        dispatcher.utter_message(
            text="This is what I have noted." if claims else "Nothing so far.",
            json_message={"profile": [claim.text for claim in claims]},
        )
        return []
