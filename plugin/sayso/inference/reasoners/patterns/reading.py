"""Read a YAML file of patterns. The file is walked as nodes, so that every error can name its line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import cast

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from sayso.errors import SaysoError
from sayso.inference.reasoners.patterns.expression import stem
from sayso.inference.reasoners.patterns.pattern import PARTICIPANT, Pattern, Template
from sayso.language.clauses import VARIABLE, parse_patterns

VERSION = 1
# What a file may leave out, written as a file would have it.
_UNSAID = f"{{version: {VERSION}, probability: 0.95, both_ways: false, where: {{}}, context: {{words: ''}}}}"
_DEFAULTS: dict[str, Node] = {
    key.value: value for key, value in cast(MappingNode, yaml.compose(_UNSAID, yaml.SafeLoader)).value
}
_LONGEST_TEMPLATE = 200
_KEYS = ("if", "then", "probability", "both_ways", "where", "context")
_EXAMPLE = "Write, for example: - X buys Y => X owns Y"
_ARROW = re.compile(r"\s*(<?=+>|⇔|⇒)\s*")
_LETTER = re.compile(r"(?<![\w?-])[XYZ](?![\w-])")
_SPEAKER = re.compile(r"\b[Tt]he (user|customer|caller|client|bot|assistant|agent)\b")
# Templates that would parse, and then never match what was meant.
_COMMON_MISTAKES = {
    r"\(0?\.\d+\)$": "ends in a probability. Use the keys 'if', 'then' and 'probability'.",
    r"^(\?\w+) .*, \1 ": "is two templates. Put them in [brackets], after 'if' or 'then'.",
    r"^[xyz] (?!rays|axis)[a-z]+s\b": "has a variable in lower case. Write X, Y, Z or ?name.",
}
_FIX_BY_FIRST_CHARACTER = {
    "\t": "Indent with spaces, not tabs.",
    "`": "Take out the backticks of a Markdown code block.",
}
_USUAL_FIX = (
    "Check the indentation, and put quotes round a template that has a colon, or that starts with a "
    "?variable inside [brackets]."
)


class _Mistake(Exception):
    def __init__(self, node: Node, message: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


@dataclass(frozen=True)
class _UnparsedPattern:
    """A pattern whose templates are not parsed yet: one batch is much quicker than many calls."""

    node: Node
    entailing: str
    entailed: str
    options: dict[str, Node]
    both_ways: bool


def text_in(path: Path, what: str) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SaysoError(
            f"The {what} {str(path)!r} cannot be read: {error.strerror}. Name a text file."
        ) from error
    except UnicodeDecodeError as error:
        raise SaysoError(f"The {what} {str(path)!r} is not UTF-8 text. Save it as UTF-8.") from error


def read_patterns(text: str, source: str, *, own: bool) -> list[Pattern]:
    text = text.replace("\xa0", " ")  # As pasted from a document or a web page.
    try:
        document = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        drafts = [draft for entry in _entries(document) for draft in _drafts(entry)]
        texts = list(dict.fromkeys(side for draft in drafts for side in (draft.entailing, draft.entailed)))
        templates = dict(zip(texts, map(Template.of, parse_patterns(texts)), strict=True))
        return [replace(_pattern(draft, templates), own=own) for draft in drafts]
    except _Mistake as mistake:
        raise SaysoError(f"{source}, {mistake}") from None
    except yaml.YAMLError as error:
        raise SaysoError(_not_yaml(error, text, source)) from None


def _not_yaml(error: yaml.YAMLError, text: str, source: str) -> str:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return f"{source}: this is not valid YAML: it has a control character. Save it as UTF-8 text."
    line = "".join(text.split("\n")[mark.line : mark.line + 1])
    remedy = _FIX_BY_FIRST_CHARACTER.get(line.lstrip(" ")[:1], _USUAL_FIX)
    return (
        f"{source}, line {mark.line + 1}: this is not valid YAML: {getattr(error, 'problem', '')}. {remedy}"
    )


def _entries(document: Node | None) -> list[Node]:
    if isinstance(document, MappingNode):
        fields = _DEFAULTS | _fields(document, ("version", "patterns"))
        if (found := _text(fields["version"])) != str(VERSION):
            raise _Mistake(
                fields["version"], f"version {found!r} is unknown. This Sayso reads version {VERSION}."
            )
        document = fields.get("patterns")
    if document is None or document.value == "":
        return []
    if not isinstance(document, SequenceNode):
        raise _Mistake(document, f"the patterns must be a list. {_EXAMPLE}")
    return list(document.value)


def _drafts(entry: Node) -> Iterator[_UnparsedPattern]:
    options = _DEFAULTS
    if isinstance(entry, ScalarNode):
        parts = _ARROW.split(entry.value)
        if len(parts) != 3:
            raise _Mistake(entry, f"{entry.value!r} needs exactly one '=>' or '<=>'. {_EXAMPLE}")
        lefts, rights, both_ways = [parts[0]], [parts[2]], parts[1][0] in "<⇔"
    else:
        options = _DEFAULTS | _fields(entry, _KEYS)
        if missing := [key for key in ("if", "then") if key not in options]:
            raise _Mistake(entry, f"this pattern has no {missing[0]!r}. Give it both 'if' and 'then'.")
        lefts, rights = _texts(options["if"]), _texts(options["then"])
        both_ways = _flag(options["both_ways"])
    for left in lefts:
        for right in rights:
            sides = _template_text(left, entry), _template_text(right, entry)
            yield _UnparsedPattern(entry, sides[0], sides[1], options, both_ways)
            if both_ways:
                yield _UnparsedPattern(entry, sides[1], sides[0], options, both_ways)


def _template_text(text: str, node: Node) -> str:
    """With X, Y, Z and "the user" as variables."""
    text = " ".join(text.replace("’", "'").split()).strip("“” ").removesuffix(".")
    if not 0 < len(text) <= _LONGEST_TEMPLATE:
        raise _Mistake(node, f"a template must have 1 to {_LONGEST_TEMPLATE} characters, not {len(text)}.")
    template = _SPEAKER.sub(r"?the_\1", _LETTER.sub(lambda letter: f"?{letter[0].lower()}", text))
    for slip, remedy in _COMMON_MISTAKES.items():
        if re.search(slip, template):
            raise _Mistake(node, f"{text!r} {remedy}")
    return template


def _pattern(draft: _UnparsedPattern, templates: dict[str, Template | None]) -> Pattern:
    entailing, entailed = (
        _whole(text, templates[text], draft.node) for text in (draft.entailing, draft.entailed)
    )
    if not entailing.words:
        raise _Mistake(draft.node, f"{entailing.text!r} would match anything. Give it a word of its own.")
    if unbound := sorted(entailed.variables - entailing.variables):
        raise _Mistake(
            draft.node,
            f"{entailed.text!r} uses {unbound[0]}, which {entailing.text!r} lacks. Use it on both sides.",
        )
    types: dict[str, tuple[str, ...]] = {
        name: (PARTICIPANT,) for name in entailing.variables if name.startswith("?the_")
    }
    types |= _types(draft.options["where"], entailing.variables)
    prior = _probability(draft.options["probability"])
    context, contextual = _context(draft.options["context"])
    return Pattern(entailing, entailed, prior, context, contextual, types, draft.both_ways)


def _whole(text: str, template: Template | None, node: Node) -> Template:
    if template is None or template.variables != {match[0] for match in VARIABLE.finditer(text)}:
        raise _Mistake(
            node, f"{text!r} does not read as one clause or one phrase. Reword it, or split it in two."
        )
    return template


def _types(node: Node, variables: set[str]) -> dict[str, tuple[str, ...]]:
    names = {
        name: variable for variable in variables for name in (variable[1:], variable[1:].upper(), variable)
    }
    fields = _fields(node, tuple(sorted(names, key=lambda name: (name[0] == "?", name.isupper(), name))))
    return {names[name]: _nouns(words) for name, words in fields.items()}


def _nouns(node: Node) -> tuple[str, ...]:
    """Values are matched by their lemmas, so "flights" must stand for "flight" too."""
    return tuple(dict.fromkeys(form for word in _words(node) for form in (word, stem(word))))


def _context(node: Node) -> tuple[frozenset[str], float]:
    fields = _fields(node, ("words", "probability"))
    if "words" not in fields:
        raise _Mistake(node, "'context' needs 'words', and the 'probability' that holds near them.")
    words = _words(fields["words"])
    for word in words:
        if not re.fullmatch(r"\w+", word):
            raise _Mistake(fields["words"], f"{word!r} is not one word. Give the most telling word of it.")
    return frozenset(words), _probability(fields.get("probability", _DEFAULTS["probability"]))


def _probability(node: Node) -> float:
    text = _text(node)
    if not re.fullmatch(r"0?\.[0-9]+|0|1(\.0*)?", text):
        raise _Mistake(node, f"the probability {text!r} must be a number from 0 to 1, such as 0.9.")
    return float(text)


def _flag(node: Node) -> bool:
    text = _text(node).lower()
    if text not in ("true", "false", "yes", "no"):
        raise _Mistake(node, f"'both_ways' must be true or false, not {text!r}.")
    return text in ("true", "yes")


def _fields(node: Node, keys: tuple[str, ...]) -> dict[str, Node]:
    if not isinstance(node, MappingNode):
        raise _Mistake(node, f"expected keys with values here. The keys are: {', '.join(keys)}.")
    fields: dict[str, Node] = {}
    for key, value in node.value:
        name = _text(key)
        if name in fields:
            raise _Mistake(key, f"{name!r} is given twice. Start each pattern with a dash.")
        if name not in keys:
            hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, keys, 1))
            raise _Mistake(key, f"the key {name!r} is unknown.{hint} The keys are: {', '.join(keys)}.")
        fields[name] = value
    return fields


def _words(node: Node) -> list[str]:
    """In lower case. A list may lack its brackets."""
    return [word.strip().lower() for text in _texts(node) for word in text.split(",") if word.strip()]


def _texts(node: Node) -> list[str]:
    return (
        [_text(item) for item in node.value]
        if isinstance(node, SequenceNode) and node.value
        else [_text(node)]
    )


def _text(node: Node) -> str:
    if not isinstance(node, ScalarNode):
        raise _Mistake(node, "expected text here. Put quotes round a template that starts with a ?variable.")
    return str(node.value)
