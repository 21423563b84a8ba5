"""The Brain map."""

from collections.abc import Iterable, Iterator

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player
from .demography import take_back

WERNICKE = "wernicke"


def _options(kit: Kit, player: Player, domains: Iterable[str]) -> list[Option[str]]:
    return [Option(kit.domains[d].title, d, f"domain:{player.colour}:{d}") for d in domains]


def covering(kit: Kit, player: Player, instinct: str) -> list[str]:
    return [domain for domain in player.brain if kit.domains[domain].instinct == instinct]


def why_no_instinct(kit: Kit, player: Player, section: str, *any_of: str) -> Iterator[Reason]:
    for instinct in any_of:
        if player.has_instinct(kit, instinct):
            return
    covered = [domain for each in any_of for domain in covering(kit, player, each)]
    yield Reason(
        section,
        "That needs the {instincts:or} instinct, and {who} has a Brain Unit on {domains}.",
        instincts=any_of,
        who=player.colour,
        domains=tuple(kit.domains[domain].title for domain in covered),
    )


@rule("9.4")
def clear(play: Play, player: Player, domain: str) -> None:
    title, instinct, _ = play.kit.domains[domain]
    facts = {"title": title, "instinct": instinct, "domain": f"{player.colour}:{domain}"}
    player.brain.remove(domain)
    if player.brain:
        told = "{seat} uncovers {title}, for the {instinct} instinct. Its unit goes to {to}."
        play.say(player.colour, told, to=take_back(play.kit, player), **facts)
    else:
        player.era = 2
        told = (
            "{seat}'s last Brain Unit leaves {title} and becomes the Era Unit. "
            "{seat} is now in the Era II Dark Age."
        )
        play.cite("9.4A", player.colour, told, **facts)


@rule("9.3L")
def encephalize(play: Play, player: Player, instinct: str) -> Flow[None]:
    seat, covered = player.colour, covering(play.kit, player, instinct)
    if not covered:
        told = "No Brain Unit covers {seat}'s {instinct} instinct, so there is none to remove."
        play.say(seat, told, instinct=instinct)
        return
    play.say(seat, "{seat} must encephalize the {instinct} instinct.", instinct=instinct)
    domains = _options(play.kit, player, covered)
    domain = yield from play.choose(seat, "brain unit", "Which domain does {seat} clear?", domains)
    clear(play, player, domain)


def _vacant_beside(kit: Kit, player: Player, domain: str) -> list[str]:
    vacant = (other for other in kit.domains if other not in player.brain)
    return [other for other in vacant if frozenset((domain, other)) in kit.adjacent_domains]


def why_no_lexicalization(play: Play, player: Player) -> Iterator[Reason]:
    if not any(_vacant_beside(play.kit, player, domain) for domain in player.brain):
        yield Reason("7.1.5", "{who} has no Brain Unit beside a vacant domain.", who=player.colour)


@rule("7.1.5")
def lexicalize(play: Play, player: Player) -> Flow[bool]:
    kit, seat = play.kit, player.colour

    def why_stuck(domain: str) -> Iterator[Reason]:
        if not _vacant_beside(kit, player, domain):
            yield Reason("7.1.5", "Every domain beside that one is covered.")

    def why_not_there(domain: str) -> Iterator[Reason]:
        if domain in player.brain:
            yield Reason("7.1.5", "A Brain Unit is there already.")
        elif domain not in _vacant_beside(kit, player, start):
            yield Reason("7.1.5", "The two domains are not adjacent.")

    prompt = "Which Brain Unit does {seat} move?"
    units = _options(kit, player, player.brain)
    start = yield from play.choose(seat, "brain unit", prompt, units, why_stuck)
    others = _options(kit, player, (domain for domain in kit.domains if domain != start))
    end = yield from play.choose(seat, "domain", "Where does it go?", others, why_not_there)
    player.brain = sorted({*player.brain, end} - {start})
    play.say(
        seat,
        "Lexicalization: {seat} moves a Brain Unit from {start} to {end}.",
        start=kit.domains[start].title,
        end=kit.domains[end].title,
        domain=(f"{seat}:{start}", f"{seat}:{end}"),
    )
    return True
