"""Train a small Rasa bot in this folder, then run it with endpoints.yml. One process imports Rasa once."""

import sys
from pathlib import Path

FILES = {
    "config.yml": """
recipe: default.v1
language: en
assistant_id: tiny
pipeline: [{name: KeywordIntentClassifier}]
policies: [{name: RulePolicy}]
""",
    "domain.yml": """
version: "3.1"
intents: [greet, affirm]
responses:
  utter_ask: [{text: "Are you vegan?", buttons: [{title: "Yes", payload: /affirm}]}]
  utter_noted: [{text: Noted.}]
""",
    "data.yml": """
version: "3.1"
nlu: [{intent: greet, examples: "- Hello\\n- Hi\\n"}, {intent: affirm, examples: "- Yes\\n- Sure\\n"}]
rules:
  - {rule: ask, steps: [{intent: greet}, {action: utter_ask}]}
  - {rule: note, steps: [{intent: affirm}, {action: utter_noted}]}
""",
}

if __name__ == "__main__":
    from rasa.__main__ import main
    from rasa.model_training import train

    for name, content in FILES.items():
        Path(name).write_text(content)
    train("domain.yml", "config.yml", "data.yml")
    sys.argv[1:] = ["run", "--interface", "127.0.0.1", "--port", sys.argv[1]]
    main()
