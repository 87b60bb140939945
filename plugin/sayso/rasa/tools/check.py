"""Find what in a Rasa project would keep a watch from working, or let it break the bot."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import yaml

from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.rasa.config import Config, WatchConfig
from sayso.rasa.fields import suggestion
from sayso.rasa.tools.project import Project
from sayso.rasa.tracker.profile_slot import SLOT
from sayso.results import Result

_NAMES = ("sayso.rasa.Sayso", "sayso.rasa.component.Sayso")
_LABELS = (Label.ENTAILED.value, Label.CONTRADICTED.value)
_SET_BY_CODE = ("custom", "controlled")  # The second is Rasa Pro's name for the mapping.
_ENTRY = "  - name: sayso.rasa.Sayso\n    watches:\n      vegetarian: The user is vegetarian."


@dataclass(frozen=True)
class CheckReport(Result):
    problems: list[str]
    domain: str  # The YAML to add.


def check(project: Project) -> CheckReport:
    places = [place for place, entry in enumerate(project.pipeline) if entry.get("name") in _NAMES]
    if not places:
        return CheckReport([f"The pipeline has no Sayso. Add this to the end of it:\n{_ENTRY}"], "")
    if len(places) > 1:
        return CheckReport(["The pipeline has Sayso more than once. Put all the watches in one entry."], "")
    try:
        config = Config.read({k: v for k, v in project.pipeline[places[0]].items() if k != "name"})
    except SaysoError as error:
        return CheckReport([str(error)], "")

    problems = [*_pipeline_problems(project, config, places[0]), *config.wording_problems()]
    slots = {}
    for watch in () if config.shadow else config.watches:
        if faults := list(_slot_problems(project, watch)):
            slots[watch.name] = _declaration(project, watch)
        problems += [*faults, *_usage_problems(project, watch), *_story_trap(project, watch)]
    if SLOT in config.slots and not _can_hold_a_profile(project.slots.get(SLOT)):
        slots[SLOT] = {"type": "any", "mappings": [{"type": "custom"}]}
        problems.append(f"`profile` needs the slot `{SLOT}`, declared just as below.")
    intents = sorted({watch.intent for watch in config.watches if watch.intent} - set(project.intents))
    problems += [f"The intent `{intent}` is not in the domain. Add it, with a rule." for intent in intents]
    additions = {key: part for key, part in (("intents", intents), ("slots", slots)) if part}
    text = yaml.safe_dump(additions, sort_keys=False, default_flow_style=None) if additions else ""
    return CheckReport(problems, text)


def _pipeline_problems(project: Project, config: Config, place: int) -> Iterator[str]:
    if len(project.pipeline) == 1:
        yield (
            "Sayso is the whole pipeline, so Rasa leaves out its default one and no intent is classified. "
            "Remove the `#` from the default components in the config."
        )
    if config.feed_reading and any(
        "Tokenizer" in entry.get("name", "") for entry in project.pipeline[:place]
    ):
        yield "`feed_reading` has no effect after the tokenizer. Move Sayso to the top of the pipeline."
    for key, path in config.files.items():
        if not (project.folder / path).exists():
            yield f"`{key}` names {path}, which does not exist. Give a path from the bot's folder."


def _slot_problems(project: Project, watch: WatchConfig) -> Iterator[str]:
    """The problems that declaring the slot rightly would cure."""
    name, slot = watch.name, project.slots.get(watch.name)
    if slot is None:
        alike = "".join(f", or rename `{other}`" for other in get_close_matches(name, project.slots, 1, 0.85))
        yield f"The watch `{name}` has no slot in the domain. Declare it as below{alike}."
        return
    declaration = _declaration(project, watch)
    wanted, is_used = declaration["type"], declaration["influence_conversation"]
    if slot.type_name not in (wanted, "categorical") and (is_used or slot.type_name not in ("text", "any")):
        yield f"The slot `{name}` has the type {slot.type_name}, which hides its values. Make it {wanted}."
    elif slot.type_name == "categorical" and not set(declaration.get("values", ())) <= set(slot.values):
        yield f"The slot `{name}` lacks a label among its values. List {' and '.join(_LABELS)}."
    if slot.initial_value is not None:
        yield f"The slot `{name}` has an `initial_value`, which breaks rules. Remove it: unknown is null."
    if not watch.is_pattern and not _is_set_by_code(slot):
        yield f"The slot `{name}` has a mapping that lets a user type its verdict. Keep only `type: custom`."
    if is_used and not slot.influence_conversation:
        yield f"A rule uses the slot `{name}`, but cannot see it. Set `influence_conversation: true`."
    if slot.influence_conversation and not is_used and not all(step.is_rule for step in project.steps):
        yield (
            f"No rule uses the slot `{name}`, so a value in it stops the stories from matching. "
            "Set `influence_conversation: false` until one does."
        )


def _can_hold_a_profile(slot: Any) -> bool:
    return slot is not None and slot.type_name == "any" and _is_set_by_code(slot)


def _is_set_by_code(slot: Any) -> bool:
    return all(_type(mapping) in _SET_BY_CODE for mapping in slot.mappings)


def _usage_problems(project: Project, watch: WatchConfig) -> Iterator[str]:
    for action in watch.reset_after:
        if action not in project.actions:
            yield (
                f"`{watch.name}` resets after `{action}`, which is not in the domain. "
                f"{suggestion(action, project.actions)}"
            )
    uses = [*project.conditions, *((step.name, *use) for step in project.steps for use in step.slots)]
    for user, slot, value in dict.fromkeys((u, s, str(v)) for u, s, v in uses if v is not None):
        if slot == watch.name and not watch.is_pattern and value.lower() not in _LABELS:
            yield (
                f"{user!r} waits for `{slot}` to be {value!r}, which it never is. "
                f"Write {', '.join(_LABELS)} or null."
            )


def _story_trap(project: Project, watch: WatchConfig) -> Iterator[str]:
    stories = [step for step in project.steps if not step.is_rule]
    using = {step.name for step in stories if any(slot == watch.name for slot, _ in step.slots)}
    others = {step.name for step in stories} - using
    if using and others:
        yield (
            f"The story {min(using)!r} uses the slot `{watch.name}`, so a value in it stops the stories "
            f"that do not, such as {min(others)!r}, from matching. Branch in a rule instead."
        )


def _type(mapping: Any) -> str:
    """In Rasa Pro a slot's mapping is an object, and its type an enum."""
    return str(mapping["type"] if isinstance(mapping, dict) else mapping.type)


def _is_used(project: Project, watch: WatchConfig) -> bool:
    return any(slot == watch.name for step in project.steps for slot, _ in step.slots)


def _declaration(project: Project, watch: WatchConfig) -> dict[str, Any]:
    kind = {"type": "text"} if watch.is_pattern else {"type": "categorical", "values": list(_LABELS)}
    return {**kind, "influence_conversation": _is_used(project, watch), "mappings": [{"type": "custom"}]}
