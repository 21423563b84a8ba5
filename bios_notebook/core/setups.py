"""Checking what a user asks of a new game, and storing it."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from .errors import BiosError, IllegalChoice, check_function, is_whole, unknown
from .files import check_limits
from .house_rules import checked_house_rules, describe_house_rules, restore_house_rules
from .ruleset import Json, Ruleset, Setup
from .sentences import listed

Players = int | Sequence[str] | None
_Bot = str | Callable[..., object] | None
Bots = _Bot | Mapping[str, _Bot] | Sequence[_Bot]
_CHANCES = ("seed", "ask")


def any_seed() -> int:
    return secrets.randbelow(1_000_000)


def checked_seed(seed: int) -> int:
    if not is_whole(seed):
        raise BiosError(f"The seed must be a whole number, such as 7, not {seed!r}.")
    check_limits(int(seed), "The seed")
    return int(seed)


def _known(kind: str, name: object, valid: Iterable[str]) -> str:
    if not isinstance(name, str) or name not in valid:
        raise unknown(kind, name, valid)
    return name


def variant_names(variants: str | Iterable[str] | None) -> list[str]:
    if not isinstance(variants, Iterable | None):
        raise BiosError(f"variants must be a list of names, not {variants!r}.")
    return [variants] if isinstance(variants, str) else list(variants or ())


def _with_needs(ruleset: Ruleset[Any, Any], names: Iterable[str], count: int | None) -> set[str]:
    variants = ruleset.variants
    chosen = {_known("variant", name, variants) for name in names}
    for name in sorted(chosen):
        choices = variants[name].needs_one_of
        if choices and chosen.isdisjoint(choices):
            chosen.add(next((c for c in choices if count in variants[c].players), choices[0]))
    while missing := {need for name in chosen for need in variants[name].needs} - chosen:
        chosen |= missing
    return chosen


def checked_variants(
    ruleset: Ruleset[Any, Any], names: Iterable[str], count: int | None
) -> tuple[tuple[str, ...], int]:
    """The variants with all that they need, and the player count, or the refusal."""
    wanted = _with_needs(ruleset, names, count)
    chosen = [variant for variant in ruleset.variants.values() if variant.name in wanted]
    for variant in chosen:
        for other, (section, why) in variant.excludes.items():
            if other in wanted:
                pair = f"{variant.name!r} cannot be played with {other!r}"
                raise IllegalChoice(f"{pair} ({section}): {why}. Leave one out.", section)
    counts, section, subject = ruleset.players, ruleset.setup_rule, ruleset.title
    if special := [variant for variant in chosen if variant.players != ruleset.players]:
        strictest = min(special, key=lambda variant: len(variant.players))
        if len(strictest.players) <= len(counts):
            counts, section, subject = strictest.players, strictest.rule, repr(strictest.name)
    if count is not None and count not in counts:
        fitting = [v.name for v in ruleset.variants.values() if v.players == (count,)]
        hint = f" For {count}, use variants={fitting[:1]}." if fitting else ""
        noun = "player" if counts == (1,) else "players"
        message = f"{subject} is for {listed(counts, 'or')} {noun} ({section}), not {count}.{hint}"
        raise IllegalChoice(message, section)
    return tuple(variant.name for variant in chosen), count or counts[0]


def _bots_by_seat(seats: Sequence[str], bots: Bots) -> Mapping[str, _Bot]:
    by_seat: Mapping[str, _Bot]
    if bots is None or isinstance(bots, str) or callable(bots):
        by_seat = dict.fromkeys(seats, bots)
    elif isinstance(bots, Mapping):
        by_seat = bots
    elif isinstance(bots, Sequence) and len(bots) == len(seats):
        by_seat = dict(zip(seats, bots, strict=True))
    else:
        raise BiosError(
            f"bots={bots!r} does not fit {len(seats)} seats. Give one name for all, "
            "{seat: name}, or a list in turn order with None for each person."
        )
    for seat in by_seat:
        if seat not in seats:
            raise BiosError(
                f"{seat!r} is not playing: the seats are {listed(seats)}. "
                "To choose them, list them in turn order as players=[...]."
            )
    return by_seat


def _checked_bots(
    ruleset: Ruleset[Any, Any], seats: Sequence[str], bots: Bots
) -> tuple[dict[str, str], dict[str, Callable[..., object]]]:
    """Each bot's name by seat, and users' functions by those names."""
    by_seat, names = _bots_by_seat(seats, bots), {}
    own: dict[str, Callable[..., object]] = {}
    for seat in seats:
        if callable(bot := by_seat.get(seat)):
            check_function(bot, "A bot's", "question")
            name = getattr(bot, "__name__", type(bot).__name__).strip("<>")
            while name in ruleset.bot_names or own.get(name, bot) is not bot:
                name += "'"
            names[seat], own[name] = name, bot
        elif bot is not None:
            names[seat] = _known("bot", bot, ruleset.bot_names)
    return names, own


def new_setup(
    ruleset: Ruleset[Any, Any],
    players: Players = None,
    seed: int | None = None,
    variants: str | Iterable[str] | None = None,
    bots: Bots = None,
    chance: str = "seed",
    turn_cap: int | None = None,
    component_set: str | None = None,
    components: Json | None = None,
    house_rules: object = None,
) -> Setup:
    seed = any_seed() if seed is None else checked_seed(seed)
    if not isinstance(components, dict | None):
        raise BiosError(f"The components must be a dict, not {components!r}.")
    if turn_cap is not None and not (is_whole(turn_cap) and turn_cap > 0):
        raise BiosError(f"The turn cap must be a whole number above 0, not {turn_cap!r}.")
    check_limits(turn_cap, "The turn cap")
    names: tuple[str, ...] = ()
    if isinstance(players, list | tuple):
        names = tuple(_known("seat", name, ruleset.seat_names) for name in players)
        if len(set(names)) < len(names):
            raise BiosError(f"players={list(names)} names a seat twice. List each once.")
        players = len(names)
    wanted = int(players) if is_whole(players) else None
    if wanted is None and players is not None:
        raise BiosError(f"players must be a number or a list of seats, not {players!r}.")
    chosen, count = checked_variants(ruleset, variant_names(variants), wanted)
    seats = names or ruleset.seats(count, seed, chosen)
    sets = ruleset.component_sets
    bot_names, own_bots = _checked_bots(ruleset, seats, bots)
    return Setup(
        game=ruleset.name,
        seats=seats,
        seed=seed,
        variants=chosen,
        bots=bot_names,
        own_bots=own_bots,
        chance=_known("kind of chance", chance, _CHANCES),
        turn_cap=int(turn_cap or ruleset.turn_cap),
        component_set=_known("component set", component_set or sets[-1], sets),
        components=components or {},
        house_rules=checked_house_rules(ruleset, house_rules),
    )


def describe_setup(setup: Setup) -> Json:
    stored = {**vars(setup), "seats": list(setup.seats), "variants": list(setup.variants)}
    # Code is never stored, so a seat with a user's own bot reopens as a person's.
    own = stored.pop("own_bots")
    stored["bots"] = {seat: name for seat, name in setup.bots.items() if name not in own}
    if stored.pop("house_rules"):
        stored["house_rules"] = describe_house_rules(setup.house_rules)
    return stored


def restore_setup(ruleset: Ruleset[Any, Any], stored: Json, house_rules: object = None) -> Setup:
    """`house_rules` supplies the functions that the stored ones name."""
    fields = ("seed", "variants", "bots", "chance", "turn_cap", "component_set", "components")
    given = {name: stored[name] for name in fields if name in stored}
    if "house_rules" in stored:
        given["house_rules"] = restore_house_rules(ruleset, stored["house_rules"], house_rules)
    return new_setup(ruleset, stored.get("seats"), **given)
