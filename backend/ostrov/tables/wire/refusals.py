"""Why the table says no. The engine has codes of its own for illegal moves."""

from typing import Literal, NamedTuple

RefusalCode = Literal[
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
    "not_host",
    "blank_name",
    "name_too_long",
    "blank_chat",
    "chat_too_long",
    "colour_taken",
    "table_full",
    "too_few_players",
    "too_many_players",
    "unknown_player",
    "cannot_remove_host",
    "bad_rules",
    "bad_swap",
    "game_running",
    "not_in_lobby",
    "not_playing",
    "not_finished",
    "unknown_game",
    "stale",
    "paused",
    "not_paused",
    "hints_off",
    "vote_needed",
    "vote_open",
    "no_vote",
    "not_away",
    "bot_plays",
    "no_stand_in",
    "claim_open",
    "no_claim",
    "not_approver",
    "too_many_visits",
    "not_idle",
    "just_nudged",
    "not_your_vote",
    "pause_overruled",
    "seed_closed",
    "already_contributed",
]


class _Wording(NamedTuple):
    message: str
    status: int = 409


_WORDING: dict[RefusalCode, _Wording] = {
    "malformed": _Wording("The message cannot be read.", 422),
    "too_deep": _Wording("The message is nested too deeply.", 400),
    "body_too_large": _Wording("The request's body is too large.", 413),
    "too_fast": _Wording("Too many commands a second. Send it again.", 429),
    "unavailable": _Wording("The database is away. Send it again.", 503),
    "internal_error": _Wording("The server failed at this command.", 500),
    "unknown_table": _Wording("There is no such table.", 404),
    "broken_table": _Wording("This table's journal cannot be loaded.", 503),
    "journal_full": _Wording("The table takes no more of this until a new game starts."),
    "replay_too_large": _Wording("The game's replay is too large.", 422),
    "server_full": _Wording("The server holds as many live tables as it may.", 503),
    "wrong_password": _Wording("Making a table on this server takes its password.", 403),
    "too_many_new_tables": _Wording("This address has made too many tables.", 429),
    "too_many_wrong_codes": _Wording("This address has tried too many wrong codes.", 429),
    "bad_token": _Wording("The token is not that of a seat at this table.", 401),
    "bad_link": _Wording("The link is wrong, has been used or has expired.", 403),
    "no_hello": _Wording("The first message must be a hello.", 400),
    "too_slow": _Wording("The request took too long to arrive.", 408),
    "too_many_sockets": _Wording("The seat or the table has as many sockets as it may.", 429),
    "too_many_spectators": _Wording("The table has as many spectators as it may.", 429),
    "table_closed": _Wording("The host has closed the table to newcomers.", 403),
    "spectators_removed": _Wording("The host has removed the spectators.", 403),
    "not_seated": _Wording("This takes a seat at the table.", 401),
    "not_host": _Wording("Only the host can do this.", 403),
    "blank_name": _Wording("The name is blank.", 422),
    "name_too_long": _Wording("The name is too long.", 422),
    "blank_chat": _Wording("The message is blank.", 422),
    "chat_too_long": _Wording("The message is too long.", 422),
    "colour_taken": _Wording("Another seat has that colour."),
    "table_full": _Wording("Every seat is taken."),
    "too_few_players": _Wording("The map needs more players."),
    "too_many_players": _Wording("The map has fewer seats than there are players."),
    "unknown_player": _Wording("There is no such player at the table.", 404),
    "cannot_remove_host": _Wording("The host cannot be removed, and whoever acts as host leaves instead."),
    "bad_rules": _Wording("These rules cannot be played.", 422),
    "bad_swap": _Wording("These two cannot be swapped.", 422),
    "game_running": _Wording("A game is running."),
    "not_in_lobby": _Wording("This is done in the lobby."),
    "not_playing": _Wording("No game is running."),
    "not_finished": _Wording("The game has not ended."),
    "unknown_game": _Wording("The table has no such game.", 404),
    "stale": _Wording("The move was chosen in an earlier turn."),
    "paused": _Wording("The game is paused."),
    "not_paused": _Wording("The game is not paused."),
    "hints_off": _Wording("Hints are switched off at this table."),
    "vote_needed": _Wording("Only a vote of the table stops the game."),
    "vote_open": _Wording("A vote is already open."),
    "no_vote": _Wording("No vote is open."),
    "not_away": _Wording("That player is at the table."),
    "bot_plays": _Wording("A bot plays that seat."),
    "no_stand_in": _Wording("No bot stands in for you."),
    "claim_open": _Wording("Somebody has already asked for that seat."),
    "no_claim": _Wording("Nobody is asking for that seat."),
    "not_approver": _Wording("Only those who sat here before that player went away can answer.", 403),
    "too_many_visits": _Wording("Many have asked for a seat. Ask again when a player is at the table.", 429),
    "not_idle": _Wording("The game has not waited long for that player."),
    "just_nudged": _Wording("A nudge was sent a moment ago."),
    "not_your_vote": _Wording("Only whoever called the vote can withdraw it.", 403),
    "pause_overruled": _Wording(
        "Another player ended your pause, so you cannot pause this timed turn again."
    ),
    "seed_closed": _Wording("That game's seed takes no randomness now."),
    "already_contributed": _Wording("This seat has already added its randomness."),
}


class Refusal(Exception):
    """Raised before anything is changed, and sent to the one who asked."""

    def __init__(self, code: RefusalCode, message: str | None = None) -> None:
        self.code = code
        self.message = message or _WORDING[code].message
        self.status = _WORDING[code].status
        super().__init__(self.message)


class Displaced(Refusal):
    """The token lost its seat to a claim, and can take it back until `regain_until`."""

    def __init__(self, regain_until: int) -> None:
        super().__init__("bad_token", "The seat was given to another device. This token can take it back.")
        self.regain_until = regain_until
