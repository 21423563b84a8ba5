"""The bonus that trade and Emissaries bring."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..state import Play, Player
from ..terms import TRACKS, spoken
from .advancements import move_pawn, technology
from .revolution import dissent_name, dissent_thing


class Benefit(NamedTuple):
    """`kind` is "track", "pawn", "dissident" or "none"; `what` says which."""

    kind: str
    what: str = ""


def _options(player: Player) -> list[Option[Benefit]]:
    return [
        *(Option(f"learn {spoken(t)}", Benefit("track", t), f"track:{t}") for t in TRACKS),
        *(
            Option(f"free a pawn from {d}", Benefit("pawn", d), f"domain:{player.colour}:{d}")
            for d in ("emotions", "vocabulary")
        ),
        *(
            Option(
                f"clear the Dissident on {dissent_name(dissent)}",
                Benefit("dissident", dissent),
                dissent_thing(player, dissent),
            )
            for dissent in sorted(player.dissidents)
        ),
        Option("decline", Benefit("none")),
    ]


@rule("glossary:negotiation")
def negotiate(play: Play, player: Player, partner: Player) -> Flow[None]:
    seat = player.colour

    def why_not(benefit: Benefit) -> Iterator[Reason]:
        kind, what = benefit
        if kind == "track" and partner.stages[what] <= player.stages[what]:
            told = "{partner} is not ahead of {who} there: Stage {theirs} against {mine}."
            theirs, mine = partner.stages[what], player.stages[what]
            yield Reason(
                play.section, told, partner=partner.colour, who=seat, theirs=theirs, mine=mine
            )
        if kind == "pawn" and not getattr(player, what):
            yield Reason(play.section, "{who} has no pawn in {domain}.", who=seat, domain=what)

    play.say(seat, "{seat} has a Negotiation with {partner}.", partner=partner.colour)
    prompt = "What does {seat} gain from the Negotiation with {partner}?"
    kind, what = yield from play.choose(
        seat, "negotiation", prompt, _options(player), why_not, partner=partner.colour
    )
    if kind == "track":
        yield from technology(play, player, what)
    elif kind == "pawn":
        move_pawn(play, player, play.section, what, "free_will")
    elif kind == "dissident":
        player.dissidents.remove(what)
        player.pool += 1
        told = "{seat}'s Dissident on {where} returns to the pool, at no loss."
        play.say(seat, told, where=dissent_name(what), card=what)
    else:
        play.say(seat, "{seat} takes nothing.")


@rule("F0f")
def reward_emissaries(play: Play, host: Player, card: str) -> Flow[None]:
    guests = [r for r in play.state.rivals(host) if r.colour in play.state.emissaries.get(card, ())]
    if guests:
        told = "{seat} has used {card}, which earns {guests} a Negotiation for an Emissary on it."
        play.say(host.colour, told, card=card, guests=tuple(guest.colour for guest in guests))
    for guest in guests:
        yield from negotiate(play, guest, host)
