"""Each icon of a row, with its check and its rule."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ....core.decisions import Reason
from ....core.play import Flow
from ..notation import ADVANCEMENTS, TRANSACTIONS, Icon
from ..state import Play, Player
from . import elder_actions as elders
from . import knowledge, spread, transactions, urbanize
from .advancements import advance, why_not_advance


class Action(NamedTuple):
    """`perform` says whether the Action was really carried out, which a Consequent needs."""

    why_not: Callable[[Play, Player, Icon], Iterable[Reason]]
    perform: Callable[[Play, Player, Icon], Flow[bool]]


def _advance(play: Play, player: Player, icon: Icon) -> Flow[bool]:
    yield from advance(play, player, icon)
    return True


ACTIONS = {
    **dict.fromkeys(ADVANCEMENTS, Action(why_not_advance, _advance)),
    **dict.fromkeys(urbanize.KINDS, Action(urbanize.why_not_urbanize, urbanize.urbanize)),
    **dict.fromkeys(TRANSACTIONS, Action(transactions.why_not_transact, transactions.transact)),
    "specialize": Action(knowledge.why_not_specialize, knowledge.specialize),
    "invent": Action(knowledge.why_not_invent, knowledge.invent),
    "library": Action(knowledge.why_not_library, knowledge.library),
    "elect": Action(knowledge.why_not_elect, knowledge.elect),
    "spread": Action(spread.why_not_spread, spread.spread),
    "exogamy": Action(elders.why_not_exogamy, elders.exogamy),
    "racism": Action(elders.why_not_racism, elders.racism),
    "cold war": Action(elders.why_not_cold_war, elders.cold_war),
    "artisan": Action(knowledge.why_not_specialize, elders.artisan),
    "constitution": Action(elders.why_not_constitution, elders.constitution),
    "science": Action(elders.why_not_science, elders.science),
    "pseudoscience": Action(elders.why_not_science, elders.pseudoscience),
}
