"""User modelling: what the user has said about themselves, in any session, with no intent for any of it."""

from rasa_sdk import Action

from sayso.rasa import profile_of


class TellProfile(Action):
    def name(self):
        return "action_tell_profile"

    def run(self, dispatcher, tracker, domain):
        claims = profile_of(tracker).claims()
        # As JSON, since Sayso would otherwise read the bot's recital as new turns of the dialogue.
        dispatcher.utter_message(
            text="This is what I have noted." if claims else "Nothing so far.",
            json_message={"profile": [claim.text for claim in claims]},
        )
        return []
