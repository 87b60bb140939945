"""`sayso serve`."""

import tempfile
from contextlib import ExitStack
from typing import Annotated

import typer

from sayso.cli.options import Models, PatternsFile, ReasonerName, Room, Threads, WatchesFile
from sayso.monitor import needs_extra
from sayso.settings import configure


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    host: Annotated[str, typer.Option(help="Any address but loopback needs a token.")] = "127.0.0.1",
    db: Annotated[
        str | None,
        typer.Option(
            envvar="SAYSO_DB", show_default="sqlite:///sayso.db", help="A SQLite or PostgreSQL URL."
        ),
    ] = None,
    watches: WatchesFile = None,
    token: Annotated[str | None, typer.Option(envvar="SAYSO_TOKEN", help="What clients must send.")] = None,
    webhook: Annotated[
        list[str], typer.Option(envvar="SAYSO_WEBHOOKS", help="An address for changes. Repeatable.")
    ] = [],
    webhook_secret: Annotated[
        str | None, typer.Option(envvar="SAYSO_WEBHOOK_SECRET", help="What signs the webhooks.")
    ] = None,
    retention: Annotated[str | None, typer.Option(help="Delete turns after so long: 30d, 12h, 45m.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Play samples, into a temporary database.")] = False,
    reasoner: ReasonerName = "default",
    patterns: PatternsFile = None,
    models: Models = None,
    threads: Threads = None,
    room: Room = 2_000,
    backlog: Annotated[int, typer.Option(min=1, help="Requests that may wait. More get a 429.")] = 64,
) -> None:
    """Watch live conversations, through an HTTP API and a page.

    Example: sayso serve --watches watches.yml
    """
    with needs_extra("`sayso serve`"):
        from sayso.monitor.background.demo import WATCHES as SAMPLE_WATCHES
        from sayso.monitor.background.retention import parse_period
        from sayso.monitor.background.webhooks import Webhook
        from sayso.monitor.errors import log_to_stderr
        from sayso.monitor.monitor import Monitor
        from sayso.monitor.scheduler import Scheduler
        from sayso.monitor.server import Service, listen
        from sayso.monitor.storage.database import Database
    from sayso.scanning.watchfile import watches_if_named

    log_to_stderr()
    configure(threads=threads)
    specs = (SAMPLE_WATCHES if demo else {}) | watches_if_named(watches)
    period = None if retention is None else parse_period(retention)
    with ExitStack() as cleanup:
        listener = cleanup.enter_context(listen(host, port, token))
        if demo:  # Never the operator's database, whose webhooks would pass the samples on.
            db = f"sqlite:///{cleanup.enter_context(tempfile.TemporaryDirectory(prefix='sayso-'))}/demo.db"
        with needs_extra("This database"):
            database = Database(db or "sqlite:///sayso.db")
        cleanup.callback(database.close)
        webhooks = [Webhook(database, url, webhook_secret) for url in dict.fromkeys(webhook)]
        monitor = Monitor(database, room=room, reasoner=reasoner, patterns=patterns, models=models)
        monitor.start(specs)
        Service(monitor, Scheduler(backlog), token, webhooks, period, demo).run(
            listener, on_exit=cleanup.close
        )
