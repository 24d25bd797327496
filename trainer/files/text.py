"""Decoding a text file whose encoding is not known."""

import codecs
import re

_LATIN = ("cp1252", "cp1250", "cp1257")
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_WHOLE_WORD_OF_HIGH_BYTES = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z])")
_SIGN_IN_A_WORD = re.compile(r"[^\W\d][^\w\0-\x7f‘’“”–—…°\xa0]|[£¥¯³¹¿\ufffd][^\W\d]|\w[³¹]")  # noqa: RUF001


def decoded(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if wide else "utf-8-sig"), []
    except UnicodeDecodeError:
        page = _windows_page(content)
    note = (
        f"Its encoding was guessed ({page}). If letters look wrong, save it as CSV UTF-8 or xlsx."
    )
    return content.decode(page, "replace"), [note]


def _windows_page(content: bytes) -> str:
    high = sum(1 for byte in content if byte > 127)
    high_in_whole_words = sum(map(len, _WHOLE_WORD_OF_HIGH_BYTES.findall(content)))
    if high_in_whole_words < high / 2:  # mostly accents among ASCII letters: a Latin alphabet
        # A list of names is too short for statistics, so take the first page that gives words.
        for page in _LATIN:
            if not _SIGN_IN_A_WORD.search(content.decode(page, "replace")):
                return page
    from charset_normalizer import from_bytes

    guess = from_bytes(content, cp_isolation=_OTHERS).best()
    return guess.encoding if guess else _LATIN[0]
