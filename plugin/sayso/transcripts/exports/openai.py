"""ChatGPT's conversations.json, and the items of OpenAI's Responses."""

import re

from sayso.plain_data import at, given
from sayso.transcripts.exports.parts import BOT, Exported, JsonObject, Note, spoken
from sayso.transcripts.transcript import Message, Source

_TOOLS = (
    r"function|custom_tool|\w+_search|computer|code_interpreter|image_generation|(local_)?shell|apply_patch"
)
UNSPOKEN_ITEMS = rf"({_TOOLS})_call(_output)?|mcp_\w+|reasoning|item_reference|compaction"
_UNSPOKEN = Note("left out as a prompt, a model's reasoning, or a tool's call or result.")
_SPEAKERS = {"user": "user", "assistant": BOT}
_CITATION = re.compile("\ue200[^\ue200\ue201]*\ue201|【[^【】]*†[^【】]*】")


def chatgpt(conversation: JsonObject, _: Source) -> Exported:
    """Each edit and retry starts a branch of the tree. The conversation is the one that was on screen."""
    nodes = dict(conversation["mapping"])
    key = conversation.get("current_node") or _newest_leaf(nodes)
    branch = []
    while node := nodes.pop(key, None):
        branch.append(node.get("message"))
        key = node.get("parent")
    if nodes and not branch:
        raise LookupError(key)
    turns = [_turn(message) for message in reversed(branch) if message]
    return Exported(given(conversation, "conversation_id", "id"), turns)


def unspoken_item(item: JsonObject, _: Source) -> Note:
    return _UNSPOKEN


def response(logged: JsonObject, _: Source) -> JsonObject:
    """A logged response as a conversation: its input, if that was logged too, and then its output."""
    asked = given(logged, "input", default=[])
    asked = [{"role": "user", "content": asked}] if isinstance(asked, str) else asked
    return {"id": logged.get("id"), "turns": [*asked, *logged["output"]]}


def _newest_leaf(nodes: JsonObject) -> str | None:
    leaves = [key for key, node in reversed(nodes.items()) if not node.get("children")]
    return max(leaves, key=lambda key: given(nodes[key], "message.create_time", default=0), default=None)


def _turn(message: JsonObject) -> Message | Note:
    speaker = _SPEAKERS.get(at(message, "author.role"))
    is_shown = (
        at(message, "content.content_type") in ("text", "multimodal_text")
        and message.get("recipient") in (None, "all")
        and not at(message, "metadata.is_visually_hidden_from_conversation")
    )
    if not speaker or not is_shown:
        return _UNSPOKEN
    parts = (part if isinstance(part, str) else at(part, "text") for part in message["content"]["parts"])
    text = _CITATION.sub("", "\n".join(filter(None, parts)))
    return spoken(speaker, text, message.get("create_time"))
