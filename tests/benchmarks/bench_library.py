"""Time the library beside its peer, in one process: python bench_library.py DATA [SECTION...]

The peer is the large NLI model in `transformers` fp32, on the plain transcript.
"""

import gc
import os
import subprocess
import sys
import tracemalloc
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median

from timing import p95, timed, watch_list

from sayso import Conversation
from sayso.evaluation.cases import Part, read_cases
from sayso.evaluation.streams import long_dialogues
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import BASE, LARGE
from sayso.settings import settings

DATA = Path(sys.argv[1])
CASES = read_cases(DATA / "cases" / "chat.dev.jsonl")
STREAMS = [dialogue.turns for dialogue in task_dialogues(DATA, Part.REPORT)]
WATCHES = watch_list(50)


def transcript(turns):
    return " ".join(f"{speaker.capitalize()}: {text}" for speaker, text in turns)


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
    pairs = [(transcript(case.turns), case.hypothesis) for case in CASES]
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


def length():
    """The same next turns and questions, after more and more history."""
    first, *others = long_dialogues(DATA)

    def turns_of(dialogue):
        names = sorted({turn["speaker"] for turn in dialogue["turns"]})
        return [(("user", "Sam")[names.index(t["speaker"])], t["text"]) for t in dialogue["turns"]]

    history = [turn for dialogue in others for turn in turns_of(dialogue)]
    hypotheses = [f"The user {query['hypothesis'].partition(' ')[2]}" for query in first["queries"][:60:2]]
    for size in (30, 600, 6000):
        chat = watching(islice(cycle(history), size))
        adds = mean(timed(chat.add, *turn)[0] for turn in turns_of(first)[:40])
        asks = median(timed(chat.ask, hypothesis)[0] for hypothesis in hypotheses)
        line = f"turn {size}: add with watches mean {adds:.0f} ms, ask median {asks:.0f} ms"
        if size < 6000:
            calls = {
                "find": lambda chat=chat: chat.find("The user likes ?thing"),
                "profile": lambda chat=chat: chat.profile("user"),
                "profile again": lambda chat=chat: chat.profile("user"),
                "forget": lambda chat=chat: chat.forget(3),
            }
            line += "".join(f", {name} {timed(call)[0]:.0f} ms" for name, call in calls.items())
        print(line)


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


if __name__ == "__main__":
    Conversation().load()
    for section in (graph, ask, watches, length, replay, resources):
        if section.__name__ in sys.argv[2:] or not sys.argv[2:]:
            section()
