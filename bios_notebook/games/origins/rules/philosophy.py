"""Moving the Philosophy cube."""

from collections.abc import Iterator

from ....core.decisions import Reason, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player


def distance(kit: Kit, start: str, end: str) -> int:
    return len(kit.ways_in[start] ^ kit.ways_in[end])


def _move(play: Play, player: Player, section: str, least: int, most: int) -> Flow[None]:
    state, start = play.state, play.state.philosophy

    def why_not(space: str) -> Iterator[Reason]:
        away = distance(play.kit, start, space)
        if not least <= away <= most:
            yield Reason(
                section,
                "It is {away:step} from {start}; the cube must move {least} or {most}.",
                away=away,
                start=start,
                least=least,
                most=most,
            )

    near = [
        name for name in play.kit.philosophy if least <= distance(play.kit, start, name) <= most
    ]
    state.philosophy = yield from play.choose(
        player.colour,
        "philosophy",
        "The Philosophy is on {space}. Where does {seat} put it?",
        named("space", near),
        why_not,
        lambda: named("space", play.kit.philosophy),
        space=start,
    )
    if state.philosophy == start:
        play.say(player.colour, "{seat} leaves the Philosophy on {space}.", space=start)
        return
    space = play.kit.philosophy[state.philosophy]
    play.say(
        player.colour,
        "{seat} moves the Philosophy from {space_from} to {space}"
        + (", which bars {barred} from final scoring." if space.shuts_down else "."),
        space_from=start,
        space=space.name,
        barred=space.shuts_down or "",
    )


@rule("E4")
def globalize(play: Play, player: Player) -> Flow[None]:
    player.bellwethers -= 1
    told = "{seat} discards a Bellwether to globalize, and has {left} left."
    play.say(player.colour, told, left=player.bellwethers)
    yield from _move(play, player, "E4", 1, 2)


@rule("G9h")
def demagogue(play: Play, player: Player) -> Flow[None]:
    yield from _move(play, player, "G9h", 0, 1)
