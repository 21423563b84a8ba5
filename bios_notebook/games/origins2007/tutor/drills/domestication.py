"""Drills on Domestication attempts."""

from collections.abc import Iterator

from .....core.decisions import Reason
from .....core.sentences import capital, listed
from .....core.tutoring.drilling import CAREFUL, Cases, asks, question
from ... import odds
from ...board import Symbol
from ...state import Player
from .making import Moment, actor, how_many_faces

# The Odds panel would give the answer away.
_PANELS = ("tables", "infrastructure")
_HINT = "Add the symbol's and the card's modifiers to the die, then check what that row needs."


def _attempts(moment: Moment) -> Iterator[tuple[str, Symbol, odds.Odds]]:
    for name, roll in odds.by_option(moment.kit, moment.before, moment.ask).items():
        symbol = moment.kit.map.hexes[name].symbol
        assert symbol
        yield name, symbol, roll


def _scene(player: Player, name: str, symbol: Symbol, roll: odds.Odds) -> str:
    stages = f"Energy {player.stages['energy']} and Metallurgy {player.stages['metallurgy']}"
    modified = f"at {listed(roll.modifiers)}" if roll.modifiers else "with no modifier"
    kind = symbol.resource or symbol.kind
    return (
        f"{player.colour}, at {stages}, may try the {symbol.name} ({kind}) in {name}, {modified}."
    )


def _stand_ins(moment: Moment, symbol: Symbol) -> Iterator[Reason]:
    if any(row.source == "stand-in" for row in moment.kit.table(symbol)):
        yield Reason("9.5", "The rulebook gives only part of this table. The rest is our stand-in.")


@asks(
    "9.5",
    ("succeeds", "fails", "lacks"),
    _HINT,
    _PANELS,
    topic="domesticate",
    bots=CAREFUL,
)
def result_of_a_roll(moment: Moment) -> Cases:
    kit, player = moment.kit, actor(moment)
    for name, symbol, roll in _attempts(moment):
        outcomes = {
            (row.name, good): f"{capital(row.name)}: {'a success' if good else 'a failure'}"
            for row in kit.table(symbol)
            for good in ((False,) if row.fails else (True, False) if row.needs else (True,))
        }
        for face in roll.faces:
            row, bare = (odds.row_for(kit, symbol, total) for total in (face.total, face.die))
            if bare is row and not odds.lacking(player, row):
                continue
            answer = outcomes[row.name, face.good]
            slips = {
                told: "that is the row of the bare die, before the modifiers"
                for (each, _), told in outcomes.items()
                if each == bare.name != row.name
            }
            if row.needs:
                needs = listed([f"{track.title()} {stage}" for track, stage in row.needs.items()])
                has = "has" if face.good else "lacks"
                slips[outcomes[row.name, not face.good]] = (
                    f"the row needs {needs}, and {player.colour} {has} that"
                )
            spare = [told for told in outcomes.values() if told not in (answer, *slips)]
            kept = {answer, *slips, *spare[: max(3 - len(slips), 0)]}
            told = "The die's {die} makes a total of {total}: {effect}."
            why = [
                Reason("9.5", told, die=face.die, total=face.total, effect=face.effect),
                Reason("9.5", "The attempt costs an Elder Expenditure, whatever the result."),
                *_stand_ins(moment, symbol),
            ]
            prompt = (
                f"{_scene(player, name, symbol, roll)} What would a {face.die} on the die give?"
            )
            choices = [told for told in outcomes.values() if told in kept]
            case = "succeeds" if face.good else "fails" if row.fails else "lacks"
            yield case, question(prompt, choices, answer, why, f"hex:{name}", slips=slips)


@asks("9.5", ("modified", "short"), _HINT, _PANELS, topic="domesticate", bots=CAREFUL)
def chances(moment: Moment) -> Cases:
    kit, player = moment.kit, actor(moment)
    for name, symbol, roll in _attempts(moment):
        bare = (odds.row_for(kit, symbol, face.die) for face in roll.faces)
        unmodified = sum(not row.fails and not odds.lacking(player, row) for row in bare)
        unchecked = sum(not odds.row_for(kit, symbol, face.total).fails for face in roll.faces)
        slips = {
            unmodified: "that leaves out the modifiers",
            unchecked: f"that counts rows whose Infrastructure {player.colour} lacks",
        }
        prompt = f"{_scene(player, name, symbol, roll)} How many faces of the die succeed?"
        why = [Reason("9.5", "On the die, {die}.", die=roll.summary), *_stand_ins(moment, symbol)]
        asked = how_many_faces(prompt, roll.good, slips, why, f"hex:{name}")
        if unchecked != roll.good:
            yield "short", asked
        elif unmodified != roll.good:
            yield "modified", asked
