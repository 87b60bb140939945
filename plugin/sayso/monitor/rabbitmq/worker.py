"""Consume Rasa's events from RabbitMQ.

An event is acknowledged only once it is stored, and storing it twice does nothing. The broker keeps each
conversation in one queue, and each queue with one worker. So a worker may die at any moment.
"""

import json
import re
import time
from collections.abc import Callable
from multiprocessing.pool import ThreadPool
from typing import Any, NoReturn

import pika
from pika.adapters.blocking_connection import BlockingChannel

from sayso.errors import SaysoError
from sayso.monitor.conversation.events import sender_of
from sayso.monitor.errors import TryLater, logger
from sayso.monitor.monitor import Monitor
from sayso.monitor.rabbitmq import queues

Subscribe = Callable[[BlockingChannel], None]

_PREFETCH = 8
_RETRY_SECONDS = 2
_HEARTBEAT_SECONDS = 0.25  # How often the connection gets its chance to send one.
_REFUSALS = (pika.exceptions.ProbableAuthenticationError, pika.exceptions.ProbableAccessDeniedError)


def partitions_of(share: str, count: int) -> list[str]:
    match = re.fullmatch(r"(\d+)/(\d+)", share)
    if not match or not 1 <= int(match[1]) <= int(match[2]) <= count:
        raise SaysoError(
            f"--share {share!r} is not a share of {count} queues. Give 2/3 for the second of three. "
            f"For more than {count} workers, raise --queues."
        )
    return [queues.partition(number) for number in range(int(match[1]) - 1, count, int(match[2]))]


def reading(monitor: Monitor, partitions: list[str], count: int) -> Subscribe:
    """Consume these partitions, out of `count`."""
    thread = ThreadPool(1)  # A replay or a database can take longer than the broker waits for a heartbeat.

    def store(event: object, connection: pika.BlockingConnection) -> bool:
        """It keeps the event through an outage. Handing it back would count as a failed delivery."""
        while True:
            outcome = thread.apply_async(monitor.take_event, [event])
            while not outcome.ready():
                outcome.wait(_HEARTBEAT_SECONDS)
                connection.process_data_events()  # Inside a callback, it delivers no other event.
            try:
                return outcome.get()
            except TryLater as error:
                logger.warning("%s Trying again.", error)
                connection.sleep(_RETRY_SECONDS)

    def take(channel: BlockingChannel, delivery: Any, _properties: object, body: bytes) -> None:
        if store(_decode(body), channel.connection):
            channel.basic_ack(delivery.delivery_tag)
        else:
            channel.basic_reject(delivery.delivery_tag, requeue=False)

    def subscribe(channel: BlockingChannel) -> None:
        _grow_to(count, channel)
        taken = sum(
            channel.queue_declare(name, passive=True).method.consumer_count > 0 for name in partitions
        )
        for name in partitions:
            channel.basic_consume(name, take)
        logger.info("Consuming %d of %d partitions.", len(partitions), count)
        if taken:
            logger.info("Standing by for %d that have a worker. To divide the work, use --share.", taken)

    return subscribe


def _grow_to(count: int, channel: BlockingChannel) -> None:
    """Publishers need not know the count: the exchange divides events among whatever is bound to it."""
    if queues.exists(channel.connection, queues.partition(count)):
        raise SaysoError(
            f"RabbitMQ has more than {count} queues of events, and the rest would go unread. "
            "Give every worker the same --queues."
        )
    queues.add_partitions(channel, [queues.partition(n) for n in range(len(queues.PARTITIONS), count)])


def relaying(queue: str) -> Subscribe:
    """Rasa's own RabbitMQ broker gives its messages no key, so they have to be published again with one."""

    def take(channel: BlockingChannel, delivery: Any, _properties: object, body: bytes) -> None:
        queues.publish(channel, sender_of(_decode(body)), body)
        channel.basic_ack(delivery.delivery_tag)

    def subscribe(channel: BlockingChannel) -> None:
        # A second relay would reorder the events. A quorum queue has no exclusive consumer to keep it out.
        channel.queue_declare(f"sayso.relay-lock.{queue}", exclusive=True)
        queues.add_queue(channel, queue, {})  # As Rasa does, which would refuse any other arguments.
        channel.basic_consume(queue, take)
        logger.info("Relaying %s.", queue)

    return subscribe


def consume(broker: pika.URLParameters, subscribe: Subscribe) -> NoReturn:
    """Whatever fails, the connection closes, and the broker takes back what was not acknowledged."""
    has_connected = False
    while True:
        connection = None
        try:
            connection = queues.connect(broker)
            has_connected = True
            channel = queues.declare(connection)
            channel.basic_qos(prefetch_count=_PREFETCH)
            subscribe(channel)
            # If a queue is deleted, start again and declare it.
            channel.add_on_cancel_callback(lambda _, channel=channel: channel.stop_consuming())
            channel.start_consuming()
        except queues.CONNECTION_ERRORS as error:
            if isinstance(error, _REFUSALS) and not has_connected:
                raise SaysoError(
                    f"RabbitMQ at {broker.host} refused the login. Check the user, password and virtual host."
                ) from None
            reason = getattr(error, "reply_text", type(error).__name__)
            logger.warning(
                "RabbitMQ at %s:%d cannot be used (%s). Trying again.", broker.host, broker.port, reason
            )
        finally:
            queues.close(connection)
        time.sleep(_RETRY_SECONDS)


def _decode(body: bytes) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None
