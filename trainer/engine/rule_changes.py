"""Changing one rule of a table, when other rules depend on it."""

from dataclasses import replace
from typing import Any

from trainer.engine.rules import HOME, RULES, Rules

# The rules that depend on each rule.
DEPENDANTS = {
    "max_hands": ("resplit_aces",),
    "peek": ("original_bets_only", "surrender"),
    "continuous_shuffle": ("penetration",),
}


def sensible_values(rules: Rules, name: str) -> tuple[Any, ...]:
    """What a rule can be, given the one that it depends on. One value means it does not apply."""
    match name:
        case "surrender":
            return (False, True) if rules.peek else (False, "early", "early-not-ace")
        case "resplit_aces" if rules.max_hands == 2:
            return (False,)
        case "original_bets_only" if rules.peek:
            return (False,)
        case "penetration" if rules.continuous_shuffle:
            return (HOME.penetration,)
    return tuple(RULES[name].options)


def taken_away(rules: Rules, name: str, value: object) -> list[str]:
    """The rules that cannot stay as they are once `name` has that value."""
    if name not in DEPENDANTS or value == getattr(rules, name):
        return []
    fields: dict[str, Any] = {name: value}
    after = replace(HOME, **fields)
    return [
        each
        for each in DEPENDANTS[name]
        if getattr(rules, each) not in sensible_values(after, each)
    ]


def fields_for(rules: Rules, name: str, value: object) -> dict[str, Any]:
    """The change, with the rules that it takes away put back to their defaults."""
    return {name: value} | {each: getattr(HOME, each) for each in taken_away(rules, name, value)}
