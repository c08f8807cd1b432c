import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from chevalet import IllegalTurn, Pieces
from chevalet.core.pieces import minus
from chevalet.games import KITS
from harness.servers import forked


def reason(check, *turn):
    """Return the code that a referee refuses a turn with, or None."""
    try:
        check(*turn)
    except IllegalTurn as error:
        return error.code
    return None


def chevalet(*arguments):
    """Run the command, and return its status and all that it printed."""
    status, out, err = forked.run(*arguments)
    return status, out + err


def run_apart(coroutine):
    """Run it in another thread, since Playwright may have a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def random_table(random, deck, notation, box, most, joker_rarity):
    """Take up to `most` melds out of a box, some in a muddled order. Return them, and what is left of the box."""
    melds, table = list(deck.melds([str(piece) for piece in box], 2)), []
    for meld in random.choices(melds, [1 / joker_rarity ** len(it.faces) for it in melds], k=random.randint(0, most)):
        row = notation.rack(random.sample(meld.written, len(meld.written)) if random.random() < 0.2 else meld.written)
        if not minus(row, box):
            table, box = [*table, row], list(minus(box, row))
    return table, box


def states_of(game, bots, seed, preset=None, rules=None):
    """Yield each state of a round between bots."""
    kit = KITS[game]
    state = kit.game.deal(kit.game.rules(preset, rules, len(bots)), len(bots), str(seed))
    yield state
    while not state.over:
        assert len(state.history) < 2000, "the round does not end"
        action = kit.bots[bots[state.turn]]().choose(kit.game.view(state, state.turn))
        yield (state := kit.game.apply(state, state.turn, action))


def random_options(kit, random):
    return {name: random.choice(allowed) for name, allowed in kit.game.rules().options().items()}


def pieces_of(state):
    parts = (*state.racks, *state.table, state.pool, getattr(state, "discards", ()))
    return Counter(piece.loose for part in parts for piece in part)


def reshuffled(state, seat, seed=0):
    """Return a state that differs in all the pieces that `seat` may not know."""
    known = [rack if at == seat else () for at, rack in enumerate(state.racks)]
    if taken := getattr(state, "taken", None):
        known[state.turn] = known[state.turn] or (taken,)
    hidden = [*chain(*map(minus, state.racks, known)), *state.pool]
    Random(seed).shuffle(hidden)
    racks = [
        Pieces([*it, *(hidden.pop() for _ in rack[len(it) :])]) for it, rack in zip(known, state.racks, strict=True)
    ]
    return replace(state, racks=tuple(racks), pool=Pieces(hidden))


def assert_steps_lead_to(play, rack):
    """Carry out the steps with real pieces: each comes from the rack, or was set aside earlier."""
    table, rack, aside = play.before, list(rack), []
    for step in play.steps:
        table = step.apply(table)
        for piece in step.laid:
            rack.remove(piece)
        aside += [piece.loose for piece in (*step.laid, *step.source.pieces)]
        for piece in step.pieces if step.kind == "discard" else step.result.pieces:
            aside.remove(piece.loose)
        assert step.sentence("en") != step.sentence("fr")
    assert sorted(table) == sorted(play.after)
    assert not aside


def repeats(tables):
    """Count the meetings of two players who had met already."""
    meetings = [pair for table in tables for pair in combinations(sorted(table), 2)]
    return len(meetings) - len(set(meetings))
