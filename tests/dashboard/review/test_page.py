from urllib.parse import parse_qsl, urlsplit

import pytest

from solverlib import difficulty, load_game
from solverlib.dashboard.shell.fields import Text
from solverlib.features.lists.storing import save_list
from solverlib.words import read_words
from tests.dashboard.apps import labelled, plain
from tests.dashboard.reading import component_data, html_text
from tests.dashboard.waiting import open_settled, settled

WORDS = "batch catch hatch latch match patch watch climb"
HIDDEN = {"answer", "played", "friends", "secret", "tries", "rivals"}


def review(**parts):
    """The page, by a link whose hidden parts are given in the clear. The list is WORDS."""
    query = {} if "game" in parts else {"list": save_list(read_words(WORDS).lexicon)}
    for name, text in parts.items():
        query |= Text(name, hidden=True).part(text) if name in HIDDEN else {name: text}
    return open_settled("review", query)


def unveiled(**parts):
    return press(review(**parts), "Show the answer")


def press(app, label):
    return settled(labelled(app.button, label).click().run())


def headline(app):
    return plain(app.subheader[:1])


def add_friend(app, name, guesses):
    labelled(app.text_input, "Friend's name").set_value(name)
    labelled(app.text_input, "Their guesses, with spaces between them").set_value(guesses)
    return press(app, "Add the game")


def test_it_opens_on_an_example():
    app = review(game="nerdle", length="5")
    assert "An example" in plain(app.caption)
    assert "Par 2.89" in html_text(app)


def test_a_link_hides_the_answer_until_asked():
    app = review(answer="watch", played="climb,hatch,watch")
    assert headline(app).startswith("Won in 3 guesses")
    assert "W A T C H" not in html_text(app)
    assert not app.text_input
    assert "watch" not in str([each.proto.json for each in app.get("bidi_component")]).lower()
    assert "W A T C H" in html_text(press(app, "Show the answer"))
    assert app.code[-2].value.splitlines()[:4] == [
        "Guesslab Wordle 3/6",
        "🟨⬛⬛⬛⬛",
        "⬛🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩",
    ]


def test_an_answer_that_does_not_fit_is_not_given_away():
    app = review(answer="secrets")
    assert "doesn't fit this game" in plain(app.error)
    assert "secrets" not in plain(app.error)


def test_a_typed_answer_of_the_wrong_length_stays_in_its_box():
    app = labelled(review().text_input, "The answer").set_value("watches").run()
    assert "has 7 letters" in plain(app.error)
    assert labelled(app.text_input, "The answer").value == "watches"


def test_lost_unfinished_and_unlisted_games():
    lost = "batch,catch,hatch,latch,match,patch"
    assert headline(unveiled(answer="watch", played=lost)).startswith("This one got away")
    app = unveiled(answer="natch", played="batch")
    assert headline(app) == "7 candidates left after 1 guess"
    assert "not on the list" in plain(app.info)
    assert headline(press(app, "Then I got it")).startswith("Won in 2 guesses")


@pytest.mark.parametrize(
    ("name", "guesses", "message"),
    [
        ("", "watch", "a name"),
        ("Ann", "", "from 1 to 30 guesses"),
        ("Ann", "climb wat", "has 3 letters"),
        ("Ann", "watch climb", "more follow it"),
    ],
)
def test_a_friends_bad_game_is_refused_and_kept(name, guesses, message):
    app = add_friend(unveiled(answer="watch", played="watch"), name, guesses)
    assert message in plain(app.error)
    assert app.text_input(key="friend-guesses").value == guesses


def test_friends_are_compared_and_a_challenge_brings_them_along():
    app = add_friend(unveiled(answer="watch", played="climb,watch"), "A:n,n", "batch, WATCH")
    assert "A:n,n 2/6" in html_text(app)
    assert len(app.get("vega_lite_chart")) == 1
    link = app.code[-1].value
    assert "watch" not in link
    friend = open_settled("review", dict(parse_qsl(urlsplit(link).query)))
    assert "than Challenger, A:n,n and the bot" in plain(friend.markdown)
    assert "A:n,n" not in html_text(press(app, "Remove A\\:n\\,n"))


def test_the_browser_is_not_told_the_hidden_answer():
    app = review(task="bot", secret="watch", tries="climb")
    assert "5 guesses left" in plain(app.markdown)
    assert "watch" not in str(component_data(app, "board-review-tries")).lower()
    assert not app.subheader


@pytest.mark.parametrize("level", ["any", "easy", "hard"])
def test_an_answer_is_drawn_from_its_band(level):
    app = review(task="bot", level=level, game="nerdle", length="5")
    ratings = difficulty(load_game(kind="nerdle", length=5), strategy="entropy")
    (secret,) = app.session_state["visit:answers in play"]
    assert level in ("any", ratings[secret].band)
