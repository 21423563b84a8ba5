"""Megafauna's one-click answers and drills, against figures worked out from the rulebook."""

import re

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games import find
from tests.megafauna.rules.support import dome, kind, mars, mutation, table

TUTOR = find("megafauna").tutor()
TURN, DEATHS, JOURNEYS, GROWTH, THREATS, STANDINGS = TUTOR.replies
PEAK = "Siberia centre"
SKELETAL = {"Green": 1, "Orange": 2, "Black": 3, "White": 4}


def reply(t, question, seat="Black"):
    session = session_of(t.game)
    return TUTOR.replies[question](session.engine.kit, session.state, session.ask, seat)


def told(t, question, seat="Black"):
    return " ".join(line.text for line in reply(t, question, seat).lines)


def test_the_turn_counts_actions_and_newborns():
    t = table(variants=["tooth-and-claw"], order=["Black", "White"]).choose("populate")
    text = told(t, TURN)
    assert "used 1 of 2 actions" in text and "White (2 actions)" in text
    assert "1 of the Black archetype" in text and "after 3 more turns" in text


@pytest.mark.parametrize(
    ("species", "fate"),
    [
        (dome(endangered=[PEAK]), "leave the Black archetype extinct. Populate to save it"),
        (dome(endangered=[PEAK], basal=["white"]), f"could flee from {PEAK}"),
        (dome(endangered=["Siberia 6"]), "would stand up again on Siberia 6"),
    ],
)
def test_the_burials_are_foretold(species, fate):
    assert fate in told(table(Black=[species]), DEATHS)


@pytest.mark.parametrize(("organs", "ousted"), [(["green"], True), ([], False)])
def test_an_invasion_is_foretold_by_the_ladder(organs, ousted):
    """With no green Organ, White's higher Skeletal Number loses (G5, G7)."""
    rivals = {"Black": [dome("Siberia 6")], "White": [dome("Siberia 5", basal=organs)]}
    answer = reply(table(order=["Black", "White"], **rivals), DEATHS)
    assert answer.marks == ["biome:Siberia 6"] * ousted
    assert any(line.rule == "G5" for line in answer.lines) == ousted


def test_the_marked_biomes_are_the_legal_ones_without_a_warning():
    rivals = {"Black": [dome("Siberia 6", size=3)], "White": [kind("armored", "Siberia 5", size=4)]}
    t = table(order=["Black", "White"], **rivals).choose("populate", "pass", "pass")
    answer, legal = reply(t, JOURNEYS), {option.thing for option in t.game.decision.options}
    assert set(answer.marks) == legal - {"", "biome:Siberia 5"}
    assert "has 3 DP" in answer.lines[0].text
    assert [line.rule for line in answer.lines if "would lose" in line.text] == ["G6"]


def test_growth_names_the_cards_for_a_shape_and_for_an_emotion():
    cards = [
        mutation("wing", "flyer"),
        mutation("horn", "anger head"),
        mutation("kick", "anger tail"),
    ]
    held = [{"card": "horn", "promoted": "horn 1"}, "kick"]
    t = table(
        mutations=cards,
        display={"metabolic": ["", "wing"]},
        Black=[dome("Siberia 6", mutations=held)],
    )
    text = told(t, GROWTH)
    assert 'takes "wing" (cost 2), then speciates it to wing 1, for the Black flyer' in text
    assert 'holds "kick": promote it to kick 1, for an Emotion' in text


@pytest.mark.parametrize(
    ("basal", "fate"),
    [(["red"] * 5, "limit of 4, would die out"), (["red"] * 5 + ["white"], "limit of 6, is safe")],
)
def test_a_mutagen_is_foretold_with_the_white_shield(basal, fate):
    """Setup's 7% oxygen has a dark heart of 4."""
    assert fate in told(table(Black=[dome("Siberia 6", basal=basal)]), THREATS)


def test_a_mutagen_roll_is_foretold_as_odds():
    """Three Basal Organs die to two dice that both show 1 or 2, which is 4 rolls in 36 (A8b)."""
    t = table(variants=["tooth-and-claw"], Black=[dome("Siberia 6", basal=["red"] * 3)])
    assert "dies out if the highest die is under 3 (11%)" in told(t, THREATS)


def test_on_mars_the_seas_are_counted_and_the_animal_may_resurrect():
    t = mars()
    assert "The planet has 4 seas" in told(t, THREATS)
    assert set(reply(t, JOURNEYS).marks) == {"biome:Tharsis 2", "biome:Tharsis 5"}


def test_the_standings_add_up_and_look_ahead_to_the_awards():
    rivals = {"Black": [dome("Siberia 6", "Siberia 5")], "White": [dome("Siberia 2")]}
    text = told(table(medea="Black", others={"White": {"fossil_tokens": 3}}, **rivals), STANDINGS)
    assert "White wins with 5 VP" in text and "Black has 4 VP" in text
    assert "1 to Black (population 2) and 0 to White" in text


def posed(section, seeds=4):
    """Each seed's question, with the state on the table and the Species that it marks."""
    for seed in range(seeds):
        lesson = bios.drill("megafauna", section, seed)
        question, state = lesson.question, session_of(lesson.game).state
        names = (m.removeprefix("species:") for m in question.marks if m.startswith("species:"))
        yield question, state, [state.species[name] for name in names]


@pytest.mark.parametrize(("section", "kind"), [("D3", "collision"), ("D10", "reservoir")])
def test_the_event_that_a_drill_asks_about_is_the_one_in_hand(section, kind):
    session = session_of(bios.drill("megafauna", section, 1).game)
    card, index = session.state.progress.event
    assert session.engine.kit.events[card].events[index].kind == kind


def test_a_carnivore_contest_goes_by_roadrunner_then_prey_size_then_size_then_skeleton():
    for question, state, pair in posed("H2", 3):
        runner = re.search(r"(\w+) roadrunner", question.prompt)[1]
        prey = state.at(question.marks[0].removeprefix("biome:"), "herbivore")
        ranks = {
            s.name: (s.organs(runner), -abs(s.size - prey.size), s.size, SKELETAL[s.colour])
            for s in pair
        }
        assert question.answer.startswith(f"The {max(ranks, key=ranks.get)},")


def test_an_herbivore_contest_goes_by_edibility_roadrunner_humidity_size_and_skeleton():
    for question, state, pair in posed("G2"):
        runner = re.search(r"(\w+) roadrunner", question.prompt)[1]
        niche = "green" if "a humid" in question.prompt else "white"
        hunter = state.at(question.marks[0].removeprefix("biome:"), "carnivore")
        if "venomous" in question.prompt or "a tool" in question.prompt:
            continue
        ranks = {}
        for s in pair:
            safe = hunter and (s is hunter or s.shape not in ("archetype", hunter.shape))
            hunted = (safe, s.organs(runner)) if hunter else ()
            ranks[s.name] = (*hunted, s.organs(niche), s.size, -SKELETAL[s.colour])
        assert question.answer.startswith(f"The {max(ranks, key=ranks.get)},")


def test_a_raft_costs_its_fee_and_the_hex_and_needs_the_wind():
    for question, state, [species] in posed("F5", 6):
        latitude, entry = map(
            int, re.search(r"Latitude (\d+).* it (\d) DP", question.prompt).groups()
        )
        fee = 1 if species.shape in ("flyer", "swimmer") else 3
        if not state.windy and state.strip and latitude not in (1, 3, 4, 6):
            assert question.answer == "No raft goes that way"
        else:
            assert question.answer in (
                str(fee + entry),
                *["No raft goes that way"] * (not state.windy),
            )


def test_awards_count_the_rivals_outnumbered():
    for question, state, _ in posed("I4"):
        own = state.population(re.search(r"does (\w+) take", question.prompt)[1])
        assert question.answer == str(sum(state.population(c) < own for c in state.players))


def test_emotions_halve_a_cost_and_then_make_it_1():
    for question, _, _ in posed("E1b", 8):
        colour, cost = re.search(r"a (\w+) card that costs (\d)", question.prompt).groups()
        prices = (int(cost), int(cost) // 2, 1)
        assert question.answer == str(prices[question.prompt.count(f"({colour})")])
