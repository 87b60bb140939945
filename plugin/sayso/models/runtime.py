"""Run an ONNX graph within the process's thread cap."""

import ctypes
import os
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from sayso.models.loading import load_once
from sayso.settings import settings

onnxruntime.disable_telemetry_events()


def run(graph: Path, inputs: dict[str, NDArray[Any]], *, parallel: bool = True) -> list[NDArray[Any]]:
    """The graph's outputs. Tiny graphs are faster with `parallel=False`."""
    threads = settings.threads if parallel else 1
    # A thread pool does not survive a fork, so each process has its own session.
    outputs: list[NDArray[Any]] = _session(graph, threads, os.getpid()).run(None, inputs)
    return outputs


@load_once
def _session(graph: Path, threads: int, process: int) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # Lengths vary from call to call.
    options.add_session_config_entry("session.force_spinning_stop", "1")  # Idle threads sleep.
    options.add_session_config_entry("session.x64quantprecision", "1")  # No 8-bit overflow without VNNI.
    session = onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])
    # Never destroyed: a forked child would wait for ever, at exit, on its parent's threads.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))
    return session
