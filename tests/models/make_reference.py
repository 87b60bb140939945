"""Write reference.json: what `transformers` computes in fp32. Needs the `bench` extra."""

import json
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from sayso.models.downloads import BASE, LARGE

PAIRS = [
    ("Bot: Do you rent or own? User: we rent, sadly", "The user owns their home."),
    ("The ferry left at 6:40, twenty minutes late.", "The ferry was delayed."),
    ("User: my café's naïve little oven broke 😞", "The user bakes bread."),
    # Long enough to reach the logarithmic offsets.
    ("Ines keeps goats. " + "It rained on the hills for most of that week. " * 25, "Ines has animals."),
]

reference = {}
for model in (BASE, LARGE):
    tokenizer = AutoTokenizer.from_pretrained(model.repository, revision=model.revision)
    network = AutoModelForSequenceClassification.from_pretrained(model.folder()).float().eval()
    reference[model.name] = rows = []
    for pair in PAIRS:
        tokens = tokenizer(*pair).input_ids
        with torch.no_grad():
            logits = network(torch.tensor([tokens])).logits[0].tolist()
        rows.append({"pair": pair, "tokens": tokens, "logits": logits})
Path(__file__).with_name("reference.json").write_text(json.dumps(reference) + "\n")
