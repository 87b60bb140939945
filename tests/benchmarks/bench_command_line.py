"""Time whole commands, from start to exit: python tests/benchmarks/bench_command_line.py DATA

The small input is one held-out task dialogue. The large one is a LoCoMo dialogue, or for `scan` an archive
of task dialogues.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from timing import timed, watch_list

from sayso.evaluation.cases import Part
from sayso.evaluation.streams import long_dialogues
from sayso.evaluation.task_dialogues import task_dialogues

SITTING = 20  # Turns in each file, for a profile across conversations.


def seconds(*arguments):
    def run():
        subprocess.run([sys.executable, "-m", "sayso", *arguments], stdout=subprocess.DEVNULL, check=True)

    return timed(run)[0] / 1000


def saved(file, dialogues):
    file.write_text("".join(json.dumps({"turns": turns}) + "\n" for turns in dialogues))
    return file


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--turns", type=int, default=400, help="Of the long dialogue.")
    parser.add_argument("--conversations", type=int, default=200, help="In the archive.")
    given = parser.parse_args()
    tasks = [dialogue.turns for dialogue in task_dialogues(given.data, Part.REPORT)]
    archive = list(islice(cycle(tasks), given.conversations))
    turns = long_dialogues(given.data)[0]["turns"][: given.turns]
    chat = [("user" if turn["speaker"] == turns[0]["speaker"] else "Sam", turn["text"]) for turn in turns]

    print(f"--help, median of 9: {median(seconds('--help') for _ in range(9)):.2f} s")
    seconds("download")
    with tempfile.TemporaryDirectory() as name:
        small, long = saved(Path(name, "small.jsonl"), tasks[:1]), saved(Path(name, "long.jsonl"), [chat])
        seconds("profile", small)  # The writer is prepared on its first use.
        watches = Path(name, "watches.yml")
        watches.write_text(json.dumps(dict(enumerate(watch_list(5)))))
        commands = [
            ("ask", long, len(chat), "The user likes to paint."),
            ("find", long, len(chat), "The user likes ?thing"),
            ("profile", long, len(chat), "user"),
            ("show", long, len(chat)),
            ("scan", saved(Path(name, "all.jsonl"), archive), sum(map(len, archive)), "--watches", watches),
        ]
        for command, large, count, *rest in commands:
            quick, slow = (seconds(command, file, *rest) for file in (small, large))
            print(f"{command}: {len(tasks[0])} turns {quick:.1f} s, {count:,} turns {slow:.1f} s", flush=True)
        parts = [chat[start : start + SITTING] for start in range(0, len(chat), SITTING)]
        files = [saved(Path(name, f"part-{number}.jsonl"), [part]) for number, part in enumerate(parts)]
        print(f"profile: {len(chat):,} turns in {len(files)} files {seconds('profile', *files):.1f} s")


if __name__ == "__main__":
    main()
