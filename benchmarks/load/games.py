"""Real games for the load generator, played ahead so that it has only to send them.

The benchmark owns the database, so it can read a table's seed and know its dice. The server judges each move
as it would anyone's.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random

from msgspec import json

from ostrov import bots, engine
from ostrov.engine.layout import lay_board
from ostrov.formats import built_in, dump_move
from ostrov.settings import Settings
from ostrov.store import Store, Write
from ostrov.tables.clocks import now_ms
from ostrov.tables.features import games, planning, seating
from ostrov.tables.model import facts
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.codes import new_code
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Decision, Draft
from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.seed import Seed
from ostrov.tables.model.state import TableState
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol import journal
from ostrov.tables.runtime.writes import write_for

SEATS = 4
_CONFIG = ServerConfig(Settings(), built_in)

Turn = tuple[int, engine.Move]


def token_of(code: str, seat: int) -> str:
    return f"{code}-{seat}"


@dataclass
class Script:
    """What a table's four people will send, each a seat and a frame, in order."""

    code: str
    commands: list[tuple[int, bytes]]


def bots_play(state: TableState, *, past_dead_end: bool = False) -> Iterator[Turn]:
    """The rest of the game as four `easy` bots play it, trades included."""
    game, chance, rng = state.running_game().copy(), state.club.seed.chance(), Random(state.club.seed.secret)
    memories = [bots.Memory(seat) for seat in range(SEATS)]
    while waiting := engine.waiting_on(game):
        if engine.at_dead_end(game) and not past_dead_end:
            return
        answering = [seat for offer in game.offers for seat in offer.to if seat not in waiting]
        for seat in (*answering, *waiting):
            if move := bots.decide("easy", engine.view(game, seat), memories[seat], rng):
                for event in engine.play(game, seat, move, chance):
                    for other, memory in enumerate(memories):
                        memory.observe(engine.redact(event, other))
                yield seat, move
                break


def script_of(code: str, state: TableState, turns: Iterator[Turn]) -> Script:
    commands = [
        (seat, json.encode({"type": "move", "id": f"{seq:016x}", "move": dump_move(move), "seen": seq}))
        for seq, (seat, move) in enumerate(turns, state.seq)
    ]
    return Script(code, commands)


async def stored_state(store: Store, code: str) -> TableState:
    entries = await store.load(code)
    state = journal.blank_state(entries[0])
    for _ in journal.replay(state, entries):
        pass
    return state


def _plan(target: int) -> GamePlan:
    plan = planning.first_plan(built_in(), {"target": target})
    return plan.with_board(lay_board(plan.island.blueprint, plan.layout, Random()))


def _start(draft: Draft) -> None:
    games.begin(draft, draft.state.plan, by_host=True)


class Table:
    """A table whose past is written straight into the database, by the server's own decisions."""

    def __init__(
        self, *, bot_level: bots.Level | None = None, target: int = 10, like: TableState | None = None
    ) -> None:
        """`like` is a game that has just started, whose board and dice this one is to have."""
        self.code = new_code()
        plan = like.plan if like else _plan(target)
        opened = facts.Opened(plan, like.club.seed if like else Seed.fresh(1))
        self.state = TableState(opened.club)
        self._writes: list[Write] = []

        def sit(draft: Draft, seat: int) -> None:
            if seat == 0:
                draft.record(opened)
            if bot_level:
                seating.add_bot(draft, bot_level)
            else:
                seating.join(draft, f"Player {seat}", hash_token(token_of(self.code, seat)))

        # One by one, as whoever sits down in the first entry is the host.
        for seat in range(SEATS):
            self.decide(partial(sit, seat=seat))
        self.decide(_start)

    def decide(self, decision: Decision) -> None:
        draft = Draft(self.state, now_ms(), Attendance(_CONFIG.settings, 0), _CONFIG)
        decision(draft)
        write = write_for(self.code, self.state, draft, "0", f"past-{draft.state.seq:011x}")
        self._writes.append(write)
        self.state = draft.state

    def move(self, seat: int, move: engine.Move) -> None:
        self.decide(lambda draft: draft.play(seat, move, "person"))

    def play(self, turns: Iterator[Turn], moves: int | None = None) -> None:
        for seat, move in islice(turns, moves):
            self.move(seat, move)

    def stop_and_start_again(self) -> None:
        self.move(0, engine.EndByVote())
        self.decide(_start)

    def haggle(self, moves: int) -> None:
        """Lengthen the game by at least so many moves, which leave the position as it is."""
        while self.state.running_game().step != "act" or not self._held():
            self.play(bots_play(self.state), 1)
        game, give = self.state.running_game(), self._held()[0]
        get: engine.Resource = "ore" if give != "ore" else "wool"
        for _ in range(0, moves, 2):
            self.move(game.active, engine.MakeOffer({give: 1}, {get: 1}))
            self.move(game.active, engine.WithdrawOffer(self.state.running_game().offers[-1].id))

    async def store(self, store: Store) -> None:
        entries = []
        for write in self._writes:
            if write.only_entries:
                entries += write.entries
                continue
            if entries:
                await store.append(Write(self.code, entries))
                entries = []
            await store.append(write)
        if entries:
            await store.append(Write(self.code, entries))
        self._writes = []

    def _held(self) -> list[engine.Resource]:
        game = self.state.running_game()
        return [resource for resource, count in game.players[game.active].hand.items() if count]
