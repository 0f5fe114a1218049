"""What can happen next at a table. The machine takes these steps in any order."""

from ostrov import engine
from ostrov.formats import dump_move
from testbed.promises.attempts import OPERATORS_ROUTES
from testbed.promises.cast import FRIENDS, MISCHIEF, SPANS, STRANGER, Cast
from testbed.promises.errands import ERRANDS, run_errand
from testbed.promises.games import promise
from testbed.promises.oracle import HOUR, MINUTE
from testbed.promises.recoveries import get_a_new_phone, take_the_table_back
from testbed.random_play import random_move

STEPS = []


def step(act):
    STEPS.append(act)
    return act


@step
def members_do_what_they_may(cast):
    cast.any_of("accepted", 8, cast.somebody_who_may)


@step
def somebody_tries_anything(cast):
    person = cast.rng.choice([MISCHIEF, MISCHIEF, STRANGER, STRANGER, *FRIENDS])
    if cast.rng.random() < 0.5:
        cast.world.disconnect(*(each for each in cast.devices() if each.person != person))
        cast.world.wait(cast.rng.choice(SPANS[:5]))
    if person == STRANGER:
        cast.do(cast.world.visitor(person), "POST /seats", name="Vlad", or_sit_out=True)
    cast.any_of("tried", 8, lambda name: cast.any_browser(person))
    for name in cast.rng.sample(OPERATORS_ROUTES, 2):
        cast.world.as_operator(name, signed_in=False, player=0)


@step
def somebody_uses_the_rest_of_the_server(cast):
    browser = cast.any_browser(cast.rng.choice([MISCHIEF, STRANGER, *FRIENDS]))
    for name in ("POST /api/summaries", *cast.rng.sample(ERRANDS, 12)):
        run_errand(cast.world, browser, name)


@step
def people_come_and_go(cast):
    for browser in cast.oracle.browsers[-12:] + cast.devices():
        cast.rng.choice([cast.world.connect, cast.world.disconnect])(browser)
    cast.world.wait(cast.rng.choice(SPANS))


def _ask_the_table(cast, name, **fields):
    """In a game, and often while a friend is away."""
    start_a_game(cast)
    if not (people := cast.world.table.people):
        return
    asker = cast.device(cast.oracle.host if name == "configure" else cast.rng.choice(people))
    if cast.rng.random() < 0.7:
        cast.world.disconnect(*cast.oracle.seats[cast.rng.choice(people)].hold.devices)
        cast.world.wait(6)
    if asker:
        cast.do(asker, name, **fields)
    cast.answer()


@step
def somebody_would_end_the_game(cast):
    _ask_the_table(cast, cast.rng.choice(["call_vote", "propose_last_round"]))
    for _ in range(2):
        if cast.timely(["vote"]):
            _let_time_pass(cast)
            cast.answer()


@step
def the_table_thinks_better_of_a_last_round(cast):
    _ask_the_table(cast, "propose_last_round", at=cast.world.scene(cast.rng).now + 3_600_000)
    if cast.timely(["cancel_last_round"]):
        cast.attempt(cast.somebody_who_may("cancel_last_round"), "cancel_last_round")


@step
def the_host_would_hurry_the_game(cast):
    for timer in (60, 30):
        _ask_the_table(cast, "configure", settings={"slow": False, "timer": timer})
    _let_time_pass(cast)


@step
def the_game_waits_for_somebody(cast):
    _ask_the_table(cast, "configure", settings={"slow": False, "timer": 0})
    for browser in cast.devices():
        cast.world.connect(browser)
    cast.world.wait(4 * MINUTE)
    cast.answer()


# Games


def start_a_game(cast):
    if cast.world.table.status == "playing":
        return
    host = cast.device(cast.oracle.host) or cast.somebody_who_may("start")
    if cast.world.table.people and cast.rng.random() < 0.3:
        cast.do(host, "set_playing", playing=False, player=cast.rng.choice(cast.world.table.people))
    table = cast.world.table
    for member in table.club.bench[: max(0, 3 - len(table.people))]:
        cast.do(host, "set_playing", playing=True, player=member.id)
    if len(cast.world.table.staying) < 2:
        cast.do(host, "add_bot", level="easy")
    pace = cast.rng.choice([{"slow": False, "timer": 0}, {"slow": False, "timer": 60}, {"slow": True}])
    cast.do(host, "configure", settings=pace | {"hints": True, "closed": cast.rng.random() < 0.2})
    cast.attempt(host, cast.rng.choice(cast.timely(["start", "rematch", "POST /start"])))


@step
def people_play(cast):
    start_a_game(cast)
    is_alone = cast.rng.random() < 0.3
    if is_alone and (own := cast.devices(MISCHIEF)):
        cast.world.disconnect(*cast.devices(*FRIENDS, STRANGER))
        cast.world.wait(6)
        for player in cast.world.table.people:
            if player != cast.oracle.player_of(own[0]):
                cast.do(own[0], "stand_in", player=player)
    for _ in range(cast.rng.choice([5, 25, 80])):
        if not _move(cast, is_alone):
            break
    cast.answer()


def _move(cast, is_alone):
    table = cast.world.table
    if table.status != "playing" or not table.people:
        return False
    if table.current.paused_by is not None:
        return not cast.do(cast.device(cast.rng.choice(table.people)), "resume").refusal
    seat, move = random_move(table.game, cast.rng)
    member = table.members[seat]
    if member.is_person and not (is_alone and member.stand_in):
        cast.do(cast.device(member.id), "move", move=dump_move(move))
    elif seat in engine.waiting_on(table.game):
        cast.world.wait(2)
    return True


@step
def somebody_takes_a_seat(cast):
    """They approve it from every seat that they hold, while the others are away."""
    person = cast.rng.choice([MISCHIEF] * 4 + [STRANGER])
    for _ in range(cast.rng.choice([1, 2, 2])):
        others = [id for id, seat in cast.oracle.members.items() if seat.hold.devices[0].person != person]
        if not others:
            return
        cast.world.disconnect(*(each for each in cast.devices() if each.person != person))
        cast.world.wait(cast.rng.choice([0, 0, 2 * HOUR]))
        player = cast.rng.choice(others)
        asker = cast.ask_for(player, person)
        for browser in cast.devices(person):
            cast.do(browser, "answer_claim", player=player, approve=True)
        if asker:
            cast.world.connect(asker)
        cast.rng.choice([_let_time_pass, Cast.wait_for_claims, Cast.wait_for_claims, _regain])(cast)
    for browser in cast.devices(person):
        for name in cast.timely(["confirm_host", "accept_result"]):
            cast.attempt(browser, name)
    if not cast.oracle.is_host(cast.oracle.host) and cast.rng.random() < 0.5:
        _let_time_pass(cast)
        take_the_table_back(cast)


def _regain(cast):
    lost = [each for each in cast.oracle.browsers if cast.oracle.way_back(each)[0] is not None]
    cast.do(cast.rng.choice(lost or cast.oracle.browsers), "POST /seats/regain")


@step
def an_earlier_device_comes_back(cast):
    if cast.rng.random() < 0.3:
        _let_time_pass(cast)
    _regain(cast)


@step
def somebody_adds_a_device(cast):
    """Between the link's making and its use, its maker may lose the seat."""
    maker = cast.somebody_who_may("POST /links")

    def sign_out(cast):
        cast.do(cast.device(cast.oracle.player_of(maker)), "DELETE /devices")

    if made := cast.do(maker, "POST /links").answer:
        cast.rng.choice([_regain, sign_out, Cast.answer, Cast.answer])(cast)
        for _ in range(2):
            cast.do(cast.world.visitor(maker.person), "POST /links/redeem", link=made["link"])


@step
def the_operator_steps_in(cast):
    player = cast.rng.choice([id for id, seat in cast.oracle.seats.items() if seat.owner != STRANGER])
    if player not in cast.oracle.members or cast.rng.random() < 0.3:
        cast.world.name_host(player)
    else:
        link = cast.world.operators_link(player, with_everyones=cast.rng.random() < 0.2)
        owner = cast.oracle.seats[player].owner
        if player in cast.oracle.members:
            earlier = cast.world.visitor(owner)
            if cast.rng.random() < 0.5:
                earlier = cast.do(earlier, "POST /seats", name=owner, or_sit_out=True).new or earlier
            elif cast.rng.random() < 0.5:
                earlier = cast.any_browser(owner)
            deed = cast.do(earlier, "POST /links/redeem", link=link, replaces=earlier.token)
            promise(deed.new, 5, "the operator's link works")


# Time


@step
def time_passes(cast):
    _let_time_pass(cast)


def _let_time_pass(cast):
    world, span = cast.world, cast.rng.choice(SPANS)
    match cast.rng.randrange(6):
        case 0:
            world.freeze(span)
        case 1:
            here = [each for each in cast.oracle.browsers if each.socket]
            world.restart(span, from_backup=cast.rng.random() < 0.4)
            for browser in here[: cast.rng.choice([0, 9])]:
                world.connect(browser)
        case 2:
            world.fill_disk(span, lambda: cast.attempt(cast.somebody_who_may("chat"), "chat"))
        case 3:
            world.as_operator("POST /delete")
            world.is_deleted = True
            cast.any_of("tried", 1, cast.somebody_who_may)
            world.restore(span)
        case _:
            world.wait(span)


# Recoveries


@step
def the_host_takes_the_table_back(cast):
    if cast.rng.random() < 0.5:
        take_the_table_back(cast)


@step
def a_friend_has_a_new_phone(cast):
    get_a_new_phone(cast)
