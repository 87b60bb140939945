import numpy as np
import pytest

from sayso.evaluation.cases import Case
from sayso.inference.combiner import Combiner, features_of
from sayso.inference.reasoners.interface import Judgement
from sayso.training.combiner import JudgedCase, fit_default, fit_symbolic, rows_of
from sayso.training.sources import plain_cases


def test_a_stored_symbolic_combiner_beats_the_commonest_label_on_unseen_cases(tmp_path):
    rows = rows_of(plain_cases()[:180], None, "symbolic")
    fit_symbolic(rows[:120]).write(tmp_path / "combiner.json")
    combiner = Combiner.read(tmp_path / "combiner.json")
    unseen = [row for row in rows[120:] if row.features]
    shares = np.array([combiner.probabilities(row.features) for row in unseen])
    targets = [row.target for row in unseen]
    assert np.allclose(shares.sum(axis=1), 1)
    assert np.sum(shares.argmax(axis=1) == targets) > np.bincount(targets).max()


def test_a_reader_that_is_too_sure_is_calibrated_to_how_often_it_is_right():
    features = features_of({"cross_encoder": Judgement(0.99, 0.005)})
    rows = [JudgedCase(Case("", "", (), "", label, ""), features) for label in ["entailed"] * 9 + ["unknown"]]
    combiner = fit_default(rows)
    assert combiner.reasoners == ["cross_encoder"]
    assert combiner.probabilities(features)[0] == pytest.approx(0.89, abs=0.02)  # Less its caution.
