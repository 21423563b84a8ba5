"""Climax, deluge and wind, and the latitude strip that follows the Atmosphere."""

from ....core.cratons import on_strip
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, State
from ..terms import TOO_COLD
from . import disks, readings


def _humid(kit: Kit, state: State, biome: str) -> bool:
    return readings.is_humid(kit, state, state.world.latitude[biome])


@rule("D5")
def climax(play: Play, latitudes: tuple[int, ...]) -> Flow[None]:
    kit, state = play.kit, play.state
    text = "A climax reaches Latitude" + "s" * (len(latitudes) > 1) + " {rows}."
    play.say(None, text, rows=tuple(map(str, latitudes)))
    rows = state.world.latitude
    hexes = [name for name in state.world.hexes if on_strip(rows[name]) in latitudes]
    for latitude in latitudes:
        humid = readings.is_humid(kit, state, latitude)
        play.cite(
            "D5a" if humid else "D5b",
            None,
            "Latitude {latitude} is {climate} on the {strip} strip, so its weeds turn to {cover}.",
            latitude=latitude,
            climate="humid" if humid else "arid",
            strip=state.strip,
            cover="forest" if humid else "ice or desert",
        )
    wet = [name for name in hexes if readings.is_humid(kit, state, rows[name])]
    dry = [name for name in hexes if name not in wet]
    weeds = {name for name in hexes if kit.printed[name] == "weeds"}
    for section, names, melting in (("D5a", wet, "white"), ("D5b", dry, "green")):
        for name in names:
            if name in weeds and state.disks.get(name) == melting:
                yield from disks.liberate(play, name, melting, section)
    iced = set(dry) if "ice-everywhere" in kit.variants else weeds
    forests = [name for name in wet if name in weeds and name not in state.disks]
    deserts = [name for name in dry if name in iced and name not in state.disks]
    yield from disks.cover(play, "green", forests, "D5a")
    yield from disks.cover(play, "white", deserts, "D5b")
    if not (forests or deserts):
        play.say(None, "No bare weeds lie there, so no disk lands.")


def _seas(kit: Kit, state: State) -> list[str]:
    return [name for name in state.world.hexes if kit.printed[name] == "sea"]


@rule("D6a")
def _seas_rise(play: Play) -> Flow[None]:
    state = play.state
    drowned = [n for n in _seas(play.kit, state) if state.disks.get(n) in ("black", "green")]
    text = "A deluge: the climate is not too cold, so the seas rise"
    text += " over {biome}." if drowned else ". No sea hex has a black or green disk to lose."
    play.say(None, text, biome=tuple(drowned))
    for name in drowned:
        yield from disks.liberate(play, name, state.disks[name], "D6a")


@rule("D6b")
def _seas_fall(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    seas = _seas(kit, state)
    play.say(None, "A deluge: the climate is too cold, so the seas fall and become land.")
    for name in seas:
        if name in state.disks:
            yield from disks.liberate(play, name, state.disks[name], "D6b")
    yield from disks.cover(play, "green", [n for n in seas if _humid(kit, state, n)], "D6b")
    yield from disks.cover(play, "white", [n for n in seas if not _humid(kit, state, n)], "D6b")


def deluge(play: Play) -> Flow[None]:
    too_cold = readings.atmosphere(play.kit, play.state).deck == TOO_COLD
    yield from (_seas_fall if too_cold else _seas_rise)(play)


@rule("D11")
def windy(play: Play) -> None:
    play.state.windy = True
    play.say(None, "It is windy: this turn, rafts may go east or west in every Latitude.")


@rule("D10h")
def change_greenhouse(play: Play) -> None:
    state = play.state
    old, state.strip = state.strip, readings.atmosphere(play.kit, state).strip
    if state.strip != old:
        play.say(
            None,
            "With {count:disk} in the {reservoir}, the climate turns from {old} to {new}.",
            count=state.atmosphere,
            reservoir="Atmosphere",
            old=old,
            new=state.strip,
        )
