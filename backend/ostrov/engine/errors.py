"""Why a move is refused. The codes are stable; the messages are for logs and the command line."""

from collections.abc import Mapping
from typing import Final, Literal

Reason = Literal[
    "game_over",
    "no_such_seat",
    "no_such_place",
    "not_your_turn",
    "roll_first",
    "already_rolled",
    "something_pending",
    "not_due",
    "not_in_this_turn",
    "not_in_these_rules",
    "cannot_afford",
    "no_pieces_left",
    "no_site",
    "occupied",
    "too_close",
    "not_connected",
    "needs_land",
    "needs_water",
    "not_main_island",
    "not_your_settlement",
    "pirate_blocks",
    "not_your_ship",
    "ship_already_moved",
    "ship_is_new",
    "ship_not_open",
    "must_move",
    "shielded",
    "nobody_to_block",
    "wrong_victim",
    "wrong_count",
    "bank_short",
    "wrong_rate",
    "one_sided",
    "same_resource",
    "wrong_partner",
    "side_deal_blocked",
    "no_such_offer",
    "open_offer",
    "already_answered",
    "deck_empty",
    "no_such_card",
    "card_is_new",
    "one_card_a_turn",
    "nothing_to_undo",
    "impossible_chance",
]

MESSAGES: Final[Mapping[Reason, str]] = {
    "game_over": "The game has ended.",
    "no_such_seat": "There is no such seat.",
    "no_such_place": "There is no such place on this board.",
    "not_your_turn": "It is another seat's turn.",
    "roll_first": "The dice have not been rolled yet.",
    "already_rolled": "This seat has no roll to make.",
    "something_pending": "The game is waiting for something else first.",
    "not_due": "This seat is not being asked for that.",
    "not_in_this_turn": "That cannot be done in a building turn or a short turn.",
    "not_in_these_rules": "This table's rules do not have that move.",
    "cannot_afford": "The seat does not hold those cards.",
    "no_pieces_left": "The seat has no such piece left.",
    "no_site": "There is nowhere to put that piece.",
    "occupied": "That place is taken.",
    "too_close": "A settlement must be two edges from every other building.",
    "not_connected": "That place does not join the seat's own pieces.",
    "needs_land": "That must be on land.",
    "needs_water": "That must be at sea or on the coast.",
    "not_main_island": "Set-up is on the main island.",
    "not_your_settlement": "A city replaces one of the seat's own settlements.",
    "pirate_blocks": "The pirate is beside that edge.",
    "not_your_ship": "The seat has no ship there.",
    "ship_already_moved": "Only one ship moves in a turn.",
    "ship_is_new": "A ship cannot move in the turn in which it was built.",
    "ship_not_open": "Only a ship at an open end can move.",
    "must_move": "The piece must go to another place.",
    "shielded": "A seat on 2 points or fewer cannot be blocked.",
    "nobody_to_block": "The hex must touch an opponent's piece.",
    "wrong_victim": "The victim must be an opponent there who holds a card, if there is one.",
    "wrong_count": "That is the wrong number of cards.",
    "bank_short": "The bank does not hold those cards.",
    "wrong_rate": "A bank trade is whole lots at the seat's best rate.",
    "one_sided": "Each side of a trade must give a card.",
    "same_resource": "No resource may be on both sides of a trade.",
    "wrong_partner": "That seat cannot be the other side of this trade.",
    "side_deal_blocked": "Two waiting seats cannot trade with each other.",
    "no_such_offer": "That offer is no longer open to this seat.",
    "open_offer": "An offer with an open side can only be countered.",
    "already_answered": "The seat has already given that answer.",
    "deck_empty": "No development cards are left.",
    "no_such_card": "The seat does not hold that development card.",
    "card_is_new": "A card cannot be played in the turn in which it was bought.",
    "one_card_a_turn": "Only one development card is played in a turn.",
    "nothing_to_undo": "The last move cannot be taken back.",
    "impossible_chance": "Chance could not have given that outcome.",
}


class IllegalMove(Exception):
    """The rules refuse this move. The game is unchanged."""

    def __init__(self, code: Reason) -> None:
        super().__init__(code)
        self.code: Reason = code
        self.message = MESSAGES[code]

    def __str__(self) -> str:
        return self.message
