import numpy as np
import pytest

from sayso.inference.combiner import Combiner
from sayso.training.combiner import fit_default, fit_symbolic, rows_of
from sayso.training.sources import plain_cases


@pytest.fixture(scope="module")
def rows():
    return rows_of(plain_cases()[:120], None, "symbolic")


@pytest.mark.parametrize(("fit", "depth"), [(fit_default, 1), (fit_symbolic, 2)])
def test_a_stored_combiner_has_learned_its_cases(rows, fit, depth, tmp_path):
    fit(rows).write(tmp_path / "combiner.json")
    combiner = Combiner.read(tmp_path / "combiner.json")
    judged = [row for row in rows if row.features]
    shares = np.array([combiner.probabilities(row.features) for row in judged])
    assert len(combiner.layers) == depth
    assert np.allclose(shares.sum(axis=1), 1)
    assert np.mean(shares.argmax(axis=1) == [row.target for row in judged]) > 0.6
