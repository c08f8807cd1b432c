"""Let the monkey play through the page for a long time: `python -m scripts.monkey --seeds 1-20 --steps 400`."""

import argparse
import sys
import tempfile
from pathlib import Path

from chevalet.games import KITS
from harness.browser.monkey import monkey_at
from harness.browser.players import players_on_a_new_server
from harness.browser.witness import PageFault


def seeds(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seeds, default="1-3", metavar="A-B", help="every third one uses a mouse")
    parser.add_argument("--steps", type=int, default=200, help="the moves for each seed and game")
    parser.add_argument("--games", nargs="+", choices=list(KITS), default=list(KITS))
    parser.add_argument("--pictures", type=Path, default=Path(tempfile.gettempdir()) / "monkey", metavar="DIR")
    options = parser.parse_args()
    failures = 0
    with players_on_a_new_server() as players:
        for seed in options.seeds:
            for game in options.games:
                with monkey_at(players, game, seed) as monkey:
                    try:
                        monkey.play(options.steps, options.pictures)
                    except PageFault as fault:
                        failures += 1
                        print(fault, flush=True)
                    else:
                        print(f"{game}, seed {seed}: good, with {dict(monkey.witness.actions)}", flush=True)
    print(f"{failures} of {len(options.seeds) * len(options.games)} runs failed")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
