"""Users' profiles across conversations, on SQLite and on PostgreSQL."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from urllib.parse import quote
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso import Profile
from sayso.inference.engine import Engine
from sayso.interruption import checkpoint, interruptible
from sayso.monitor.background import profile_updates, retention
from sayso.monitor.background.wiping import Wiper
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.web import views
from sayso.monitor.web.api import Api
from sayso.monitor.web.user_api import UserApi

from .servers import eventually
from .test_deleting import everything

FACTS = {
    "dog": "I have a dog.",
    "leeds": "I live in Leeds.",
    "asthma": "I have asthma.",
    "violin": "I play the violin.",
}


def words_in(text):
    return {word for word in FACTS if word in str(text).lower()}


def known(monitor, user="ada"):
    return words_in([claim.text for claim in monitor.profiles.of(user).claims()])


def stored(monitor, user="ada"):
    return words_in(monitor.users.get(user, unread=False).profile)


def tell(monitor, conversation, *words, user="ada"):
    for word in words:
        monitor.add_turn(conversation, "user", FACTS.get(word, word), user=user)


def send(monitor, moment, word, **more):
    event = {"sender_id": "r", "event": "user", "text": FACTS.get(word, word), "timestamp": 1.8e9 + moment}
    assert monitor.take_event(event | more)


def finish_deleting(monitor):
    async def wipe():
        await Wiper(monitor, Scheduler(4)).wipe()

    asyncio.run(wipe())


def test_claims_come_from_all_of_a_users_conversations_and_nobody_elses(monitor):
    tell(monitor, "a", "Hello.", "dog")
    tell(monitor, "b", "leeds")
    tell(monitor, "c", "asthma", user="bob")
    tell(monitor, "d", "violin", user=None)
    quotes = [
        (q.conversation, q.turn, q.quote) for c in monitor.profiles.of("ada").claims() for q in c.evidence
    ]
    assert quotes == [("a", 1, FACTS["dog"]), ("b", 0, FACTS["leeds"])]
    assert (known(monitor, "bob"), known(monitor, "eve")) == ({"asthma"}, set())
    assert [(user["id"], user["conversations"]) for user in monitor.users.listing("", 9)] == [
        ("bob", 1),
        ("ada", 2),
    ]


@pytest.mark.parametrize(
    ("turns", "ada", "bob"),
    [
        ([("user", "dog", None), ("user", "leeds", "ada"), ("user", "violin", None)], "dog leeds violin", ""),
        ([("bot", "dog", "ada"), ("customer", "leeds", None)], "leeds", ""),
        ([("Priya", "dog", "ada"), ("customer", "leeds", "ada")], "leeds", ""),
        ([("Ada", "dog", "ada"), ("Bob", "leeds", "bob"), ("Eve", "violin", None)], "dog", "leeds"),
        ([("user", "dog", "ada"), ("user", "leeds", "bob"), ("user", "violin", None)], "dog", "leeds violin"),
    ],
)
@pytest.mark.parametrize("reads_each_turn", [False, True])
def test_whose_a_turn_is(open_monitor, tmp_path, turns, ada, bob, reads_each_turn):
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db")
    for speaker, word, user in turns:
        monitor.add_turn("c", speaker, FACTS[word], user=user)
        if reads_each_turn:
            known(monitor)
    assert (known(monitor), known(monitor, "bob")) == ({*ada.split()}, {*bob.split()})


def test_deleting_takes_claims_out_of_the_stored_profile_and_the_files(monitor, tmp_path):
    tell(monitor, "a", "dog", "asthma", user="zorblax")
    tell(monitor, "b", "leeds", user="zorblax")
    assert known(monitor, "zorblax") == stored(monitor, "zorblax") == {"dog", "asthma", "leeds"}
    for delete, word, left in [
        (lambda: monitor.delete_turns("a", [1]), "asthma", {"dog", "leeds"}),
        (lambda: monitor.delete("b"), "leeds", {"dog"}),
        (lambda: monitor.delete("a"), "zorblax", set()),
    ]:
        delete()
        finish_deleting(monitor)
        assert stored(monitor, "zorblax") == left
        assert word not in everything(monitor)
        assert not any(word.encode() in file.read_bytes().lower() for file in tmp_path.iterdir())


def test_retention_takes_claims_along(monitor):
    async def expire(cutoff):
        await retention.delete_before(cutoff, monitor, Scheduler(4))

    tell(monitor, "idle", "dog")
    tell(monitor, "going on", "asthma")
    cutoff = time.time()
    tell(monitor, "going on", "leeds")
    assert known(monitor) == {"dog", "asthma", "leeds"}
    asyncio.run(expire(cutoff))
    finish_deleting(monitor)
    assert stored(monitor) == {"leeds"}


def test_a_turn_that_is_deleted_while_another_process_reads_it_is_not_stored(open_monitor, database_url):
    monitor, other = open_monitor(database_url), open_monitor(database_url)
    tell(monitor, "a", "dog", "asthma")
    deletions = [lambda: other.delete_turns("a", [1])]
    with interruptible(lambda: deletions and deletions.pop()()):
        assert known(monitor) == {"dog"}
    assert "asthma" not in everything(monitor)


def test_rivals_that_write_and_read_at_once_lose_and_double_nothing(open_monitor, database_url):
    def talk(monitor, word):
        tell(monitor, word, "Hello.", word)
        return word in known(monitor)

    monitors = [open_monitor(database_url) for _ in FACTS]
    with ThreadPoolExecutor(len(FACTS)) as pool:
        assert all(pool.map(talk, monitors, FACTS))
    assert [len(claim.evidence) for claim in monitors[0].profiles.of("ada").claims()] == [1] * len(FACTS)


def test_a_forgotten_claim_stays_so_after_restarts_later_turns_and_late_events(open_monitor, database_url):
    monitor = open_monitor(database_url)
    send(monitor, 2, "dog", user="ada")
    send(monitor, 3, "asthma")
    [gone] = monitor.profiles.forget("ada", "The user has asthma.")
    assert (words_in(gone.text), stored(monitor)) == ({"asthma"}, {"dog"})
    restarted = open_monitor(database_url)
    send(restarted, 4, "leeds")
    assert known(restarted) == {"dog", "leeds"}
    send(restarted, 1, "violin")
    assert (
        known(restarted) == words_in(views.claims(restarted, "r", "user", True)) == {"dog", "leeds", "violin"}
    )
    assert [claim.evidence[0].turn for claim in restarted.profiles.of("ada").claims()] == [0, 1, 3]


def test_what_rasa_takes_back_or_restarts_leaves_the_profile(monitor):
    send(monitor, 1, "dog", user=17)
    send(monitor, 2, "asthma", user={"name": "Not an id"}, metadata={"user": "eve"})
    assert known(monitor, "17") == {"dog", "asthma"}
    send(monitor, 3, "/back")
    send(monitor, 4, "", event="action", name="action_back")
    for moment in (5, 6):
        send(monitor, moment, "", event="rewind")
    assert known(monitor, "17") == {"dog"}
    send(monitor, 7, "", event="restart")
    send(monitor, 8, "leeds")
    assert known(monitor, "17") == {"leeds"}


def test_a_request_to_forget_reaches_a_conversation_that_began_later(monitor):
    tell(monitor, "a", "dog")
    tell(monitor, "b", "asthma")
    tell(monitor, "a", "Please forget that I have asthma.")
    assert known(monitor) == stored(monitor) == {"dog"}


def test_a_request_to_forget_outlives_a_restart_that_comes_before_it_is_read(monitor):
    tell(monitor, "a", "dog", "asthma")
    send(monitor, 1, "Please forget that I have asthma.", user="ada")
    send(monitor, 2, "", event="restart")
    assert known(monitor) == {"dog"}


def test_forgetting_reaches_a_quote_although_no_claim_states_it(monitor):
    def profile():
        return str(monitor.users.get("ada", unread=False).profile)

    tell(monitor, "a", "Honestly, I have a dog.")
    assert known(monitor) == {"dog"} and "Honestly" in profile()
    assert monitor.profiles.forget("ada", "honestly") == monitor.profiles.forget("nobody", "honestly") == []
    assert stored(monitor) == {"dog"} and "Honestly" not in profile()


def test_upkeep_reads_only_the_profiles_that_have_been_asked_for(monitor, monkeypatch):
    async def catch_up():
        await profile_updates.ProfileUpdater(monitor, Scheduler(4)).catch_up()

    monkeypatch.setattr(profile_updates, "_QUIET_SECONDS", 0)
    for user in ("ada", "bob"):
        tell(monitor, user, "dog", "violin", user=user)
    known(monitor)
    for user in ("ada", "bob"):
        monitor.delete_turns(user, [1])
        tell(monitor, user, "leeds", user=user)
    finish_deleting(monitor)
    asyncio.run(catch_up())
    assert (stored(monitor), monitor.users.get("bob", unread=False).profile) == ({"dog", "leeds"}, None)


@pytest.mark.parametrize("request_", ["read", "forget", "delete"])
def test_no_alert_waits_for_a_profile(open_monitor, tmp_path, monkeypatch, request_):
    """The profile's work goes on until the alert has come, and never uses up its slice."""
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db")
    tell(monitor, "a", "asthma", "Please forget that I have asthma.")
    has_begun, has_alerted = threading.Event(), threading.Event()

    def update(*_, **__):
        has_begun.set()
        while not has_alerted.wait(0.01):
            checkpoint()

    async def race():
        parts = monitor, (scheduler := Scheduler(4)), Wiper(monitor, scheduler)
        api, users = Api(*parts), UserApi(*parts)
        requests = {
            "read": lambda: users.user_profile("ada", None, None, False),
            "forget": lambda: users.forget_claim("ada", "asthma"),
            "delete": lambda: api.delete_turn("a", 1, None),
        }
        slow = asyncio.ensure_future(requests[request_]())
        try:
            assert await asyncio.to_thread(has_begun.wait, 60)
            return await asyncio.wait_for(api.add_turn("a", speaker="user", text=FACTS["dog"]), 60)
        finally:
            has_alerted.set()
            await slow

    monkeypatch.setattr(Profile, "update", update)
    monkeypatch.setattr("sayso.monitor.scheduler._SLICE_SECONDS", 600)
    assert [change["name"] for change in asyncio.run(race())["changes"]] == ["dog"]


def test_any_history_on_any_replica_leaves_the_claims_of_the_turns_that_stand(open_monitor, database_url):
    replicas = [open_monitor(database_url) for _ in range(2)]
    actions = st.sampled_from(["say", "say", "say", "read", "forget", "erase", "delete"])
    steps = st.tuples(actions, st.sampled_from(list(FACTS)), st.integers(0, 1), st.integers(0, 1))

    @settings(max_examples=12, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(st.lists(steps, min_size=8, max_size=12))
    def check(steps):
        user, said = uuid4().hex, [[], []]
        for action, word, which, replica in steps:
            monitor, name, own = replicas[replica], f"{user}{which}", said[which]
            if action == "say":
                tell(monitor, name, word, user=user)
                own.append(word)
            elif action == "forget":
                monitor.profiles.forget(user, FACTS[word])
                said = [[None if one == word else one for one in each] for each in said]
            elif action == "erase" and own:
                monitor.delete_turns(name, [len(own) // 2])
                own[len(own) // 2] = None
            elif action == "delete" and own:
                monitor.delete(name)
                own.clear()
            else:
                assert known(monitor, user) == words_in(said)
        assert known(replicas[0], user) == stored(replicas[1], user) == words_in(said)

    check()


def test_a_turn_with_no_date_has_the_time_at_which_it_arrived(monitor):
    before = datetime.now(timezone.utc)
    for word, moment in [("dog", None), ("leeds", "00:12"), ("violin", "2020-05-01T09:00:00Z")]:
        monitor.add_turn("c", "user", FACTS[word], time=moment, user="ada")
    dog, leeds, violin = (claim.said_at for claim in monitor.profiles.of("ada").claims())
    assert before <= dog <= leeds <= datetime.now(timezone.utc)
    assert violin.year == 2020


def test_the_writer_runs_for_no_turn_or_deletion_and_its_claims_lapse(open_monitor, tmp_path, monkeypatch):
    monitor = open_monitor(f"sqlite:///{tmp_path}/a.db", reasoner="default")

    def without_the_writer(step):
        with monkeypatch.context() as patch:
            patch.setattr(Engine, "writer", property(lambda _: pytest.fail("The writer was used.")))
            step()

    without_the_writer(lambda: tell(monitor, "c", "dog", "leeds", "I am flying to Dublin tomorrow."))
    profile, later = monitor.profiles.of("ada"), datetime.now(timezone.utc) + timedelta(60)
    assert "Dublin" in profile.prompt() and "Dublin" not in profile.prompt(now=later)
    assert words_in(profile.prompt(now=later)) == {"dog", "leeds"}
    without_the_writer(lambda: (monitor.delete_turns("c", [1]), monitor.profiles.drop_stale("ada")))
    assert stored(monitor) == {"dog"}


def test_reading_searching_and_forgetting_over_http(service, chat):
    user = f"{chat}/é ?#%41 <b>'; --"
    here = f"/users/{quote(user, safe='')}/profile"
    for number, word in enumerate(FACTS):
        service.say(f"{chat}-{number % 2}", FACTS[word], user=user)
    assert [found["id"] for found in service.call("GET", f"/users?q={chat.upper()}")] == [user]
    assert service.call("GET", f"/conversations/{chat}-0")["users"] == [user]
    assert words_in(service.call("GET", here)) == {*FACTS}
    [violin] = service.call("GET", f"{here}?q=music&limit=1")
    assert (violin["evidence"][0]["conversation"], violin["evidence"][0]["turn"]) == (f"{chat}-1", 1)
    assert service.call("DELETE", f"{here}/{violin['id']}") == [violin]
    assert service.call("DELETE", f"{here}/{violin['id']}") == []
    assert words_in(service.call("DELETE", f"{here}/The user has asthma.")) == {"asthma"}
    assert words_in(service.call("GET", f"{here}?history=true")) == {"dog", "leeds"}
    assert service.request("GET", f"{here}?q=dog&history=true").status_code == 400
    assert chat not in service.log


@pytest.mark.parametrize("user", ["", 17, "a\0", "a" * 201])
def test_a_bad_id_is_refused_with_its_turn(service, chat, user):
    turn = {"speaker": "user", "text": "Hello.", "user": user}
    response = service.request("POST", f"/conversations/{chat}/turns", turn)
    assert (response.status_code, "user" in response.json()["error"], service.texts(chat)) == (400, True, [])


def test_a_request_to_forget_outlives_its_conversation(service, chat):
    service.say(chat, "I have asthma. I have a dog.", user=chat)
    service.say(f"{chat}-2", "Thanks. Please forget that I have asthma.", user=chat)
    service.call("DELETE", f"/conversations/{chat}-2")
    assert words_in(service.call("GET", f"/users/{chat}/profile")) == {"dog"}


def test_the_service_reads_by_itself_and_wipes_before_it_answers(service, open_monitor, chat):
    beside = open_monitor(f"sqlite:///{service.folder}/sayso.db")
    service.say(chat, "Hello.", user=chat)
    assert service.call("GET", f"/users/{chat}/profile") == []
    service.say(chat, "I live in Quixelton. I have a dog.")
    eventually(lambda: stored(beside, chat))
    service.call("DELETE", f"/conversations/{chat}")
    assert not any(b"Quixelton" in file.read_bytes() for file in service.folder.glob("sayso.db*"))
