"""An assignment: a fixed list of hands. Its code holds all of it, so it needs no server."""

from __future__ import annotations

import random
import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import TypeVar
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit, urlunsplit

from trainer.engine.actions import INSURANCE_PLAYS, legal_plays
from trainer.engine.cards import Card, Hand, to_card
from trainer.engine.rules import Rules, rules_from_label, rules_label
from trainer.errors import TrainerError
from trainer.practice.codes import from_base32, squash, to_base32
from trainer.practice.facts import ClassSettings, Question

MOST_HANDS = 100
MOST_RETAKES = 5  # every attempt must fit in a hand-in file
LONGEST_TITLE = 40
_FORMAT = 2  # adds a due date and retakes. An assignment with neither is written in format 1
_LONGEST_TEXT = 10_000
_ON_BINDER = "voila/render/notebooks/dashboard.ipynb"
_MARK = re.compile(r"BA(?P<format>\d{1,3})-(?P<digits>[A-Z2-7-]*)")
_Key = TypeVar("_Key")


class AssignmentError(TrainerError):
    """An assignment that cannot be made, or a code that holds none."""


class NewerAssignmentError(AssignmentError):
    """A code in a format that this release does not know."""


@dataclass(frozen=True)
class Assignment:
    """A titled list of hands, all under the same rules."""

    title: str
    hands: tuple[Question, ...]
    book_allowed: bool
    # Setting the same hands again makes another assignment.
    salt: str = field(default_factory=lambda: f"{random.SystemRandom().getrandbits(24):x}")
    due: datetime | None = None
    retakes: int = 0

    def __post_init__(self) -> None:
        if not 0 < len(self.title) <= LONGEST_TITLE or not self.title.isprintable():
            raise AssignmentError(f"A title is 1 to {LONGEST_TITLE} characters of plain text.")
        if not 0 < len(self.hands) <= MOST_HANDS:
            raise AssignmentError(f"An assignment has 1 to {MOST_HANDS} hands.")
        if not isinstance(self.retakes, int) or not 0 <= self.retakes <= MOST_RETAKES:
            raise AssignmentError(f"retakes must be 0 to {MOST_RETAKES}, not {self.retakes!r}.")
        if self.due and not (self.due.tzinfo and 2000 <= self.due.year <= 2100):
            raise AssignmentError("A due date must lie in the years 2000 to 2100.")
        for hand in self.hands:
            if not hand.possible or len(hand.legal) < 2:
                cards, up = " ".join(card.rank for card in hand.cards), hand.upcard.rank
                raise AssignmentError(f"{cards} against {up} leaves no choice, or cannot be dealt.")

    @property
    def learn_step(self) -> str:
        """The key of the Learn tab's unit or check that it was made from, if any."""
        return self.salt.partition(" ")[2]

    @property
    def rules(self) -> Rules:
        return self.hands[0].rules

    @property
    def attempts(self) -> int:
        """How often it may be done."""
        return 1 + self.retakes

    def is_late(self, moment: datetime) -> bool:
        return self.due is not None and moment > self.due

    @cached_property
    def id(self) -> str:
        """The `run` of its decisions."""
        return sha256(self._text).hexdigest()[:32]

    @property
    def code(self) -> str:
        return f"BA{self._format}-{to_base32(zlib.compress(self._text, 9))}"

    @property
    def _format(self) -> int:
        return _FORMAT if self.due or self.retakes else 1

    @property
    def _text(self) -> bytes:
        head = [self.title, rules_label(self.rules), "1" if self.book_allowed else "0", self.salt]
        if self._format > 1:
            head += [self.due.isoformat() if self.due else "", f"{self.retakes:d}"]
        return "\n".join([*head, *map(_hand_text, self.hands)]).encode()


def question_of(rules: Rules, cards: Hand, upcard: Card, form: str = "") -> Question:
    """`form` is "s" after a split, "i" for insurance, or empty."""
    legal = legal_plays(rules, cards, upcard.value, hands=rules.max_hands if form == "s" else 1)
    return Question(rules, cards, upcard, INSURANCE_PLAYS if form == "i" else legal, form == "s")


def _hand_text(hand: Question) -> str:
    text = f"{hand.cards} {hand.upcard}"
    if hand.about_insurance:
        return f"{text}i"
    return f"{text}s" if hand.after_split else text


def _hand_from(line: str, rules: Rules) -> Question:
    bare = line.rstrip("is")
    *cards, upcard = bare.split()
    return question_of(rules, Hand(cards), to_card(upcard), line[len(bare) :])


@lru_cache(maxsize=256)
def from_code(text: str) -> Assignment:
    """From a code, or a link or message that holds one."""
    found = _MARK.search(squash(unquote(text[: 2 * _LONGEST_TEXT])))
    if not found:
        raise AssignmentError("That holds no assignment code. A code starts with BA1- or BA2-.")
    if int(found["format"]) > _FORMAT:
        raise NewerAssignmentError("That assignment is from a newer release. Upgrade to open it.")
    try:
        unpacker = zlib.decompressobj()
        packed = from_base32(found["digits"].replace("-", ""))
        lines = unpacker.decompress(packed, _LONGEST_TEXT).decode().split("\n")
        title, label, book_allowed, salt, *hands = lines
        due, retakes = "", "0"
        if int(found["format"]) > 1:
            due, retakes, *hands = hands
        if unpacker.eof:  # only then has the checksum been seen
            asked = tuple(_hand_from(hand, rules_from_label(label)) for hand in hands)
            moment = datetime.fromisoformat(due) if due else None
            return Assignment(title, asked, book_allowed == "1", salt, moment, int(retakes))
    except (ValueError, zlib.error):
        pass
    raise AssignmentError("That assignment code is damaged or cut short. Ask for it again.")


def by_id(codes: Iterable[str]) -> dict[str, Assignment]:
    return {assignment.id: assignment for assignment in map(from_code, codes)}


def assignments_in(settings: ClassSettings) -> dict[str, Assignment]:
    """By id: those that a class has marks for, whether they were set or only came in hand-ins."""
    return by_id((*settings.collected, *settings.assignments))


def numbered_titles(assignments: Mapping[str, Assignment]) -> dict[str, str]:
    return {id_: f"{n}. {each.title}" for n, (id_, each) in enumerate(assignments.items(), start=1)}


def distinct_titles(titles: Mapping[_Key, str], taken: Iterable[str] = ()) -> dict[_Key, str]:
    """With " #2" and so on added to any that repeats another, or one of `taken`."""
    used = {title.casefold() for title in taken}
    wanted = {title.casefold() for title in titles.values()}
    found = {}
    for id_, title in titles.items():
        heading, number = title, 1
        while heading.casefold() in used or (number > 1 and heading.casefold() in wanted):
            number += 1
            heading = f"{title} #{number}"  # Canvas would read "(2)" as an assignment's id
        used.add(heading.casefold())
        found[id_] = heading
    return found


def headings(assignments: Mapping[str, Assignment]) -> dict[str, str]:
    """By id: what each is called in files and DataFrames. No two are alike."""
    return distinct_titles({id_: each.title.strip() for id_, each in assignments.items()})


def link_to(code: str, home: str, *, betting: bool = True) -> str:
    """`home` is a dashboard's address, or any Binder link to this project."""
    address = urlsplit(home)
    query = dict(parse_qsl(address.query))
    if "urlpath" in query or "/v2/" in address.path:
        # Binder passes on nothing but the path to open, so the code must ride inside that.
        for name in ("labpath", "filepath"):
            query.pop(name, None)
        path = query.get("urlpath", "")
        query["urlpath"] = link_to(
            code, path if "voila/render/" in path else _ON_BINDER, betting=betting
        )
    else:
        # The code goes last, as older releases read all that follows it as part of it.
        query = {name: query[name] for name in query if name not in ("betting", "assignment")}
        if not betting:
            query["betting"] = "off"
        query["assignment"] = code
    return urlunsplit(address._replace(query=urlencode(query, safe="/")))
