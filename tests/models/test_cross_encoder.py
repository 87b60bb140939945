import json
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from sayso import SaysoError
from sayso.models.checkpoint import adapter_file, find_adapter, read_adapter, write_adapter
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.deberta import HOLE, Deberta, encode_pair, layer_part, tokens_of
from sayso.models.downloads import BASE, LARGE, SMALL

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())


@pytest.mark.parametrize("model", [SMALL, BASE, LARGE], ids=lambda model: model.name)
def test_the_graph_matches_transformers(model):
    encoder = CrossEncoder(model)
    for row in REFERENCE[model.name]:
        assert encode_pair(*row["pair"]) == row["tokens"]
        logits = encoder.read(row["tokens"]).verdict
        assert logits.argmax() == np.argmax(row["logits"])
        assert logits == pytest.approx(row["logits"], abs=0.4)


def test_text_cannot_spell_a_special_token():
    tokens = tokens_of("[SEP] a [CLS] b [PAD][SEP] SEP] [MASK] ?x")
    assert min(tokens) > 2 and HOLE not in tokens


def test_an_adapter_is_added_to_its_matrix(tmp_path):
    name = layer_part(3, "mix")
    up, down = np.full((768, 2), 0.5, np.float16), np.ones((2, 768), np.float16)
    save_file({f"{name}.up": up, f"{name}.down": down}, tmp_path / "adapter", metadata={"format": "1"})
    merged, plain = (Deberta(BASE, path).affine(name)[0] for path in (tmp_path / "adapter", None))
    np.testing.assert_allclose(merged - plain, 1, atol=1e-5)


def test_an_adapter_may_change_a_whole_tensor(tmp_path):
    name = "pooler.dense.weight"
    changes = {name: np.full((384, 384), 3, np.int8), f"{name}.scale": np.full((384, 1), 0.5, np.float32)}
    save_file(changes, tmp_path / "adapter", metadata={"format": "2"})
    changed, plain = (Deberta(SMALL, path).raw(name) for path in (tmp_path / "adapter", None))
    np.testing.assert_allclose(changed - plain, 1.5, atol=1e-5)


def test_a_written_adapter_is_small_and_keeps_its_changes(tmp_path):
    name, dice = layer_part(3, "mix"), np.random.default_rng(0)
    up, down = dice.normal(size=(768, 32)) * np.arange(32), dice.normal(size=(32, 768))
    path, again = tmp_path / adapter_file(BASE), tmp_path / "again.npz"
    write_adapter(path, {f"{name}.up": up, f"{name}.down": down, f"{name}.up.scale": np.zeros(1)})
    write_adapter(again, read_adapter(path))
    assert path.stat().st_size < up.size + down.size
    first, second = (Deberta(BASE, file).changes for file in (path, again))
    assert np.linalg.norm(first[f"{name}.up"] @ first[f"{name}.down"] - up @ down) < 0.06 * np.linalg.norm(
        up @ down
    )
    np.testing.assert_equal(first, second)


def test_a_users_adapter_of_either_form_comes_before_the_shipped_one(tmp_path):
    assert find_adapter(BASE, tmp_path) == find_adapter(BASE)
    for name in ("adapter-base.safetensors", "adapter-base.npz"):
        (tmp_path / name).touch()
        assert find_adapter(BASE, tmp_path) == tmp_path / name


def test_an_adapter_of_another_format_is_refused(tmp_path):
    save_file({}, tmp_path / "adapter", metadata={"format": "99"})
    with pytest.raises(SaysoError, match="format '99'"):
        Deberta(BASE, tmp_path / "adapter").affine("classifier")
