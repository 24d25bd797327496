"""Reading values that another release may have saved as JSON."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar, get_args, get_type_hints

from trainer.engine.rules import Rules
from trainer.errors import TrainerError

Fields = dict[str, Any]
# Turns the fields of one version into those of the next. A new field with a default needs none.
Upgrade = Callable[[Fields], Fields]
Record = TypeVar("Record")

# What reading raises when the value is not as this release would have written it.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
_CHECKED_TYPES = (bool, int, str)
_field_types: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


class NewerReleaseError(TrainerError):
    """Saved data with a version, field or table that this release does not know."""

    def __init__(self, detail: str) -> None:
        super().__init__(
            f"That was saved by a newer release ({detail}). Upgrade Blackjack Trainer to open it."
        )
        self.detail = detail


def latest_version(upgrades: Sequence[Upgrade]) -> int:
    return len(upgrades) + 1


def upgraded(fields: Fields, version: int, upgrades: Sequence[Upgrade]) -> Fields:
    """The fields as the latest version has them. `upgrades[0]` leads from version 1 to 2."""
    latest = latest_version(upgrades)
    if version > latest:
        raise NewerReleaseError(f"version {version}; this one reads {latest}")
    if version < 1:
        raise ValueError(f"its version is {version}")
    for upgrade in upgrades[version - 1 :]:
        fields = upgrade(fields)
    return fields


def from_fields(
    record: type[Record], fields: Mapping[str, Any], **decoders: Callable[[Any], object]
) -> Record:
    """A dataclass from its saved fields. Those that are missing take their defaults.

    A decoder turns the field of its name from JSON into its own type, unless it is null.
    """
    types, values = _field_types(record), {}
    for name, value in fields.items():
        if name not in types:
            raise NewerReleaseError(f"it has the unknown field {name!r}")
        if value is None:
            if type(None) not in get_args(types[name]):
                raise ValueError(f"its {name} is null")
        elif name in decoders:
            value = decoders[name](value)
        elif types[name] in _CHECKED_TYPES and not isinstance(value, types[name]):
            raise ValueError(f"its {name} is {value!r}")
        values[name] = value
    return record(**values)


def rules_from_fields(fields: Fields) -> Rules:
    return from_fields(Rules, fields)


@lru_cache(maxsize=256)
def stored_rules(text: str) -> Rules:
    """Compare these, never their text: an older release's text lacks the rules added since."""
    return rules_from_fields(json.loads(text))
