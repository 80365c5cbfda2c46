"""Links that the release made, opened on a copy of the store that it wrote."""

import json
import shutil

import pytest

from tests.release.browsing import complaints, missing, open_link
from tests.release.surface import FIXTURES, recorded, run

LINKS, STORED = recorded("links"), recorded("stored")


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    shutil.copytree(FIXTURES / "store", tmp_path / "store")
    monkeypatch.setenv("GUESSLAB_HOME", str(tmp_path / "store"))
    return tmp_path / "store"


def assert_opens(link, values):
    app = open_link(link)
    assert not complaints(app), link
    assert not missing(app, values), link


@pytest.mark.parametrize("version", ["v=1&", ""], ids=["v=1", "unversioned"])
@pytest.mark.parametrize("name", LINKS)
def test_a_link_keeps_its_meaning(name, version):
    assert_opens(LINKS[name]["link"].replace("v=1&", version), LINKS[name]["shows"])


@pytest.mark.parametrize("name", STORED)
def test_a_stored_list_keeps_its_id_words_and_letter_rules(name):
    for link, values in STORED[name]["links"].items():
        assert_opens(link, values)


def test_lists_open_without_the_results(store):
    (store / "results.sqlite").unlink()
    assert_opens(*next(iter(STORED["spanish"]["links"].items())))


def test_a_removed_list_is_gone_and_the_others_stay():
    list_id, link = STORED["welsh"]["id"], next(iter(STORED["welsh"]["links"]))
    status, out, _ = run(f"remove-list {list_id} --json")
    assert (status, json.loads(out)["removed"]) == (0, list_id)
    app = open_link(link)
    assert not app.exception
    assert missing(app, STORED["welsh"]["links"][link])
    assert_opens(LINKS["imported tree"]["link"], LINKS["imported tree"]["shows"])


@pytest.mark.parametrize("name", STORED)
def test_a_stored_list_is_removed_by_its_id(name):
    line = f"remove-list {STORED[name]['id']}"
    assert [run(line)[0], run(line)[0]] == [0, 2]
