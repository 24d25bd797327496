"""The Help tab. The table's rules are put into words from `Rules`, so they cannot drift."""

from markupsafe import Markup

from trainer.engine.money import CHIPS, LEAST_BET, STARTING_BANKROLL
from trainer.engine.rules import PAYOUTS, Rules
from trainer.practice.daily.attempt import HANDS
from trainer.render.baccjack import help as baccjack
from trainer.render.markup import joined, markup
from trainer.render.money import BETTING, money_words
from trainer.render.words import plural


def rule_lines(rules: Rules) -> dict[str, str]:
    doubles = "any first two cards" if rules.double_on == "any" else f"a hard {rules.double_on}"
    resplit = "may" if rules.resplit_aces and rules.max_hands > 2 else "cannot"
    return {
        "Shoe": f"{plural(rules.decks, 'deck')}, shuffled before the next deal once "
        f"{rules.penetration:.0%} of the cards are out.",
        "Dealer": _dealer_line(rules),
        "Pays": f"A win pays 1:1 and a blackjack {PAYOUTS[rules.blackjack_pays]}. "
        "A tie, called a push, returns your stake.",
        "Double": f"On {doubles}, {'also' if rules.double_after_split else 'but not'} "
        "after a split.",
        "Split": f"Two cards of equal value, up to {rules.max_hands} hands. Split aces get one "
        f"card each and {resplit} be split again. "
        "An ace and a ten after a split is 21, not blackjack.",
        "Surrender": _surrender_line(rules),
        "Insurance": _insurance_line(rules),
        "Money": f"You start with {money_words(STARTING_BANKROLL)}. Chips are "
        f"{', '.join(map(money_words, CHIPS))}. A double, split or insurance that you cannot "
        f"cover is not offered. Under {money_words(LEAST_BET)} you can reset, and your "
        "statistics stay.",
    }


def _dealer_line(rules: Rules) -> str:
    draws = f"Draws to 17 and {'hits' if rules.hit_soft_17 else 'stands on'} soft 17."
    if rules.peek:
        return (
            f"{draws} Peeks under an ace or a ten-value card; "
            "a dealer blackjack ends the round at once."
        )
    return (
        f"{draws} Takes no second card until you have played; "
        "a dealer blackjack then wins every stake, doubles and splits too."
    )


def _surrender_line(rules: Rules) -> str:
    if not rules.surrender:
        return "Not offered."
    return "On your first two cards, after the peek, never after a split. You lose half the stake."


def _insurance_line(rules: Rules) -> str:
    line = "Offered under an ace for half your stake; it pays 2:1 if the dealer has blackjack."
    if rules.blackjack_pays == 1.5:
        line += (
            " If you hold blackjack it is called even money: a sure 1:1, with nothing to put up."
        )
    return line


def _terms(lines: dict[str, str]) -> Markup:
    items = joined(markup("<dt>{}</dt><dd>{}</dd>", term, text) for term, text in lines.items())
    return markup("<dl>{}</dl>", items)


_FOR_POINTS: Markup = markup(
    "<p>Each hand is worth a few points, which you win or lose. Doubling doubles its worth and "
    "takes exactly one card. Splitting makes two hands of a pair. Under an ace you are offered "
    "insurance, which the book always declines. The keys are on the buttons.</p>"
)
_HOW_TO_BET: Markup = markup(
    "Tap chips (<kbd>1</kbd> to <kbd>5</kbd>) to bet, then deal. Your bet rides until you tap a "
    "chip or clear it (<kbd>C</kbd>); Repeat (<kbd>B</kbd>) brings it back."
)
_BUTTONS = (
    ("Deal", "Space", _HOW_TO_BET),
    ("Hit", "H", "Take a card. A hand that reaches 21 stands by itself."),
    ("Stand", "S", "Take no more."),
    ("Double", "D", "Double your stake and take exactly one card."),
    ("Split", "P", "Make two hands of a pair, with an equal stake on each."),
    ("Surrender", "R", "Give up the hand for half."),
    ("Insure", "Y", "Take insurance or even money."),
    ("Decline", "N", "Refuse it, as the book always does."),
    ("Why?", "W", "After a verdict, see what each play was worth."),
)


def _buttons(rules: Rules) -> dict[str, str]:
    return {
        markup("{} <kbd>{}</kbd>", name, key): words
        for name, key, words in _BUTTONS
        if rules.surrender or name != "Surrender"
    }


_AIM: Markup = markup(
    """<p>Finish closer to 21 than the dealer without going over. If you go over you
<em>bust</em>, and lose even if the dealer would have bust too. Pictures count 10. An ace counts 11
unless that would bust you, and then 1; while it counts 11 the hand is <em>soft</em>. An ace and a
ten-value card as your first two is <em>blackjack</em>.</p>"""
)
_LEARNING: Markup = markup(
    """<p><em>The book</em> is basic strategy: the best play for each total against each
dealer upcard. Use the pair row if you may split, otherwise your soft or hard total. Hard 4 and soft
12 have no row and always hit.</p><p>With the chart on, your cell is lit and the book's button is
tagged. Switch it off for a quiz. A decision is <em>hinted</em> if the chart was on at any moment
while it waited, or if you looked a hand up. Only unhinted ones make your score. Every play is saved
as you make it.</p><p>Click any cell of a chart for the reason, or press <kbd>L</kbd> and type a
hand.</p>
<p>The quickest way to learn is the <b>Drill</b> tab, which asks the hands that cost you most.
<b>Stats</b> shows where you leak. <b>Profile</b> saves your progress to a file.</p>"""
)
_DAILY: Markup = markup(
    """<p>One shoe for everyone each day: {hands} hands at the home table, with no chart and
one attempt. Verdicts come at the end. Copy your result into a chat, and paste your friends' to rank
them by accuracy, then by what each won.</p><p>It is a game among friends: the shuffle is public,
and a new profile is a new attempt.</p>""",
    hands=HANDS,
)
_PLAY_MONEY: Markup = markup(
    """<p>Nothing here can be bought or won. The book loses least, but it still loses: at
the tables that casinos really offer, they keep a share of all you bet, and no way of sizing bets
changes that.</p><p>A right play can lose and a wrong one can win, so go by your verdicts and not
by your bankroll.</p>"""
)
_CHARTS: Markup = markup(
    "<p>In Drill, <b>Charts</b> prices a chart of your own, and gives any chart to print.</p>"
)
_CHANGING: Markup = markup(
    "<p>Change them between rounds with <b>Table rules</b>, above the chart.</p>"
)


def help_html(rules: Rules) -> Markup:
    betting, lines = BETTING.get(), rule_lines(rules)
    if not betting:
        lines = {term: lines[term] for term in ("Shoe", "Double", "Split")}
    sections = {
        "How to play": _AIM + (_terms(_buttons(rules)) if betting else _FOR_POINTS),
        "This table's rules": _terms(lines) + _CHANGING,
        "Learning the book": _LEARNING + _CHARTS,
        "The daily challenge": _DAILY,
    }
    if betting:
        sections["Bacc·Jack"] = baccjack.ABOUT + _terms(baccjack.BETS) + baccjack.RULES
        sections["New to Bacc·Jack?"] = baccjack.ADVICE
        sections["Play money only"] = _PLAY_MONEY
    body = joined(
        markup("<section><h2>{}</h2>{}</section>", title, text) for title, text in sections.items()
    )
    return markup('<div class="bj-help">{}</div>', body)
