"""The differences between two stated positions, in words."""

from dataclasses import replace

import bios_notebook as bios
from bios_notebook.core.branching.contrasts import differences, places_that_differ
from bios_notebook.core.game import session_of
from bios_notebook.core.views import common_view


def scene(name, seats, position):
    session = session_of(bios.new_game(name, seats, seed=1, position=position))
    return common_view(session).scene(session.line[0].start)


def test_a_track_is_told_with_the_score_that_it_changes():
    left, right = (
        scene("origins", ["Green", "Black"], {"players": {"Green": {"energy": n}}}) for n in (4, 5)
    )
    found = differences(left, right)
    assert ("Tracks", "Energy", "Green cube on 4", "Green cube on 5") in found
    assert [row[2:] for row in found if "Culture" in row.subject] == [("energy: 4", "energy: 5")]
    assert {row.area for row in found} == {"Scores", "Tracks"}
    assert differences(left, left) == places_that_differ(left, right) == []


def test_a_piece_is_told_at_both_its_places():
    left, right = (
        scene("origins", ["Green", "Black"], {"players": {"Green": {"migrants": [spot]}}})
        for spot in ("Lena", "Amur")
    )
    here = "Green has a Migrant here."
    on_map = [row[1:] for row in differences(left, right) if row.area == "Map"]
    assert on_map == [("Lena", here, "empty"), ("Amur", "empty", here)]
    assert places_that_differ(left, right) == ["spot:Amur", "spot:Lena"]


def test_places_that_have_drifted_together_are_told_once_and_marked():
    left = scene("megafauna", 2, {})
    ground = left.map.ground
    baltica = [slot for slot in ground.slots if slot.outline and slot.name.startswith("Baltica")]
    slots = [
        replace(slot, centres=tuple((x, y + 50) for x, y in slot.centres))
        if slot in baltica
        else slot
        for slot in ground.slots
    ]
    right = replace(left, map=replace(left.map, ground=replace(ground, slots=tuple(slots))))
    (row,) = differences(left, right)
    assert (row.left, row.right) == ("further north", "further south")
    assert "Baltica centre" in row.subject
    assert places_that_differ(left, right) == sorted(slot.id for slot in baltica)
