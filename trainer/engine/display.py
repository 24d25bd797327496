"""How the engine's values draw themselves in a notebook, without the engine knowing any HTML."""

from collections.abc import Callable

_renderers: list[Callable[[object], str]] = []


def draw_with(renderer: Callable[[object], str]) -> None:
    """The package calls this once, when it is imported."""
    _renderers.append(renderer)


def html_of(value: object) -> str:
    return _renderers[-1](value)
