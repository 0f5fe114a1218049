"""The base game: the fifteen rules, with a file for each family of them.

For each of its moves a file has a `judge_` function, which returns why the move is refused or None and
changes nothing, and a function named for the move, which carries it out unchecked and returns its events.
Its `legal_` and `add_` functions list what the judges would accept. Its waits are classes of `Awaited`.
"""
