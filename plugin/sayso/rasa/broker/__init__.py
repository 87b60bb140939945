"""The `event_broker` that streams a bot's events to the monitor, or to its workers through RabbitMQ."""

from sayso.rasa.broker.sender import MonitorBroker

__all__ = ["MonitorBroker"]
