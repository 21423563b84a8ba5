"""A turn of Origins: How We Became Human, played on the table itself."""

from playwright.sync_api import expect

from tests.browser.test_playing import Player

# The rulebook's own first turn (23.0).
FIRST_TURN = """import bios_notebook as bios
players = {"Red": {"species": "A"}, "Green": {"species": "H"}}
position = {"game": "origins2007", "seat": "Red", "players": players, "stacked": ["Raft"]}
game = bios.new_game("origins2007", seed=1, position=position, bots=[None, "random"])"""


def test_the_rulebooks_first_turn_is_played_by_clicking_what_glows(notebook):
    player = Player(notebook(FIRST_TURN, "game"))
    player.pixels(0, "p.land > 50000")

    def click(thing):
        glowing = player(f':is(.bios-target, .bios-reachable)[data-thing="{thing}"]')
        player.move(glowing.click)
        player.wait_to_be_asked()

    neocortex = player('[data-thing="domain:Red:neocortex"]')
    expect(neocortex.locator(".bios-piece")).to_have_count(1)
    click("action:novel behavior")
    player('[data-thing="card:Raft"]').hover()
    expect(player(".bios-tip")).to_contain_text("lacks social")
    click("card:Raft")
    click("icon:encephalize social")
    expect(neocortex.locator(".bios-piece")).to_have_count(0)
    click("icon:fecundity decrease")
    expect(player('[data-thing="population:Red"] .bios-piece')).to_have_count(10)
    click("action:population increase")
    click("spot:Nicaea")

    expect(player('[data-thing="spot:Nicaea"]')).to_have_accessible_name(
        "Nicaea: Red has a Migrant here."
    )
    expect(player(".bios-phases .bios-current")).to_have_text("Innovation")
    assert player(".bios-sheet").evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
