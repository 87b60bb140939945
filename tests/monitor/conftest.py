"""Servers are slow to start, so they are shared. They reason symbolically, which is quicker to load."""

import json
import shutil
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import pytest

from sayso.conversation.spec import WatchSpec
from sayso.monitor.monitor import Monitor
from sayso.monitor.storage.database import Database

from . import servers
from .servers import Serve

WATCHES = {"dog": "The user has a dog.", "vegan": "The user is vegan."}


@pytest.fixture(scope="session")
def watch_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("watches") / "watches.yml"
    file.write_text(json.dumps(WATCHES))
    return file


@pytest.fixture(scope="session")
def postgres():
    if not servers.INITDB:
        pytest.skip("PostgreSQL is not installed: apt-get install postgresql")
    with servers.postgres_server() as server:
        yield server


@pytest.fixture(scope="session")
def rabbitmq(tmp_path_factory):
    if not servers.RABBITMQ:
        pytest.skip("RabbitMQ is not installed: apt-get install rabbitmq-server, or see .ci/run")
    with servers.rabbitmq_server(tmp_path_factory.mktemp("rabbitmq")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/sayso.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def open_monitor():
    """Each one is like another process."""
    databases = []

    def open_monitor(url, **options):
        databases.append(Database(url))
        monitor = Monitor(databases[-1], **{"reasoner": "symbolic"} | options)
        monitor.put_watches({name: WatchSpec(hypothesis) for name, hypothesis in WATCHES.items()})
        return monitor

    yield open_monitor
    for database in databases:
        database.close()


@pytest.fixture
def monitor(open_monitor, database_url):
    return open_monitor(database_url)


class Receiver(ThreadingHTTPServer):
    """A customer's server: it takes webhooks, and has a blank page."""

    secret = "whsec_c2F5c28gdGVzdCBzZWNyZXQgMDEyMzQ1Njc4OQ=="
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.statuses = {}  # What to answer about a conversation, if not 200.
        self.retry_after = {}  # The header, by conversation.
        self.hanging = {}  # The event that ends the wait, by conversation.
        self.posts = []

    def about(self, conversation, status=200):
        return [
            post
            for post in self.posts
            if (post["change"]["conversation"], post["status"]) == (conversation, status)
        ]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        change = json.loads(body)
        status = self.server.statuses.get(change["conversation"], 200)
        post = {
            "path": self.path,
            "headers": dict(self.headers),
            "body": body,
            "change": change,
            "status": status,
            "time": time.time(),
        }
        self.server.posts.append(post)
        if ending := self.server.hanging.get(change["conversation"]):
            ending.wait()
        self.send_response(status)
        if retry_after := self.server.retry_after.get(change["conversation"]):
            self.send_header("retry-after", retry_after)
        self.send_header("location", "/elsewhere")
        self.end_headers()

    def do_GET(self):
        self.send_response(200)
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(b"<p>Another site")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def receiver():
    with Receiver() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def service(tmp_path_factory, watch_file, receiver):
    folder = tmp_path_factory.mktemp("service")
    arguments = ["--reasoner", "symbolic", "--watches", watch_file, "--webhook", f"{receiver.url}/hook"]
    with Serve(folder, *arguments, "--backlog", 8, env={"SAYSO_WEBHOOK_SECRET": receiver.secret}) as server:
        server.folder = folder
        yield server


@pytest.fixture(scope="session")
def guarded(tmp_path_factory):
    """A service with a token, which keeps turns for two seconds."""
    folder = tmp_path_factory.mktemp("guarded")
    with Serve(
        folder, "--reasoner", "symbolic", "--retention", "2s", env={"SAYSO_TOKEN": "sesame"}
    ) as server:
        server.session.headers["authorization"] = "Bearer sesame"
        server.folder = folder
        yield server


@pytest.fixture
def chat():
    """A new conversation's id."""
    return uuid4().hex[:12]


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed: apt-get install chromium")
    with servers.chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=servers.PATIENCE * 100)
    with browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce") as page:
        page.set_default_timeout(servers.PATIENCE * 100)
        page.on("dialog", lambda dialog: dialog.accept())
        errors, page.addresses = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: page.addresses.append(request.url))
        yield page
    assert errors == []
