"""`sayso worker`."""

from typing import Annotated

import typer

from sayso.cli.options import Models, PatternsFile, ReasonerName, Room, Threads, WatchesFile
from sayso.errors import SaysoError
from sayso.monitor import needs_extra
from sayso.settings import configure


def register(app: typer.Typer) -> None:
    app.command()(worker)


def worker(
    broker: Annotated[str, typer.Option(envvar="SAYSO_BROKER", help="RabbitMQ's amqp:// URL.")],
    db: Annotated[str | None, typer.Option(envvar="SAYSO_DB", help="PostgreSQL's URL.")] = None,
    share: Annotated[
        str, typer.Option(help="Its part of the conversations, such as 2/3. A twin stands by.")
    ] = "1/1",
    queues: Annotated[
        int,
        typer.Option(envvar="SAYSO_QUEUES", min=60, max=1000, help="For more than 60 workers. All agree."),
    ] = 60,
    watches: WatchesFile = None,
    relay: Annotated[
        str | None, typer.Option(help="Only pass on this queue of Rasa's own RabbitMQ broker to the workers.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics on loopback.")
    ] = None,
    reasoner: ReasonerName = "default",
    patterns: PatternsFile = None,
    models: Models = None,
    threads: Threads = 1,
    room: Room = 2_000,
) -> None:
    """Read Rasa's events from RabbitMQ into the database that `sayso serve` shows.

    Example: sayso worker --broker amqp://user:password@rabbit --db postgresql://db/sayso --share 1/2
    """
    with needs_extra("`sayso worker`"):
        from sayso.monitor.errors import log_to_stderr
        from sayso.monitor.metrics import expose
        from sayso.monitor.monitor import Monitor
        from sayso.monitor.rabbitmq.queues import parse_url
        from sayso.monitor.rabbitmq.worker import consume, partitions_of, reading, relaying
        from sayso.monitor.storage.database import Database
    from sayso.scanning.watchfile import watches_if_named

    log_to_stderr()
    configure(threads=threads)
    parameters, partitions = parse_url(broker), partitions_of(share, queues)
    if relay:
        consume(parameters, relaying(relay))
    if not db:
        raise SaysoError("A worker has no database of its own. Give --db the URL that `sayso serve` uses.")
    specs = watches_if_named(watches)
    with needs_extra("This database"):
        monitor = Monitor(Database(db), room=room, reasoner=reasoner, patterns=patterns, models=models)
    if metrics_port:
        expose(metrics_port)
    monitor.start(specs)
    consume(parameters, reading(monitor, partitions, queues))
