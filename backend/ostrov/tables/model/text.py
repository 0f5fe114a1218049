"""What people type, made safe to store in either database and to show beside other text."""

import unicodedata
from collections.abc import Collection

from ostrov.tables.wire.refusals import Refusal

# Control characters, surrogates and format marks, which include those that turn the text's direction.
_DROPPED_CATEGORIES = frozenset({"Cc", "Cs", "Cf"})
_JOINERS = frozenset("\u200c\u200d")  # Emoji and some scripts are spelled with these.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")  # Letters and signs that draw nothing.
_MOST_COMPOSED = 4  # No character is composed of more than this many.


def clean_name(typed: str, limit: int) -> str:
    name = visible(typed, limit)
    if not name:
        raise Refusal("blank_name")
    if len(name) > limit:
        raise Refusal("name_too_long", f"A name has at most {limit} characters.")
    return name


def clean_chat(typed: str, limit: int) -> str:
    text = visible(typed, limit)
    if not text:
        raise Refusal("blank_chat")
    if len(text) > limit:
        raise Refusal("chat_too_long", f"A chat message has at most {limit} characters.")
    return text


def distinct_name(name: str, taken: Collection[str], limit: int) -> str:
    """A second Ana becomes `Ana 2`, so that the log never leaves a doubt."""
    spelled = [_letters(other) for other in taken]
    candidate, number = name, 1
    while _letters(candidate) in spelled or any(_looks_like(candidate, other) for other in taken):
        number += 1
        candidate = _numbered(name, str(number), limit)
    return candidate


def is_numbered(name: str, original: str, limit: int) -> bool:
    """Whether `distinct_name` could have given this name to a namesake of the original."""
    number = name.rpartition(" ")[2]
    return number.isdecimal() and same_name(name, _numbered(original, number, limit))


def _numbered(name: str, number: str, limit: int) -> str:
    return f"{name[: max(1, limit - len(number) - 1)].rstrip()} {number}"


def same_name(name: str, typed: str) -> bool:
    """Somebody on a borrowed phone may type `stefan` for `Ștefan`."""
    return _letters(name) == _letters(visible(typed, len(name)))


def visible(typed: str, limit: int) -> str:
    """One line of visible text, or nothing. Text that is far over the limit is cut, and stays over it."""
    line = " ".join("".join(filter(_is_kept, typed)).split())
    # Composing a long run of accents takes quadratic time.
    text = unicodedata.normalize("NFC", line[: _MOST_COMPOSED * (limit + 1)])
    return text if any(unicodedata.category(character)[0] in "LNPS" for character in text) else ""


def _letters(name: str) -> str:
    return _unmarked(name).casefold()


def _unmarked(name: str) -> str:
    """Without accents, joiners and unassigned characters, which are too faint to tell people apart."""
    spelled_out = unicodedata.normalize("NFKD", name)
    plain = "".join(each for each in spelled_out if unicodedata.category(each) not in ("Mn", "Cf", "Cn"))
    return " ".join(plain.split())


def _looks_like(name: str, other: str) -> bool:
    """Another script's letters can spell the same picture."""
    one, two = _unmarked(name), _unmarked(other)
    if len(one) != len(two) or (one + two).isascii():
        return False
    return all(_shapes(a) & _shapes(b) for a, b in zip(one, two, strict=True))


def _shapes(character: str) -> set[str]:
    # Its table takes megabytes, and most servers never meet a name that needs it.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(character) or ()
    twins = (twin["c"] for each in found for twin in each["homoglyphs"])
    return {each.casefold() for each in (character, *twins)}


def _is_kept(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return unicodedata.category(character) not in _DROPPED_CATEGORIES and character not in _FILLERS
