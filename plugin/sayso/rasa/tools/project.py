"""The parts of a Rasa project that bear on Sayso, read by Rasa's own loaders."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sayso.errors import SaysoError
from sayso.rasa.fields import listed


@dataclass(frozen=True)
class StoryStep:
    """A rule, or a stretch of a story, with the slot values that it names."""

    name: str
    is_rule: bool
    slots: list[tuple[str, Any]]


@dataclass(frozen=True)
class Project:
    folder: Path
    pipeline: list[dict[str, Any]]
    slots: dict[str, Any]  # Rasa's `Slot` objects.
    intents: list[str]
    actions: list[str]
    conditions: list[tuple[str, str, Any]]  # A response, with a slot and the value that it needs.
    steps: list[StoryStep]

    @classmethod
    def read(cls, folder: Path, config: Path, domain: Path, data: Path) -> "Project":
        from rasa.shared.core.domain import Domain
        from rasa.shared.core.training_data.structures import RuleStep
        from rasa.shared.exceptions import RasaException
        from rasa.shared.importers.rasa import RasaFileImporter

        paths = {"config": folder / config, "domain": folder / domain, "data": folder / data}
        for option, path in paths.items():
            if not path.exists():
                raise SaysoError(f"{path} does not exist. Name the bot's folder, or give --{option}.")
        try:
            importer = RasaFileImporter(*map(str, paths.values()))
            pipeline = importer.get_config().get("pipeline") or []
            loaded = Domain.load(paths["domain"])
            stories = importer.get_stories()
        except RasaException as error:
            raise SaysoError(f"Rasa cannot read the project in {folder}: {error}") from error
        return cls(
            folder,
            pipeline,
            {slot.name: slot for slot in loaded.slots},
            loaded.intents,
            loaded.action_names_or_texts,
            [
                (name, condition["name"], condition["value"])
                for name, variations in loaded.responses.items()
                for variation in variations
                for condition in listed(variation.get("condition"))
                if isinstance(condition, Mapping)  # In Rasa Pro it may be an expression.
            ],
            [
                StoryStep(s.block_name, isinstance(s, RuleStep), list(_slots(s.events)))
                for s in stories.story_steps
            ],
        )


def _slots(events: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    for event in events:
        if isinstance(event, list):  # The branches of an `or`.
            yield from _slots(event)
        elif event.type_name == "slot":
            yield event.key, event.value
