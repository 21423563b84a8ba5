"""Setting up."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import Icon
from ..state import Play, Player, State
from ..terms import DISCIPLINES, spoken
from . import campaign, planets
from .advancements import advance
from .decks import fill_column

KNAPPING_CROWN = 4


def unboxed(kit: Kit) -> State:
    """Every piece in its supply, and nothing dealt."""
    first_stages = {track: stages[0] for track, stages in kit.tracks.items()}
    emotions, vocabulary, free_will = kit.brain
    players = {
        colour: Player(
            colour,
            dict(first_stages),
            pool=kit.supply.migrants,
            cuboids=kit.supply.cities,
            emotions=emotions,
            vocabulary=vocabulary,
            free_will=free_will,
            merfolk="merfolk" in kit.variants,
        )
        for colour in kit.seats
    }
    centre = next(iter(kit.philosophy))
    return State(kit.map, players, kit.seats[0], centre, dict(kit.piles), kit.challenges[0])


@rule("C2")
def setup_phase(play: Play) -> Flow[None]:
    kit = play.kit
    play.say(None, "Setup for {count:player}: {seats}.", count=len(kit.seats), seats=kit.seats)
    announce_variants(play)
    hand_out_pieces(play)
    if kit.legacy:
        yield from campaign.descend(play, kit.legacy)
    yield from deal_crowns(play)
    if kit.yrr and not kit.legacy:
        yield from choose_realms(play)
    yield from planets.build_world(play)
    if kit.legacy and campaign.mix_realms(play.state):
        told = "Both realms are in play, so from maritime 2 a Migrant may stay in either."
        play.cite("C6i", None, told)
    form_challenge_deck(play)
    yield from form_market(play)
    play.cite("A", None, "Each turn has three phases: challenge, activities and Footprint.")


def announce_variants(play: Play) -> None:
    kit = play.kit
    if kit.advanced:
        play.cite("J", None, "This is the advanced game, which adds the rules of Part J.")
    else:
        play.cite("C1a", None, "This is the basic game, which ignores the advanced icons.")
        play.cite("G8", None, "In return, each placard column gains a way to build a City.")
    if kit.first_dispersal:
        told = "Play starts at the first dispersal, with smaller brains and a longer Epoch I."
        play.cite("C7b" if kit.solitaire else "C1d", None, told)
    if "merfolk" in kit.variants:
        play.cite("C1c", None, "Everyone plays as merfolk, in the sea.")
    if kit.solitaire:
        play.cite("C7", None, "In solitaire, inventions count, but not the rest of Part J.")
        play.cite("C7a", None, "The lone species lives on the {name} map.", name=kit.map.name)
    if kit.legacy:
        play.cite("C1f", None, "This game continues a campaign from Bios: Megafauna.")
    if kit.legacy and kit.solitaire:
        play.cite("C8", None, "A solo campaign starts like any other, and is played as solitaire.")
    if kit.cooperative:
        play.cite("C9", None, "The players cooperate, and will win or lose together.")


def hand_out_pieces(play: Play) -> None:
    kit, supply = play.kit, play.kit.supply
    for colour in kit.seats:
        play.cite(
            "C2a",
            colour,
            "{seat} plays {species}, with {pawns} pawns, {migrants} Migrants and {cities} cuboids.",
            species=kit.species(colour),
            pawns=supply.pawns,
            migrants=supply.migrants,
            cities=supply.cities,
        )
    told = (
        "Each brain starts with {emotions} pawns in emotions, {words} in vocabulary "
        "and {free} in Free Will."
    )
    play.cite("C2b", None, told, emotions=kit.brain[0], words=kit.brain[1], free=kit.brain[2])
    stages = tuple(f"{spoken(track)} {stages[0]}" for track, stages in kit.tracks.items())
    play.cite("C2d", None, "Everyone starts at {stages}.", stages=stages)
    play.cite(
        "C2e", None, "The Philosophy cube goes on the centre, {space}.", space=play.state.philosophy
    )


@rule("C2i")
def deal_crowns(play: Play) -> Flow[None]:
    """Seats are in turn order, so the first has Crown 1 and only the rest are drawn."""
    players = list(play.state.players.values())
    left = [f"Crown {number}" for number in range(2, len(players) + 1)]
    play.say(None, "The Crowns are dealt, and their colours set the first Ruling Classes.")
    for player in players:
        crown = "Crown 1"
        if player is not players[0]:
            prompt = "Which Crown does {who} get?"
            crown = yield from play.draw("crowns", prompt, left, who=player.colour)
            left.remove(crown)
        player.crown = int(crown.removeprefix("Crown "))
        player.ruling = play.kit.crowns[player.crown - 1]
        told = "{seat} gets Crown {number}, and starts with {ruling} as Ruling Class."
        play.say(
            player.colour, told, number=player.crown, ruling=player.ruling, crown=player.colour
        )
        if player.crown == KNAPPING_CROWN:
            yield from knapping_perk(play, player)


@rule("C2j")
def knapping_perk(play: Play, player: Player) -> Flow[None]:
    play.say(
        player.colour, "Crown {number} gives {seat} one free encephalize.", number=player.crown
    )
    yield from advance(play, player, Icon("encephalize"))


@rule("C4")
def choose_realms(play: Play) -> Flow[None]:
    play.say(None, "In the Yrr variant, some players are landfolk and the others merfolk.")
    players = list(play.state.players.values())
    realms = [Option("landfolk", False), Option("merfolk", True, rule="C3")]
    taken: list[bool] = []

    def why_not(merfolk: bool) -> Iterator[Reason]:
        if len(taken) == len(players) - 1 and set(taken) == {merfolk}:
            yield Reason("C4", "Everyone else has chosen that realm, and both must be played.")

    for player in players:
        prompt = "In which realm does {seat} live?"
        player.merfolk = yield from play.choose(player.colour, "realm", prompt, realms, why_not)
        taken.append(player.merfolk)
        play.say(player.colour, "{seat} plays as {realm}.", realm=realms[player.merfolk].name)


def form_challenge_deck(play: Play) -> None:
    kit = play.kit
    play.cite(
        "C7c" if kit.solitaire else "C9a" if kit.cooperative else "C2g",
        None,
        "The challenge deck has {counts} cards for the four Epochs, with a Comet under each batch.",
        counts=tuple(map(str, kit.challenges)),
        deck="challenge",
    )


@rule("C2h")
def form_market(play: Play) -> Flow[None]:
    play.say(None, "Each Discipline's deck of Epoch I Ideas deals a column of the Market.")
    for discipline in DISCIPLINES:
        yield from fill_column(play, discipline)
