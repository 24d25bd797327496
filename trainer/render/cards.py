"""Playing cards as SVG. Suits are paths, so they look the same with any fonts."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from trainer.engine.cards import Card
from trainer.render.markup import NOTHING, joined, markup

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
# The middle of a card, which is 100 units wide and 140 high.
_MIDDLE_X, _MIDDLE_Y = 50, 70
_LEFT_X, _RIGHT_X = 37, 63
_PIP_SCALE = 0.85
# For each rank: the y of each left-and-right pair of pips, and the y of each central pip.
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


def _svg(name: str, drawing: Markup) -> Markup:
    return markup(
        '<svg viewBox="0 0 100 140" width="64" height="90" role="img" aria-label="{name}">'
        '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="#fffdf7" stroke="#b9b6ab"/>'
        "{drawing}</svg>",
        name=name,
        drawing=drawing,
    )


def _pip(suit: str, x: int, y: int, scale: float = _PIP_SCALE, *, flipped: bool = False) -> Markup:
    if not suit:
        return NOTHING
    return markup(
        '<path transform="translate({x} {y}) scale({across} {down})" d="{path}"/>',
        x=x,
        y=y,
        across=scale,
        down=-scale if flipped else scale,
        path=_SUIT_PATHS[suit],
    )


def _centre(card: Card, index: str) -> Markup:
    if not card.suit:
        return markup('<text x="50" y="87" font-size="46">{}</text>', index)
    if card.rank == "A":
        return _pip(card.suit, _MIDDLE_X, _MIDDLE_Y, scale=2.5)
    if card.rank in _CROWNS:
        return markup(
            '<rect x="29" y="24" width="42" height="92" rx="5" fill="#f7ecc8" stroke="#cfa63c"/>'
            '<path d="{crown}M36 66H64V70H36Z" fill="#c2921c"/>{pip}',
            crown=_CROWNS[card.rank],
            pip=_pip(card.suit, _MIDDLE_X, 91, scale=1.4),
        )
    pairs, central = _PIPS[card.rank]
    spots = [(x, y) for y in pairs for x in (_LEFT_X, _RIGHT_X)] + [(_MIDDLE_X, y) for y in central]
    return joined(_pip(card.suit, x, y, flipped=y > _MIDDLE_Y) for x, y in spots)


@cache
def card_face(card: Card) -> Markup:
    index, squeeze = card.rank, NOTHING
    if card.rank == "T":
        index, squeeze = "10", markup(' textLength="24" lengthAdjust="spacingAndGlyphs"')
    corner = markup('<text x="15" y="28" font-size="26"{}>{}</text>', squeeze, index)
    drawing = markup(
        '<g fill="{ink}" aria-hidden="true" '
        'font-family="Arial, Helvetica, sans-serif" font-weight="700" text-anchor="middle">'
        '{corner}<g transform="rotate(180 50 70)">{corner}</g>{centre}</g>',
        ink="#c8202f" if card.suit in ("H", "D") else "#1b1f24",
        corner=corner + _pip(card.suit, 15, 43),
        centre=_centre(card, index),
    )
    return _svg(card_name(card), drawing)


CARD_BACK: Markup = _svg(
    "Face-down card",
    markup(
        '<rect x="6" y="6" width="88" height="128" rx="5" fill="#8c1d2c"/>'
        '<g fill="none" stroke="#f2c75c" stroke-opacity=".7">'
        '<rect x="12" y="12" width="76" height="116" rx="3"/>'
        '<path d="M50 20L82 70L50 120L18 70ZM50 36L72 70L50 104L28 70Z"/></g>'
        '<path d="M50 54L60 70L50 86L40 70Z" fill="#f2c75c"/>'
    ),
)


def card_faces(cards: Iterable[Card]) -> Markup:
    return joined(map(card_face, cards))


def cards_in_a_row(cards: Iterable[Card]) -> Markup:
    return markup('<div style="display:flex;gap:4px">{}</div>', card_faces(cards))


def labelled_rows(rows: Iterable[tuple[str, Iterable[Card]]], caption: str) -> Markup:
    body = joined(markup("<div>{}</div>{}", label, cards_in_a_row(cards)) for label, cards in rows)
    return markup("<div>{}<div><b>{}</b></div></div>", body, caption)
