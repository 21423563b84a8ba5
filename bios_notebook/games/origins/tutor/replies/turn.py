"""Where are we in the turn?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason, allowed
from .....core.tutoring.replying import few, line, waiting
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import challenge
from ...rules.activities import row_name, why_not_activity
from ...state import Play, Player, State
from .wording import IDLE

_PHASES = {
    "challenge": ("A1", "the challenge phase, the first of three. Activities come next"),
    "activities": ("A2", "the activities phase, the second of three. The Footprint phase is next"),
    "footprint": ("A3", "the Footprint phase, the last of three"),
}
_OPENINGS = {
    "challenge": "challenge the gods",
    "comet": "claim the Comet",
    "globalize": "globalize",
}
_ROWS_DETAILED = 4


def _offer(play: Play, player: Player, row: str, when: str) -> Reason:
    name = row_name(row)
    if row in player.dissidents:
        return Reason("F0b", "{when} {row}, which a Dissident shuts down.", when=when, row=name)
    options = play.kit.row(row, player.ruling)
    legal = tuple(o.name for o in options if allowed(why_not_activity(play, player, row, o.value)))
    told = "as things stand it allows {legal:or}." if legal else "nothing on it is possible yet."
    return Reason("F0c", "{when} {row}: " + told, when=when, row=name, legal=legal)


def _rows_ahead(play: Play, player: Player, rows: list[str], first: str) -> Iterator[Reason]:
    for index, row in enumerate(rows[:_ROWS_DETAILED]):
        yield _offer(play, player, row, "Then" if index else first)
    if rest := rows[_ROWS_DETAILED:]:
        yield Reason("F0a", "Last of all: {rows}.", rows=few(map(row_name, rest)))


def _challenge(play: Play, player: Player, ask: Ask | None) -> Iterator[Reason]:
    state = play.state
    if state.in_hand:
        told = "The card {card} is revealed: its events strike everyone, and then it is awarded."
        yield Reason("A1a", told, card=state.in_hand)
        if state.progress.bidder:
            told = "{who} leads the auction, with a total of {bid}."
            yield Reason("E2a", told, who=state.progress.bidder, bid=state.progress.bid)
    elif ask and ask.topic == "challenge":
        for choice, name in _OPENINGS.items():
            if reason := next(challenge.why_not(play, player, choice), None):
                yield line(reason.rule, f"{player.colour} cannot {name}.", reason.text)
    yield from _rows_ahead(play, player, player.rows, "The activities will start on")


def _activities(play: Play, player: Player) -> Iterator[Reason]:
    progress = play.state.progress
    if progress.row:
        told = "The row in hand is {row}. Each row gives one option at most, from the bottom up."
        yield Reason("F0a", told, row=row_name(progress.row))
    ahead = [row for row in player.rows if row not in progress.rows_done]
    if progress.revolted:
        yield Reason("F0e", "A chaotic revolution has ended the activities: no more rows are used.")
    elif ahead:
        yield from _rows_ahead(play, player, ahead, "Next comes")
    else:
        yield Reason("F0a", "No row is left above, so the Footprint phase follows.")
    if past := [row for row in player.rows if row not in ahead and row != progress.row]:
        told = "Already passed, with no going back this turn: {rows}."
        yield Reason("F0a", told, rows=few(map(row_name, past)))


def turn(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if state.phase == "over":
        return IDLE["over"]
    asked = [waiting(ask, seat)] if ask else []
    if state.phase == "setup":
        told = "This is setup. Each turn will have three phases: challenge, activities, Footprint."
        return Reply([Reason("C2", told), *asked])
    if state.phase not in _PHASES:
        told = "No turns are left. One last card's events strike, and then the game is scored."
        return Reply([Reason("I0c", told), *asked])
    play, player = Play(state, kit, record=False), state.active
    section, phase = _PHASES[state.phase]
    lines = [line(section, f"Turn {state.turn} is {state.seat}'s. This is {phase}."), *asked]
    if state.phase == "challenge":
        lines += _challenge(play, player, ask)
    elif state.phase == "activities":
        lines += _activities(play, player)
    else:
        told = "{who}'s tokens starve where a Hex is too full, and the Market's Gaps are filled."
        lines.append(Reason("A3", told, who=state.seat))
    if seat != state.seat:
        wait = [each.colour for each in state.clockwise(player)].index(seat) - 1
        told = "{who} plays next." if not wait else "{who} waits for this turn and {wait} more."
        lines.append(Reason("A0a", told, who=seat, wait=wait))
    row = state.progress.row
    marks = [f"card:{row}"] if row in player.foundations + player.ideas else []
    return Reply(lines, marks or [f"column:{state.seat}:{player.ruling}"])
