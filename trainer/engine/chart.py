"""A strategy chart: 340 cells, each holding a play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from trainer.engine.actions import Action, legal_plays, to_actions
from trainer.engine.cards import ACE, CardLike, CardsLike, Hand, playable_hand, to_card, value_label
from trainer.engine.display import html_of
from trainer.engine.errors import ChartError, IllegalPlayError
from trainer.engine.rules import HOME, Rules

UPCARDS = (*range(2, 11), ACE)
ROWS = {"hard": tuple(range(5, 21)), "soft": tuple(range(13, 21)), "pair": UPCARDS}

# Each code's plays, in order of preference.
CODES = {
    "H": (Action.HIT,),
    "S": (Action.STAND,),
    "Dh": (Action.DOUBLE, Action.HIT),
    "Ds": (Action.DOUBLE, Action.STAND),
    "P": (Action.SPLIT,),
    "Rh": (Action.SURRENDER, Action.HIT),
    "Rs": (Action.SURRENDER, Action.STAND),
    "Rp": (Action.SURRENDER, Action.SPLIT),
}
# Tried when none of a cell's plays is legal. Split aces that may split again cannot hit, and for
# them splitting is better than standing on 12.
_LAST_RESORTS = (Action.SPLIT, Action.STAND, Action.HIT)


class Cell(NamedTuple):
    """Where a decision belongs. `value` is the total or the pair's card; 1 is an ace."""

    kind: str  # hard, soft, pair or insurance
    value: int
    upcard: int

    @property
    def hand(self) -> str:
        """The row's label: 16, A,7 or 8,8."""
        return row_label(self.kind, self.value)

    def __str__(self) -> str:
        row = f"hard {self.value}" if self.kind == "hard" else self.hand
        return f"{row} against {value_label(self.upcard)}"


class Topic(NamedTuple):
    """One thing to learn: a cell's first choice of play or, if that is `barred`, its second."""

    cell: Cell
    barred: bool


CELLS = tuple(Cell(kind, row, up) for kind, rows in ROWS.items() for row in rows for up in UPCARDS)


def row_label(kind: str, value: int) -> str:
    """As in the DataFrames' `hand` column. The page uses `hand_name`."""
    match kind:
        case "soft":
            return f"A,{value_label(value - 11)}"
        case "pair":
            return f"{value_label(value)},{value_label(value)}"
        case "insurance":
            return "insurance"
    return str(value)


def hand_name(kind: str, value: int) -> str:
    """What the page calls a row: hard 16, soft 18, 8,8 or insurance."""
    return f"{kind} {value}" if kind in ("hard", "soft") else row_label(kind, value)


def cell_name(cell: Cell) -> str:
    """What the page calls a cell, such as "soft 18 against 9"."""
    return f"{hand_name(cell.kind, cell.value)} against {value_label(cell.upcard)}"


def cell_of(hand: Hand, upcard: int, legal: tuple[Action, ...]) -> Cell:
    if Action.DECLINE in legal:
        return Cell("insurance", 0, upcard)
    if Action.SPLIT in legal and hand.is_pair:
        return Cell("pair", hand[0].value, upcard)
    return Cell("soft" if hand.soft else "hard", hand.total, upcard)


class Chart(Mapping[Cell, str]):
    """A mapping from (kind, value, upcard) to a code, for a table with `rules`.

    `notes` say what was assumed in reading it.
    """

    def __init__(
        self, codes: Mapping[Cell, str], rules: Rules = HOME, notes: Iterable[str] = ()
    ) -> None:
        for cell in CELLS:
            code = codes.get(cell)
            if code not in CODES:
                raise ChartError(f"{cell} holds {code!r}, not one of {', '.join(CODES)}.")
            if Action.SPLIT in CODES[code] and cell.kind != "pair":
                raise ChartError(f"{cell} holds {code!r}, but only a pair can be split.")
        self._codes = {cell: codes[cell] for cell in CELLS}
        self._rules, self.notes = rules, tuple(notes)

    def __getitem__(self, cell: Cell) -> str:
        try:
            return self._codes[cell]
        except KeyError:
            shape = "A cell is like ('soft', 18, 1): a kind, a total and an upcard, 1 for an ace"
            raise KeyError(f"The chart has no cell {cell!r}. {shape}.") from None

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._codes)

    def __len__(self) -> int:
        return len(self._codes)

    def cell(
        self, cards: CardsLike, upcard: CardLike, legal: Iterable[Action | str] | None = None
    ) -> Cell:
        """The cell of this decision. `legal` defaults to an unsplit hand's plays."""
        hand = playable_hand(cards)
        return cell_of(hand, to_card(upcard).value, self._legal(hand, legal))

    def action(
        self, cards: CardsLike, upcard: CardLike, legal: Iterable[Action | str] | None = None
    ) -> Action:
        """The chart's play, always one of `legal`, which defaults to an unsplit hand's plays."""
        hand = playable_hand(cards)
        plays = self._legal(hand, legal)
        return play_in(self, cell_of(hand, to_card(upcard).value, plays), plays)

    def _legal(self, hand: Hand, legal: Iterable[Action | str] | None) -> tuple[Action, ...]:
        if legal is None:
            return legal_plays(self._rules, hand) or (Action.STAND,)
        return to_actions(legal)

    def __repr__(self) -> str:
        lines = ["      " + " ".join(f"{value_label(up):<2}" for up in UPCARDS)]
        for kind, rows in ROWS.items():
            for row in rows:
                codes = " ".join(f"{self[Cell(kind, row, up)]:<2}" for up in UPCARDS)
                lines.append(f"{row_label(kind, row):<6}{codes}")
        return "\n".join(line.rstrip() for line in (*lines, *self.notes))

    def _repr_html_(self) -> str:
        return html_of(self)


def from_codes(codes: Iterable[str], rules: Rules, notes: Iterable[str] = ()) -> Chart:
    """A chart from its codes in the order of CELLS, as `Chart.values()` gives them."""
    return Chart(dict(zip(CELLS, codes, strict=True)), rules, notes)


def code_words(code: str) -> str:
    return ", else ".join(CODES[code])


def checked_chart(chart: object) -> Chart:
    if not isinstance(chart, Chart):
        raise ChartError(f"Expected a Chart, such as book(), not {type(chart).__name__}.")
    return chart


def topic_of(chart: Mapping[Cell, str], cell: Cell, legal: tuple[Action, ...]) -> Topic:
    return Topic(cell, cell in chart and CODES[chart[cell]][0] not in legal)


def play_in(chart: Mapping[Cell, str], cell: Cell, legal: tuple[Action, ...]) -> Action:
    """The first legal play that `chart` names for `cell`."""
    if cell.kind == "insurance":
        return Action.DECLINE
    # Hard 4, soft 12 and 21 have no row.
    code = chart.get(cell, "S" if cell.value == 21 else "H")
    for action in (*CODES[code], *_LAST_RESORTS):
        if action in legal and (action != Action.SPLIT or cell.kind == "pair"):
            return action
    raise IllegalPlayError(f"The chart has no play for {cell} among [{', '.join(legal)}].")
