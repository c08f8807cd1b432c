"""Keep the daily puzzles of letters up to a day, so that new lists cannot change them.

Run it before `scripts.build_words`, with a day by which the new lists will be released:
python -m scripts.words.keep_days 2027-06-30
"""

import gzip
import sys
from datetime import date, timedelta

from chevalet.letters import Rules, past_puzzles
from chevalet.letters.puzzles import LetterPuzzles
from chevalet.letters.wordlist import PACKED


def keep(rules: Rules, until: date) -> None:
    lines = list(past_puzzles.kept(rules.language))
    day = date.fromisoformat(lines[-1].partition(";")[0])
    while (day := day + timedelta(days=1)) <= until:
        lines.append(past_puzzles.line_of(str(day), LetterPuzzles().daily(rules, str(day))))
    packed = gzip.compress("\n".join(lines).encode(), mtime=0)
    (PACKED / past_puzzles.FILE.format(language=rules.language)).write_bytes(packed)


if __name__ == "__main__":
    for rules in (Rules("fr"), Rules("en")):
        keep(rules, date.fromisoformat(sys.argv[1]))
