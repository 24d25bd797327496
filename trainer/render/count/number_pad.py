"""A field for a number, with keys of its own, since a phone's may lack a minus sign.

static/number_pad.js works it, and sends only the finished number.
"""

from markupsafe import Markup

from trainer.render.markup import joined, markup

_KEYS = {
    "-": ("−", "Minus"),
    **{digit: (digit, digit) for digit in "12345"},
    "back": ("⌫", "Delete"),
    ".5": (".5", "And a half"),
    **{digit: (digit, digit) for digit in "67890"},
}

NUMBER_PAD: Markup = markup(
    '<fieldset class="bj-pad" disabled><input type="text" inputmode="none" autocomplete="off" '
    'aria-label="Your answer" placeholder="Type or tap">'
    '<button type="button" data-types="enter">Check</button>{}</fieldset>',
    joined(
        markup(
            '<button type="button" tabindex="-1" data-types="{}" aria-label="{}">{}</button>',
            key,
            name,
            face,
        )
        for key, (face, name) in _KEYS.items()
    ),
)


def question_banner(words: str, *, waiting: bool = True) -> Markup:
    """While it is `waiting` for its answer, the pad is in use."""
    asks = markup(" data-asks") if waiting else ""
    return markup('<div class="bj-banner bj-offer"{}>{}</div>', asks, words)
