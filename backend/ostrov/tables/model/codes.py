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
    code = typed.upper().translate(_LOOKALIKES)
    return code if len(code) == _LENGTH and set(code) <= set(_ALPHABET) else None
