"""The differences between two stated positions, in words."""

import bios_notebook as bios
from bios_notebook.core.contrasts import differences, places_that_differ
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
