"""Lines that gave no plays: keys, titles and remarks, and damaged rows, which must not vanish."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby, pairwise

from trainer.engine.errors import ChartError
from trainer.files.charts.entries import LONGEST_QUOTE
from trainer.files.charts.words import is_hand, play_in_cell, section_in, without_marks

_SPELLED_PLAY = re.compile(r"(hit|stand|stay|double|split|surrender)\b", re.IGNORECASE)
# An item of a chart's key, such as "H = hit" or "Sp: split".
_KEY_ITEM = re.compile(r"(?<![\w/])(\w{1,3})(?: ?[=:] ?| [-–] )([A-Za-z]{3,})")
_OPENING_WORDS = ("always", "never", "hit", "stand", "double", "split", "surrender")
# What else may follow a hand: "5,5 Play as 10", or its plays run together.
_OTHER_OPENING = re.compile(r"play|treat|same|see|[HSDPR]{4,}", re.IGNORECASE)
_ADVICE = re.compile(r"\W*(always|never|hit|stand|double|split)\b", re.IGNORECASE)
_ALL_OTHERS = re.compile(r"\W*(any|every|all)(thing)? (else|other)", re.IGNORECASE)
_PLAY_LETTERS = "HSDPR"
_MOST_LABEL_WORDS = 6
_RUN_OF_CODES = 4  # so many plays or numbers together are not prose
_FEW_WORDS = 3
_CLOSE = 0.75  # how like a word its misspelling is, from 0 to 1
_LONGEST_CODE = 2  # characters


def words_in(row: list[str]) -> list[str]:
    """Whichever delimiters divide them."""
    return re.findall(r'[^\s,;|"_]+', without_marks(" ".join(row)))


def count_plays_or_numbers(cells: Iterable[str]) -> int:
    """Numbers count, so that a chart of numeric codes is refused for that reason."""
    return sum(1 for cell in cells if play_in_cell(cell) or cell.isdecimal())


def label_and_rest(words: list[str]) -> tuple[str, list[str]]:
    """The longest start of a line that names a hand, which may be empty, and the other words."""
    length = 0
    for count, word in enumerate(words[:_MOST_LABEL_WORDS], start=1):
        if count > 1 and play_in_cell(word) == "S":  # "8 S" is not a pair of 8s
            break
        if is_hand(" ".join(words[:count])):
            length = count
    return " ".join(words[:length]), words[length:]


def is_key_item(code: str, meaning: str) -> bool:
    """Such as "Dh" and "Double, or else hit"."""
    spelled, play = _SPELLED_PLAY.match(meaning), play_in_cell(code)
    if not spelled or not play or _SPELLED_PLAY.match(code):
        return False
    return play[0] == play_in_cell(spelled[0])


def is_key(row: list[str]) -> bool:
    """Whether it gives codes with their meanings, or names each play once, as a colour key does."""
    words = [word for word in words_in(row) if re.search(r"\w", word)]
    if label_and_rest(words)[0] or (words and re.search(r"\d", words[0])):
        return False
    plays = [word for word in words if play_in_cell(word)]
    each_once = len(plays) == len(set(plays)) and (
        plays == words or all(map(_SPELLED_PLAY.match, plays))
    )
    return (each_once and len(plays) > 1) or any(is_key_item(*pair) for pair in pairwise(words))


def is_footnote(row: list[str], number: int) -> bool:
    """Such as "1 Double if allowed". Only its number's turn tells it from a hand's row."""
    first, *rest = words_in(row) or [""]
    if first != str(number) or len(rest) < _FEW_WORDS or rest[0].lower() in ("always", "never"):
        return False
    return count_plays_or_numbers(rest) < len(rest) and not _has_run_of_codes(rest)


def check_key(rows: list[list[str]], noun: str) -> None:
    """Refuse a key such as "S = split", since the chart would then be silently misread."""
    for number, row in enumerate(rows, start=1):
        cells = [cell for cell in dict.fromkeys(row) if cell]
        in_two_cells = len(cells) == 2 and " " not in cells[0] and _SPELLED_PLAY.match(cells[1])
        for code, word in _KEY_ITEM.findall((" = " if in_two_cells else " ").join(cells)):
            usual, meant = play_in_cell(code), play_in_cell(word)
            if not usual or not meant or _SPELLED_PLAY.match(code):
                continue
            if usual[0] in _PLAY_LETTERS and usual[0] != meant[0]:
                raise ChartError(
                    f"{noun} {number}: its key says {code} = {word}, which is not the usual "
                    "meaning. Use H, S, D, P and R for hit, stand, double, split and surrender."
                )


def pass_over(row: list[str], where: str, notes: list[str], *, under_upcards: bool = True) -> None:
    """Refuse an unread line that looks like a row. Note one that only begins like a row."""
    words = words_in(row)
    line = " ".join(cell for cell in row if cell)
    numbered_title = section_in(line) and re.search(r"\d[.:)]", line)
    if not words or numbered_title or is_key(row):
        return
    quote = repr(line[:LONGEST_QUOTE])
    label, rest = label_and_rest(words)
    if not under_upcards:  # where a table's rules stand, such as "H17, double after split"
        if _has_run_of_codes(words) or (label and "always" in line.lower() and _begins_plays(rest)):
            raise ChartError(f"{where} has plays, but comes before the upcards.")
        return
    ditto = any('"' in cell or "," in cell for cell in row[1:])
    lone_hand = label and not rest and (len(row) == 1 or ditto) and label not in ("H17", "S17")
    damaged = _has_run_of_codes(words) or _is_label_and_play(words)
    if damaged or lone_hand or (label and _begins_plays(rest)):
        raise ChartError(
            f"{where} looks like a row of the chart, but cannot be read: {quote}. Write a hand, "
            "such as 16, soft 18 or 8,8, and then a play for each upcard, as in the other rows."
        )
    advice = (_ADVICE.match(line) and any(map(is_hand, words))) or _ALL_OTHERS.match(line)
    mistyped = len(words) <= _FEW_WORDS and any(map(is_hand, words[:-1]))
    mistyped = mistyped and _begins_plays(words[-1:])
    if advice or mistyped or (label and rest):
        notes.append(f"{where} was passed over as a remark: {quote}.")


def _has_run_of_codes(words: list[str]) -> bool:
    def is_code(word: str) -> bool:
        return bool(play_in_cell(word)) or (len(word) == 1 and word.isalnum())

    return any(codes and len(list(run)) >= _RUN_OF_CODES for codes, run in groupby(words, is_code))


def _is_label_and_play(words: list[str]) -> bool:
    """Such as "l6 S" or "Acse always split", whose hand is mistyped."""
    *label, last = words
    if not (play_in_cell(last) and 0 < len(label) <= _FEW_WORDS):
        return False
    always = len(label) > 1 and label[-1].lower() in ("always", "never")
    return always or (len(label) < _FEW_WORDS and bool(re.search(r"\d", "".join(label))))


def _begins_plays(rest: list[str]) -> bool:
    """Whether what follows a hand is meant as its plays, unlike the rest of "6 decks"."""
    words = [word for word in rest if word.strip("-–—.:=")]
    if not words:
        return False
    opens = play_in_cell(words[0]) or get_close_matches(
        words[0].lower(), _OPENING_WORDS, cutoff=_CLOSE
    )
    if opens or _OTHER_OPENING.fullmatch(words[0]):
        return True
    return all(len(word) <= _LONGEST_CODE for word in words)
