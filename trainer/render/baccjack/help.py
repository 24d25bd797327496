"""Bacc·Jack's part of the Help tab."""

from markupsafe import Markup

from trainer.engine.baccjack.coup import Spot
from trainer.render.baccjack.table import pay_words
from trainer.render.markup import markup

_WINS_WHEN = {
    Spot.PLAYER: "the Player hand wins, with a natural too",
    Spot.DEALER: "the Dealer hand wins, or the Player busts",
    Spot.TIE: "an unsplit round ends level. PLAYER and DEALER then push",
    Spot.PBJ: "the Player is dealt a natural",
    Spot.DBJ: "the Dealer is dealt a natural",
    Spot.BOTH: "both are",
}
BETS = {spot.name: f"Pays {pay_words(spot)} when {when}." for spot, when in _WINS_WHEN.items()}

ABOUT: Markup = markup(
    """<p>Blackjack hands with baccarat's betting. You decide nothing but your bets, from a
bankroll of its own. One Player hand follows the chart on the felt against one Dealer hand, which
draws to 17 and stands on soft 17. A <em>natural</em> is a blackjack, and ends the round.</p>"""
)

RULES: Markup = markup(
    """<p>PBJ, DBJ and BOTH are side bets, and need a PLAYER or DEALER bet on the same seat.</p>
<p><b>Free double.</b> On a first hard 10 or 11 against 2 to 9, the house matches each PLAYER bet
and the hand takes one card. A win pays both chips; a loss costs only yours.</p>
<p><b>Split.</b> The two hands count together: more wins than losses pays PLAYER, more losses pays
DEALER, and anything else pushes. TIE and the side bets lose.</p>"""
)

ADVICE: Markup = markup(
    """<p>Watch a few rounds first: Deal works with no bet. To bet, drag a chip to a spot, or
tap a chip and then a spot. Drag a bet away, or use Take back, to remove it. Bets do not ride:
Repeat puts down the last round's.</p>
<p>By keyboard: <kbd>1</kbd> to <kbd>5</kbd> pick a chip, Tab and the arrows move among the spots,
<kbd>Enter</kbd> bets, <kbd>Delete</kbd> takes back and <kbd>D</kbd> deals.</p>
<p>Side bets rarely win, so keep them small. DEALER loses least, but every bet loses in the end.</p>
<p>The roads predict nothing. The Bead Plate lists this shoe's rounds, down and then across. The Big
Road starts a column when the winner changes: hollow is Player, filled is Dealer, a slash a tie.</p>
<p><b>Be the dealer</b> quizzes you on the felt chart, which is not quite the blackjack book. It has
its own heatmap, and never touches your blackjack score.</p>"""
)
