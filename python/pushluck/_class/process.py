"""Runs each hand-in in a process of its own, and watches its time and its output."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

_MOST_OUTPUT = 1 << 20
_OUTPUT_SHOWN = 2000


def _stop(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            # Any processes that it started go with it.
            os.killpg(process.pid, signal.SIGKILL)


class Runner:
    def __init__(self, rules: object, seconds: float, megabytes: int) -> None:
        self._task, self._seconds = pickle.dumps((rules, seconds, megabytes)), seconds
        self._running: set[subprocess.Popen[bytes]] = set()

    def stop_all(self) -> None:
        for process in list(self._running):
            _stop(process)

    def grade(self, file: Path) -> dict[str, Any]:
        """What `hand_in.py` found, or else an `error`. Both have the start of its `output`."""
        with TemporaryDirectory() as folder:
            task, answer = Path(folder, "task"), Path(folder, "answer")
            task.write_bytes(self._task)
            # -P keeps a hand-in named like a module, such as random.py, from standing in for it.
            command = [sys.executable, "-P", "-u", "-m", f"{__package__}.hand_in"]
            output, fault = self._run([*command, str(file), str(task), str(answer)])
            found = json.loads(answer.read_bytes()) if answer.exists() else {"error": fault}
        return dict(found, output=output[:_OUTPUT_SHOWN].decode(errors="replace"))

    def _run(self, command: list[str]) -> tuple[bytes, str]:
        """The output, and what to say if the process left no answer."""
        # Each of NumPy's threads would take memory, and a core that another hand-in has.
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            start_new_session=True,
        )
        self._running.add(process)
        output: list[bytes] = []

        def listen() -> None:
            assert process.stdout
            with process.stdout:
                output.append(process.stdout.read(_MOST_OUTPUT))
                if len(output[0]) == _MOST_OUTPUT:
                    _stop(process)

        listener = threading.Thread(target=listen, daemon=True)
        listener.start()
        try:
            fault = f"it ended its own process, with status {process.wait(self._seconds)}"
        except subprocess.TimeoutExpired:
            fault = f"it took over {self._seconds:g} seconds; look for an endless loop"
        _stop(process)
        process.wait()
        self._running.discard(process)
        listener.join(1)
        printed = b"".join(output)
        if len(printed) == _MOST_OUTPUT:
            fault = "it printed over a megabyte; take out any print, as it is asked very often"
        return printed, fault
