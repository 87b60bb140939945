import re
from pathlib import Path

import sayso

LAYERS = [
    "models", "english", "language", "discourse", "inference", "transcripts", "profiles",
    "conversation", "scanning", "evaluation", "training", "monitor", "rasa", "cli",
]  # fmt: skip


def test_imports_go_one_way():
    package = Path(sayso.__file__).parent
    backwards = [
        f"{file.relative_to(package)} imports {imported}"
        for depth, layer in enumerate(LAYERS)
        for file in (package / layer).rglob("*.py")
        for imported in re.findall(r"(?:from|import) sayso\.(\w+)", file.read_text())
        if imported in LAYERS[depth + 1 :]
    ]
    assert backwards == []
