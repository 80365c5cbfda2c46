from playwright.sync_api import expect

from tests.browser.driving import BoardDriver

NAME = "<i>A</i> **n** ![n](x)"


def test_a_challenge_is_played_in_a_second_browser_and_names_stay_text(visit, server):
    page = visit(f"{server.url}/review?game=nerdle&length=5&mode=hard")
    page.get_by_label("The answer").fill("2*3=6")
    page.keyboard.press("Enter")
    BoardDriver(page).enter("1+5=6", "3*2=6")
    expect(page.get_by_role("heading", name="Won in 2 guesses")).to_be_visible()
    page.get_by_label("Your name").fill(NAME)
    page.keyboard.press("Enter")
    expect(page.locator(".gl-games h4").first).to_have_text(NAME)
    expect(page.locator('[data-test-script-state="notRunning"]')).to_be_visible()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy the challenge").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")

    friend = visit(link, phone=True)
    board = BoardDriver(friend)
    expect(friend.get_by_text(f"than {NAME} and the bot")).to_be_visible()
    board.enter("2+4=6", "1+1=2")
    expect(board.message).to_contain_text("not legal in hard mode")
    expect(board.root.get_by_role("button", name="Undo")).to_be_hidden()
    board.enter("2*3=6")
    expect(friend.locator(".gl-games h4")).to_have_text(["You", "The bot", NAME])
    expect(friend.locator(".gl-table")).to_contain_text(NAME)

    friend.reload()
    expect(friend.get_by_role("button", name="Show the answer")).to_be_visible()
    expect(friend.locator(".gl-move .gl-tile")).to_have_text([""] * 10)
