"""What a page says that the model saw is only numbers, and they may be any."""

import random

from harness.photos import sight, sighting


def test_any_figures_get_a_reading_or_a_reason(server):
    def ask(*figures, **more):
        body = {"sights": [sight()._replace(figures=list(figures))._asdict()], **more}
        return server.http.post("/api/photo", json=body)

    good = sighting("R5", 100 + 100j)
    assert ask(good).json()["tiles"] == ["R5"]
    assert ask(*[sighting("J", 20 + at * 40 + 100j) for at in range(220)]).json()["tiles"] == ["J"] * 220
    refused = [
        ask(),
        ask(good[:-1]),
        ask([*good[:-1], -1]),
        ask([0] * 25),
        ask(*[good] * 221),
        ask(good, rules={"sets": 9}),
    ]
    assert {it.status_code for it in refused} == {422}
    dice = random.Random(0)
    for _ in range(40):
        odd = [[dice.choice([0, 1e-300, 0.5, 1]) if dice.random() < 0.15 else it for it in good] for _ in range(6)]
        assert ask(*odd).status_code in (200, 422)
