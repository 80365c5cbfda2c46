"""A real nginx on a free port of 127.0.0.1, configured as docs/hosting.md says."""

import base64
import hashlib
import re
import secrets
import socket
import subprocess
import time

from solverlib.paths import ROOT

GUIDE = (ROOT / "docs/hosting.md").read_text("utf-8")
BASE_PATH = re.search(r"Environment=STREAMLIT_SERVER_BASE_URL_PATH=(\S+)", GUIDE)[1]
LOGIN = {"username": "friend", "password": "open sesame"}
START_SECONDS = 20


class Proxy:
    """Only the guide's port and folder are changed."""

    def __init__(self, nginx, folder, upstream_port):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}/{BASE_PATH}"
        (location,) = re.findall(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)
        assert "127.0.0.1:8501" in location
        location = location.replace(":8501", f":{upstream_port}").replace("/etc/nginx", str(folder))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log off; {temporary}\n"
            f"server {{ listen 127.0.0.1:{port};\n{location}}} }}\n"
        )
        digest = base64.b64encode(hashlib.sha1(LOGIN["password"].encode()).digest()).decode()
        (folder / "guesslab.htpasswd").write_text(f"{LOGIN['username']}:{{SHA}}{digest}\n")
        secret = f"set $guesslab_secret {secrets.token_hex(24)};\n"
        (folder / "guesslab-secret.conf").write_text(secret)

        log = folder / "error.log"
        self._process = subprocess.Popen([nginx, "-e", log, "-c", folder / "nginx.conf"])
        deadline = time.monotonic() + START_SECONDS
        # nginx writes this file once it listens.
        while not (folder / "pid").exists():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"nginx did not start:\n{log.read_text()}")
            time.sleep(0.05)

    def stop(self):
        self._process.kill()
        self._process.wait()
