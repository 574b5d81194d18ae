"""Prints a program's answer on each row of a file, as `solve --json` does, in one process.

Usage: answers.py PROGRAM ROWS PROBLEM
"""

import contextlib
import io
import json
import signal
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[2] / "assets" / "harness"))
from harness import leetcode_names

METHODS = ("predictTheWinner", "PredictTheWinner", "maxCoins", "longestPalindromeSubseq")
SECONDS_FOR_A_ROW = 20

program, rows, problem = sys.argv[1:]
text = Path(program).read_text(encoding="utf-8")
code = compile(text, program, "exec")
names = leetcode_names()
sys.setrecursionlimit(5_000)


def answer(row: Any) -> Any:
    if "class Solution" in text:
        exec(code, names)  # noqa: S102
        return next(getattr(names["Solution"](), method)(row) for method in METHODS if method in text)
    sys.stdin = io.StringIO(f"{len(row) - (problem == 'chain')}\n{' '.join(map(str, row))}\n")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, {"__name__": "__main__"})  # noqa: S102
    return int(printed.getvalue().split()[-1])


for line in Path(rows).read_text(encoding="utf-8").splitlines():
    signal.alarm(SECONDS_FOR_A_ROW)
    print(json.dumps({"answer": answer(line if problem == "palindrome" else json.loads(line))}))
