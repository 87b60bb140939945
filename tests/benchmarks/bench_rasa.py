"""What the component adds to a REST turn, with 20 watches: python bench_rasa.py DATA

One bot is served without it, with it, and with its `profile` option too. They replay the two sides of
held-out Schema-Guided dialogues and branch on nothing, so that Rasa does the same work in each. A message
goes to one of two and then to the other, in alternating order, and the figure is the difference. A long
history is what that server stored of the short dialogues, joined and put in through the tracker API.
"""

import argparse
import contextlib
import io
import random
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, cycle, islice, pairwise
from pathlib import Path
from statistics import mean, median
from uuid import uuid4

import yaml
from timing import FIRING, p95, timed, watch_list

from sayso.evaluation.cases import Part
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.rasa.tools.bot import prepare_rasa
from sayso.rasa.tracker.profile_slot import SLOT

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.rasa.harness import PROJECT, Server, bytes_by_turn, train_files

WATCHES = {f"watch_{n}": text for n, text in enumerate(watch_list(19))} | {"city": "The user lives in ?value"}
PLAYED, TIMED = 7, 5  # Of a dialogue's user turns. "At turn 5" is turns 3 to 7.
COLD_TURNS = 200  # Of user and bot.
CITIES = ["Leeds", "York", "Bristol", "Oxford", "London", "Paris", "Berlin", "Madrid", "Boston", "Chicago"]


def trained(folder, entries):
    """The example bot's pipeline, ending in `entries`, and one reply to every intent."""
    config = yaml.safe_load((PROJECT / "config.yml").read_text())
    config["pipeline"][-1:] = entries
    intents = [*yaml.safe_load((PROJECT / "domain.yml").read_text())["intents"], "nlu_fallback"]
    slot = {"type": "text", "influence_conversation": False, "mappings": [{"type": "custom"}]}
    domain = {
        "intents": intents,
        "slots": {name: dict(slot) for name in WATCHES} | {SLOT: {**slot, "type": "any"}},
        "responses": {"utter_reply": [{"text": "It comes with the message."}]},
    }
    rules = [{"rule": name, "steps": [{"intent": name}, {"action": "utter_reply"}]} for name in intents]
    for name, content in (("config", config), ("domain", domain), ("rules", {"rules": rules})):
        (folder / f"{name}.yml").write_text(yaml.safe_dump({"version": "3.1", **content}, sort_keys=False))
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        return train_files(folder, folder / "domain.yml", [PROJECT / "data/nlu.yml", folder / "rules.yml"])


def say(server, sender, text, reply="Noted."):
    replies = server.send(sender, text, metadata={"reply": reply})
    assert [message["text"] for message in replies] == [reply], f"The bot left its script:\n{server.log}"


def split_at_listening(events):
    """The events that open the session, and then those of each exchange."""
    stops = [place for place, event in enumerate(events, 1) if event.get("name") == "action_listen"]
    return [events[start:stop] for start, stop in pairwise([0, *stops])]


class Pair:
    """The bot without something, and the bot with it."""

    def __init__(self, servers):
        self.servers = servers
        self._last = None
        self._orders = cycle([servers, servers[::-1]])
        self._played = {server: [] for server in servers}

    def play(self, exchanges, *, after=0):
        """Each turn's milliseconds without and with, `after` so many exchanges of history."""
        sender = self._last = uuid4().hex
        if after:
            for server in self.servers:
                server.call(f"/conversations/{sender}/tracker/events", self._history(server, after), "PUT")
        times = [self._time(sender, exchange) for exchange in exchanges]
        if not after:
            for server in self.servers:
                self._played[server].append(split_at_listening(server.tracker(sender)["events"]))
        return times

    def go_on_cold(self, exchange):
        """The last conversation's next turn, under a new name, for which the cache has nothing."""
        sender = uuid4().hex
        for server in self.servers:
            server.call(
                f"/conversations/{sender}/tracker/events", server.tracker(self._last)["events"], "PUT"
            )
        return self._time(sender, exchange)

    def _time(self, sender, exchange):
        taken = {server: timed(say, server, sender, *exchange)[0] for server in next(self._orders)}
        return [taken[server] for server in self.servers]

    def stored_bytes(self):
        return [size for parts in self._played[self.servers[1]] for size in bytes_by_turn(chain(*parts))]

    def _history(self, server, exchanges):
        """It starts at another dialogue each time."""
        played = self._played[server] = [*self._played[server][1:], self._played[server][0]]
        opening, *_ = played[0]
        later = cycle(exchange for _, *dialogue in played for exchange in dialogue)
        return list(chain(opening, *islice(later, exchanges)))


def exchanges_of(data):
    """The start of each dialogue that is long enough, as pairs of a message and its reply."""
    texts = [[text for _, text in dialogue.turns] for dialogue in task_dialogues(data, Part.REPORT)]
    random.Random(0).shuffle(texts)  # The corpus is sorted by service.
    return [list(zip(t[::2], t[1::2], strict=False))[:PLAYED] for t in texts if len(t) >= 2 * PLAYED]


def report(title, times):
    added = [with_it - without for without, with_it in times]
    without, with_it = (median(column) for column in zip(*times, strict=True))
    tail = f"{p95(added):.0f} at p95" if len(added) >= 20 else f"{max(added):.0f} at most"
    print(
        f"{title}: adds {median(added):.0f} ms at the median, {mean(added):.0f} on average and {tail}; "
        f"a turn takes {without:.0f} ms without and {with_it:.0f} with ({len(added)} pairs)",
        flush=True,
    )


def load(server, conversations):
    """Every conversation has its own wish and city, so one that gets another's verdict shows it."""

    def converse(number):
        sender, (city, wish) = f"load-{number}", divmod(number % (len(CITIES) * len(FIRING)), len(FIRING))
        wishing = FIRING[wish].replace("The user wants", "I want").replace("The user is", "I am")
        script = [f"I live in {CITIES[city]}.", wishing, "thanks"]
        for text in script:
            say(server, sender, text)
        tracker = server.tracker(sender)
        saved = [event["text"] for event in tracker["events"] if event["event"] == "user"]
        wishes = [n for n in range(len(FIRING)) if tracker["slots"][f"watch_{n}"] == "entailed"]
        is_wrong = (tracker["slots"]["city"], wishes) != (CITIES[city], [wish])
        return len(script), sum(text not in saved for text in script), is_wrong

    with ThreadPoolExecutor(conversations) as pool:
        ms, outcomes = timed(lambda: list(pool.map(converse, range(conversations))))
    turns, lost, wrong = map(sum, zip(*outcomes, strict=True))
    print(
        f"{conversations} conversations at once: {1000 * turns / ms:.0f} turns a second, "
        f"{lost} of {turns} turns lost, {wrong} with a wrong verdict"
    )


def report_bytes(title, pair):
    sizes = pair.stored_bytes()
    print(f"{title}: {median(sizes):.0f} bytes at the median, {max(sizes)} at most ({len(sizes)} turns)")


def measure_profile(pair, given):
    dialogues = iter(exchanges_of(given.data))
    Pair(pair.servers).play(next(dialogues))
    report("profile option", [turn for d in islice(dialogues, given.profile) for turn in pair.play(d)])
    report_bytes("stored a turn with a profile", pair)


def measure(pair, given):
    dialogues = iter(exchanges_of(given.data))
    pair.play(next(dialogues))  # Rasa's first turns are slow.

    def last_turns(conversations, after):
        played = (pair.play(dialogue, after=after) for dialogue in islice(dialogues, conversations))
        return [turn for times in played for turn in times[-TIMED:]]

    report("turn 5", last_turns(given.short, after=0))
    report_bytes("stored a turn", pair)
    report("turn 150", last_turns(given.long, after=150 - 5))
    # A joined history has other evidence than its parts had, so it takes a first turn to store its scores.
    cold = [
        (*pair.play([first], after=COLD_TURNS // 2 - 1), pair.go_on_cold(second))
        for first, second, *_ in islice(dialogues, given.cold)
    ]
    report(f"cold cache, {COLD_TURNS} turns", [second for _, second in cold])
    report("the same, with few scores in the tracker", [first for first, _ in cold])
    load(pair.servers[1], given.concurrent)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--short", type=int, default=20, help="conversations timed at turn 5")
    parser.add_argument("--long", type=int, default=4, help="conversations timed at turn 150")
    parser.add_argument("--cold", type=int, default=8, help="conversations met with a cold cache")
    parser.add_argument("--profile", type=int, default=10, help="conversations timed with a profile")
    parser.add_argument("--concurrent", type=int, default=50)
    parser.add_argument("--threads", type=int)
    given = parser.parse_args()
    prepare_rasa()
    entry = {"name": "sayso.rasa.Sayso", "watches": WATCHES, "threads": given.threads}
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.copy(Path(__file__).with_name("scripted_replies.py"), folder)
        endpoints = {"nlg": {"type": "scripted_replies.ScriptedReplies"}}
        ends = [entry | {"profile": True}], [entry], []
        servers = [stack.enter_context(Server(trained(folder, end), folder, endpoints)) for end in ends]
        keeping, watching, plain = (server.wait() for server in servers)
        measure(Pair([plain, watching]), given)
        measure_profile(Pair([watching, keeping]), given)


if __name__ == "__main__":
    main()
