"""Train variants of the example bot, and serve them with the real `rasa run` on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch
from urllib.request import ProxyHandler, Request, build_opener

import yaml

PROJECT = Path(__file__).parents[2] / "rasa_project"
LAB = Path(__file__).parent / "lab"
PATIENCE = 900  # Seconds. A busy machine is slow to start TensorFlow.

_loopback = build_opener(ProxyHandler({}))


def train(folder, *, first=False, nlu_only=False, plain=False, more_watches=None, **options):
    """The example bot with the lab's additions. `options` go in Sayso's entry; `plain` leaves it out."""
    config = yaml.safe_load((PROJECT / "config.yml").read_text())
    entry = config["pipeline"].pop()
    del entry["profile"]  # Few tests need it.
    entry["watches"]["has_dog"] = {"hypothesis": "The user has a dog.", "carry_over": False}
    entry["watches"] |= more_watches or {}
    if not plain:
        config["pipeline"].insert(0 if first else len(config["pipeline"]), entry | options)
    (domain := folder / "domain").mkdir(parents=True, exist_ok=True)
    shutil.copy(PROJECT / "domain.yml", domain / "example.yml")
    shutil.copy(LAB / "domain.yml", domain / "lab.yml")
    slots = {name: {"type": "any", "mappings": [{"type": "custom"}]} for name in more_watches or ()}
    (domain / "more.yml").write_text(yaml.safe_dump({"version": "3.1", "slots": slots}))
    (folder / "config.yml").write_text(yaml.safe_dump(config, sort_keys=False))
    return train_files(folder, None if nlu_only else domain, [PROJECT / "data", LAB / "data.yml"])


def train_files(folder, domain, data):
    """With the folder's config.yml. Without a domain, the model is NLU only."""
    import rasa.model_training

    config, output, data = str(folder / "config.yml"), str(folder / "models"), list(map(str, data))
    with patch.dict(os.environ, RASA_CACHE_DIRECTORY=str(folder / "cache")):
        if domain is None:
            return Path(rasa.model_training.train_nlu(config, data[0], output))
        return Path(rasa.model_training.train(str(domain), config, data, output).model)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def answers(url, process):
    """Wait for a server that is starting."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), _loopback.open(url, timeout=PATIENCE):
            return True
        time.sleep(0.3)
    return False


class Server:
    def __init__(self, model, folder, endpoints=None):
        self.port = free_port()
        self._folder = folder
        self._log = folder / f"rasa-{self.port}.log"
        (file := folder / f"endpoints-{self.port}.yml").write_text(yaml.safe_dump(endpoints or {}))
        self._command = [sys.executable, "-m", "rasa", "run", "--enable-api", "--interface", "127.0.0.1"]
        self._command += ["--port", str(self.port), "--model", str(model), "--endpoints", str(file)]

    def __enter__(self):
        environment = os.environ | {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3"}
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self._folder, env=environment, stdout=log, stderr=log
            )
        return self

    def wait(self):
        assert answers(f"http://127.0.0.1:{self.port}/status", self._process), self.log
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    @property
    def log(self):
        return self._log.read_text()

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = Request(f"http://127.0.0.1:{self.port}{path}", data, headers, method=method)
        with _loopback.open(request, timeout=PATIENCE) as response:
            return json.load(response)

    def send(self, sender, text, **more):
        return self.call("/webhooks/rest/webhook", {"sender": sender, "message": text, **more})

    def tracker(self, sender):
        return self.call(f"/conversations/{sender}/tracker?include_events=ALL")


@contextmanager
def action_server(file):
    """The address of a real action server for that file's actions."""
    port = free_port()
    command = [sys.executable, "-B", "-m", "rasa_sdk", "--actions", file.stem, "--port", str(port)]
    with subprocess.Popen(command, cwd=file.parent, env=os.environ | {"SANIC_HOST": "127.0.0.1"}) as server:
        try:
            assert answers(f"http://127.0.0.1:{port}/health", server), "The action server did not start."
            yield f"http://127.0.0.1:{port}/webhook"
        finally:
            server.kill()


@contextmanager
def redis_endpoints(folder):
    """A Redis of our own, as the tracker store and the lock store."""
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as redis:
        try:
            assert any(b"Ready to accept" in line for line in redis.stdout), "Redis did not start."
            store = {"type": "redis", "url": "127.0.0.1", "port": port}
            yield {"tracker_store": store | {"db": 0}, "lock_store": store | {"db": 1}}
        finally:
            redis.kill()


def bytes_by_turn(events):
    """What Sayso stored for each message: its parse data, and the events since the bot began to listen."""
    added = []
    for event in events:
        if event["event"] in ("slot", "action_execution_rejected"):
            added.append(event)
            continue
        if event["event"] == "user":
            yield len(json.dumps([{"sayso": event["parse_data"].get("sayso")}, *added]))
        added = []
