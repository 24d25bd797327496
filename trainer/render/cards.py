"""Playing cards as SVG. Suits are paths, so they look the same with any fonts."""

from collections.abc import Iterable
from functools import cache

from trainer.engine.cards import Card

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
# Each is drawn about the origin, 20 units high.
_SUIT_PATHS = {
    "S": "M0-10C-3-5-9-2-9 2.5A4.3 4.3 0 0 0-1 4.6Q-1.2 8-3.5 10H3.5Q1.2 8 1 4.6"
    "A4.3 4.3 0 0 0 9 2.5C9-2 3-5 0-10Z",
    "H": "M0 10C-3 5-9.4 1-9.4-4.4A4.8 4.8 0 0 1 0-5.6A4.8 4.8 0 0 1 9.4-4.4C9.4 1 3 5 0 10Z",
    "D": "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10Z",
    "C": "M-2.7-1.6A4.6 4.6 0 1 1 2.7-1.6A4.5 4.5 0 1 1 1 4Q1.2 8 3.5 10H-3.5"
    "Q-1.2 8-1 4A4.5 4.5 0 1 1-2.7-1.6Z",
}
# Pips as (height of a left and right pair, ...), (height of a centre pip, ...).
_PIPS = {
    "2": ((), (36, 104)),
    "3": ((), (36, 70, 104)),
    "4": ((36, 104), ()),
    "5": ((36, 104), (70,)),
    "6": ((36, 70, 104), ()),
    "7": ((36, 70, 104), (53,)),
    "8": ((36, 70, 104), (53, 87)),
    "9": ((34, 58, 82, 106), (70,)),
    "T": ((34, 58, 82, 106), (46, 94)),
}
_CROWNS = {
    "J": "M36 64V50L50 42L64 50V64Z",
    "Q": "M37 64L33 46Q42 56 50 40Q58 56 67 46L63 64Z",
    "K": "M35 64L33 42L43 52L50 38L57 52L67 42L65 64Z",
}


def card_name(card: Card) -> str:
    rank = _RANK_NAMES.get(card.rank, card.rank)
    return f"{rank} of {_SUIT_NAMES[card.suit]}" if card.suit else rank


def _svg(name: str, drawing: str) -> str:
    return (
        f'<svg viewBox="0 0 100 140" width="64" height="90" role="img" aria-label="{name}">'
        '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="#fffdf7" stroke="#b9b6ab"/>'
        f"{drawing}</svg>"
    )


def _pip(suit: str, x: int, y: int, scale: float) -> str:
    if not suit:
        return ""
    upright = scale if y <= 70 or scale > 1 else -scale
    place = f"translate({x} {y}) scale({scale} {upright})"
    return f'<path transform="{place}" d="{_SUIT_PATHS[suit]}"/>'


def _centre(card: Card, index: str) -> str:
    if not card.suit:
        return f'<text x="50" y="87" font-size="46">{index}</text>'
    if card.rank == "A":
        return _pip(card.suit, 50, 70, 2.5)
    if card.rank in _CROWNS:
        return (
            '<rect x="29" y="24" width="42" height="92" rx="5" fill="#f7ecc8" stroke="#cfa63c"/>'
            f'<path d="{_CROWNS[card.rank]}M36 66H64V70H36Z" fill="#c2921c"/>'
            + _pip(card.suit, 50, 91, 1.4)
        )
    pairs, centred = _PIPS[card.rank]
    spots = [(x, y) for y in pairs for x in (37, 63)] + [(50, y) for y in centred]
    return "".join(_pip(card.suit, x, y, 0.85) for x, y in spots)


@cache
def card_face(card: Card) -> str:
    index = "10" if card.rank == "T" else card.rank
    squeeze = ' textLength="24" lengthAdjust="spacingAndGlyphs"' if card.rank == "T" else ""
    corner = f'<text x="15" y="28" font-size="26"{squeeze}>{index}</text>'
    corner += _pip(card.suit, 15, 43, 0.85)
    return _svg(
        card_name(card),
        f'<g fill="{"#c8202f" if card.suit in ("H", "D") else "#1b1f24"}" aria-hidden="true" '
        'font-family="Arial, Helvetica, sans-serif" font-weight="700" text-anchor="middle">'
        f'{corner}<g transform="rotate(180 50 70)">{corner}</g>{_centre(card, index)}</g>',
    )


CARD_BACK = _svg(
    "Face-down card",
    '<rect x="6" y="6" width="88" height="128" rx="5" fill="#8c1d2c"/>'
    '<g fill="none" stroke="#f2c75c" stroke-opacity=".7">'
    '<rect x="12" y="12" width="76" height="116" rx="3"/>'
    '<path d="M50 20L82 70L50 120L18 70ZM50 36L72 70L50 104L28 70Z"/></g>'
    '<path d="M50 54L60 70L50 86L40 70Z" fill="#f2c75c"/>',
)


def cards_in_a_row(cards: Iterable[Card]) -> str:
    return f'<div style="display:flex;gap:4px">{"".join(map(card_face, cards))}</div>'


def labelled_rows(rows: Iterable[tuple[str, Iterable[Card]]], caption: str) -> str:
    body = "".join(f"<div>{label}</div>{cards_in_a_row(cards)}" for label, cards in rows)
    return f"<div>{body}<div><b>{caption}</b></div></div>"
