import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import rattler

from sayso import SaysoError
from sayso.models import downloads
from sayso.models.checkpoint import Checkpoint
from sayso.models.downloads import HubModel, pipeline_folder
from sayso.settings import settings

WEIGHTS = "model.safetensors"
CONTENT = b"weights" * 1_800_000  # The hub writes 10 MiB at a time.
FILES = {"config.json": b"{}", WEIGHTS: CONTENT}
CHECKSUMS = tuple((name, hashlib.sha256(body).hexdigest()) for name, body in FILES.items())
MODEL = HubModel("tiny", "someone/tiny", "0123456789" * 4, CHECKSUMS)
FETCH = f"from sayso.models.downloads import *; {MODEL!r}.folder()"


class Hub(BaseHTTPRequestHandler):
    """Each of the server's `faults` spoils one download of the weights."""

    def do_HEAD(self):
        name, start = self.path.split("/")[-1], int(self.headers.get("Range", "bytes=0-")[6:-1])
        body = FILES.get(name, b"Not the package")
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        self.send_header("ETag", name)
        self.send_header("X-Repo-Commit", MODEL.revision)
        self.end_headers()
        return body[start:]

    def do_GET(self):
        body = self.do_HEAD()
        if self.path == f"/someone/tiny/resolve/{MODEL.revision}/{WEIGHTS}":
            self.server.fetches.append(self.headers)
            body = self.server.faults.pop()(body) if self.server.faults else body
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def cut_short(body):
    return body[:-1000]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.fetches, server.faults, server.url = [], [], f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    import huggingface_hub.constants  # noqa: F401 (It would keep this endpoint for later tests.)

    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_TOKEN", "hf_example")
    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(settings, "cache_dir", tmp_path / "cache")
    monkeypatch.setattr(downloads, "_PAUSE_SECONDS", 0)
    yield server
    server.shutdown()


def copy_weights(checkpoint, folder):
    (folder / "graph").write_bytes((checkpoint.source / WEIGHTS).read_bytes())


def test_a_pinned_revision_is_fetched_once_with_the_users_token(hub):
    assert (MODEL.folder() / WEIGHTS).read_bytes() == CONTENT
    MODEL.folder()
    assert [(sent["Authorization"], sent["User-Agent"]) for sent in hub.fetches] == [
        ("Bearer hf_example", "sayso")
    ]


def test_a_broken_connection_is_resumed(hub):
    hub.faults = [cut_short]
    assert (MODEL.folder() / WEIGHTS).read_bytes() == CONTENT
    assert ["Range" in sent for sent in hub.fetches] == [False, True]


def test_a_later_call_resumes_what_failed(hub):
    hub.faults = [cut_short] * 4
    with pytest.raises(SaysoError, match=r"did not arrive.*sayso download"):
        MODEL.folder()
    assert (MODEL.folder() / WEIGHTS).read_bytes() == CONTENT
    assert "Range" in hub.fetches[-1]


def test_a_corrupt_file_is_refused_and_fetched_anew(hub):
    hub.faults = [bytes.upper]
    with pytest.raises(SaysoError, match="pinned checksum"):
        MODEL.folder()
    assert (MODEL.folder() / WEIGHTS).read_bytes() == CONTENT


def test_a_pipeline_is_checked_by_its_bytes_and_not_by_the_channels_word(hub, monkeypatch):
    async def query(*_, **__):
        checksum = bytes.fromhex(downloads._PIPELINE_CHECKSUM)
        return [[SimpleNamespace(url=f"{hub.url}/pipeline.conda", sha256=checksum)]]

    monkeypatch.setattr(rattler.Gateway, "query", query)
    with pytest.raises(SaysoError, match="pinned checksum"):
        pipeline_folder()


@pytest.mark.parametrize("fetch", [FETCH, "from sayso.models.downloads import *; pipeline_folder()"])
def test_offline_mode_fetches_nothing(hub, monkeypatch, fetch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    done = subprocess.run([sys.executable, "-c", fetch], capture_output=True, text=True)
    assert "HF_HUB_OFFLINE" in done.stderr.splitlines()[-1] and not hub.fetches


def test_processes_that_fetch_at_once_share_one_download(hub):
    processes = [subprocess.Popen([sys.executable, "-c", FETCH]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert len(hub.fetches) == 1
    assert (MODEL.folder() / WEIGHTS).read_bytes() == CONTENT


def test_another_account_can_read_what_was_fetched(hub):
    before = os.umask(0o022)
    try:
        folders = MODEL.folder(), MODEL.texts()
    finally:
        os.umask(before)
    assert {path.stat().st_mode & 0o777 for folder in folders for path in folder.iterdir()} == {0o644}


def test_weights_that_were_fetched_for_a_graph_do_not_stay(hub):
    assert (Checkpoint(MODEL).graphs(1, copy_weights) / "graph").read_bytes() == CONTENT
    assert Checkpoint(MODEL).config == {}
    Checkpoint(MODEL).graphs(1, copy_weights)
    assert len(hub.fetches) == 1 and not list(settings.cache_dir.rglob(WEIGHTS))


def test_a_failed_build_does_not_cost_a_second_download(hub):
    with pytest.raises(ZeroDivisionError):
        Checkpoint(MODEL).graphs(1, lambda *_: 1 / 0)
    Checkpoint(MODEL).graphs(1, copy_weights)
    assert len(hub.fetches) == 1


def test_weights_that_were_there_stay_and_make_new_graphs_offline(hub):
    """As training leaves them, or an older version that shares the cache."""
    kept = MODEL.folder()
    hub.shutdown()
    hub.server_close()
    graphs = [Checkpoint(MODEL).graphs(format, copy_weights) / "graph" for format in (1, 2)]
    assert [path.read_bytes() for path in (*graphs, kept / WEIGHTS)] == [CONTENT] * 3
    assert Checkpoint(MODEL).config == {}


def test_a_full_cache_needs_neither_the_network_nor_the_pretrained_weights(tmp_path):
    program = """
import sys
def refuse(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError(event)
    if event == "open" and "writer-" in str(args[0]) and not profiling:
        raise RuntimeError("Only a profile needs the writer.")
profiling = False
sys.addaudithook(refuse)
import sayso
chat = sayso.Conversation()
chat.load()
profiling = True
chat.add("user", "I live in Leeds.")
chat.profile("user")
assert not {"torch", "tensorflow", "rasa", "sklearn", "rattler", "huggingface_hub"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-m", "sayso", "download"], check=True)
    for entry in settings.cache_dir.iterdir():
        if not (entry / WEIGHTS).exists():
            (tmp_path / entry.name).symlink_to(entry)
    subprocess.run(
        [sys.executable, "-c", program], check=True, env={**os.environ, "SAYSO_CACHE_DIR": tmp_path}
    )
