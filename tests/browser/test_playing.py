"""The table in JupyterLab, used as a player would use it."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Locator, Page, expect

NEW_GAME = """import bios_notebook as bios
game = bios.new_game("origins", ["White", "Orange"], seed=7, bots=[None, "greedy"])"""
# For a canvas: a checksum, and the number of pixels that are painted and that are sandy like land.
PIXELS = """(canvas) => {
    if (!canvas.height) return { sum: 0, painted: 0, land: 0 };
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [sum, painted, land] = [0, 0, 0];
    for (let i = 0; i < data.length; i += 4) {
        sum = (sum * 31 + data[i] + data[i + 3]) >>> 0;
        painted += data[i + 3] > 0;
        land += data[i] > 220 && data[i + 1] > 200 && data[i + 2] < 200;
    }
    return { sum, painted, land };
}"""


class Player:
    def __init__(self, page: Page, view: int = 0) -> None:
        self.page = page
        self.table = page.locator(".bios-table").nth(view)
        self.prompt = self.table.locator(".bios-prompt")
        self.wait_to_be_asked()

    def __call__(self, selector: str) -> Locator:
        return self.table.locator(selector)

    def wait_to_be_asked(self) -> None:
        expect(self.prompt).to_have_attribute("data-asks", "person")

    def move(self, action: Callable[[], object]) -> None:
        stamp = self.prompt.get_attribute("data-stamp") or ""
        action()
        expect(self.prompt).not_to_have_attribute("data-stamp", stamp)

    def choose(self, *options: str) -> None:
        for option in options:
            self.move(self.prompt.locator(f'[data-option="{option}"]').click)
            self.wait_to_be_asked()

    def take_a_safe_option(self) -> None:
        self.move(self.prompt.locator(".bios-option:not(.bios-risky)").last.click)
        self.wait_to_be_asked()

    def pixels(self, layer: int, until: str) -> dict[str, int]:
        """The canvas's figures, once the JavaScript condition on them, `p`, holds."""
        canvas = self("canvas").nth(layer)
        condition = f"(canvas) => {{ const p = ({PIXELS})(canvas); return {until} && p; }}"
        found = self.page.wait_for_function(condition, arg=canvas.element_handle(), polling=200)
        return dict(found.json_value())


@pytest.fixture
def player(notebook: Callable[..., Page]) -> Player:
    return Player(notebook(NEW_GAME, "game"))


def test_turns_are_played_by_clicks_and_go_on_after_a_reload(player):
    player.pixels(0, "p.land > 50000")
    pieces = player.pixels(1, "p.painted > 1000")
    expect(player(".bios-greyed").first).to_contain_text("no Elder")

    player.move(player(".bios-sheet .bios-target").click)
    expect(player(".bios-guide h3")).to_contain_text("Specialize")
    player.move(player(".bios-sheet .bios-card.bios-target").first.click)
    player.choose("spread", "move this Migrant")
    player('[data-thing="spot:Spain"]').click()
    expect(player(".bios-refusal")).to_be_visible()
    player.move(player('[data-thing="spot:Gaul"]').click)
    player.pixels(1, f"p.painted > 1000 && p.sum != {pieces['sum']}")
    player.wait_to_be_asked()

    player.move(player(".bios-sentence").filter(has_text="Spain to Gaul").click)
    expect(player(".bios-guide h3")).to_contain_text("G5b")
    expect(player(".bios-lit-marked").first).to_be_attached()
    player(".bios-page a").first.click()
    expect(player(".bios-guide h3")).not_to_contain_text("G5b")
    player.move(player.table.get_by_role("button", name="Back to the game").click)
    for _ in range(6):
        player.take_a_safe_option()

    question = player(".bios-question").text_content()
    player.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
    player.page.reload()
    player.wait_to_be_asked()
    expect(player(".bios-question")).to_have_text(question)
    player.pixels(0, "p.land > 50000")
    pieces = player.pixels(1, "p.painted > 1000")
    for _ in range(6):
        player.take_a_safe_option()
    player.pixels(1, f"p.painted > 1000 && p.sum != {pieces['sum']}")
    expect(player(".bios-fault")).to_have_count(0)


def test_the_prompt_the_map_and_the_rule_fit_a_laptop_together(player):
    player.table.evaluate("(table) => table.scrollIntoView({block: 'center'})")
    for part in (".bios-header", ".bios-prompt", ".bios-map", ".bios-guide", ".bios-sheet"):
        expect(player(part)).to_be_in_viewport(ratio=0.99)


def test_two_views_follow_each_other_and_a_double_click_is_one_move(notebook):
    page = notebook(NEW_GAME, "game", "bios.table(game)")
    first, second = Player(page), Player(page, 1)
    second.pixels(0, "p.land > 50000")
    # The pause lets the next question, which also offers a skip, arrive under the pointer.
    second.move(lambda: second('[data-option="skip"]').dblclick(delay=150))
    expect(first(".bios-question")).to_contain_text("upper placard row")
    first.choose("spread")
    expect(second(".bios-question")).to_contain_text("create a new Migrant")


def test_a_risky_choice_needs_confirming_and_can_be_undone(player):
    player.choose("skip", "spread", "create a new Migrant")
    player(".bios-risky").first.click()
    expect(player(".bios-warning")).to_contain_text("starve")
    player.table.get_by_role("button", name="Choose again").click()
    player(".bios-risky").first.click()
    player.move(player.table.get_by_role("button", name="Do it anyway").click)
    player.wait_to_be_asked()
    player.move(player.table.get_by_role("button", name="Undo").click)
    expect(player.prompt.get_by_role("button", name="Next step")).to_be_visible()


def test_the_keyboard_and_touch_each_make_moves(player):
    keyboard = player.page.keyboard
    player(".bios-sheet").focus()
    keyboard.press("ArrowRight")
    expect(player(".bios-tip")).to_contain_text("Specialize")
    player.move(lambda: keyboard.press("Enter"))
    player(".bios-prompt .bios-option").first.focus()
    player.move(lambda: keyboard.press("Enter"))
    expect(player('[data-option="spread"]')).to_be_focused()
    player.move(player('[data-option="spread"]').tap)
    player('[data-thing="hex:Sahara"]').tap()
    expect(player(".bios-tip")).to_contain_text("Sahara")


def test_a_game_is_downloaded_replaced_and_uploaded(player, tmp_path):
    def open_menu(page: str) -> None:
        player.table.get_by_role("button", name="Game", exact=True).click()
        player.table.get_by_role("tab", name=page).click()

    player.choose("specialize")
    open_menu("Save and load")
    with player.page.expect_download() as download:
        player.table.get_by_role("button", name="Download a save").click()
    download.value.save_as(tmp_path / "game.json")
    player.table.get_by_role("tab", name="New game").click()
    player("[name=yrr]").check()
    player("[name=merfolk]").check()
    expect(player(".bios-problem")).to_contain_text("C1c")
    player("[name=yrr]").uncheck()
    player("[name=solitaire]").check()
    # A double click must not start two games, or the first could not be brought back.
    start = player.table.get_by_role("button", name="Start the game")
    player.move(lambda: start.evaluate("button => { button.click(); button.click(); }"))
    expect(player(".bios-seats > *")).to_have_count(1)
    player.move(player.table.get_by_role("button", name="Return to the game before").dblclick)
    expect(player(".bios-question")).to_contain_text("Elder")
    open_menu("Save and load")
    player.move(player(".bios-dialog").get_by_role("button", name="Return to the game").click)
    expect(player(".bios-seats > *")).to_have_count(1)

    open_menu("Save and load")
    markup = {"name": "<b>bold.json", "mimeType": "application/json", "buffer": b"{"}
    player(".bios-dialog [type=file]").set_input_files(markup)
    expect(player(".bios-problem")).to_contain_text("<b>bold.json")
    player.move(lambda: player(".bios-dialog [type=file]").set_input_files(tmp_path / "game.json"))
    expect(player(".bios-question")).to_contain_text("Elder")
