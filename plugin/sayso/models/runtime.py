"""Run an ONNX graph within the process's thread cap."""

import ctypes
import os
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from sayso.models.loading import load_once
from sayso.settings import settings

_SPIN_MICROSECONDS = 30
_LIMITS_SPINNING = tuple(map(int, onnxruntime.__version__.split(".")[:2])) >= (1, 26)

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
    # Waking a thread takes as long as most operators do. But on shared cores, one that spins for long takes
    # the time of the thread that it waits for.
    options.add_session_config_entry("session.intra_op.allow_spinning", str(int(_LIMITS_SPINNING)))
    options.add_session_config_entry("session.intra_op.spin_duration_us", str(_SPIN_MICROSECONDS))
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
