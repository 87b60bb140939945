"""Sums of 8-bit products overflow on CPUs without VNNI, unless the graphs allow for it."""

import json
import platform
import shutil
import subprocess
import sys

import numpy as np
import pytest

from sayso.models.checkpoint import Checkpoint
from sayso.models.downloads import EMBEDDER
from sayso.models.graphs.builder import Builder

RUN = """
import json, sys
import numpy as np
from sayso.models.runtime import run

x = np.array(json.load(sys.stdin), np.float32)
print(json.dumps(run(sys.argv[1], {"x": x}, parallel=False)[0].tolist()))
"""
CAN_EMULATE = platform.machine() == "x86_64" and shutil.which("qemu-x86_64")
CPUS = [
    pytest.param([], id="this"),
    pytest.param(
        ["qemu-x86_64", "-cpu", "Haswell"],
        id="avx2",
        marks=pytest.mark.skipif(not CAN_EMULATE, reason="needs qemu-user on x86"),
    ),
]


@pytest.mark.parametrize("cpu", CPUS)
@pytest.mark.parametrize("projection", [Builder.by_tensor, Builder.by_block], ids=["tensor", "block"])
def test_a_projection_of_the_largest_numbers_matches_floats(tmp_path, cpu, projection):
    dice = np.random.default_rng(0)
    x, weight = dice.uniform(0.8, 1, (2, 16, 256)).astype(np.float32)
    graph = Builder(Checkpoint(EMBEDDER))
    output = projection(graph, graph.input("x", np.float32, ["n", 256]), (weight, np.zeros(16, np.float32)))
    graph.save(tmp_path / "graph.onnx", output)
    command = [*cpu, sys.executable, "-c", RUN, tmp_path / "graph.onnx"]
    done = subprocess.run(command, input=json.dumps(x.tolist()), text=True, check=True, capture_output=True)
    np.testing.assert_allclose(json.loads(done.stdout), x @ weight.T, rtol=0.01)
