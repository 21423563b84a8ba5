"""Only what lies where a drawing has changed is drawn again."""

from bios_notebook.core.drawing.patches import Area, Patcher
from bios_notebook.core.drawing.scene import Label, Shape


def square(x):
    return ((x, 0), (x + 10, 0), (x + 10, 10), (x, 10))


def patch(before, after):
    patcher = Patcher()
    patcher.patch(before, 0)
    return patcher.patch(after, 1)


def test_a_moved_piece_clears_both_places_and_redraws_what_lies_there():
    board = Shape((square(5), square(500)), "#ffffff")
    far = Label("far", (900, 5), 10, "#000000")
    before, after = (Shape((square(x),), "", "#ff0000", 4) for x in (0, 100))
    found = patch((board, before, far), (board, after, far))
    assert found.areas == [Area(-2, -2, 12, 12), Area(98, -2, 112, 12)]
    assert found.drawing == (Shape((square(5),), "#ffffff"), after)


def test_pieces_that_change_their_order_or_are_many_are_drawn_afresh():
    one, other = Shape((square(0),), "#ff0000"), Shape((square(5),), "#00ff00")
    assert patch((one, other), (other, one)) is None
    assert patch((), (Shape(tuple(map(square, range(100))), "#ff0000"),)) is None
