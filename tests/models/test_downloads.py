import hashlib
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sayso import SaysoError
from sayso.models.downloads import HubModel
from sayso.settings import settings

CONTENT = b"weights" * 50_000
MODEL = HubModel("tiny", "someone/tiny", "0123456789", (("model.bin", hashlib.sha256(CONTENT).hexdigest()),))


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write(self.server.body)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.requests, server.body = [], CONTENT
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(settings, "cache_dir", tmp_path)
    yield server
    server.shutdown()


def test_a_pinned_revision_is_fetched_once(hub):
    assert (MODEL.folder() / "model.bin").read_bytes() == CONTENT
    MODEL.folder()
    assert hub.requests == ["/someone/tiny/resolve/0123456789/model.bin"]


@pytest.mark.parametrize("body", [CONTENT[:1000], CONTENT[::-1]], ids=["cut short", "corrupt"])
def test_a_failed_fetch_leaves_no_broken_cache(hub, body):
    hub.body = body
    with pytest.raises(SaysoError, match="sayso download"):
        MODEL.folder()
    hub.body = CONTENT
    assert (MODEL.folder() / "model.bin").read_bytes() == CONTENT


def test_processes_that_fetch_at_once_share_one_download(hub):
    program = f"from sayso.models.downloads import HubModel; {MODEL!r}.folder()"
    processes = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert len(hub.requests) == 1
    assert (MODEL.folder() / "model.bin").read_bytes() == CONTENT


def test_a_full_cache_needs_no_network():
    program = """
import sys
def refuse(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError(event)
sys.addaudithook(refuse)
import sayso
sayso.Conversation().load()
assert not {"torch", "tensorflow", "rasa", "sklearn", "rattler", "pooch"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-m", "sayso", "download"], check=True)
    subprocess.run([sys.executable, "-c", program], check=True)
