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
    _share_working_memory(process)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # Lengths vary from call to call.
    options.add_session_config_entry("session.use_env_allocators", "1")
    # On shared cores, a thread that spins for work takes the time of the thread that it waits for.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])
    # Never destroyed: a forked child would wait for ever, at exit, on its parent's threads.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))
    return session


@load_once
def _share_working_memory(process: int) -> None:
    """One pool for all the graphs, since each one's own would keep what its longest input took.

    A forked child makes its own, since a thread of its parent may have held the pool's lock.
    """
    kind, place = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(onnxruntime.OrtMemoryInfo("Cpu", kind, 0, place), None)
