"""Rasa is slow to start, so one trained bot and one server are shared."""

import shutil
from importlib.util import find_spec
from uuid import uuid4

import pytest

from sayso.rasa.tools.bot import prepare_rasa

from .harness import Server, redis_endpoints, train


@pytest.fixture(scope="session")
def with_rasa():
    if find_spec("rasa") is None:
        pytest.skip("Rasa is not installed")
    prepare_rasa()


@pytest.fixture(scope="session")
def model(with_rasa, tmp_path_factory):
    return train(tmp_path_factory.mktemp("bot"), threads=1)


@pytest.fixture(scope="session")
def keeping(with_rasa, tmp_path_factory):
    """The same bot, with a profile."""
    return train(tmp_path_factory.mktemp("keeping"), profile=True, threads=1)


@pytest.fixture(scope="session")
def endpoints(tmp_path_factory):
    """Redis where there is one, and Rasa's in-memory store otherwise."""
    if shutil.which("redis-server") is None:
        yield {}
        return
    with redis_endpoints(tmp_path_factory.mktemp("redis")) as stores:
        yield stores


@pytest.fixture(scope="session")
def server(model, endpoints, tmp_path_factory):
    with Server(model, tmp_path_factory.mktemp("server"), endpoints) as running:
        yield running.wait()


class User:
    def __init__(self, server):
        self.server = server
        self.id = uuid4().hex

    def says(self, *texts):
        """The bot's replies to the last one, as one string."""
        replies = [self.server.send(self.id, text) for text in texts][-1]
        return " ".join(reply.get("text") or "" for reply in replies)

    def append(self, event):
        """As a custom action would."""
        self.server.call(f"/conversations/{self.id}/tracker/events", event)

    def events(self, kind=None):
        return [event for event in self.server.tracker(self.id)["events"] if kind in (None, event["event"])]

    @property
    def slots(self):
        return self.server.tracker(self.id)["slots"]

    @property
    def parse_data(self):
        return self.events("user")[-1]["parse_data"]


@pytest.fixture
def new_user(server):
    return lambda: User(server)


@pytest.fixture
def user(new_user):
    return new_user()
