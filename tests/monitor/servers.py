"""Real servers for the tests and the benchmark, each on a free loopback port and in a folder of its own."""

import getpass
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from uuid import uuid4

import psycopg2
import requests

PATIENCE = 900  # Seconds. A busy machine is slow to start anything.
SAYSO = [sys.executable, "-c", "from sayso.cli.main import main; main()"]
_SETTINGS = (
    "SAYSO_DB",
    "SAYSO_TOKEN",
    "SAYSO_BROKER",
    "SAYSO_QUEUES",
    "SAYSO_WEBHOOKS",
    "SAYSO_WEBHOOK_SECRET",
)


def program(name, *folders):
    """Debian keeps the real servers off the PATH."""
    found = [file for folder in folders for file in sorted(Path("/").glob(f"{folder}/{name}"))]
    return str(found[-1]) if found else shutil.which(name)


INITDB = program("initdb", "usr/lib/postgresql/*/bin")
# The folder of a conda environment with RabbitMQ 4 in it, as .ci/run makes. Debian's is older.
_RABBITMQ_PREFIX = os.environ.get("SAYSO_TEST_RABBITMQ")
RABBITMQ = (
    f"{_RABBITMQ_PREFIX}/bin/rabbitmq-server"
    if _RABBITMQ_PREFIX
    else program("rabbitmq-server", "usr/lib/rabbitmq/bin")
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (outcome := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.2)
    return outcome


def environment(**more):
    """The developer's own monitor settings must not reach a test."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SETTINGS}
    return inherited | {"OMP_NUM_THREADS": "1", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"} | more


class Process:
    def __init__(self, command, folder, ready, env=None, **options):
        """`ready` is a pattern that its output matches once it is."""
        self._command, self._folder, self._ready = [str(part) for part in command], Path(folder), ready
        self._options = {"env": environment(**env or {}), **options}

    def __enter__(self):
        self.start()
        try:
            self.wait()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self._log = self._folder / f"{uuid4().hex}.log"
        with self._log.open("w") as log:
            self.popen = subprocess.Popen(
                self._command,
                cwd=self._folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self._options,
            )

    def wait(self):
        eventually(lambda: re.search(self._ready, self.log) or self.popen.poll() is not None)
        assert self.popen.poll() is None, self.log

    def kill(self, how=signal.SIGKILL):
        if self.popen.poll() is None:
            os.killpg(self.popen.pid, how)
            self.popen.wait(PATIENCE)

    def restart(self):
        self.kill()
        self.__enter__()

    @property
    def log(self):
        return self._log.read_text(errors="replace")


class Serve(Process):
    """`sayso serve`, with a client. Its port stays the same across restarts."""

    def __init__(self, folder, *arguments, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.session = requests.Session()
        self.session.trust_env = False
        command = [*SAYSO, "serve", "--port", self.port, "--threads", 1, *arguments]
        super().__init__(command, folder, "The monitor is at", env)

    def request(self, method, path, body=None, **options):
        return self.session.request(method, self.url + path, json=body, timeout=PATIENCE, **options)

    def call(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.ok, response.text
        return response.json() if response.content else None

    def say(self, conversation, text, speaker="user", **more):
        return self.call(
            "POST", f"/conversations/{conversation}/turns", {"speaker": speaker, "text": text, **more}
        )

    def metric(self, series):
        lines = self.request("GET", "/metrics").text.splitlines()
        [value] = [line.rpartition(" ")[2] for line in lines if line.startswith(f"{series} ")]
        return float(value)

    def texts(self, conversation):
        turns = self.request("GET", f"/conversations/{conversation}").json().get("turns", ())
        return [turn["text"] for turn in turns]

    @contextmanager
    def events(self, **options):
        """The stream's changes, each with the id of its event."""

        def changes(lines):
            event = {}
            for line in lines:
                name, _, value = line.decode().partition(": ")
                event[name] = value
                if not line and "data" in event:
                    yield int(event["id"]), json.loads(event.pop("data"))

        with self.request("GET", "/events", stream=True, **options) as response:
            yield changes(response.iter_lines())


def worker(folder, broker, *arguments):
    return Process([*SAYSO, "worker", "--broker", broker, *arguments], folder, "Consuming|Relaying")


class Postgres(Process):
    def __init__(self, folder, **options):
        self.port = free_port()
        initdb = [INITDB, "-D", folder / "data", "-U", "sayso", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, cwd=folder, check=True, capture_output=True, **options)
        command = [
            Path(INITDB).with_name("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            self.port,
            "-k",
            "",
        ]
        super().__init__(command, folder, "ready to accept connections", {"LC_ALL": "C"}, **options)

    def kill(self, how=signal.SIGQUIT):
        super().kill(how)  # As sudden as SIGKILL, but it takes its children and its shared memory along.

    def new_database(self):
        name, server = f"t{uuid4().hex}", f"postgresql://sayso@127.0.0.1:{self.port}"
        with closing(psycopg2.connect(f"{server}/postgres")) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def postgres_server():
    """PostgreSQL refuses to run as root."""
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="sayso-postgres-") as folder:
        shutil.chown(folder, user or getpass.getuser())
        with Postgres(Path(folder), user=user) as server:
            yield server


@contextmanager
def rabbitmq_server(folder):
    port, mapper_port = free_port(), free_port()
    settings = f"listeners.tcp.only = 127.0.0.1:{port}\nlog.console = true\n"
    if _RABBITMQ_PREFIX:  # As hosted brokers have it. RabbitMQ 3.10 lacks the setting.
        settings += "default_queue_type = quorum\n"
    (folder / "rabbitmq.conf").write_text(settings)
    (folder / "plugins").write_text("[rabbitmq_consistent_hash_exchange].")
    (folder / "env").write_text("")
    files = {"CONFIG_FILE": "rabbitmq.conf", "ENABLED_PLUGINS_FILE": "plugins", "CONF_ENV_FILE": "env"}
    files |= {"ADVANCED_CONFIG_FILE": "advanced.config", "MNESIA_BASE": "data", "LOG_BASE": "log"}
    env = {f"RABBITMQ_{name}": str(folder / file) for name, file in files.items()} | {
        "HOME": str(folder),
        "ERL_EPMD_ADDRESS": "127.0.0.1",
        "ERL_EPMD_PORT": str(mapper_port),
        "RABBITMQ_NODENAME": "sayso@localhost",
        "RABBITMQ_DIST_PORT": str(free_port()),
        "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "-kernel inet_dist_use_interface {127,0,0,1}",
        "ERL_FLAGS": "+S 1:1 +sbwt none +sbwtdcpu none +sbwtdio none",  # No busy waiting.
    }
    if _RABBITMQ_PREFIX:
        env["PATH"] = f"{_RABBITMQ_PREFIX}/bin:{os.environ['PATH']}"
    # Erlang would start a port mapper of its own, and leave it running.
    with (
        Process(["epmd", "-d"], folder, "epmd running", env),
        Process([RABBITMQ], folder, "startup complete", env) as server,
    ):
        server.url = f"amqp://guest:guest@127.0.0.1:{port}"
        server.port = port
        yield server


def drain(channel, queue):
    """Take the messages that are waiting, each with its routing key. A quorum queue refuses `basic_get`."""
    count = channel.queue_declare(queue, passive=True).method.message_count
    if not count:
        return []
    with channel.connection.channel() as reader:
        messages = list(islice(reader.consume(queue), count))
        reader.basic_ack(messages[-1][0].delivery_tag, multiple=True)
    return [(method.routing_key, body) for method, _, body in messages]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    quiet = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet, timeout=PATIENCE * 1000
        )
        with closing(browser):
            yield browser
