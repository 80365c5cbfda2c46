"""AppTest doesn't poll, so a page with a job has to be rerun until the job is over."""

from tests.dashboard.apps import open_page

_MOST_RERUNS = 1_000


def settled(app):
    for _ in range(_MOST_RERUNS):
        assert not app.exception
        if not app.get("progress"):
            return app
        app.run()
    raise AssertionError("A job never ended.")


def open_settled(name, query=None):
    return settled(open_page(name, query))
