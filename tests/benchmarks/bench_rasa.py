"""What the component adds to a REST turn, with 20 watches: python tests/benchmarks/bench_rasa.py [DATA]

The same bot is served with and without it, and both get the same messages in turn. Those are the users'
turns of held-out Schema-Guided dialogues from the data folder, or else the short list below.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import yaml

from sayso.evaluation.cases import Part
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.rasa.bot import prepare_rasa
from sayso.rasa.config import Config
from sayso.rasa.listener import Listener

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.rasa.harness import Server, bytes_of_ours, train

WATCHES = {  # With the five of the bot itself, these make twenty.
    f"watch_{number}": f"The user {claim}."
    for number, claim in enumerate([
        "wants a refund", "wants to speak to a person", "is unhappy with the service", "has children",
        "is moving house", "has lost their card", "wants to change the delivery day", "likes spicy food",
        "is going on holiday", "received a damaged box", "wants to upgrade their plan", "is a student",
        "cannot log in", "wants to book a table", "has a discount code",
    ])
}  # fmt: skip
MESSAGES = [
    "hello", "What should I cook tonight?", "not really", "I live in Leeds.", "When is my delivery?",
    "My wife is allergic to eggs.", "thanks", "The last box came a day late and the lettuce was brown.",
    "Can I get my money back for that?", "ok", "We are away for two weeks in June.", "I have two children.",
    "Is there a fee to cancel?", "no thanks", "I like spicy food but the kids don't.", "yes please",
    "Sorry, I meant July.", "Do you deliver on Saturdays?", "I forgot my password again.",
]  # fmt: skip
WINDOW = 5  # "At turn 5" is turns 3 to 7 of each conversation.


def messages_of(data):
    if data is None:
        return MESSAGES
    dialogues = task_dialogues(data, Part.REPORT)
    return [text for dialogue in dialogues for speaker, text in dialogue.turns if speaker == "user"]


def timed(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - start)


def latency(servers, messages, conversations, turns):
    """Milliseconds by conversation, turn and server."""
    times = np.empty((conversations, turns, len(servers)))
    for number, turn in np.ndindex(conversations, turns):
        text = messages[(number * turns + turn) % len(messages)]
        times[number, turn] = [timed(server.send, f"latency-{number}", text) for server in servers]
    return times


def report_latency(times, turn):
    plain, with_it = times[:, turn - 1 - WINDOW // 2 : turn + WINDOW // 2].reshape(-1, 2).T
    median, p95 = np.percentile(with_it - plain, [50, 95])
    print(
        f"turn {turn:>3}: adds {median:.0f} ms at the median and {p95:.0f} ms at p95, "
        f"to {np.median(plain):.0f} ms ({len(plain)} turns)"
    )


def report_storage(server, conversations):
    sizes = []
    for number in range(conversations):
        turn = []
        for event in server.tracker(f"latency-{number}")["events"]:
            turn.append(event)
            if event["event"] == "user":
                sizes.append(bytes_of_ours(turn))
                turn = []
    print(f"stored a turn: {np.median(sizes):.0f} bytes at the median, {max(sizes)} at most")


def report_load(server, conversations):
    def converse(number):
        answer, label = [("yes", "entailed"), ("no", "contradicted")][number % 2]
        script = ["hello", "What should I cook tonight?", answer, "thanks"]
        for text in script:
            server.send(f"load-{number}", text)
        tracker = server.tracker(f"load-{number}")
        saved = sum(event["event"] == "user" for event in tracker["events"])
        return len(script), len(script) - saved, tracker["slots"]["vegetarian"] != label

    start = time.perf_counter()
    with ThreadPoolExecutor(conversations) as pool:
        turns, lost, wrong = np.sum(list(pool.map(converse, range(conversations))), axis=0)
    rate = turns / (time.perf_counter() - start)
    print(f"{conversations} at once: {rate:.0f} turns a second, {lost} lost, {wrong} wrong verdicts")


def report_cold_cache(server, config_file):
    """In this process, since over REST the time would be mostly Rasa's own."""
    entry = yaml.safe_load(config_file.read_text())["pipeline"][-1]
    listener = Listener(Config.read({key: value for key, value in entry.items() if key != "name"}))
    listener.warm_up()
    events = server.tracker("latency-0")["events"]
    spoken = [place for place, event in enumerate(events) if event["event"] in ("user", "bot")][:200]
    times = [timed(listener.hear, f"cold-{n}", events[: spoken[-1] + 1], "thanks") for n in range(3)]
    print(f"cold cache, {len(spoken)} turns of user and bot: {np.median(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--conversations", type=int, default=8)
    parser.add_argument("--last-turn", type=int, default=150)
    parser.add_argument("--concurrent", type=int, default=50)
    given = parser.parse_args()
    messages = messages_of(given.data)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare_rasa()
        models = [train(folder / str(plain), plain=plain, more_watches=WATCHES) for plain in (True, False)]
        with Server(models[0], folder) as plain, Server(models[1], folder) as with_it:
            servers = plain.wait(), with_it.wait()
            times = latency(servers, messages, given.conversations, given.last_turn + WINDOW // 2)
            for turn in (5, given.last_turn):
                report_latency(times, turn)
            report_storage(with_it, given.conversations)
            report_load(with_it, given.concurrent)
            report_cold_cache(with_it, folder / "False" / "config.yml")


if __name__ == "__main__":
    main()
