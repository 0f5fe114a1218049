"""Table codes: 60 random bits, in letters and digits that are easy to read out."""

import secrets

# Crockford's alphabet has no I, L, O or U, and forgives whoever types the first three.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110", "- ")
_LENGTH = 12


def new_code() -> str:
    return code_from(secrets.token_bytes(_LENGTH))


def code_from(randomness: bytes) -> str:
    """It takes five bits from each of the first 12 bytes."""
    return "".join(_ALPHABET[randomness[n] % len(_ALPHABET)] for n in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """The code as it is stored, or None if no table could have it."""
    code = _as_stored(typed)
    return code if len(code) == _LENGTH and set(code) <= set(_ALPHABET) else None


def code_within(typed: str) -> str:
    """The code in a table's link, or else a code or a piece of one, as it would be stored."""
    return _as_stored(typed.partition("#")[0].rstrip("/ ").rpartition("/")[2])


def printed(code: str) -> str:
    """In groups of four, as players see it."""
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))


def _as_stored(typed: str) -> str:
    return typed.upper().translate(_LOOKALIKES)
