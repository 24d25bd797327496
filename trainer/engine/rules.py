"""A table's rules, as one frozen value."""

from __future__ import annotations

import json
import re
from dataclasses import asdict, dataclass
from functools import lru_cache
from numbers import Real

from trainer.engine.errors import RulesError

PAYOUTS = {1.5: "3:2", 1.2: "6:5", 1.0: "1:1"}
CHOICES: dict[str, tuple[object, ...]] = {
    "decks": tuple(range(1, 9)),
    "hit_soft_17": (False, True),
    "blackjack_pays": tuple(PAYOUTS),
    "double_on": ("any", "9-11", "10-11"),
    "double_after_split": (False, True),
    "max_hands": (2, 3, 4),
    "resplit_aces": (False, True),
    "surrender": (False, True),
    "peek": (False, True),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a blackjack table. `Rules()` is the home table."""

    decks: int = 6
    hit_soft_17: bool = False
    blackjack_pays: float = 1.5
    double_on: str = "any"
    double_after_split: bool = True
    max_hands: int = 2
    resplit_aces: bool = False
    surrender: bool = False
    peek: bool = True
    penetration: float = 0.75

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            if value not in choices or (value is True and choices[0] is not False):
                allowed = ", ".join(map(repr, choices))
                raise RulesError(f"{name} cannot be {value!r}; it must be one of {allowed}.")
            # Equal rules must be stored as equal text, so 1 becomes True and 6.0 becomes 6.
            object.__setattr__(self, name, choices[choices.index(value)])
        share: object = self.penetration
        if not isinstance(share, Real) or not 0 < float(share) <= 1:
            raise RulesError(
                f"penetration cannot be {share!r}; it is the share of the shoe that is dealt, "
                "above 0 and at most 1."
            )
        object.__setattr__(self, "penetration", float(share))
        if self.surrender and not self.peek:
            raise RulesError(
                "surrender=True needs peek=True: late surrender comes after the dealer's peek."
            )


HOME = Rules()
_LABEL = re.compile(
    r"(\d)D ([SH])17(?: D(\d+-11))? (N?)DAS SP(\d)( RSA)?( LS)?( ENHC)? (3:2|6:5|1:1)"
    r"(?: cut ([\d.e-]+)%)?"
)


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise RulesError(f"Expected table rules, such as Rules(decks=2), not {rules!r}.")
    return rules


def rules_label(rules: Rules) -> str:
    """Players' shorthand, such as "6D S17 DAS SP2 3:2". Different rules get different labels."""
    parts = [
        f"{rules.decks}D",
        "H17" if rules.hit_soft_17 else "S17",
        rules.double_on != "any" and f"D{rules.double_on}",
        "DAS" if rules.double_after_split else "NDAS",
        f"SP{rules.max_hands}",
        rules.resplit_aces and "RSA",
        rules.surrender and "LS",
        not rules.peek and "ENHC",
        PAYOUTS[rules.blackjack_pays],
        rules.penetration != HOME.penetration and f"cut {rules.penetration * 100:g}%",
    ]
    return " ".join(part for part in parts if part)


def rules_from_label(label: str) -> Rules:
    found = _LABEL.fullmatch(label)
    if found is None:
        raise RulesError(f"{label!r} is not a label of rules, such as {rules_label(HOME)!r}.")
    decks, soft_17, doubles, no_das, hands, rsa, surrender, no_hole, pays, cut = found.groups()
    return Rules(
        decks=int(decks),
        hit_soft_17=soft_17 == "H",
        blackjack_pays={text: odds for odds, text in PAYOUTS.items()}[pays],
        double_on=doubles or "any",
        double_after_split=not no_das,
        max_hands=int(hands),
        resplit_aces=bool(rsa),
        surrender=bool(surrender),
        peek=not no_hole,
        penetration=float(cut) / 100 if cut else HOME.penetration,
    )


@lru_cache(maxsize=256)
def rules_to_json(rules: Rules) -> str:
    return json.dumps(asdict(rules), separators=(",", ":"))


@lru_cache(maxsize=256)
def rules_from_json(text: str) -> Rules:
    return Rules(**json.loads(text))
