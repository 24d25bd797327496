"""The felt: bankroll, shoe, dealer, hands and bet. The hole card is not sent until it turns."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal

from trainer.engine.cards import Card, Hand, value_label
from trainer.engine.money import CHIPS
from trainer.engine.round import Round
from trainer.engine.rules import PAYOUTS, Rules
from trainer.engine.shoe import Shoe, gauge, shuffle_due
from trainer.practice.table.state import TableState
from trainer.render.cards import CARD_BACK, card_face
from trainer.render.money import if_betting, money_words
from trainer.render.words import dealer_words, result_words, total_words

_MOST_CHIPS_DRAWN = 8


def felt_html(state: TableState, before: TableState | None) -> str:
    """`before` is what the page showed last: only what is new since then moves."""
    round_ = state.round
    moved = before is not None and before.turn != state.turn
    old = before.round if before and before.round_id == state.round_id else None
    old = old if moved else round_
    points = f'<div class="bj-bankroll">Score <b>{money_words(state.points, signed=True)}</b></div>'
    purse, broke = if_betting(bankroll_html(state.bankroll), points), if_betting("Out of money")
    return felt(
        state.turn,
        top=purse + shoe_html(state.shoe, len(state.shoe), fresh=state.shuffled),
        dealer=dealer_box(round_, old),
        middle=banner(round_, broke * state.broke) if round_ else motto(state.rules),
        hands=hand_boxes(round_, old),
        foot=stakes(round_) if round_ and state.in_play else _next_bet(state),
    )


def felt(turn: int, *, top: str, dealer: str, middle: str, hands: str, foot: str = "") -> str:
    # The page reads data-turn when a button is pressed, so a press is tied to the cards shown.
    return (
        f'<div class="bj-felt" data-turn="{turn}"><div class="bj-felt-top">{top}</div>{dealer}'
        f'<div class="bj-middle">{middle}</div><div class="bj-hands">{hands}</div>{foot}</div>'
    )


def fan(cards: Iterable[Card | None], seen: int) -> str:
    """Overlapping cards, None being face down. Those past the first `seen` slide in."""
    faces = [card_face(card) if card else CARD_BACK for card in cards]
    settled = "".join(f"<span>{face}</span>" for face in faces[:seen])
    fresh = "".join(
        f'<span class="bj-new" style="--order:{order}">{face}</span>'
        for order, face in enumerate(faces[seen:])
    )
    return f'<div class="bj-fan" style="--cards:{len(faces)}">{settled}{fresh}</div>'


def hand_box(name: str, cards: str, label: str, classes: str = "") -> str:
    return (
        f'<div class="bj-hand {classes}" role="group" aria-label="{name}">{cards}'
        f'<div class="bj-label">{label}</div></div>'
    )


def progress_html(number: int, done: int, of: int) -> str:
    return (
        f'<div class="bj-progress">Hand <b>{number}</b> of {of}'
        f'<span class="bj-meter" style="--left:{done / of:.1%};--cut:-9px"></span></div>'
    )


def summary_felt(turn: int, top: str, title: str, lines: Iterable[str]) -> str:
    words = "".join(f"<p>{line}</p>" for line in lines if line)
    middle = f'<div class="bj-summary"><h2>{title}</h2>{words}</div>'
    return felt(turn, top=top, dealer="<div></div>", middle=middle, hands="")


def total_tag(words: str) -> str:
    return f'<span class="bj-total">{words}</span>'


def empty_box(name: str, classes: str = "") -> str:
    return hand_box(name, '<div class="bj-fan bj-empty"></div>', name, classes)


def dealer_box(round_: Round | None, old: Round | None) -> str:
    if round_ is None:
        return empty_box("Dealer", "bj-dealer")
    if not round_.over:
        return upcard_box(round_.upcard, round_.rules, 2 if old else 0)
    seen = 0 if old is None else len(old.dealer) if old.over else 1
    label = total_tag(dealer_words(round_.dealer))
    return hand_box("Dealer", fan(round_.dealer, seen), label, "bj-dealer")


def upcard_box(upcard: Card, rules: Rules, seen: int) -> str:
    cards = fan([upcard, *[None] * rules.peek], seen)
    label = total_tag(f"Dealer shows {value_label(upcard.value)}")
    return hand_box("Dealer", cards, label, "bj-dealer")


def hand_boxes(round_: Round | None, old: Round | None) -> str:
    if round_ is None:
        return empty_box("You")
    boxes = []
    for index, hand in enumerate(round_.hands):
        active = round_.is_split and index == round_.active
        label = total_tag(("▶ " if active else "") + total_words(hand.cards))
        if round_.over:
            tone = tone_of(round_.net_of(hand))
            label += f'<span class="bj-result {tone}">{result_words(round_, hand)}</span>'
        elif hand.stake > round_.bet:
            label += '<span class="bj-result">Doubled</span>'
        name = f"Your hand {index + 1}" if round_.is_split else "Your hand"
        state = "bj-active" if active else "bj-waiting" * (round_.is_split and not round_.over)
        cards = fan(hand.cards, _seen(hand.cards, old))
        boxes.append(hand_box(name + ", in play" * active, cards, label, state))
    return "".join(boxes)


def _seen(cards: Hand, old: Round | None) -> int:
    if old is None:
        return 0
    return len(cards) if any(hand.cards == cards for hand in old.hands) else len(cards) - 1


def tone_of(net: Decimal) -> str:
    return "bj-won" if net > 0 else "bj-lost" if net < 0 else ""


def motto(rules: Rules) -> str:
    pays = f"{if_betting('pays', 'scores')} {PAYOUTS[rules.blackjack_pays]}"
    return (
        f'<div class="bj-motto"><b>Blackjack {pays}</b>'
        f"Dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17</div>"
    )


def banner(round_: Round, aside: str = "") -> str:
    if round_.offers_insurance:
        if round_.insurance_is_even_money:
            offer = f"Even money? Take {money_words(round_.bet)} now"
        else:
            offer = f"Insurance for {money_words(round_.bet / 2)}? It pays 2:1"
        return f'<div class="bj-banner bj-offer">{offer}</div>'
    insurance = ""
    if round_.insurance and (round_.over or round_.rules.peek):
        net = round_.insurance_net
        insurance = f"Insurance {'wins' if net > 0 else 'loses'} {money_words(abs(net))}"
    if not round_.over:
        return f'<div class="bj-banner">{insurance}</div>' if insurance else motto(round_.rules)
    amount = money_words(abs(round_.net))
    words = (
        f"You {'win' if round_.net > 0 else 'lose'} {amount}" if round_.net else "You break even"
    )
    detail = f" <small>{aside or insurance}</small>" if aside or insurance else ""
    return f'<div class="bj-banner {tone_of(round_.net)}">{words}{detail}</div>'


def bankroll_html(amount: Decimal) -> str:
    return f'<div class="bj-bankroll">Bankroll <b>{money_words(amount)}</b></div>'


def shoe_html(shoe: Shoe, left: int, *, fresh: bool) -> str:
    """`left` may count cards that are drawn but not yet shown."""
    size, behind_cut = gauge(shoe)
    note = ""
    if shuffle_due(shoe) and left == len(shoe):
        note = "Cut card out: shuffle next"
    elif fresh:
        note = "Freshly shuffled"
    return (
        f'<div class="bj-shoe">Shoe <b>{left}</b> of {size}'
        f'<span class="bj-meter" style="--left:{left / size:.1%};--cut:{behind_cut / size:.1%}">'
        f"</span>{note and f'<em>{note}</em>'}</div>"
    )


def stakes(round_: Round) -> str:
    lost = round_.insurance * round_.rules.peek  # the peek has settled it
    return bet_spot("In play", round_.staked - lost)


def _next_bet(state: TableState) -> str:
    words = "Same bet" if state.bet is None and state.next_bet else "Bet"
    return bet_spot(words, Decimal(state.next_bet))


def bet_spot(words: str, amount: Decimal) -> str:
    chips, rest = [], int(amount)
    for chip in reversed(CHIPS):
        count, rest = divmod(rest, chip)
        chips += [chip] * min(count, _MOST_CHIPS_DRAWN)
    stack = "".join(
        f'<i class="bj-chip-{chip}" style="--height:{height}"></i>'
        for height, chip in enumerate(chips[:_MOST_CHIPS_DRAWN])
    )
    return if_betting(
        f'<div class="bj-bet"><span class="bj-spot">{stack}</span>'
        f"{words} <b>{money_words(amount)}</b></div>"
    )
