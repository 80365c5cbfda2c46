"""Opening pages in Streamlit's AppTest."""

from streamlit.testing.v1 import AppTest

from solverlib.paths import ROOT

DEMO = ROOT / "tests/dashboard/demo"


def open_page(name, query=None):
    """A page of the dashboard, opened by a link with these parts."""
    return _open(ROOT / "app.py", f"pages/{name}.py", query)


def open_demo(name, query=None):
    return _open(DEMO / "app.py", f"screens/{name}.py", query)


def labelled(widgets, label):
    (widget,) = [each for each in widgets if each.label == label]
    return widget


def plain(elements):
    """The text of some messages as a visitor reads it."""
    return " ".join(each.value for each in elements).replace("\\", "").replace("\u2060", "")


def _open(script, page, query):
    app = AppTest.from_file(script, default_timeout=120).switch_page(page)
    app.query_params.update(query or {})
    app.run()
    assert not app.exception
    return app
