import re

from playwright.sync_api import expect

from solverlib import load_game, simulate, write_tree
from tests.browser.driving import share_link


def test_tapping_feedback_walks_the_tree_and_a_reload_keeps_the_place(visit, server):
    page = visit(f"{server.url}/tree?list=wordle-original&strategy=positional", phone=True)
    page.get_by_role("button", name="Tile 5: E absent").tap()
    page.get_by_role("button", name="Follow this feedback (187 answers)").tap()
    expect(page.get_by_text("The tree plays MOHUR")).to_be_visible()
    page.locator(".fork[data-feedback=bbbyg]").tap()
    expect(page.get_by_text("The tree plays BLYPE")).to_be_visible()
    page.reload()
    expect(page.get_by_text("12 answers left")).to_be_visible()
    page.get_by_role("button", name="Tile 1: B absent").tap()
    page.get_by_role("button", name="Tile 3: Y absent").tap()
    expect(page.get_by_role("button", name="No answer gives this feedback")).to_be_disabled()


def test_a_tree_file_is_imported_shared_exported_and_compared(visit, server):
    (result,) = simulate(load_game("wordle-original"), "minimax", opener="salet")
    content = write_tree(result.tree).encode()
    page = visit(f"{server.url}/tree?list=wordle-original&view=files")
    file = {"name": "salet.tree", "mimeType": "text/plain", "buffer": content}
    page.locator(".st-key-tree-file input[type=file]").set_input_files(file)
    expect(page.get_by_text("salet.tree is sound.")).to_be_visible()

    friend = visit(share_link(page))
    expect(friend.get_by_text("8,061 for 2,315 answers")).to_be_visible()
    with friend.expect_download() as download:
        friend.get_by_role("button", name="Download the tree").click()
    assert download.value.path().read_bytes() == content
    friend.get_by_role("link", name="Compare it with strategies").click()
    expect(friend).to_have_url(re.compile(r"/simulate\?.*contenders=tree"))
    expect(friend.get_by_text("salet.tree").first).to_be_visible()
    expect(friend.get_by_text("damaged")).to_have_count(0)
