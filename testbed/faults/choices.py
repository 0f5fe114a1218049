"""How a guest plays: from the view alone, greedily enough to end a game, and with a bit of everything."""

from collections import Counter

_ALWAYS = ("declare_vow", "roll", "build_city", "build_settlement", "close_trade")
_SOMETIMES = {
    "undo": 0.05,
    "play_knight": 0.7,
    "play_road_building": 0.7,
    "play_discoveries": 0.7,
    "play_monopoly": 0.7,
    "build_dyke": 0.5,
    "give_cards": 0.3,
    "buy_card": 0.3,
    "build_road": 0.5,
    "build_ship": 0.5,
    "move_ship": 0.1,
    "offer": 0.1,
}
_ANSWERS = ("accept_offer", "decline_offer")
_SPECIAL_BUILDS = 0.03
_CITY = {"ore": 3, "grain": 2}


def choose_move(view, rng):
    """A legal move, or None if the game does not need this seat now."""
    by_kind = {}
    for move in view["legal"]:
        by_kind.setdefault(move["do"], []).append(move)
    seat = view["me"]["seat"]
    if all(wait["seat"] != seat for wait in view["turn"]["waiting"]):
        unanswered = {
            offer["id"] for offer in view["offers"] if seat not in offer["accepted"] + offer["declined"]
        }
        answers = [move for kind in _ANSWERS for move in by_kind.get(kind, ()) if move["offer"] in unanswered]
        if rng.random() < _SPECIAL_BUILDS:
            answers += [move for move in by_kind.get("ask_special_build", ()) if move["wanted"]]
        return rng.choice(answers) if answers else None
    wanted = [*_ALWAYS, *(kind for kind, chance in _SOMETIMES.items() if rng.random() < chance)]
    by_kind["trade_bank"] = [move for move in by_kind.get("trade_bank", ()) if _helps(move, view["hand"])]
    forced = [kind for kind in by_kind if kind not in ("undo", "offer", "counter_offer", "ask_special_build")]
    for kind in (*wanted, "trade_bank", "end_turn", *forced):
        if by_kind.get(kind) and (move := _fill(rng.choice(by_kind[kind]), view, rng)):
            return move
    return None


def _helps(trade, hand):
    spares_the_city = all(hand[card] - count >= _CITY.get(card, 0) for card, count in trade["give"].items())
    return spares_the_city and all(hand.get(card, 0) < _CITY.get(card, 1) for card in trade["get"])


def _fill(move, view, rng):
    """Turn a template into a move."""
    hand, bank = (list(Counter(cards).elements()) for cards in (view["hand"], view["bank"]["resources"]))
    if move["do"] == "discard":
        return {"do": "discard", "cards": Counter(rng.sample(hand, move["count"]))}
    if "count" in move:
        return {"do": move["do"], "take": Counter(rng.sample(bank, move["count"]))}
    if move["do"] == "offer":
        lacking = [card for card in view["bank"]["resources"] if card not in hand]
        if not (hand and lacking):
            return None
        return {"do": "offer", "give": {rng.choice(hand): 1}, "get": {rng.choice(lacking): 1}}
    return move
