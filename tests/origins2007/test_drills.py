"""Each drill's answer, worked out again from the rulebook's own words."""

import re
from collections import Counter

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.teaching.drills import sections


def posed(section, seeds=4):
    """Each seed's question, with the kit, the state on the table and the player it names first."""
    for seed in range(seeds):
        lesson = bios.drill("origins2007", section, seed)
        session, question = session_of(lesson.game), lesson.question
        named = re.search("|".join(session.state.players), question.prompt)[0]
        yield question, session.engine.kit, session.state, session.state.players[named]


def figures(question, pattern):
    return [int(each) for each in re.findall(pattern, question.prompt)]


def ranks(kit, cards, *types):
    return [kit.cards[card].rank for card in cards if kit.cards[card].type in types]


def test_stability_and_domestication_are_among_ten_sections_or_more():
    assert {"10.0", "9.5"} < set(sections("origins2007")) and len(sections("origins2007")) >= 10
    assert bios.drill("origins2007", "12.0", seed=0).rules == ["12.0A"]


def test_chaos_needs_a_total_below_the_threshold_with_the_best_face_up_card():
    for question, kit, state, player in posed("10.0"):
        (threshold,) = figures(question, r"threshold is (\d)")
        bonus = max(ranks(kit, player.face_up, "administration"), default=0)
        bonus += 2 * state.this_turn.silverbacks
        assert question.answer == str(min(max(threshold - bonus - 1, 0), 6))


def test_an_animal_is_ferocious_on_2_or_3_and_cavalry_needs_energy():
    animals = 0
    for question, _, _, player in posed("9.5", 8):
        if "(animal)" not in question.prompt:
            continue
        animals += 1
        shift = sum(figures(question, r"([+-]\d) for"))
        good = [
            die
            for die in range(1, 7)
            if die + shift > 3 or (die + shift < 2 and player.stages["energy"] >= 1)
        ]
        if rolled := figures(question, r"a (\d) on the die"):
            assert question.answer.endswith("success") == (rolled[0] in good)
        else:
            assert question.answer == str(len(good))
    assert animals


def test_the_pool_grows_to_one_more_than_the_metropolises():
    for question, _, state, player in posed("9.3G"):
        cities = list(state.metropolises.values()).count(player.colour)
        assert question.answer == str(max(cities + 1 - len(player.producers + player.consumers), 0))


def test_an_arrow_gives_one_stage_up_to_its_bound():
    for question, _, _, player in posed("9.3C"):
        stage = player.stages[question.marks[0].removeprefix("track:")]
        (bound,) = figures(question, r"Bound of (\d)")
        assert question.answer == str(stage + (stage < bound))


def test_matching_a_bid_is_enough_for_the_upper_letter():
    for question, kit, state, _ in posed("9.2B"):
        leader, bidder = re.findall(r"\(([ACHNP])\)", question.prompt)
        order, (bid,) = kit.cards[state.in_play].order, figures(question, r"has bid (\d)")
        assert question.answer == str(bid + (order.index(bidder) > order.index(leader)))


def test_chaos_takes_half_the_map_units_rounded_down():
    for question, _, state, player in posed("10.0A"):
        owners = [*state.migrants.values(), *state.metropolises.values()]
        assert question.answer == str(owners.count(player.colour) // 2)


def test_a_siege_needs_the_higher_strength():
    for question, *_ in posed("12.0A"):
        mine, theirs = figures(question, r"(\d) Migrants? in the hex")
        metal, their_metal = figures(question, r"Metallurgy (\d)")
        walls = 1 if metal >= 4 else figures(question, r"Footprint (\d)")[1]
        falls = mine + (metal > their_metal) > theirs + walls + (their_metal > metal)
        assert (question.answer == "The Metropolis falls") == falls


def test_an_attack_over_water_is_one_stage_weaker():
    for question, *_ in posed("faq:19"):
        mine, theirs = figures(question, r"Metallurgy (\d)")
        lead = mine - ("over water" in question.prompt) - theirs
        expected = "Both" if not lead else "The defender's" if lead > 0 else "The attacker's"
        assert question.answer == expected


def test_the_score_counts_suppressed_cards_and_both_numbers():
    counted = {
        "A": ("administration", "information"),
        "C": ("culture", "information"),
        "H": ("administration", "culture"),
        "N": ("culture",),
        "P": ("information",),
    }
    for question, kit, _, player in posed("17.0A", 3):
        points = sum(ranks(kit, player.repertoire, *counted[player.identity]))
        points += player.elders * (player.identity in "NP")
        assert question.answer == str(points + sum(figures(question, r"Number (?:is )?(\d)")))


@pytest.mark.parametrize("section", ["11.0.6", "faq:19"])
def test_what_rests_on_the_missing_text_says_so(section):
    for question, *_ in posed(section, 2):
        assert "cut short" in question.prompt and "cut short" in question.why


@pytest.mark.parametrize("section", ["7.1", "9.5"])
def test_seeds_vary_the_question_and_explain_wrong_answers(section):
    questions = [question for question, *_ in posed(section, 8)]
    assert len({(each.prompt, each.choices) for each in questions}) >= 7
    assert max(Counter(each.answer for each in questions).values()) <= 5
    assert all("Not **" in each.why or "barred" in each.why for each in questions)
