"""CPUs without VNNI have other kernels, in which sums of 8-bit products can overflow."""

import json
import platform
import shutil
import subprocess
import sys

import numpy as np
import pytest

from sayso.models.checkpoint import Checkpoint
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import encode_pair
from sayso.models.downloads import EMBEDDER, SMALL
from sayso.models.graphs.builder import Builder
from sayso.models.graphs.rounding import without_overflow

RUN = """
import json, sys
import numpy as np
from sayso.models.runtime import run

x = np.array(json.load(sys.stdin), np.float32)
print(json.dumps(run(sys.argv[1], {"x": x}, parallel=False)[0].tolist()))
"""
CAN_EMULATE = platform.machine() == "x86_64" and shutil.which("qemu-x86_64")
AVX2 = ["qemu-x86_64", "-cpu", "Haswell"]
emulated = pytest.mark.skipif(not CAN_EMULATE, reason="needs qemu-user on x86")
CPUS = [pytest.param([], id="this"), pytest.param(AVX2, id="avx2", marks=emulated)]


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


def test_no_two_neighbouring_levels_can_overflow():
    dice = np.random.default_rng(0)
    weight = (dice.standard_t(3, (500, 64)) + dice.normal(0, 5, (500, 1))).astype(np.float32)
    levels, scales = without_overflow(weight)
    assert np.abs(levels.astype(int).reshape(500, -1, 2).sum(-1)).max() * 255 < 2**15
    assert (np.abs(levels * scales[:, None] - weight) <= 0.501 * scales[:, None]).all()


@emulated
def test_the_reader_gives_the_same_bits_without_vnni():
    tokens = encode_pair("User: we rent a flat in Leeds, sadly, and not a house", "The user lives in", ".")
    program = f"""
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import SMALL
print([part.tolist() for part in CrossEncoder(SMALL).read({tokens})])
"""
    here = [part.tolist() for part in CrossEncoder(SMALL).read(tokens)]
    assert json.loads(subprocess.check_output([*AVX2, sys.executable, "-c", program])) == here
