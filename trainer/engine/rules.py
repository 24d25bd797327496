"""A table's rules, as one frozen value. Each rule is declared once, as a field of `Rules`."""

from __future__ import annotations

import json
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple, TypeVar

from trainer.engine.display import html_of
from trainer.engine.errors import RulesError
from trainer.errors import shown

Value = TypeVar("Value")
PAYOUTS = {1.5: "3:2", 1.2: "6:5", 1.0: "1:1"}


class Option(NamedTuple):
    """One value that a rule can take."""

    words: str  # on the form
    code: str = ""  # in a label. A rule that is added later must have none for its default
    phrase: str = ""  # in a table's description


class Rule(NamedTuple):
    """How a field of `Rules` is checked, offered on the form and written in a label."""

    title: str
    options: Mapping[Any, Option]


def _rule(default: Value, title: str, options: Mapping[Value, Option]) -> Value:
    return field(default=default, metadata={"rule": Rule(title, options)})


def _extra(code: str, phrase: str) -> dict[Any, Option]:
    """For a rule that is mentioned only where a table has it."""
    return {True: Option("Yes", code, phrase), False: Option("No")}


_SURRENDERS: dict[bool | str, Option] = {
    False: Option("No"),
    True: Option("Yes, late", "LS", "surrender allowed"),
    "early": Option("Yes, early", "ES", "early surrender"),
    "early-not-ace": Option("Early, not v ace", "ES10", "early surrender except against an ace"),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a blackjack table. `Rules()` is the home table. It draws itself.

    Args:
        decks: 1 to 8.
        hit_soft_17: the dealer draws on soft 17.
        blackjack_pays: 1.5, 1.2 or 1. Even money exists only at 1.5.
        double_on: "any" two cards, or only the hard totals "9-11" or "10-11".
        double_after_split: a split hand may be doubled.
        max_hands: how many hands splitting may make, 2 to 4.
        resplit_aces: a new pair of split aces may be split again.
        surrender: half the bet may be given up on the first two cards. True is late surrender,
            which needs `peek`. "early" and "early-not-ace" need `peek` off, and hold whatever the
            dealer then draws; the second is not offered against an ace.
        peek: the dealer checks for blackjack first. If not, the dealer's second card comes after
            your hands, and a blackjack wins every stake.
        penetration: the share of the shoe that is dealt before the shuffle.
        original_bets_only: a dealer blackjack takes only the first bet. It needs `peek` off.
        hit_split_aces: split aces may hit and stand, but not double.
        continuous_shuffle: every round is dealt from a full shoe, so `penetration` cannot be set.

    >>> from trainer import solve
    >>> round(solve(Rules(decks=2, hit_soft_17=True)).house_edge, 4)
    0.0042
    """

    decks: int = _rule(
        6,
        "Decks",
        {n: Option(str(n), f"{n}D", "1 deck" if n == 1 else f"{n} decks") for n in range(1, 9)},
    )
    hit_soft_17: bool = _rule(
        False,
        "Dealer on soft 17",
        {
            False: Option("Stands", "S17", "dealer stands on soft 17"),
            True: Option("Hits", "H17", "dealer hits soft 17"),
        },
    )
    blackjack_pays: float = _rule(
        1.5,
        "Blackjack pays",
        {odds: Option(text, text, f"blackjack pays {text}") for odds, text in PAYOUTS.items()},
    )
    double_on: str = _rule(
        "any",
        "Double on",
        {
            "any": Option("Any two cards"),
            "9-11": Option("9 to 11", "D9-11", "double on 9 to 11 only"),
            "10-11": Option("10 or 11", "D10-11", "double on 10 or 11 only"),
        },
    )
    double_after_split: bool = _rule(
        True,
        "Double after split",
        {
            True: Option("Yes", "DAS", "double after split"),
            False: Option("No", "NDAS", "no double after split"),
        },
    )
    max_hands: int = _rule(
        2,
        "Split up to",
        {n: Option(f"{n} hands", f"SP{n}", f"split to {n} hands") for n in (2, 3, 4)},
    )
    resplit_aces: bool = _rule(False, "Split aces again", _extra("RSA", "split aces again"))
    surrender: bool | str = _rule(False, "Surrender allowed", _SURRENDERS)
    peek: bool = _rule(
        True,
        "Dealer's second card",
        {True: Option("Checked first"), False: Option("Dealt last", "ENHC", "no hole card")},
    )
    # Any share is allowed; the form offers these.
    penetration: float = _rule(
        0.75,
        "Shuffle after",
        {share: Option(f"{share:.0%} is dealt") for share in (0.5, 0.65, 0.75, 0.85)},
    )
    original_bets_only: bool = _rule(
        False,
        "Dealer blackjack takes",
        {
            False: Option("Every stake"),
            True: Option(
                "The first stake", "OBO", "doubles and splits come back against a blackjack"
            ),
        },
    )
    hit_split_aces: bool = _rule(False, "Hit split aces", _extra("HSA", "hit split aces"))
    continuous_shuffle: bool = _rule(
        False, "Continuous shuffler", _extra("CSM", "continuous shuffler")
    )

    def __post_init__(self) -> None:
        # Equal rules must be stored as equal text, so 1 becomes True and 6.0 becomes 6.
        for name in CHOICES:
            object.__setattr__(self, name, _checked_choice(name, getattr(self, name)))
        object.__setattr__(self, "penetration", _checked_share(self.penetration))
        _check_combination(self)

    def _repr_html_(self) -> str:
        return html_of(self)


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}
CHOICES = {name: tuple(rule.options) for name, rule in RULES.items() if name != "penetration"}
# Players write the payout last.
_LABEL_ORDER = [*(name for name in CHOICES if name != "blackjack_pays"), "blackjack_pays"]
_LATER_RULES = ("original_bets_only", "hit_split_aces", "continuous_shuffle")
_CUT = re.compile(r" cut (\d+(?:\.\d+)?(?:e-\d+)?)%$")


def _check_combination(rules: Rules) -> None:
    if rules.surrender is True and not rules.peek:
        raise RulesError(
            "surrender=True needs peek=True: late surrender comes after the dealer's peek. "
            "Without a peek, surrender can be 'early' or 'early-not-ace'."
        )
    if isinstance(rules.surrender, str) and rules.peek:
        raise RulesError(
            f"surrender={rules.surrender!r} needs peek=False: early surrender comes before the "
            "dealer has a second card."
        )
    if rules.original_bets_only and rules.peek:
        raise RulesError(
            "original_bets_only=True needs peek=False: a dealer who peeks never has blackjack "
            "after a double or a split."
        )
    if rules.continuous_shuffle and rules.penetration != Rules.penetration:
        raise RulesError(
            "continuous_shuffle=True leaves no penetration to set: there is no cut card, as "
            "every round is dealt from a full shoe."
        )


def _checked_choice(name: str, value: object) -> object:
    choices = CHOICES[name]
    if isinstance(value, Hashable) and value in choices:
        choice = choices[choices.index(value)]
        if value is not True or choice is True:  # True equals 1, but is no number of decks
            return choice
    allowed = ", ".join(map(repr, choices))
    raise RulesError(f"{name} cannot be {shown(value)}; it must be one of {allowed}.")


def _checked_share(share: Any) -> float:
    is_number = isinstance(share, Real)
    if is_number and 0 < share <= 1 and float(share):  # a tiny fraction would become 0
        return float(share)
    raise RulesError(
        f"penetration cannot be {shown(share)}; it is the share of the shoe that is dealt, "
        "above 0 and at most 1."
    )


HOME = Rules()


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise RulesError(f"Expected table rules, such as Rules(decks=2), not {shown(rules)}.")
    return rules


def rules_label(rules: Rules) -> str:
    """Players' shorthand, such as "6D S17 DAS SP2 3:2". Different rules get different labels."""
    codes = [RULES[name].options[getattr(rules, name)].code for name in _LABEL_ORDER]
    if rules.penetration != HOME.penetration:
        codes.append(f"cut {rules.penetration * 100:g}%")
    return " ".join(code for code in codes if code)


def rules_words(rules: Rules) -> str:
    """Such as "6 decks, dealer stands on soft 17, …". It leaves out the cut card."""
    phrases = [RULES[name].options[getattr(rules, name)].phrase for name in _LABEL_ORDER]
    return ", ".join(phrase for phrase in phrases if phrase)


def option_words(name: str, value: Any) -> str:
    """A rule's value, as the form words it."""
    if name == "penetration":
        return f"{value * 100:g}% is dealt"
    return RULES[name].options[value].words


def rules_from_label(label: str) -> Rules:
    """A rule that the label does not mention has its default."""
    cut = _CUT.search(label)
    codes = _CUT.sub("", label).split()
    values: dict[str, Any] = {"penetration": float(cut[1]) / 100} if cut else {}
    for name in CHOICES:
        for value, option in RULES[name].options.items():
            if option.code in codes:
                values[name] = value
    rules = Rules(**values)
    if _CUT.sub("", rules_label(rules)).split() != codes:
        raise RulesError(f"{shown(label)} is not a label of rules, such as {rules_label(HOME)!r}.")
    return rules


def rules_to_fields(rules: Rules) -> dict[str, Any]:
    """Later rules are written only where a table has them, so older tables are stored as ever."""
    return {name: value for name, value in vars(rules).items() if value or name not in _LATER_RULES}


@lru_cache(maxsize=256)
def rules_to_json(rules: Rules) -> str:
    return json.dumps(rules_to_fields(rules), separators=(",", ":"))
