import pytest

from tests.dashboard.apps import labelled, open_demo, open_page, plain

BOARDS = "Boards (Dordle, Quordle and more)"


def button(app):
    labels = [each.proto.popover.label for each in app.get("popover")]
    return next(each for each in labels if each != "Share").replace("\\", "").replace("\u2060", "")


def test_the_limit_follows_the_boards_and_hard_mode_waits_for_one():
    app = open_demo("review", {"boards": "4", "mode": "hard"})
    labelled(app.selectbox, BOARDS).select(1).run()
    assert button(app).endswith("hard")
    assert app.query_params.keys() == {"v", "mode"}


@pytest.mark.parametrize("page", ["review", "lists"])
def test_a_page_for_one_board_says_so_and_keeps_the_choice(page):
    app = open_page(page, {"boards": "4", "max-guesses": "12", "list": "english", "common": "60"})
    assert "Your choice of Quordle is kept" in plain(app.caption)
    assert not app.error
    assert (app.query_params["boards"], app.query_params["max-guesses"]) == ("4", "12")
