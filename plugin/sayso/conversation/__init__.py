"""The public object, and the parts that it wires together."""

from sayso.conversation.conversation import Conversation

__all__ = ["Conversation"]
