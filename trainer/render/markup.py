"""HTML that is escaped by construction: a plain `str` is always text, and only `Markup` is HTML."""

from collections.abc import Iterable
from typing import LiteralString

from markupsafe import Markup

NOTHING = Markup()


def markup(template: LiteralString, /, *values: object, **named: object) -> Markup:
    """Fill the `{}` of a literal template. Every value is escaped, unless it is `Markup`."""
    return Markup(template).format(*values, **named)  # noqa: S704 (the template is a literal)


def joined(parts: Iterable[str]) -> Markup:
    """One after another, each escaped unless it is `Markup`."""
    return NOTHING.join(parts)
