"""The Brain map card: the brain in Era I, and the Advancement track on its back afterwards."""

from collections.abc import Iterator

from ....core.drawing.outlines import glyph, placed
from ....core.drawing.scene import Card, Cell, Diagram, Group, Icon, Panel, Shape, Text, Thing
from ....core.sentences import capital, listed
from ..catalogue import LINKS
from ..kit import Kit
from ..state import Player, State
from ..terms import NUMERALS, age_name
from .style import GOLDEN, LAVENDER, PLAIN, piece

_PLACES = {
    "neocortex": (1, 0),
    "broca": (0, 1),
    "wernicke": (1, 1),
    "limbic": (2, 1),
    "hindbrain": (2, 2),
}
_PROFILE = glyph(
    "M0.5 13 Q-1 5 5 3 Q7 -0.5 12 0.3 Q17 -0.5 19.5 3 Q24.5 6 23.6 12 Q25 17 23 21 "
    "Q21 23.5 17.5 22.6 L17 24 14 24 Q14 20.5 12 19.5 Q7 21 5.5 17.5 Q1.5 18 0.5 13",
    "",
)
# The diagram is three cells each way.
_BRAIN = (Shape(placed(_PROFILE.areas, [(1.5, 1.5)], 3), "#e58f9a52"),)


def _domain(kit: Kit, player: Player, name: str) -> Cell:
    domain, covered = kit.domains[name], name in player.brain
    state = "A Brain Unit covers it." if covered else "It is clear, so the instinct works."
    tip = f"{domain.title} holds the {domain.instinct} instinct. {state}"
    parts: list[Thing] = [
        Icon(glyph=domain.instinct, colour=LAVENDER, look="dim" if covered else "")
    ]
    if covered:
        parts.append(piece("cube", player.colour, "Brain Unit", "3.0A", tip))
    beside = (other for other in kit.domains if frozenset((name, other)) in kit.adjacent_domains)
    links = kit.contents.source(LINKS, ours="mostly stand-in")
    return Cell(
        capital(name),
        tuple(parts),
        id=f"domain:{player.colour}:{name}",
        tip=tip,
        rule="9.4",
        source=f"{domain.source}: its instinct; its links are {links}",
        colour=PLAIN if covered else LAVENDER,
        words=f"{capital(name)} ({domain.instinct}): {'covered' if covered else 'clear'}",
        at=_PLACES[name],
        links=tuple(_PLACES[other] for other in beside if other > name),
    )


def _ages(kit: Kit, player: Player, live: bool) -> Iterator[Cell]:
    """Only the `live` player's dark ages have ids, since an id names no seat."""
    eras = range(max(2, kit.eras[0]), kit.final_era + 1)
    ages = [(era, golden) for era in eras for golden in (False, True)][:-1]
    for index, (era, golden) in enumerate(ages):
        here = (player.era, player.golden) == (era, golden)
        parts: list[Thing] = [Text("golden" if golden else "end" if era == eras[-1] else "dark")]
        parts += [piece("cube", player.colour, "Era Unit", "3.0C")] * here
        tip, rule, source = "Chaos in the golden age before it leads here.", "10.0B", ""
        if golden:
            energy = kit.golden_energy[era]
            tip, rule = f"Entering it takes an Innovation Action and Energy {energy}.", "7.2.5"
            source = kit.tables["golden_ages"][str(era)]["source"]
            parts.append(Icon(f"needs Energy {energy}", glyph="energy", brief=str(energy)))
        elif era == kit.final_era:
            tip, rule = "The first player to arrive here ends the game.", "17.0"
        elif era == 2:
            tip, rule = "Clearing the last Brain Unit leads here.", "9.4A"
        yield Cell(
            NUMERALS[era],
            tuple(parts),
            id=f"age:{era}" if live and not golden else "",
            tip=f"{capital(age_name(era, golden))}. {tip}",
            rule=rule,
            source=source,
            colour=GOLDEN if golden else PLAIN,
            look="current" if here else "",
            words=f"{capital(age_name(era, golden))}{' <- now' * here}. {tip}",
            at=divmod(index, 2),
            links=(divmod(index - 1, 2),) if index else (),
        )


def scored(kit: Kit, letter: str) -> str:
    return listed([each.title() for each in kit.species[letter].scores])


def brain_map(kit: Kit, player: Player, live: bool) -> Group:
    if player.era == 1:
        cells = tuple(_domain(kit, player, name) for name in kit.domains)
        diagram, rule = Diagram(parts=cells, backdrop=_BRAIN), "9.4"
    else:
        diagram, rule = Diagram(parts=tuple(_ages(kit, player, live))), "3.0C"
    letter = player.identity
    if not letter:
        return Group("Brain map", (diagram,), layout="box", share=4, rule=rule)
    species = kit.species[letter]
    return Group(
        f"{letter}: {species.name if player.era == 1 else species.ideology}",
        (diagram,),
        layout="box",
        share=4,
        terse=True,
        tip=f"{species.name}, later {species.ideology}, scores {scored(kit, letter)}.",
        rule=rule,
    )


def _identity(kit: Kit, state: State, letter: str) -> Card:
    species = kit.species[letter]
    clear = (each.instinct for name, each in kit.domains.items() if name not in species.covered)
    holders = (seat for seat, player in state.players.items() if player.identity == letter)
    parts: list[Thing] = [Text(species.ideology), Text(f"Scores {scored(kit, letter)}.")]
    if state.phase == "setup":
        parts += [Text("Starts with:"), *(Icon(each, glyph=each, rule="9.4") for each in clear)]
    return Card(
        f"{letter}: {species.name}",
        (Group(parts=tuple(parts), layout="column"),),
        id=f"identity:{letter}",
        rule="17.0A",
        source=f"printed: names and scoring; {species.source}: covered domains",
        colour=PLAIN,
        pieces=tuple(piece("migrant", seat, "", "17.0A") for seat in holders),
    )


def identities(kit: Kit, state: State) -> Panel:
    """All five cards, for a player who is choosing one."""
    cards = (_identity(kit, state, letter) for letter in kit.species)
    line = tuple(Group(parts=(card,), layout="column", share=1) for card in cards)
    parts = (Group(parts=line, layout="line"),)
    return Panel("Brain maps", parts, id="identities", glyph="encephalize", rule="5.0.2")
