import numpy as np
import pytest

from sayso.evaluation.cases import Case
from sayso.inference.combiner import Combiner, features_of
from sayso.inference.reasoners.interface import Judgement
from sayso.training.combiner import JudgedCase, fit_default, fit_symbolic, rows_of
from sayso.training.sources import plain_cases


def test_the_symbolic_combiner_has_learned_its_cases_once_stored(tmp_path):
    rows = rows_of(plain_cases()[:120], None, "symbolic")
    fit_symbolic(rows).write(tmp_path / "combiner.json")
    combiner = Combiner.read(tmp_path / "combiner.json")
    judged = [row for row in rows if row.features]
    shares = np.array([combiner.probabilities(row.features) for row in judged])
    assert len(combiner.layers) == 2
    assert np.allclose(shares.sum(axis=1), 1)
    assert np.mean(shares.argmax(axis=1) == [row.target for row in judged]) > 0.6


def test_a_reader_that_is_too_sure_is_calibrated_to_how_often_it_is_right():
    features = features_of({"cross_encoder": Judgement(0.99, 0.005)})
    rows = [JudgedCase(Case("", "", (), "", label, ""), features) for label in ["entailed"] * 9 + ["unknown"]]
    combiner = fit_default(rows)
    assert combiner.reasoners == ["cross_encoder"]
    assert combiner.probabilities(features)[0] == pytest.approx(0.89, abs=0.02)  # Less its caution.
