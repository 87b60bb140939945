"""Time the library beside its peer, in one process: python bench_library.py DATA [SECTION...]

The sections are in `SECTIONS`, and all run by default. The peer is the large NLI model in `transformers`
fp32, on the plain transcript.
"""

import gc
import os
import subprocess
import sys
import tracemalloc
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median

from timing import p95, timed, watch_list

from sayso import Conversation, Profile
from sayso.evaluation.cases import Part, read_cases
from sayso.evaluation.claim_cases import read_claim_cases
from sayso.evaluation.streams import long_dialogues
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.language.clauses import VARIABLE
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import BASE, LARGE
from sayso.settings import settings

DATA = Path(sys.argv[1])
CASES = read_cases(DATA / "cases" / "chat.dev.jsonl")
LABELLED = DATA / "corpora" / "labelled"
STREAMS = [dialogue.turns for dialogue in task_dialogues(DATA, Part.REPORT)]
WATCHES = watch_list(50)


def transcript(turns):
    return " ".join(f"{speaker.capitalize()}: {text}" for speaker, text in turns)


@cache
def peer(model):
    os.environ["USE_TF"] = "0"  # Rasa brings TensorFlow, which transformers would load.
    import torch
    from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

    torch.set_num_threads(settings.threads)
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(BASE.texts() / "tokenizer.json"))
    network = AutoModelForSequenceClassification.from_pretrained(model.folder()).float().eval()

    @torch.inference_mode()
    def label(premise, hypothesis):
        tokens = tokenizer(premise, hypothesis, truncation="only_first", max_length=512, return_tensors="pt")
        return int(network(tokens.input_ids).logits.argmax())

    label("Warm", "up")
    return label


def graph():
    """The 8-bit graph against the same model in transformers."""
    pairs = [(transcript(case.turns), case.hypothesis) for case in CASES[::2]]
    encoder, reference = CrossEncoder(BASE), peer(BASE)
    ours = [timed(lambda pair: int(encoder.probabilities(*pair).argmax()), pair) for pair in pairs]
    theirs = [timed(reference, *pair) for pair in pairs]
    fast, slow = (median(ms for ms, _ in runs) for runs in (ours, theirs))
    same = mean(a == b for (_, a), (_, b) in zip(ours, theirs, strict=True))
    print(f"base graph {fast:.1f} ms, transformers {slow:.0f} ms: {slow / fast:.1f} times, {same:.1%} agree")


def ask():
    """Each hypothesis is new to the process, so its analysis is in the time."""
    cases, large = CASES[::3], peer(LARGE)
    slow = median(timed(large, transcript(case.turns), case.hypothesis)[0] for case in cases)
    for reasoner, sample in (("default", cases), ("symbolic", CASES[1::3])):
        adds, asks = [], []
        for case in sample:
            chat = Conversation(reasoner=reasoner)
            adds += [timed(chat.add, *turn)[0] for turn in case.turns]
            asks.append(timed(chat.ask, case.hypothesis)[0])
        print(
            f"{reasoner}: add median {median(adds):.1f} ms; ask median {median(asks):.1f} ms, "
            f"mean {mean(asks):.1f}; peer median {slow:.0f} ms: {slow / median(asks):.1f} times"
        )


def find():
    """Each pattern beside an `ask` of the sentence that it makes, in the same real dialogue."""
    finds, asks = [], []
    for case in read_cases(LABELLED / "values.dev.jsonl.gz")[::2]:
        chat = Conversation()
        for turn in case.turns:
            chat.add(*turn)
        before, _, after = VARIABLE.split(case.hypothesis)
        finds.append(timed(chat.find, case.hypothesis)[0])
        asks.append(timed(chat.ask, before + (case.values or ["something"])[0] + after)[0])
    print(
        f"find median {median(finds):.1f} ms, mean {mean(finds):.1f}; ask median {median(asks):.1f} ms, "
        f"mean {mean(asks):.1f}: {median(finds) / median(asks):.1f} asks"
    )


def watching(turns=()):
    chat = Conversation()
    chat.extend(turns)
    for hypothesis in WATCHES:
        chat.watch(hypothesis, hypothesis)
    return chat


def watches():
    times, changes = [], 0
    for turns in STREAMS[::4]:
        chat = watching()
        for turn in turns:
            ms, added = timed(chat.add, *turn)
            times.append(ms)
            changes += len(added.changes)
    large = peer(LARGE)
    prefixes = [turns[:stop] for turns in STREAMS[::4] for stop in range(1, len(turns) + 1)]
    slow = len(WATCHES) * mean(
        timed(large, transcript(p), w)[0] for p, w in zip(prefixes[::17], cycle(WATCHES))
    )
    print(
        f"add with {len(WATCHES)} watches, {len(times)} turns, {changes} changes: mean {mean(times):.1f} ms, "
        f"p95 {p95(times):.0f}; peer {slow:.0f} ms: {slow / mean(times):.0f} times"
    )


def turns_of(dialogue):
    """Of one of LoCoMo's."""
    names = sorted({turn["speaker"] for turn in dialogue["turns"]})
    return [(("user", "Sam")[names.index(turn["speaker"])], turn["text"]) for turn in dialogue["turns"]]


def length():
    """The same next turns and questions, after more and more history."""
    first, *others = long_dialogues(DATA)
    history = [turn for dialogue in others for turn in turns_of(dialogue)]
    hypotheses = [f"The user {query['hypothesis'].partition(' ')[2]}" for query in first["queries"][:60:2]]
    for size in (30, 600, 6000):
        chat = watching(islice(cycle(history), size))
        adds = mean(timed(chat.add, *turn)[0] for turn in turns_of(first)[:40])
        asks = median(timed(chat.ask, hypothesis)[0] for hypothesis in hypotheses)
        line = f"turn {size}: add with watches mean {adds:.0f} ms, ask median {asks:.0f} ms"
        if size < 6000:
            line += f", find {timed(chat.find, 'The user likes ?thing')[0]:.0f} ms"
            line += f", forget {timed(chat.forget, 3)[0]:.0f} ms"
        print(line)


def profile():
    """What keeping the user's profile adds to each turn of real dialogues, the other side's included."""
    times = []
    profile_of([("user", "I live in Leeds.")])  # The writer loads now.
    for case in read_claim_cases(LABELLED / "notes.dev.jsonl.gz")[::4]:
        chat = Conversation()
        for turn in case.turns:
            chat.add(*turn)
            times.append(timed(chat.profile, "user")[0])
    print(f"profile after each of {len(times)} turns: mean {mean(times):.0f} ms, p95 {p95(times):.0f}")


def first_profile():
    profile_of([("user", "I live in Leeds.")])
    chat = Conversation()
    chat.extend(islice((turn for dialogue in long_dialogues(DATA) for turn in turns_of(dialogue)), 600))
    (first, claims), (again, _) = (timed(chat.profile, "user") for _ in range(2))
    print(f"first profile of 600 turns, {len(claims)} claims: {first / 1000:.1f} s; again {again:.0f} ms")


def profile_of(turns):
    chat, person = Conversation(), Profile()
    chat.extend(turns)
    person.update(chat)
    return person


def search():
    """Writing so many claims would take minutes, so labelled ones are put in a stored profile."""
    cases = read_claim_cases(LABELLED / "notes.train.jsonl.gz")
    texts = dict.fromkeys(line.text for case in cases for lines in case.lines.values() for line in lines)
    stored = profile_of([("user", "I live in Leeds.")]).to_dict()
    model = stored["claims"][0]
    stored["claims"] = [
        model | {"id": f"{number:012x}", "remarks": [model["remarks"][0] | {"text": text}]}
        for number, text in enumerate(islice(texts, 1000))
    ]
    person = Profile.from_dict(stored)
    first, *later = (timed(person.search, turns[0][1])[0] for turns in STREAMS[:50])
    print(
        f"search over {len(person.claims())} claims: median {median(later):.1f} ms, "
        f"and {first:.0f} ms for the first after from_dict"
    )


def replay():
    turns = list(islice((turn for turns in STREAMS for turn in turns), 200))
    chat = Conversation()
    chat.extend(turns)
    for name, stored in (("no", chat.to_dict()), ("50", watching(turns).to_dict())):
        print(f"from_dict, 200 turns, {name} watches: {timed(Conversation.from_dict, stored)[0]:.0f} ms")


def resources():
    program = """
import time
start = time.perf_counter()
import sayso
chat = sayso.Conversation()
chat.add("user", "I gave up meat last year.")
chat.ask("The user is vegetarian.")
print(f"start to first verdict {time.perf_counter() - start:.1f} s")
chat.load()
print("with all the models loaded,", *[line for line in open("/proc/self/status") if "VmHWM" in line])
"""
    subprocess.run([sys.executable, "-c", program], check=True)
    turns = [turn for turns in STREAMS for turn in turns]
    for name, make in (("no", Conversation), ("50", watching)):
        tracemalloc.start()
        chats = [make() for _ in range(5)]
        for number, chat in enumerate(chats):
            for turn in turns[number * 30 :][:30]:
                chat.add(*turn)
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
        del chats, chat
        gc.collect()
        size = (held - tracemalloc.get_traced_memory()[0]) / 5
        print(f"a 30-turn conversation, {name} watches: {size / 1000:.0f} kB")
        tracemalloc.stop()


SECTIONS = {
    section.__name__: section
    for section in (graph, ask, find, watches, length, profile, first_profile, search, replay, resources)
}

if __name__ == "__main__":
    names = sys.argv[2:] or SECTIONS
    if unknown := set(names) - set(SECTIONS):
        sys.exit(f"There is no section {', '.join(unknown)}. Choose from: {', '.join(SECTIONS)}.")
    Conversation().load()
    for name in names:
        SECTIONS[name]()
