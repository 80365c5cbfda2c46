import pytest

from solverlib.dashboard.shell.browser_memory import MAX_TEXT, BrowserMemory

ID = "0123456789abcdef" * 2


def report(browser=ID, **texts):
    return {"id": browser, "lasting": True, "texts": texts}


@pytest.mark.parametrize("bad", [None, [], {"id": ID}, report("guessable"), report(7)])
def test_a_malformed_report_is_ignored(bad):
    memory = BrowserMemory()
    memory.receive(bad)
    assert (memory.id, memory.token("play")) == (None, None)


def test_malformed_texts_are_left_out():
    memory = BrowserMemory()
    memory.receive(report(name="Ana", number=7, long="x" * (MAX_TEXT + 1), broken="\ud800"))
    assert list(map(memory.get, ("name", "number", "long", "broken"))) == ["Ana", "", "", ""]
    assert len({memory.id, memory.token("play"), memory.token("lists")}) == 3


def test_a_text_holds_until_the_browser_has_it_and_then_follows_the_browser():
    memory = BrowserMemory()
    memory.set("name", "Ben")
    names = []
    for held in ("Ana", "Ben", "Cy"):
        memory.receive(report(name=held))
        names.append(memory.get("name"))
    assert names == ["Ben", "Ben", "Cy"]
