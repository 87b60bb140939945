"""The layout in RabbitMQ, which publishers and workers both declare, so that either may start first."""

import logging
from contextlib import suppress
from urllib.parse import urlsplit

import pika
from pika.adapters.blocking_connection import BlockingChannel

from sayso.errors import SaysoError

EXCHANGE = "sayso.events"
SET_ASIDE = "sayso.set-aside"
CONNECTION_ERRORS = (pika.exceptions.AMQPError, OSError)

_SET_ASIDE_MILLISECONDS = 7 * 86_400_000
_BLOCKED_SECONDS = 60
# By default RabbitMQ 4 gives up on a message after 20 deliveries, and each restart of a worker is one.
# A huge limit stands for none, and RabbitMQ 3 takes it too.
_QUORUM = {"x-queue-type": "quorum", "x-delivery-limit": 2**31 - 1}
_PERSISTENT_JSON = pika.BasicProperties(content_type="application/json", delivery_mode=2)


def partition(number: int) -> str:
    """The names sort by number, since a restarted broker rebuilds its hash ring in the order of the names."""
    return f"{EXCHANGE}.{number:02}" if number < 100 else f"{EXCHANGE}.x{number}"


# Workers may add more. Sixty divides evenly among 1 to 6, 10, 12, 15, 20 or 30 of them.
PARTITIONS = [partition(number) for number in range(60)]


def parse_url(url: str) -> pika.URLParameters:
    try:
        if urlsplit(url).scheme in ("amqp", "amqps") and urlsplit(url).hostname:
            parameters = pika.URLParameters(url)
            parameters.blocked_connection_timeout = _BLOCKED_SECONDS
            return parameters
    except (ValueError, TypeError):
        pass
    raise SaysoError("The broker's address is not an AMQP URL. Give amqp://user:password@host:5672/vhost.")


def connect(parameters: pika.URLParameters) -> pika.BlockingConnection:
    # Callers report an outage in a line. At debug level, pika would also log what users said.
    logging.getLogger("pika").setLevel(logging.CRITICAL)
    return pika.BlockingConnection(parameters)


def declare(connection: pika.BlockingConnection) -> BlockingChannel:
    """A channel on which a publication returns only once the broker has it on disk."""
    channel = connection.channel()
    channel.confirm_delivery()
    try:
        channel.exchange_declare(EXCHANGE, "x-consistent-hash", durable=True)
    except (pika.exceptions.ConnectionClosedByBroker, pika.exceptions.ChannelClosedByBroker) as error:
        if "exchange type" not in error.reply_text:
            raise
        raise SaysoError(
            "RabbitMQ has no consistent-hash exchange. On its machine, run: "
            "rabbitmq-plugins enable rabbitmq_consistent_hash_exchange"
        ) from None
    add_queue(channel, SET_ASIDE, _QUORUM | {"x-message-ttl": _SET_ASIDE_MILLISECONDS})
    add_partitions(channel, PARTITIONS)
    return channel


def add_partitions(channel: BlockingChannel, partitions: list[str]) -> None:
    arguments = _QUORUM | {
        "x-single-active-consumer": True,
        "x-dead-letter-exchange": "",
        "x-dead-letter-routing-key": SET_ASIDE,
    }
    for queue in partitions:
        add_queue(channel, queue, arguments)
        channel.queue_bind(queue, EXCHANGE, routing_key="1")  # Its weight in the ring.


def add_queue(channel: BlockingChannel, queue: str, arguments: dict[str, object]) -> None:
    """One that is there stays as it is, since RabbitMQ changes neither its type nor its arguments."""
    if not exists(channel.connection, queue):
        channel.queue_declare(queue, durable=True, arguments=arguments)


def exists(connection: pika.BlockingConnection, queue: str) -> bool:
    """The broker says no by closing the channel, so the question gets a channel of its own."""
    try:
        with connection.channel() as channel:
            channel.queue_declare(queue, passive=True)
    except pika.exceptions.ChannelClosedByBroker as error:
        if error.reply_code != pika.spec.NOT_FOUND:
            raise
        with suppress(pika.exceptions.ChannelClosedByBroker):
            connection.process_data_events()  # Pika raises it once more, which would stop a consumer.
        return False
    return True


def publish(channel: BlockingChannel, sender: str, body: bytes) -> None:
    key = sender.encode(errors="replace")[-255:].decode(errors="ignore")  # The longest that AMQP allows.
    channel.basic_publish(EXCHANGE, key, body, _PERSISTENT_JSON, mandatory=True)


def close(connection: pika.BlockingConnection | None) -> None:
    if connection:
        with suppress(*CONNECTION_ERRORS):  # It was lost or closed already, which is just as well.
            connection.close()
