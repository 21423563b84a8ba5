"""Part N, the rulebook's sample game, turn by turn.

The book prints moves and not totals. These totals are model-labelled: they were worked out from
its moves before the engine existed.
"""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games.origins.terms import LOWER_ROW, TRACKS, UPPER_ROW
from tests.origins.walks import Moment, Walk

S, H = "Black", "Green"
LAST_TURN = 19

# The Sapiens and the Hobbits after each turn: brain, Mysticism, Elders, the six technologies,
# Urbanization, Dissidents and Diversity. A brain is emotions/vocabulary/Free Will, and (n) is
# the first two together, where the book does not say which of them gave up a pawn.
TOTALS = [
    ("4/2/1 0 0 131101 0 0 1", "4/2/1 0 0 131101 0 0 1"),  # 0
    ("4/2/0 0 1 131101 0 0 1", "4/2/1 0 0 131101 0 0 1"),  # 1
    ("4/2/0 0 1 131101 0 0 1", "4/2/0 0 1 131101 0 0 1"),  # 2
    ("3/3/1 0 0 141101 0 0 1", "3/3/1 0 0 131101 0 0 1"),  # 3
    ("3/3/1 0 0 141101 0 0 1", "3/3/0 0 1 131101 0 0 1"),  # 4
    ("3/3/0 0 1 141101 0 0 1", "3/3/0 0 1 131101 0 0 1"),  # 5
    ("3/3/0 0 1 141101 0 0 1", "2/4/0 0 1 131201 0 0 2"),  # 6
    ("2/3/0 1 1 141101 0 0 1", "2/4/0 0 1 131201 0 0 2"),  # 7
    ("2/3/0 1 1 141101 0 0 1", "1/5/1 0 0 131202 0 0 2"),  # 8
    ("(4)/0 2 1 141101 0 0 2", "1/5/1 0 0 131202 0 0 2"),  # 9
    ("(4)/0 2 1 141101 0 0 2", "1/5/0 0 1 131202 0 0 2"),  # 10
    ("(4)/1 2 0 141122 1 0 2", "0/5/1 0 1 131202 0 0 2"),  # 11
    ("(4)/1 2 0 141122 1 0 2", "0/5/0 0 2 141202 0 0 3"),  # 12
    ("(3)/1 2 1 141122 1 1 1", "0/5/0 0 2 141202 0 0 3"),  # 13
    ("(3)/1 2 1 141122 0 2 0", "0/3/4 0 0 143212 2 1 3"),  # 14
    ("(3)/2 2 0 342122 1 2 0", "0/3/4 0 0 243212 2 1 3"),  # 15
    ("(3)/2 2 0 342122 0 0 2", "0/3/1 0 3 243222 3 1 3"),  # 16
    ("(3)/2 2 0 343122 1 0 2", "0/3/1 0 3 243222 3 1 3"),  # 17
    ("(3)/2 2 0 343122 1 0 2", "0/3/3 0 1 253324 3 1 3"),  # 18
    ("(3)/2 2 0 343122 1 1 1", "0/3/3 0 1 253324 3 2 2"),  # 19
]

# The options that the book reports in each turn, from the bottom row up.
MOVES = {
    1: "specialize; spread",
    2: "specialize; spread",
    3: "invent; spread; energy 4",
    4: "specialize; spread",
    5: "specialize; spread",
    6: "immunology 2; specialize; spread",
    7: "specialize; spread",
    8: "invent; spread; information 2",
    9: "spread; specialize; spread",
    10: "specialize; spread",
    11: "invent; prospect luxury; trade > maritime 2",
    12: "specialize; spread; energy 4",
    13: "spread; specialize; trade > maritime 2",
    14: "prospect > maritime 2; abstraction > chaos; invent; war; prospect metal > metallurgy 3",
    15: "invent; spread; trade > maritime 2; cultivate > footprint 3",
    16: "prospect > maritime 2; specialize; war; artisan",
    17: "artisan; invent; spread; prospect metal > metallurgy 3",
    18: "prospect > maritime 2; invent; spread; energy 5; information 4",
    19: "",
}

# Each challenge: the card, and the climate chit's way from one Hex to another.
CHALLENGES = {
    6: ("groom & gossip", "Beringia", "East Europe"),
    7: ("personal names", "Ice-dam Lake", "West Canada"),
    9: ("fatherhood", "Gobi", "Papua New Guinea"),
    12: ("semantic memory", "Japan", "Alps"),
    14: ("barter reciprocity", "India", "South Arabia"),
    18: ("syllabary", "Australia", "East Africa"),
}


class Turn(Moment):
    """The state after a turn, with that turn's steps."""

    def __init__(self, state, log):
        super().__init__(state)
        self.log = log

    def steps(self, rule, seat=None, text=""):
        return [s for s in self.log if s.rule == rule and seat in (None, s.seat) and text in s.text]

    def rows(self):
        return [step.facts["card"] for step in self.steps("F0c", text="takes the option")]


@pytest.fixture(scope="module")
def turns():
    game = bios.scenarios("origins")["sample-game"].game()
    found = [Turn(Walk("sample-game").start.state, [])]
    for _ in range(LAST_TURN):
        seen = len(game.log)
        game.step("turn")
        found.append(Turn(session_of(game).state, game.log[seen:]))
    return found


def totals(turn, seat, together):
    player = turn[seat]
    emotions, vocabulary, free_will = turn.brain(seat)
    brain = f"({emotions + vocabulary})" if together else f"{emotions}/{vocabulary}"
    technologies = "".join(str(player.stages[track]) for track in TRACKS)
    return (
        f"{brain}/{free_will} {player.mysticism} {len(turn.elders(seat))} {technologies} "
        f"{len(turn.cities(seat))} {len(player.dissidents)} {player.diversity}"
    )


@pytest.mark.parametrize("number", range(LAST_TURN + 1))
def test_totals(turns, number):
    for seat, expected in zip((S, H), TOTALS[number], strict=True):
        assert totals(turns[number], seat, expected.startswith("(")) == expected


@pytest.mark.parametrize("number", MOVES)
def test_moves(turns, number):
    turn = turns[number]
    taken = turn.steps("F0c", S if number % 2 else H, "takes the option")
    assert "; ".join(step.facts["option"] for step in taken) == MOVES[number]
    revealed = [step.facts["card"] for step in turn.steps("A1a") if "card" in step.facts]
    before, after = turns[number - 1].state.climate.keys(), turn.state.climate.keys()
    assert (*revealed, *(before - after), *(after - before)) == CHALLENGES.get(number, ())
    assert not turn.steps("H1b")
    assert not turn.steps("J1")


def test_setup(turns):
    setup = turns[0]
    assert [(setup[seat].crown, setup[seat].ruling) for seat in (S, H)] == [
        (1, "industry"),
        (3, "culture"),
    ]
    assert [column[0] for column in setup.state.market.values()] == [
        "skin boat",
        "whittling",
        "knife",
    ]
    assert len(setup.state.climate) == 32
    assert setup.brain(S) == setup.brain(H)
    assert (setup.state.challenges_left, turns[13].state.challenges_left) == (4, 2)


def test_turns_1_to_8(turns):
    assert turns[2].state.elders == {"knife": (S, H)}
    assert turns[3][S].ideas == ["knife"]
    assert turns[3].rows()[-1] == "knife"
    assert turns[3].steps("G2c", H)
    assert "Egypt" in turns[3].migrants(S)
    assert "Manchuria" in turns[4].migrants(H)
    assert turns[5].state.elders == {"skin boat": (S, H)}
    assert "Central Asia" in turns[5].migrants(S)
    assert turns[5].steps("G6a")[0].facts["count"] == 4
    assert turns[6].steps("E2a", S, "does not beat the standing bid of 1")
    assert turns[6].steps("glossary:menopause", H)
    assert turns[6][H].columns["culture"] == ["groom & gossip"]
    assert turns[7].steps("E1b", text="Greenland")
    assert turns[7].state.migrants.items() > turns[6].state.migrants.items()
    assert turns[7].steps("E2f", S, "information 2")
    assert turns[7].state.gone == ("personal names",)
    assert turns[7].state.elders == {"whittling": (H,), "raft": (S,)}
    assert (turns[8][H].ideas, turns[8][H].ruling) == (["whittling"], "culture")
    assert turns[8].steps("G5b", text="from Manchuria to North Kamchatka")


def test_turns_9_to_12(turns):
    assert turns[9].rows() == ["fatherhood", LOWER_ROW, UPPER_ROW]
    assert turns[9].steps("G5b", text="Strait of Hormuz")
    assert turns[9].steps("G6a")[0].facts["count"] == 2
    assert turns[9].steps("G5a")
    assert turns[10].elders(H) == ["fitted clothes"]
    assert turns[10].steps("G6e") and "Alaska" in turns[10].migrants(H)
    assert (turns[11][S].ideas, turns[11].state.lore) == (["raft"], ("knife",))
    assert turns[11].state.cities == {"South Arabia": (S, "pearls")}
    assert turns[11][S].pool == turns[10][S].pool + 1
    assert turns[11].rows() == [LOWER_ROW, UPPER_ROW, "raft"]
    hobbits = turns[12][H]
    assert (hobbits.ruling, hobbits.ideas) == ("politics", ["whittling"])
    assert hobbits.columns["culture"] == ["groom & gossip"]
    assert turns[12].steps("G9a", H, "Nothing changes")
    assert turns[12].elders(H) == ["pit fired oven"] * 2
    assert turns[12].state.market_row("pit fired oven") == 2
    assert turns[12].state.challenges_left == 0


def test_turns_13_to_15(turns):
    comet = turns[13]
    assert [step.seat for step in comet.steps("D2b", text="Migrant leaves")] == [S, H]
    assert [step.seat for step in comet.steps("D2c", text="on the Crown")] == [S, H]
    assert (comet[S].chits["culture"], comet[H].chits["culture"], comet[S].bellwethers) == (1, 0, 1)
    assert set(comet.state.market_cards) & set(turns[12].state.market_cards) == {"pit fired oven"}
    assert comet.state.market_row("pit fired oven") == 1
    assert comet.rows()[0] == "fatherhood"
    assert comet.elders(S) == ["swineherd"]
    assert not comet.steps("D3a")
    war = turns[14]
    assert "Strait of Hormuz" in war.migrants(S)
    assert war.steps("glossary:acts-of-god", S)
    assert len(war.steps("D2", S)) == 1
    assert war.steps("J3c", H, "North Siberia, with metallurgy 2 against 1")
    assert "fatherhood" in war[S].dissidents
    assert war.steps("D2b", H, "Alaska") and war[H].dissidents == ["Crown"]
    assert war[H].ideas == ["whittling", "pit fired oven"]
    assert war.steps("G2a")[0].facts["count"] == 1
    assert war.state.cities == {"India": (H, "ruby"), "Malaysia": (H, "tin")}
    assert turns[15].steps("F0b", S, "fatherhood")
    assert turns[15][S].ideas == ["raft", "swineherd"]
    assert turns[15].state.cities["Iran"] == (S, "wheat")
    assert turns[15].stage(S, "metallurgy") < turns[15].stage(H, "metallurgy")


def test_turns_16_and_17(turns):
    revolt = turns[16]
    assert revolt.state.cities["Japan"] == (H, "iron")
    assert revolt.steps("J3c", H, "West Siberia, with metallurgy 3 against 2")
    assert not revolt.steps("D2c")
    assert len(revolt.steps("D3a", S, "quells")) == 2
    lost = set(turns[15].migrants(S)) - set(revolt.migrants(S))
    assert lost == {"West Siberia", "Ural"}
    sapiens = revolt[S]
    # Two Dissidents and two Migrants came back, and one figure left as the Refugee.
    assert sapiens.pool == turns[15][S].pool + 3
    assert (sapiens.ruling, sapiens.columns["politics"]) == ("politics", ["fatherhood"])
    assert (sapiens.ideas, revolt.state.lore) == (["raft"], ("knife", "swineherd"))
    assert revolt.elders(H) == ["acrophony", "mead brewing", "outrigger"]
    assert revolt.state.market_row("outrigger") == 2
    assert turns[17][S].ideas == ["raft", "ceramics kilns"]
    assert turns[17].rows()[-1] == "ceramics kilns"
    assert turns[17].state.cities["South Africa"] == (S, "gold")
    assert turns[17].state.population("Kazakhstan") > turns[17].stage(H, "footprint")
    assert "West Siberia" in turns[17].migrants(H)


def test_turns_18_and_19(turns):
    plague = turns[18]
    assert plague.steps("E1a", H, "strikes Green: Urbanization 3 exceeds immunology 2")
    assert plague.steps("E1a", S, "Urbanization 1 does not exceed immunology 1")
    assert plague.steps("E1a", H, "City in Japan is destroyed")
    assert plague.steps("glossary:expend", H)[0].facts["card"] == "outrigger"
    assert plague.state.cities["Japan"] == (H, "iron")
    assert plague.steps("E2a", text="Nobody bids") and "syllabary" in plague.state.gone
    assert plague[H].ideas == ["pit fired oven", "acrophony"]
    assert plague.state.lore == ("knife", "swineherd", "whittling")
    assert plague.steps("G5b", text="from West Siberia to Eastern Europe")
    assert plague.state.challenges_left == 0
    comet = turns[19]
    assert (comet[S].dissidents, comet[H].dissidents) == (
        ["Crown"],
        ["Crown", "barter reciprocity"],
    )
    assert [step.facts["spot"] for step in comet.steps("D2b", text="Migrant leaves")] == [
        "Irtysh",
        "North Siberia",
    ]
    assert (comet[S].chits["politics"], comet[H].chits["politics"]) == (0, 1)
    assert comet[S].bellwethers == 2
    assert set(comet.state.market_cards) & set(plague.state.market_cards) == {"mead brewing"}
    assert (comet.state.epoch, comet.state.phase) == (3, "activities")


def test_closing_scores(turns):
    last = turns[LAST_TURN]
    assert (last.scores(S), last.scores(H)) == ((10, 5, 5), (7, 10, 8))
    ended = last.state.copy()
    ended.phase = "over"
    engine = Walk("sample-game").session.engine
    result = engine.ruleset.result(engine.kit, ended)
    assert (result.scores, result.winners) == ({S: 10, H: 10}, [H])
    assert "25" in result.text


def test_it_uses_only_shipped_cards_and_comments_on_every_turn():
    session = Walk("sample-game").session
    assert not session.engine.setup.components
    openings = {(node.turn, text.split(".")[0]) for node, text in session.comments.items()}
    assert openings >= {(number, f"Turn {number}") for number in MOVES}


def test_a_comment_on_a_turns_last_move_stays_with_that_move():
    comments = Walk("sample-game").session.comments
    (node,) = (node for node, text in comments.items() if text.startswith("Four Spots"))
    assert (node.turn, node.answer.name) == (5, "Central Asia")


def test_it_opens_at_any_of_its_turns():
    scenario = bios.scenarios("origins")["sample-game"]
    assert scenario.game(turn=13).log[-1].text == "Turn 13: Black's challenge phase."
    with pytest.raises(bios.BiosError, match="from 1 to 19"):
        scenario.game(turn=20)
