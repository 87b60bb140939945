"""For bench_rasa.py's bots, so that the dialogue is the corpus's on both sides."""

from rasa.core.nlg import NaturalLanguageGenerator


class ScriptedReplies(NaturalLanguageGenerator):
    """It says the reply that came with the user's message."""

    def __init__(self, **_):
        pass

    async def generate(self, utter_action, tracker, output_channel, **_):
        return {"text": tracker.latest_message.metadata["reply"]}
