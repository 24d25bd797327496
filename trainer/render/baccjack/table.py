"""The Bacc·Jack felt: two hands and six seats. It shows no more than the scene holds."""

from __future__ import annotations

from decimal import Decimal

from trainer.engine.baccjack.bets import SEATS, Bets, net_of
from trainer.engine.baccjack.chart import BACCJACK_ROWS, BACCJACK_RULES
from trainer.engine.baccjack.coup import COMMISSION, PAYS, Spot
from trainer.engine.cards import Hand, value_label
from trainer.engine.chart import UPCARDS
from trainer.engine.money import CHIPS
from trainer.practice.baccjack.replay_steps import ReplayStep, Stage
from trainer.practice.baccjack.state import BaccJackState
from trainer.render import felt
from trainer.render.baccjack.story import winner_words
from trainer.render.chart import BACCJACK_CODES
from trainer.render.money import money_words
from trainer.render.words import total_words

_ORDER = (Spot.PLAYER, Spot.DEALER, Spot.TIE, Spot.PBJ, Spot.BOTH, Spot.DBJ)


def pay_words(spot: Spot) -> str:
    return f"{PAYS[spot]}:1" + f" less {COMMISSION:.0%}" * (spot == Spot.DEALER)


def table_html(state: BaccJackState, before: ReplayStep | None) -> str:
    """`before` is the scene that the page showed last: only what is new since then moves."""
    shown, before = state.shown or ReplayStep(Stage.CLOSED), before or ReplayStep(Stage.CLOSED)
    ended = state.round and shown.stage >= Stage.RESULT
    outcomes = (
        [str(hand.outcome) for hand in state.round.coup.end.hands] if state.round and ended else []
    )
    top = felt.bankroll_html(state.seen_bankroll) + felt.shoe_html(
        state.shoe, state.seen_in_shoe, fresh=len(state.history) <= 1
    )
    return (
        f'<div class="bj-felt bj-pit" data-turn="{state.turn}"><div class="bj-felt-top">{top}</div>'
        f'<div class="bj-duel"><div class="bj-hands">{_player(shown, before, outcomes)}</div>'
        f"{_dealer(shown, before)}</div>"
        f'<div class="bj-middle">{_banner(state)}{_strip(shown)}</div>'
        f'<div class="bj-seats">{"".join(_seat(state, seat) for seat in SEATS)}</div></div>'
    )


def _label(who: str, cards: Hand, *, natural: bool) -> str:
    total = "Natural" if natural else f"Bust {cards.total}" if cards.bust else total_words(cards)
    return felt.total_tag(f"{who}{total}")


def _player(shown: ReplayStep, before: ReplayStep, outcomes: list[str]) -> str:
    if not shown.hands:
        return felt.empty_box("Player")
    boxes, split = [], len(shown.hands) > 1
    for index, cards in enumerate(shown.hands):
        seen = len(cards) - (cards not in before.hands) if before.hands else 0
        active = bool(split and shown.move and shown.move[0] == index)
        who = "▶ " * active if split else "Player: "
        label = _label(who, cards, natural=cards.is_two_card_21 and not split)
        if split and outcomes and not cards.bust:
            label = felt.total_tag(f"{outcomes[index].title()} {cards.total}")
        name = "Player hand" + f" {index + 1}" * split
        boxes.append(felt.hand_box(name, felt.fan(cards, seen), label, "bj-active" * active))
    return "".join(boxes)


def _dealer(shown: ReplayStep, before: ReplayStep) -> str:
    cards = shown.dealer
    if not cards:
        return felt.empty_box("Dealer")
    if len(cards) == 1:
        return felt.upcard_box(cards[0], BACCJACK_RULES, 2 * len(before.dealer))
    label = _label("Dealer: ", cards, natural=cards.is_two_card_21)
    return felt.hand_box("Dealer", felt.fan(cards, len(before.dealer)), label)


def _banner(state: BaccJackState) -> str:
    last, shown = state.round, state.shown
    if not last or not shown or state.cleared:
        words = (
            f"Your bets: {money_words(sum(state.bets.values()))}"
            if state.bets
            else "Place your bets"
        )
    elif shown.stage < Stage.RESULT:
        words = "Free double" if shown.free_chip else "No more bets"
    else:
        words, net = winner_words(last.coup), net_of(last.bets, last.coup)
        if last.bets and shown.stage == Stage.OVER:
            yours = f"You {'win' if net > 0 else 'lose'} {money_words(abs(net))}"
            words += (
                f' · <span class="{felt.tone_of(net)}">{yours if net else "You break even"}</span>'
            )
        return f'<div class="bj-banner">{words}</div>'
    return f'<div class="bj-motto"><b>{words}</b></div>'


def _strip(shown: ReplayStep) -> str:
    """The felt chart's row for this move, for screens with no room for the chart beside."""
    cell = shown.move[1] if shown.move else None
    for row in BACCJACK_ROWS:
        if cell and (cell.kind, cell.value) in row.covers:
            cells = "".join(
                f'<span class="bj-{code[0]}{" bj-now" * (up == cell.upcard)}">'
                f"<small>{value_label(up)}</small>{BACCJACK_CODES.get(code, code)}</span>"
                for up, code in zip(UPCARDS, row.codes, strict=True)
            )
            return (
                f'<div class="bj-chart bj-strip" aria-hidden="true"><b>{row.label}</b>{cells}</div>'
            )
    return ""


def _seat(state: BaccJackState, seat: int) -> str:
    spots = "".join(_spot(state, seat, spot) for spot in _ORDER)
    return f'<div class="bj-seat" role="group" aria-label="Seat {seat}">{spots}<i>{seat}</i></div>'


def _spot(state: BaccJackState, seat: int, spot: Spot) -> str:
    bets: Bets = state.bets
    net: Decimal | None = None
    free = False
    if state.round and state.shown and not state.cleared:
        bets, free = state.round.bets, state.shown.free_chip and spot == Spot.PLAYER
        if spot in state.shown.settled:
            net = bets.get((seat, spot), 0) * state.round.coup.pays(spot)
    name, chips = f"Seat {seat} {spot.name}, pays {pay_words(spot)}", ""
    if stake := bets.get((seat, spot)):
        chips = _chips(stake, net, free)
        name += f", {money_words(stake)} bet" + ", with a free chip" * free
        name += "" if net is None else f", result {money_words(net, signed=True)}"
    pays = pay_words(spot).replace("less ", "−")
    return (
        f'<button type="button" class="bj-place bj-on-{spot}" data-spot="{seat}-{spot}" '
        f'aria-label="{name}"{" aria-disabled=true" * state.in_play}>'
        f"<b>{spot.name}</b><small>{pays}</small>{chips}</button>"
    )


def _brief(amount: Decimal, *, signed: bool = False) -> str:
    """To fit a spot. The line under the felt gives the exact sum."""
    for size, letter in ((10**6, "M"), (1000, "k")):
        if abs(amount) >= size:
            short = money_words(round(amount / size, int(abs(amount) < 10 * size)), signed=signed)
            return (short[:-1] if "." in short else short) + letter
    return money_words(amount, signed=signed)


def _chips(stake: int, net: Decimal | None, free: bool) -> str:
    extra = '<span class="bj-stake bj-free">Free</span>' * free
    if net is None:
        colour = max(chip for chip in CHIPS if chip <= stake)
        return f'<span class="bj-stake bj-chip-{colour}">{_brief(Decimal(stake))}</span>{extra}'
    words = _brief(net, signed=True) if net else "Push"
    return f'<span class="bj-stake bj-paid {felt.tone_of(net)}">{words}</span>'
