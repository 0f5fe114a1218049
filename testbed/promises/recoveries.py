"""What must always be possible, shown by doing it."""

from testbed.promises.cast import FRIENDS, STRANGER
from testbed.promises.games import promise


def take_the_table_back(cast):
    oracle, world = cast.oracle, cast.world
    if oracle.seats[oracle.host].gone and oracle.seats[oracle.host].hold.is_sure:
        world.name_host(oracle.host)  # They left of their own will, with no regular to follow them.
    host = oracle.hosts_own_devices()[0]

    def must(number, name, **fields):
        refusal = cast.do(host, name, **fields).refusal
        promise(refusal is None, number, f"the host's {name} is refused: {refusal}")

    if oracle.player_of(host) is None:
        must(2, "POST /seats/regain")
        world.reached["the host takes their seat back"] += 1
    world.connect(host)
    if world.table.status != "lobby":
        must(5, "set_aside" if world.table.status == "playing" else "open_lobby")
    promise(world.table.status == "lobby", 5, "the host can get the table back to its lobby")
    for player, seat in list(oracle.seats.items()):
        if seat.owner == STRANGER and not seat.gone and player != oracle.host:
            must(2, "remove", player=player)
    for player, seat in list(oracle.seats.items()):
        if seat.owner != STRANGER and seat.gone:
            must(2, "bring_back", player=player)
            promise(world.connect(seat.hold.devices[0]), 2, "a member's devices work again")
    return host


def get_a_new_phone(cast):
    oracle, world = cast.oracle, cast.world
    friends = [id for id, seat in oracle.members.items() if seat.owner in FRIENDS]
    if not friends:
        return
    player = cast.rng.choice(friends)
    phone = cast.ask_for(player, oracle.seats[player].owner)
    helpers = [
        each
        for each in sorted(oracle.regulars - {player})
        if each in world.table.people or world.table.status != "playing"
    ]
    helpers = helpers[: cast.rng.choice([1, 2, 9, 9])]
    world.disconnect(*(each for each in cast.devices() if oracle.player_of(each) not in helpers))
    world.wait(6)
    table, sure = world.table, [each for each in helpers if oracle.seats[each].hold.is_sure]
    if table.status == "playing":
        is_promised = not table.settings.slow and len(set(sure) & set(table.people)) > 1
    else:
        is_promised = any(map(oracle.is_host, helpers))
    for helper in helpers:
        if player in oracle.claims:
            cast.do(cast.device(helper), "answer_claim", player=player, approve=True)
    if is_promised:
        promise(phone and oracle.player_of(phone) == player, 5, "a friend with a new phone has their seat")
        world.reached["a new phone has its seat at once"] += 1
    elif phone:
        world.connect(phone)
        cast.wait_for_claims()
