"""A turn of Bios: Megafauna, played by clicks on the table."""

from playwright.sync_api import expect

from tests.browser.test_playing import Player

# Two people, so that no bot's move has to be waited for.
NEW_GAME = """import bios_notebook as bios
rivals = {
    "Black": {"species": [{"shape": "archetype", "herbivores": ["Siberia 6"]}]},
    "White": {"species": [{"shape": "archetype", "herbivores": ["Siberia 5"]}]},
}
start = {"turn": 1, "phase": "actions", "order": ["Black", "White"], "players": rivals}
start |= {"seat": "Black", "display": {"Darwin": ["crop"]}}
game = bios.new_game("megafauna", ["Black", "White"], seed=1, position=start)"""


def test_a_turn_is_played_by_clicks_and_its_contest_is_foreseen(notebook):
    player = Player(notebook(NEW_GAME, "game"))
    player.pixels(1, "p.painted > 1000")
    player.choose("mutate")
    player.move(player('.bios-target[data-thing="card:crop"]').click)
    player.choose("populate", "pass")

    rival = player('.bios-reachable[data-thing="biome:Siberia 5"]')
    rival.hover()
    expect(player(".bios-tip")).to_contain_text("As herbivore it would beat the White archetype")
    expect(player(".bios-tip .bios-current")).to_contain_text("G5")
    player.move(rival.click)
    player.choose("herbivore")

    expect(player(".bios-spotlight")).to_contain_text("The White archetype loses at G5.")
    player.choose("shift")
    expect(player(".bios-where")).to_contain_text("turn 2 of 10")
    expect(player(".bios-fault")).to_have_count(0)
