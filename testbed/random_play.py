"""Games in which every seat makes any move that is listed for it, trades and undo included."""

from collections import Counter
from random import Random

from ostrov import engine
from ostrov.engine.cards import one_by_one
from ostrov.formats import PlayedMove, Record, built_in

OPTIONS = {
    "preset": ["house", "official"],
    "robber": ["house", "friendly", "open"],
    "side_deals": ["confiscate", "blocked"],
    "hand_limit": [5, 7, 12],
    "play_fresh_cards": [False, True],
    "dice": ["random", "deck"],
    "between_turns": ["special_build", "paired", "none"],
    "target": [6, 10, 14],
}
READINGS = {
    "shared_hexes": ["barred", "allowed"],
    "shield_counts": ["visible", "all"],
    "no_target": ["desert", "stays"],
    "short_bank": ["nobody", "in_turn"],
    "win_when": ["own_turn", "at_once"],
    "fouls": [False, True],
}


def any_additions(seed):
    """Options for `random_record`: any readings, and one module or all of them, in turn."""
    rng, names = Random(f"additions {seed}"), list(engine.OPTIONAL_MODULES)
    modules = names if seed % 2 else [names[seed // 2 % len(names)]]
    return {**{option: rng.choice(values) for option, values in READINGS.items()}, "modules": modules}


def some_of(cards, count, rng):
    pile = one_by_one(cards)
    return dict(Counter(rng.sample(pile, min(count, len(pile)))))


def fill_in(game, seat, listed, rng):
    """A move for a template, or None if the seat's hand leaves none."""
    hand = game.players[seat].hand
    match listed:
        case engine.DiscardTemplate():
            return engine.Discard(some_of(hand, listed.count, rng))
        case engine.GoldTemplate() | engine.ThanksTemplate():
            return listed.taking(some_of(game.bank, listed.count, rng))
        case engine.DiscoveriesTemplate():
            return engine.PlayDiscoveries(some_of(game.bank, listed.count, rng))
        case engine.OfferTemplate() | engine.CounterTemplate():
            give = some_of(hand, rng.randint(1, 2), rng)
            get = {rng.choice([kind for kind in engine.RESOURCES if kind not in give]): 1}
            if not give:
                return None
            if isinstance(listed, engine.CounterTemplate):
                return engine.CounterOffer(listed.offer, give, get)
            return engine.MakeOffer(give, get, rng.choice([(), (rng.choice(listed.to),)]))
    return listed


def random_move(game, rng):
    while True:
        awaited = rng.random() < 0.8
        seat = rng.choice(engine.waiting_on(game) if awaited else range(len(game.players)))
        by_kind = {}
        for listed in engine.legal_moves(game, seat):
            by_kind.setdefault(listed.do, []).append(listed)
        # Building whenever it can keeps a random game short, and fills the board.
        kinds = [kind for kind in by_kind if kind.startswith("build")] * 5 + list(by_kind)
        if kinds and (move := fill_in(game, seat, rng.choice(by_kind[rng.choice(kinds)]), rng)):
            return seat, move


def agreed_move(game, rng):
    """Now and then, a move that only a table makes."""
    if game.step not in ("roll", "act") or rng.random() > 0.01:
        return None
    if game.last_turn is None and game.main_turns > 40 and rng.random() < 0.3:
        return game.active, engine.CallLastRound()
    seat, partner = rng.sample(range(len(game.players)), 2)
    cards, partner_cards = ({rng.choice(engine.RESOURCES): rng.randint(1, 2)} for _ in range(2))
    return (seat, engine.ForfeitCards(cards, partner, partner_cards)) if game.rules.fouls else None


def random_record(map_name, seed, most_moves=1500, watch=None, agreements=False, **options):
    """Play a seeded game, stopped by vote if it runs long. `watch(game, rng)` sees each position."""
    rng = Random(f"{map_name} {seed}")
    catalog = built_in()
    choices = {option: rng.choice(values) for option, values in OPTIONS.items()}
    rules = catalog.rules({**choices, "map": map_name, **options})
    plan = catalog.plan(map_name)
    seats = plan.max_seats - seed % (plan.max_seats - plan.min_seats + 1)
    game = engine.Game.new(rules, catalog.lay(rules, rng), seats)
    secret, contributions = rng.randbytes(32), ("c0ffee",)
    chance = engine.SeededChance(secret, contributions)
    moves = []
    while not game.over:
        if watch:
            watch(game, rng)
        if len(moves) < most_moves:
            seat, move = (agreements and agreed_move(game, rng)) or random_move(game, rng)
        else:
            seat, move = 0, engine.EndByVote()
        engine.play(game, seat, move, chance)
        moves.append(PlayedMove(seat, move, game.last_draws))
    names = tuple(f"Seat {seat}" for seat in range(seats))
    return Record(rules, names, game.board, moves, secret, contributions), game
