"""Anything that needs another player's consent is an offer and an answer."""

from collections.abc import Iterator

from ....core.decisions import Reason
from ....core.play import Flow
from ....core.steps import Fact
from ..state import Play, Player
from .options import yes_or_no

# What was offered to whom: its kind, the other seat, and any details.
Key = tuple[str, ...]


def why_refused(play: Play, section: str, key: Key) -> Iterator[Reason]:
    if key in play.state.progress.refused:
        yield Reason(section, "{other} has turned that down already in this phase.", other=key[1])


def accepts(play: Play, player: Player, key: Key, terms: str, /, **facts: Fact) -> Flow[bool]:
    """Put the terms to the other seat. A refusal stands for the rest of the phase."""
    kind, other, *_ = key
    play.say(player.colour, "{seat} proposes to {other} that {terms}.", other=other, terms=terms)
    agreed = yield from play.choose(
        other,
        "offer",
        "{who} proposes that {terms}. Does {seat} accept?",
        yes_or_no("accept", "refuse"),
        who=player.colour,
        terms=terms,
        kind=kind,
        **facts,
    )
    if not agreed:
        play.state.progress.refused |= {key}
    play.say(other, "{seat} accepts." if agreed else "{seat} refuses, and nothing is spent.")
    return agreed
