"""The reader's large files again, uploaded from Chromium: the server's peak memory over rest."""

import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from benchmarks.measuring import Inputs, Row
from benchmarks.reading import write_files
from benchmarks.serving import Server, browser_page, serving

_SETTLING_SECONDS = 10
_PATIENCE_MS = 900_000


def run(inputs: Inputs) -> Iterator[Row]:
    """Each file goes to a new server, and is read, stored and opened on the Lists page."""
    with tempfile.TemporaryDirectory() as folder:
        for name, path in write_files(Path(folder), inputs.dictionary).items():
            yield Row(f"Upload {name}: {path.stat().st_size / 1e6:.3g} MB", measure(path))


def measure(path: Path) -> str:
    """The most over rest in each stage."""
    stages: list[list[float]] = []
    with serving() as server, ThreadPoolExecutor(1) as pool:
        visitor = pool.submit(_upload, server, path, lambda: stages.append([server.megabytes]))
        while wait([visitor], 0.02).not_done:
            if stages:
                stages[-1].append(server.megabytes)
        visitor.result()
    at_rest = stages[0][0]
    reading, *using = (f"{max(stage) - at_rest:.0f} MB" for stage in stages)
    outcome = f"{using[0]} to store and show it" if using else "refused"
    return f"{reading} over a rest of {at_rest:.0f} MB; {outcome}"


def _upload(server: Server, path: Path, start_stage: Callable[[], None]) -> None:
    with browser_page() as page:
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(f"http://{server.address}/lists")
        page.get_by_role("button", name="Upload your own").click()
        _wait_until_idle(server)
        start_stage()
        dialog = page.get_by_role("dialog")
        dialog.locator("input[type=file]").set_input_files(path)
        use, refusal = dialog.get_by_text("Use this list"), dialog.get_by_text("has not changed")
        use.or_(refusal).wait_for()
        if refusal.count():
            return
        if (lengths := dialog.get_by_role("radio", name="words)")).count():
            lengths.first.click()
        start_stage()
        use.click()
        dialog.wait_for(state="detached")
        _wait_until_idle(server)


def _wait_until_idle(server: Server) -> None:
    """A new server goes on loading kernels after its first page."""
    time.sleep(_SETTLING_SECONDS)
    while server.process.cpu_percent(2) > 2:
        pass
