"""How the engine's values draw themselves in a notebook, without the engine knowing any HTML."""

from collections.abc import Callable

_renderers: list[Callable[[object], str]] = []


def draw_with(renderer: Callable[[object], str]) -> None:
    """Set the function that turns a value into HTML. `trainer` does so when it is imported."""
    _renderers.append(renderer)


def html_of(value: object) -> str:
    return _renderers[-1](value)
