"""When two names would pass for one."""

import re
import unicodedata
from functools import lru_cache

from trainer.store.players import name_key, visible


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """A key that is equal for "Müller, Zoë" on a roster and "zoe muller" typed on a phone."""
    return _sorted_words(name_key(name))


def alike(name: str, other: str) -> bool:
    """They are the same name, or look it, as with a Cyrillic A in place of a Latin one."""
    return likeness(name) == likeness(other) or _shape(name) == _shape(other)


def _sorted_words(name: str) -> str:
    plain = re.sub("[\u0300-\u036f'’.]", "", unicodedata.normalize("NFD", name))
    return " ".join(sorted(re.split(r"[\s,()-]+", plain))).strip()


@lru_cache(maxsize=4096)
def _shape(name: str) -> str:
    """Case is kept, since "Ian" and "Lan" do not look alike though "I" and "l" do."""
    letters = unicodedata.normalize("NFKD", visible(name))
    return _sorted_words("".join(map(_usual_form, letters)))


@lru_cache(maxsize=4096)
def _usual_form(letter: str) -> str:
    """By Unicode's confusables data, in which a look-alike lists just the form that it imitates."""
    from confusable_homoglyphs import confusables  # reads a megabyte of data

    for found in confusables.is_confusable(letter, greedy=True) or ():
        forms = [each["c"] for each in found["homoglyphs"]]
        if len(forms) == 1:
            # Where two imitate only each other, both must end up as the same one.
            back = confusables.is_confusable(forms[0], greedy=True) if len(forms[0]) == 1 else None
            mutual = back and len(back[0]["homoglyphs"]) == 1
            return str(min(letter, forms[0]) if mutual else forms[0])
    return letter
