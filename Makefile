# Every target does its own set-up, in .venv.
BIN := .venv/bin
export RASA_TELEMETRY_ENABLED := false

.PHONY: demo chat monitor test lint bench

demo: .venv/installed
	$(BIN)/python rasa_project/demo.py

chat: .venv/installed
	$(BIN)/python rasa_project/demo.py --chat

monitor: .venv/installed
	$(BIN)/sayso serve --demo

test: .venv/installed
	$(BIN)/sayso download --keep-pretrained
	$(BIN)/pytest

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# DATA is the folder of corpora that docs/training.md describes.
bench: .venv/installed
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable '.[bench]'
	$(BIN)/python tests/benchmarks/bench_library.py $(DATA)
	$(BIN)/python tests/benchmarks/bench_rasa.py $(DATA)
	$(BIN)/python tests/benchmarks/bench_monitor.py $(DATA)
	$(BIN)/python tests/benchmarks/bench_command_line.py $(DATA)

# uv installs Rasa's two hundred packages in seconds, where pip takes minutes.
export UV_NATIVE_TLS := true
.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable '.[rasa,monitor,dev]'
	touch $@

$(BIN)/python:
	@python=$$(for candidate in $(PYTHON) python3.10 $$(uv python find 3.10 2>/dev/null) python3; do \
		$$candidate -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null && echo $$candidate && break; \
	done); \
	if [ -z "$$python" ]; then \
		echo 'Rasa needs Python 3.10, and none was found. Get it with `uv python install 3.10` or' >&2; \
		echo '`pyenv install 3.10`, or name one: make demo PYTHON=/path/to/python3.10' >&2; \
		exit 1; \
	fi; \
	$$python -m venv .venv
