"""What `sayso serve` and `sayso worker` say when they cannot start, and the demo."""

import signal
import subprocess
import sys
from contextlib import closing
from itertools import islice

import pytest

from sayso import SaysoError
from sayso.monitor.background.retention import parse_period
from sayso.monitor.background.webhooks import Webhook
from sayso.monitor.rabbitmq import queues
from sayso.monitor.rabbitmq.worker import partitions_of
from sayso.monitor.server import check_exposure, listen
from sayso.monitor.storage.database import Database

from .servers import Serve, environment


def test_without_the_extra_serve_says_how_to_install_it(tmp_path):
    script = "import sys; sys.modules['sqlalchemy'] = None; from sayso.cli.main import main; main()"
    command = [sys.executable, "-c", script, "serve", "--port", "0"]
    result = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert (result.returncode, 'pip install ".[monitor]"' in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "192.0.2.1"])
def test_only_loopback_does_without_a_token(address):
    check_exposure(address, "sesame")
    with pytest.raises(SaysoError, match="SAYSO_TOKEN"):
        check_exposure(address, "")


def test_a_port_in_use_is_explained():
    with listen("127.0.0.1", 0, None) as first, pytest.raises(SaysoError, match="another --host or --port"):
        listen("127.0.0.1", first.getsockname()[1], None)


def test_periods():
    assert [parse_period(period) for period in ("90s", "1.5h", "30d")] == [90, 5_400, 2_592_000]
    for period in ("30", "0d", "-1d", "soon"):
        with pytest.raises(SaysoError, match="such as 30d"):
            parse_period(period)


def test_shares_cover_each_partition_once():
    for workers, count in [(1, 60), (2, 60), (7, 60), (60, 60), (150, 1000)]:
        shares = [name for n in range(workers) for name in partitions_of(f"{n + 1}/{workers}", count)]
        assert sorted(shares) == list(map(queues.partition, range(count)))
    for share in ("0/2", "3/2", "1/61", "half"):
        with pytest.raises(SaysoError, match="not a share"):
            partitions_of(share, 60)


def test_a_webhook_needs_a_web_address_and_a_secret(tmp_path, receiver):
    with closing(Database(f"sqlite:///{tmp_path}/a.db")) as database:
        with pytest.raises(SaysoError, match="not a web address"):
            Webhook(database, "hooks/sayso", "secret")
        with pytest.raises(SaysoError, match="SAYSO_WEBHOOK_SECRET"):
            Webhook(database, receiver.url, None)


def test_the_demo_plays_into_a_database_that_goes_when_it_stops(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with Serve(tmp_path, "--demo", env={"TMPDIR": str(scratch)}) as demo:
        with demo.events(params={"after": 0}) as changes:
            first = ((change["name"], change["verdict"]["label"]) for _, change in islice(changes, 20))
            assert ("cancellation", "entailed") in first
            assert list(scratch.glob("*/demo.db")) and demo.call("GET", "/users")
            demo.kill(signal.SIGTERM)
        assert "Traceback" not in demo.log
    assert list(tmp_path.rglob("*.db")) == []
