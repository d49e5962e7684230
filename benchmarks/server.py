"""A Streamlit server of our own on 127.0.0.1, for the benchmarks and the browser tests."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_HOST = "127.0.0.1"
_START_SECONDS = 60


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    @property
    def url(self) -> str:
        """With no slash at the end."""
        return f"http://{_HOST}:{self.port}"

    def cpu_seconds(self) -> float:
        """Used so far, by all its threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = map(int, fields[11:13])
        return (user + system) / os.sysconf("SC_CLK_TCK")

    def peak_mib(self) -> float:
        """The most memory that it has ever held."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    @contextmanager
    def stopped(self) -> Iterator[None]:
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)


@contextmanager
def serve(
    *flags: str,
    app: Path = Path("app.py"),
    port: int | None = None,
    root: Path = ROOT,
    launcher: str | None = None,
) -> Iterator[Server]:
    """A cold server: it has run no script yet. Any `app` gets the configuration in `root`.

    `launcher` names the package of the `pac-lab` command, to start it in place of `streamlit run`.
    """
    program = [launcher] if launcher else ["streamlit", "run", str(root / app)]
    port = _free_port(port)
    command = [
        *(sys.executable, "-m", *program),
        *("--server.headless=true", "--server.fileWatcherType=none", "--logger.level=warning"),
        *flags,
        *(f"--server.address={_HOST}", f"--server.port={port}"),
    ]
    # Streamlit reads .streamlit/ in the working directory. Its errors go to our stderr.
    process = subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL)
    try:
        _wait_until_listening(process, port)
        yield Server(port, process.pid)
    finally:
        process.kill()  # it has nothing to save, and a polite stop waits for its viewers
        process.wait()


def _free_port(wanted: int | None) -> int:
    """Raises `OSError` if the wanted port is taken, so that we never talk to another server."""
    with socket.create_server((_HOST, wanted or 0)) as probe:
        return int(probe.getsockname()[1])


def _wait_until_listening(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        if process.poll() is not None:
            raise RuntimeError(f"Streamlit exited with status {process.returncode}")
        with socket.socket() as probe:
            if probe.connect_ex((_HOST, port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError(f"Streamlit did not open port {port} within {_START_SECONDS} s")
