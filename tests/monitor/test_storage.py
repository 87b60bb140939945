import random
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sayso import SaysoError
from sayso.monitor.storage.conversations import ConversationStore
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.outbox import WebhookOutbox
from sayso.monitor.storage.records import Edit, Head
from sayso.monitor.storage.tables import metadata

from .servers import free_port


def test_the_migrations_make_the_tables_that_the_code_uses(database_url):
    with closing(Database(database_url)) as database, database.transaction() as connection:
        ours = {"include_name": lambda name, *_: name not in ("sayso_version", "sqlite_sequence")}
        context = MigrationContext.configure(connection, opts=ours)
        assert compare_metadata(context, metadata) == []


def test_a_database_from_a_newer_version_is_left_alone(database_url):
    with closing(Database(database_url)) as database, database.transaction() as connection:
        connection.exec_driver_sql("UPDATE sayso_version SET version_num = '999'")
    with pytest.raises(SaysoError, match="newer Sayso"):
        Database(database_url)


@pytest.mark.parametrize(
    "url", ["sayso.db", "sqlite://", "sqlite:///:memory:", "mysql://u:hunter2@127.0.0.1/x"]
)
def test_other_addresses_are_explained(url):
    with pytest.raises(SaysoError, match="sqlite:///path") as raised:
        Database(url)
    assert "hunter2" not in str(raised.value)


def test_a_server_that_is_away_is_named_without_its_password():
    with pytest.raises(SaysoError, match="cannot be used") as raised:
        Database(f"postgresql://u:hunter2@127.0.0.1:{free_port()}/x")
    assert "hunter2" not in str(raised.value)


def test_sqlite_files_are_private_and_keep_no_deleted_word(tmp_path):
    chance = random.Random(0)
    with closing(Database(f"sqlite:///{tmp_path}/a.db")) as database:
        store, heads = ConversationStore(database), {number: Head(f"c{number}") for number in range(60)}
        for number in chance.choices(list(heads), k=600):
            old = heads[number]
            heads[number] = replace(old, revision=old.revision + 1, turns=old.turns + 1)
            entry = {"speaker": "user", "text": f"secret-{number}. " * chance.choice([1, 5, 30, 600])}
            store.commit(old, heads[number], Edit(added=entry), None)
        for number in range(50):
            store.delete(f"c{number}")
        database.wipe()
        files = list(tmp_path.iterdir())
        content = b"".join(file.read_bytes() for file in files)
        assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
    assert [number for number in heads if b"secret-%d." % number in content] == list(range(50, 60))


def test_replicas_share_an_outbox_and_keep_each_conversation_in_order(monitor):
    monitor.add_turn("early", "user", "I have a dog.")
    boxes = [WebhookOutbox(monitor.database, "address") for _ in range(2)]
    for conversation, text in [("a", "I have a dog."), ("a", "I am vegan."), ("b", "I have a dog.")]:
        monitor.add_turn(conversation, "user", text)
    with ThreadPoolExecutor(2) as pool:
        claims = [*pool.map(lambda box: box.claim(60), boxes), *(box.claim(60) for box in boxes)]
    changes = sorted((claim.change for claim in claims if claim), key=lambda change: change["id"])
    assert [(change["conversation"], change["name"]) for change in changes] == [("a", "dog"), ("b", "dog")]
    boxes[0].remove(changes[0])
    assert boxes[1].claim(60).change["name"] == "vegan"
    boxes[0].postpone(changes[1], -1)
    assert boxes[1].claim(-1) == (changes[1], 2)
    monitor.delete("b")
    assert boxes[0].claim(60) is None
