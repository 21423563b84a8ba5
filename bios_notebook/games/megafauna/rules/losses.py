"""One Organ lost at a time: to a mutagen, to radiation, or to a rival who needs the cube."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from ....core.decisions import Option
from ....core.play import Flow, rule
from ..species import Species, without
from ..state import Play, State, decider
from ..terms import ORGANS
from . import tableau


class Loss(NamedTuple):
    """A Plus Organ on `card`, or a Basal Organ if that is empty."""

    species: Species
    colour: str
    card: str = ""
    monster: bool = False

    @property
    def name(self) -> str:
        if not self.card:
            return f"Basal {self.colour} cube"
        title = self.species.mutation(self.card).title
        if not self.monster:
            return f"{self.colour} cube from {title}"
        return f"shrink for {title}" if self.species.size > 1 else f"monster from {title}"

    @property
    def option(self) -> "Option[Loss]":
        return Option(self.name, self, f"card:{self.card}")


def plus_losses(species: Species, colours: Container[str] = ORGANS) -> Iterator[Loss]:
    for mutation in species.mutations:
        for colour in dict.fromkeys(mutation.organs):
            if colour in colours:
                yield Loss(species, colour, mutation.card)
        if mutation.monster and mutation.monster in colours:
            yield Loss(species, mutation.monster, mutation.card, monster=True)


def remove(species: Species, loss: Loss) -> None:
    """Change only the Species, which may be a copy made to look ahead."""
    if not loss.card:
        species.basal = without(species.basal, loss.colour)
        return
    mutation = species.mutation(loss.card)
    if not loss.monster:
        species.alter(mutation._replace(organs=without(mutation.organs, loss.colour)))
    elif species.size > 1:
        species.size -= 1
    else:
        species.alter(mutation._replace(monster=""))


def _report(play: Play, loss: Loss, size: int, sections: tuple[str, str, str]) -> None:
    """`sections` are for a cube, for a monster, and for a card left bare."""
    species = loss.species
    if not loss.card:
        template = "The {species} loses a {colour} Basal Organ. As in neoteny, that does no harm."
    elif not loss.monster:
        template = "The {species} loses a {colour} Organ from {card}."
    elif species.size < size:
        template = "The {species} shrinks to size {size}, so its {colour} monster is worth 1 less."
    else:
        template = "The {species} cannot shrink, so it loses the {colour} monster on {card}."
    play.cite(
        sections[loss.monster],
        species.colour,
        template,
        species=species.name,
        colour=loss.colour,
        card=species.mutation(loss.card).title if loss.card else (),
        size=species.size,
    )
    if loss.card:
        tableau.discard_if_bare(play, species, loss.card, sections[2])


def atrophy(play: Play, loss: Loss, sections: tuple[str, str, str]) -> None:
    size = loss.species.size
    remove(loss.species, loss)
    if not loss.monster:
        tableau.return_cubes(play.state, [loss.colour])
    _report(play, loss, size, sections)


def _stealable(state: State, taker: Species, colour: str) -> list[Loss]:
    """Plus cubes if there are any, or else monsters, or else Basal cubes."""
    others = [species for species in state.in_player_order() if species is not taker]
    plus = [loss for species in others for loss in plus_losses(species, [colour])]
    basal = [Loss(species, colour) for species in others if colour in species.basal]
    return [loss for loss in plus if not loss.monster] or plus or basal


@rule("B7")
def _steal(play: Play, taker: Species, colour: str) -> Flow[bool]:
    state = play.state
    losses = _stealable(state, taker, colour)
    outcome = "takes one from another Species" if losses else "goes without"
    play.say(
        taker.colour,
        "The pool has no {colour} cube left, so the {species} {outcome}.",
        colour=colour,
        species=taker.name,
        outcome=outcome,
    )
    if not losses:
        return False
    loss = yield from play.choose(
        decider(play.kit, state, taker.colour),
        "steal",
        "{seat}: whose {colour} cube drifts to the {species}?",
        [Option(f"{x.species.name}: {x.name}", x, f"species:{x.species.name}") for x in losses],
        colour=colour,
        species=taker.name,
    )
    size = loss.species.size
    remove(loss.species, loss)
    state.cubes[colour] += 1
    if loss.monster:
        state.borrowed = tuple(sorted((*state.borrowed, colour)))
    _report(play, loss, size, ("B7", "B7", "glossary:atrophy"))
    return True


def secure_cubes(play: Play, taker: Species, wanted: Sequence[str]) -> Flow[tuple[str, ...]]:
    """Those of the cubes that the pool can supply, after any thefts. They stay in the pool."""
    secured: list[str] = []
    for colour in wanted:
        in_stock = play.state.cubes[colour] > secured.count(colour)
        if in_stock or (yield from _steal(play, taker, colour)):
            secured.append(colour)
    return tuple(sorted(secured, key=secured.index))
