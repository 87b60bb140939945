"""Where a trained weight comes from: the user's own folder first, then the package."""

from pathlib import Path

from sayso.errors import SaysoError

WEIGHTS = Path(__file__).parent / "weights"


def weight_file(name: str, models: Path | None = None) -> Path:
    if models is not None and (models / name).is_file():
        return models / name
    return WEIGHTS / name


def check_format(path: Path, found: object, known: object) -> None:
    if found != known:
        raise SaysoError(f"{path} has format {found!r}, not {known!r}. Upgrade Sayso, or train it again.")
