"""The Help tab. The table's rules are put into words from `Rules`, so they cannot drift."""

from trainer.engine.money import CHIPS, LEAST_BET, STARTING_BANKROLL
from trainer.engine.rules import PAYOUTS, Rules
from trainer.practice.daily.attempt import HANDS
from trainer.render.baccjack import help as baccjack
from trainer.render.money import BETTING, money_words
from trainer.render.words import plural


def rule_lines(rules: Rules) -> dict[str, str]:
    doubles = "any first two cards" if rules.double_on == "any" else f"a hard {rules.double_on}"
    return {
        "Shoe": f"{plural(rules.decks, 'deck')}, shuffled before the next deal once "
        f"{rules.penetration:.0%} of the cards are out.",
        "Dealer": f"Draws to 17 and {'hits' if rules.hit_soft_17 else 'stands on'} soft 17. "
        + (
            "Peeks under an ace or a ten-value card; a dealer blackjack ends the round at once."
            if rules.peek
            else "Takes no second card until you have played; a dealer blackjack then wins "
            "every stake, doubles and splits too."
        ),
        "Pays": f"A win pays 1:1 and a blackjack {PAYOUTS[rules.blackjack_pays]}. "
        "A tie, called a push, returns your stake.",
        "Double": f"On {doubles}, {'also' if rules.double_after_split else 'but not'} "
        "after a split.",
        "Split": f"Two cards of equal value, up to {rules.max_hands} hands. Split aces get one "
        f"card each and {'may' if rules.resplit_aces and rules.max_hands > 2 else 'cannot'} be "
        "split again. An ace and a ten after a split is 21, not blackjack.",
        "Surrender": "On your first two cards, after the peek, never after a split. "
        "You lose half the stake."
        if rules.surrender
        else "Not offered.",
        "Insurance": "Offered under an ace for half your stake; it pays 2:1 if the dealer has "
        "blackjack."
        + (
            " If you hold blackjack it is called even money: a sure 1:1, with nothing to put up."
            if rules.blackjack_pays == 1.5
            else ""
        ),
        "Money": f"You start with {money_words(STARTING_BANKROLL)}. Chips are "
        f"{', '.join(map(money_words, CHIPS))}. A double, split or insurance that you cannot "
        f"cover is not offered. Under {money_words(LEAST_BET)} you can reset, and your "
        "statistics stay.",
    }


def _terms(lines: dict[str, str]) -> str:
    items = "".join(f"<dt>{term}</dt><dd>{text}</dd>" for term, text in lines.items())
    return f"<dl>{items}</dl>"


_FOR_POINTS = (
    "Each hand is worth a few points, which you win or lose. Doubling doubles its worth and takes "
    "exactly one card. Splitting makes two hands of a pair. Under an ace you are offered "
    "insurance, which the book always declines. The keys are on the buttons."
)


def _plays(rules: Rules) -> dict[str, str]:
    return {
        "Deal <kbd>Space</kbd>": "Tap chips (<kbd>1</kbd> to <kbd>5</kbd>) to bet, then deal. "
        "Your bet rides until you tap a chip or clear it (<kbd>C</kbd>); "
        "Repeat (<kbd>B</kbd>) brings it back.",
        "Hit <kbd>H</kbd>": "Take a card. A hand that reaches 21 stands by itself.",
        "Stand <kbd>S</kbd>": "Take no more.",
        "Double <kbd>D</kbd>": "Double your stake and take exactly one card.",
        "Split <kbd>P</kbd>": "Make two hands of a pair, with an equal stake on each.",
        **({"Surrender <kbd>R</kbd>": "Give up the hand for half."} if rules.surrender else {}),
        "Insure <kbd>Y</kbd>": "Take insurance or even money.",
        "Decline <kbd>N</kbd>": "Refuse it, as the book always does.",
        "Why? <kbd>W</kbd>": "After a verdict, see what each play was worth.",
    }


_AIM = """<p>Finish closer to 21 than the dealer without going over. If you go over you
<em>bust</em>, and lose even if the dealer would have bust too. Pictures count 10. An ace counts 11
unless that would bust you, and then 1; while it counts 11 the hand is <em>soft</em>. An ace and a
ten-value card as your first two is <em>blackjack</em>.</p>"""
_LEARNING = """<p><em>The book</em> is basic strategy: the best play for each total against each
dealer upcard. Use the pair row if you may split, otherwise your soft or hard total. Hard 4 and soft
12 have no row and always hit.</p><p>With the chart on, your cell is lit and the book's button is
tagged. Switch it off for a quiz. A decision is <em>hinted</em> if the chart was on at any moment
while it waited, and only unhinted ones make your score. Every play is saved as you make it.</p>
<p>The quickest way to learn is the <b>Drill</b> tab, which asks the hands that cost you most.
<b>Stats</b> shows where you leak. <b>Profile</b> saves your progress to a file.</p>"""
_DAILY = f"""<p>One shoe for everyone each day: {HANDS} hands at the home table, with no chart and
one attempt. Verdicts come at the end. Copy your result into a chat, and paste your friends' to rank
them by accuracy, then by what each won.</p><p>It is a game among friends: the shuffle is public,
and a new profile is a new attempt.</p>"""
_PLAY_MONEY = """<p>Nothing here can be bought or won. The book loses least, but it still loses: at
the tables that casinos really offer, they keep a share of all you bet, and no way of sizing bets
changes that.</p><p>A right play can lose and a wrong one can win, so go by your verdicts and not
by your bankroll.</p>"""
_CHARTS = "<p>In Drill, <b>Charts</b> prices a chart of your own, and gives any chart to print.</p>"
_CHANGING = "<p>Change them between rounds with <b>Table rules</b>, above the chart.</p>"


def help_html(rules: Rules) -> str:
    betting, lines = BETTING.get(), rule_lines(rules)
    if not betting:
        lines = {term: lines[term] for term in ("Shoe", "Double", "Split")}
    sections = {
        "How to play": _AIM + (_terms(_plays(rules)) if betting else f"<p>{_FOR_POINTS}</p>"),
        "This table's rules": _terms(lines) + _CHANGING,
        "Learning the book": _LEARNING + _CHARTS,
        "The daily challenge": _DAILY,
    }
    if betting:
        sections["Bacc·Jack"] = baccjack.ABOUT + _terms(baccjack.BETS) + baccjack.RULES
        sections["New to Bacc·Jack?"] = baccjack.ADVICE
        sections["Play money only"] = _PLAY_MONEY
    body = "".join(f"<section><h2>{title}</h2>{text}</section>" for title, text in sections.items())
    return f'<div class="bj-help">{body}</div>'
