"""A real dashboard on a free port of 127.0.0.1."""

import os
import socket
import subprocess
import sys
import time

from solverlib.paths import ROOT

START_SECONDS = 60


class Server:
    """Runs as `guesslab` does, from another folder; or runs another `app` with Streamlit."""

    def __init__(self, folder, app=None, base_path="", **environment):
        self.folder, self.home, self._app = folder, folder / "home", app
        self._log = folder / "server.log"
        self._environment = {
            "GUESSLAB_HOME": str(self.home),
            "STREAMLIT_SERVER_HEADLESS": "true",
            "STREAMLIT_SERVER_BASE_URL_PATH": base_path,
            **environment,
        }
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/{base_path}".rstrip("/")
        self.start()

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        if self._app:
            address = ["--server.address=127.0.0.1", f"--server.port={self.port}"]
            arguments = ["-m", "streamlit", "run", str(self._app), *address]
        else:
            call = f"serve('127.0.0.1', {self.port})"
            arguments = ["-c", f"from solverlib.cli.serve import serve; {call}"]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [sys.executable, *arguments],
                cwd=ROOT if self._app else self.folder,
                env=os.environ | self._environment,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.1)

    def stop(self):
        self._process.kill()
        self._process.wait()

    def restart(self):
        """A cold start on the same port and home."""
        self.stop()
        self.start()

    def _is_listening(self):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0
