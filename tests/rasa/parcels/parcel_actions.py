"""Ordinary actions, which know nothing of Sayso."""

from rasa_sdk import Action, FormValidationAction


class ValidateParcelForm(FormValidationAction):
    def name(self):
        return "validate_parcel_form"

    def validate_city(self, value, dispatcher, tracker, domain):
        if value == "Paris":
            dispatcher.utter_message(f"You live in {value}, and we do not deliver there.")
            return {"city": None}
        return {"city": {"York": "York (UK)"}.get(value, value)}

    def validate_has_dog(self, value, dispatcher, tracker, domain):
        dispatcher.utter_message(f"The driver is told: {value}.")
        return {"has_dog": value}


class Cancel(Action):
    def name(self):
        return "action_cancel"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_cancelled")
        return []
