"""How many wordings the reader takes, in sets written by a model that never saw the grammar.

With --show it prints each reading beside what its writer meant, to be checked for misreadings.
A set that the reader has been tuned on no longer measures anything: replace it with a fresh one.
"""

import sys
from pathlib import Path

from mao.language.errors import Unreadable
from mao.language.printer import write
from mao.language.reader import read

for path in sorted((Path(__file__).parent / "wordings").glob("*.tsv")):
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    taken = 0
    for typed, meant in rows:
        try:
            reading = write(read(typed))
            taken += 1
        except Unreadable as error:
            reading = f"Refused. {error}"
        if "--show" in sys.argv:
            print(f"{typed}\n    meant: {meant}\n    read:  {reading}")
    print(f"{path.stem}: {taken} of {len(rows)} taken")
