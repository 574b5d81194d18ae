"""Calls a LeetCode class on one row after another. src/check/program/solver.rs describes the exchange.

Usage: harness.py FILE METHOD numbers|text
"""

from __future__ import annotations

import builtins
import functools
import importlib
import os
import sys
import threading
import traceback
import types
from typing import Any, TextIO

# What LeetCode imports for a solution. Where two have the same name, such as Counter, the later one counts.
MODULES = ("typing", "string", "collections", "heapq", "bisect", "copy", "math", "itertools", "functools", "operator")
# Only as modules, since their names would hide more useful ones.
WHOLE_MODULES = ("sys", "re", "random")
RECURSION_LIMIT = 100_000
STACK_BYTES = 200 << 20


def leetcode_names() -> dict[str, Any]:
    names: dict[str, Any] = {"cache": functools.lru_cache(maxsize=None), "maxsize": sys.maxsize}
    for module in map(importlib.import_module, MODULES):
        public = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
        names.update((name, getattr(module, name)) for name in public if not hasattr(builtins, name))
    names.update((name, importlib.import_module(name)) for name in MODULES + WHOLE_MODULES)
    return names


def load(path: str) -> Any:
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(leetcode_names())
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    try:
        exec(code, vars(module))  # noqa: S102
    except BaseException:
        # Lines below the class try it out, and may fail for want of input or on the very bug that is being sought.
        if "Solution" not in vars(module):
            raise
    return module.Solution


def serve(rows: TextIO, replies: TextIO) -> None:
    def reply(kind: str, text: str = "") -> None:
        print("stone-game", kind, text.replace("\n", "\t"), file=replies, flush=True)

    def reply_with_crash() -> None:
        reply("crashed", traceback.format_exc(limit=-20))

    path, method, row_kind = sys.argv[1:]
    try:
        solution = load(path)
    except BaseException:  # noqa: BLE001
        reply_with_crash()
        return
    reply("ready")
    for line in rows:
        row = line.rstrip("\n") if row_kind == "text" else [int(word) for word in line.split()]
        try:
            answer = getattr(solution(), method)(row)
            reply("returned", (repr(answer) if isinstance(answer, str) else str(answer))[:200])
        except BaseException:  # noqa: BLE001
            reply_with_crash()


def main() -> None:
    rows = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    # The solution finds its input empty, and what it prints goes to standard error.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=serve, args=(rows, replies))
    thread.start()
    thread.join()


if __name__ == "__main__":
    main()
