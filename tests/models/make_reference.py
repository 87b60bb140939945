"""Write reference.json: what `transformers` computes in fp32. Needs the `bench` extra."""

import json
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoModelForSequenceClassification, AutoTokenizer

from sayso.models.downloads import BASE, EMBEDDER, LARGE, SMALL, WRITER

PAIRS = [
    ("Bot: Do you rent or own? User: we rent, sadly", "The user owns their home."),
    ("The ferry left at 6:40, twenty minutes late.", "The ferry was delayed."),
    ("User: my café's naïve little oven broke 😞", "The user bakes bread."),
    # Long enough to reach the logarithmic offsets.
    ("Ines keeps goats. " + "It rained on the hills for most of that week. " * 25, "Ines has animals."),
]
MOVE = (
    "My sister and her two children moved to a small house by the sea last year, "
    "and they keep goats and chickens in the garden."
)
# The model is sure of each token of these answers. Rounding may tip one that it is torn about.
PROMPTS = [
    "user: I gave up meat last year, and I moved to Leeds. Where does the user live?",
    # Long enough, written or read, to reach the logarithmic offsets.
    f"Fix the grammar: {MOVE}",
    f"Capitalize: {MOVE.lower()}",
    "Ines keeps goats. " + "It rained on the hills for most of that week. " * 15 + "What does Ines keep?",
]

torch.set_grad_enabled(False)
reference = {}
for model in (SMALL, BASE, LARGE):
    tokenizer = AutoTokenizer.from_pretrained(model.repository, revision=model.revision)
    network = AutoModelForSequenceClassification.from_pretrained(model.folder()).float().eval()
    order = [network.config.label2id[label] for label in ("entailment", "neutral", "contradiction")]
    reference[model.name] = rows = []
    for pair in PAIRS:
        tokens = tokenizer(*pair).input_ids
        logits = network(torch.tensor([tokens])).logits[0, order].tolist()
        rows.append({"pair": pair, "tokens": tokens, "logits": logits})

tokenizer = AutoTokenizer.from_pretrained(EMBEDDER.repository, revision=EMBEDDER.revision)
network = AutoModel.from_pretrained(EMBEDDER.folder()).eval()
reference[EMBEDDER.name] = vectors = {}
for text, _ in PAIRS[1::2]:
    vector = network(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0)
    vectors[text] = [round(value, 4) for value in (vector / vector.norm()).tolist()]

tokenizer = AutoTokenizer.from_pretrained(WRITER.repository, revision=WRITER.revision)
network = AutoModelForSeq2SeqLM.from_pretrained(WRITER.folder()).eval()
reference[WRITER.name] = rows = []
for prompt in PROMPTS:
    read = tokenizer(prompt, return_tensors="pt").input_ids
    written = network.generate(read, max_new_tokens=100)[0, 1:].tolist()
    rows.append({"prompt": prompt, "read": read[0].tolist(), "written": written})
Path(__file__).with_name("reference.json").write_text(json.dumps(reference) + "\n")
