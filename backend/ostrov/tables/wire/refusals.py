"""Why the table says no. Each feature has further reasons, and the engine has its own for illegal moves."""

from dataclasses import dataclass
from typing import Literal

CommonCode = Literal[
    "malformed",
    "too_deep",
    "body_too_large",
    "too_fast",
    "unavailable",
    "internal_error",
    "unknown_table",
    "broken_table",
    "replay_too_large",
    "journal_full",
    "too_many_claims",
    "too_many_visits",
    "server_full",
    "wrong_password",
    "too_many_new_tables",
    "too_many_wrong_codes",
    "bad_token",
    "bad_link",
    "no_hello",
    "too_slow",
    "too_many_sockets",
    "too_many_spectators",
    "table_closed",
    "spectators_removed",
    "not_seated",
    "sitting_out",
    "not_approver",
    "not_host",
    "blank_name",
    "name_too_long",
    "blank_chat",
    "chat_too_long",
    "unknown_player",
    "game_running",
    "not_playing",
    "not_finished",
    "unknown_game",
    "unknown_move",
    "stale",
    "hints_off",
    "not_away",
    "bot_plays",
    "bad_time",
]

_COMMON: dict[CommonCode, tuple[str, int]] = {
    "malformed": ("The message cannot be read.", 422),
    "too_deep": ("The message is nested too deeply.", 400),
    "body_too_large": ("The request's body is too large.", 413),
    "too_fast": ("Too many commands a second. Send it again.", 429),
    "unavailable": ("The database is away. Send it again.", 503),
    "internal_error": ("The server failed at this command.", 500),
    "unknown_table": ("There is no such table.", 404),
    "broken_table": ("This table's journal cannot be loaded.", 503),
    "replay_too_large": ("The game's replay is too large.", 422),
    "journal_full": ("The table takes no more of this until a new game starts.", 409),
    "too_many_claims": ("This address has asked for that seat too often. Ask again in ten minutes.", 429),
    "too_many_visits": ("Many have asked for a seat. Ask again when a player is at the table.", 429),
    "server_full": ("The server holds as many live tables as it may.", 503),
    "wrong_password": ("Making a table on this server takes its password.", 403),
    "too_many_new_tables": ("This address has made too many tables.", 429),
    "too_many_wrong_codes": ("This address has tried too many wrong codes.", 429),
    "bad_token": ("The token is not that of a seat at this table.", 401),
    "bad_link": ("The link is wrong, has been used or has expired.", 403),
    "no_hello": ("The first message must be a hello.", 400),
    "too_slow": ("The request took too long to arrive.", 408),
    "too_many_sockets": ("The seat or the table has as many sockets as it may.", 429),
    "too_many_spectators": ("The table has as many spectators as it may.", 429),
    "table_closed": ("The host has closed the table to newcomers.", 403),
    "spectators_removed": ("The host has removed the spectators.", 403),
    "not_seated": ("This takes a seat at the table.", 401),
    "sitting_out": ("This takes a seat in the game, and you are sitting it out.", 409),
    "not_approver": ("Only a regular of the table can answer this.", 403),
    "not_host": ("Only the host can do this.", 403),
    "blank_name": ("The name is blank.", 422),
    "name_too_long": ("The name is too long.", 422),
    "blank_chat": ("The message is blank.", 422),
    "chat_too_long": ("The message is too long.", 422),
    "unknown_player": ("There is no such player at the table.", 404),
    "game_running": ("A game is running.", 409),
    "not_playing": ("No game is running.", 409),
    "not_finished": ("The game has not ended.", 409),
    "unknown_game": ("The table has no such game.", 404),
    "unknown_move": ("The game cannot be played on from that move.", 422),
    "stale": ("The move was chosen in an earlier turn.", 409),
    "hints_off": ("Hints are switched off at this table.", 409),
    "not_away": ("That player is at the table.", 409),
    "bot_plays": ("A bot plays that seat.", 409),
    "bad_time": ("The time must be in the coming year.", 422),
}


@dataclass(frozen=True, slots=True)
class Why:
    """A reason to refuse. `status` is a route's answer."""

    code: str
    message: str
    status: int = 409


class Refusal(Exception):
    """Raised before anything is changed, and sent to the one who asked."""

    def __init__(self, why: CommonCode | Why, message: str | None = None) -> None:
        why = why if isinstance(why, Why) else Why(why, *_COMMON[why])
        self.code, self.message, self.status = why.code, message or why.message, why.status
        super().__init__(self.message)

    @property
    def why(self) -> Why:
        return Why(self.code, self.message, self.status)


class Displaced(Refusal):
    """The token lost its seat to a claim, and can take it back until `regain_until`."""

    def __init__(self, regain_until: int) -> None:
        super().__init__("bad_token", "The seat was given to another device. This token can take it back.")
        self.regain_until = regain_until
