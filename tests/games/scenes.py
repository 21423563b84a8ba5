"""What the tests of every game's scene share."""

from bios_notebook.core.drawing.scene import Scene, Thing


def things_of(scene: Scene) -> list[Thing]:
    tops = (*scene.panels, *scene.seats, *scene.spotlight, *scene.phases, scene.era)
    return [thing for top in tops for thing in top.walk()]
