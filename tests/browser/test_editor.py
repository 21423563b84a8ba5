"""A position of each game is edited by clicks, and played on from."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_playing import Player

GAMES = """import bios_notebook as bios
display(bios.new_game("origins", ["White", "Orange"], seed=7))
display(bios.gallery("megafauna")["graze-or-hunt"].game())
display(bios.new_game("origins2007", position={"players": {"Red": {"species": "C"}}}, seed=1))"""


def open_menu(player, page):
    player(".bios-tools").get_by_role("button", name="Game").click()
    player.table.get_by_role("tab", name=page).click()


class Editor:
    def __init__(self, player):
        self.player, self.pane = player, player(".bios-editor")
        open_menu(player, "Positions")
        player.table.get_by_role("button", name="Edit this position").click()
        self.verdict = self.pane.locator(".bios-edit-verdict")
        expect(self.verdict).to_contain_text("This position is possible")

    def button(self, name):
        return self.pane.get_by_role("button", name=name, exact=True)

    def turn_to(self, name):
        self.pane.get_by_role("tab", name=name).click()

    def edit(self, action):
        stamp = self.pane.get_attribute("data-stamp")
        action()
        expect(self.pane).not_to_have_attribute("data-stamp", stamp)

    def place(self, slot):
        self.edit(self.player(f'.bios-paintable[data-thing="{slot}"]').click)

    def pick(self, name, label):
        self.edit(lambda: self.pane.get_by_label(name, exact=True).select_option(label))

    def play(self):
        self.button("Play from here").click()
        expect(self.pane).to_be_hidden()
        expect(self.player(".bios-notice")).to_contain_text("Play goes on from your position.")
        expect(self.player(".bios-fault")).to_have_count(0)


def edit_origins(player):
    editor = Editor(player)
    editor.turn_to("White")
    editor.button("Eraser").click()
    editor.place("spot:Spain")
    expect(editor.verdict).to_contain_text("White has no token on the map. D4")
    expect(editor.button("Play from here")).to_be_disabled()
    editor.button("Migrant").click()
    editor.place("spot:Irtysh")
    editor.place("spot:Sayan")
    editor.edit(editor.button("Raise Footprint").click)
    editor.edit(editor.button("Undo the last edit").click)
    editor.turn_to("Turn and world")
    editor.pick("Seat", "White")
    editor.pick("Phase", "footprint")
    with player.page.expect_download() as download:
        editor.button("Download").click()
    stated = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert stated["players"]["White"]["migrants"] == ["Irtysh", "Sayan"]

    editor.play()
    expect(player.prompt).to_contain_text("Altai")
    player.move(player('.bios-reachable[data-thing="spot:Sayan"]').click)
    open_menu(player, "Save and load")
    player.table.get_by_role("button", name="Return to the game before").click()
    expect(player('[data-thing="spot:Spain"]')).to_have_accessible_name(re.compile("White"))


def edit_megafauna(player):
    editor = Editor(player)
    editor.edit(editor.button("Remove green from Basal Organs").click)
    editor.edit(editor.button("Add yellow to Basal Organs").click)
    editor.turn_to("White")
    editor.button("Herbivore").click()
    editor.place("biome:Siberia 1")
    editor.play()
    player.move(player('.bios-reachable[data-thing="biome:Siberia 1"]').click)
    player.choose("herbivore")
    expect(player(".bios-spotlight")).to_contain_text("The White archetype loses at G7.")


def edit_origins2007(player):
    editor = Editor(player)
    expect(editor.verdict).to_contain_text("Editing lays every hand open.")
    editor.turn_to("Red")
    editor.pick("Era", "II")
    editor.pick("Add to Hand", "Burial (II)")
    editor.turn_to("Turn and world")
    editor.pick("Seat", "Red")
    editor.pick("Phase", "cards")
    editor.play()
    player.move(player('.bios-target[data-thing="card:Burial"]').click)
    expect(player(".bios-spotlight")).to_contain_text("Burial")


def test_a_position_of_each_game_is_edited_and_played_on_from(notebook):
    # One notebook serves all three, since starting a kernel is the slow part.
    page = notebook(GAMES)
    for view, edit in enumerate((edit_origins, edit_megafauna, edit_origins2007)):
        edit(Player(page, view))
