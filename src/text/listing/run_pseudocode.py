"""Runs pseudocode for the tests, by rewriting it as Python."""

import math
import re
import textwrap
from collections import defaultdict

REWRITES = [
    (r"2n", "2*n"),
    (r"^(\w+\(\w, \w\):)$", r"def \1"),
    (r"^\w+\[\*\]\[\*\] = 0$", "clear()"),
    (r"if (\w+\[\w\])\[(\w)\] is empty", r"if \2 not in \1"),
    (r"^( {11}for \w in )(.+)\.\.(.+)\)$", r"\1range(\2, \3 + 1))"),
    (r"for (\w+) in (.+) down to (.+)$", r"for \1 in range(\2, \3 - 1, -1)"),
    (r"for (\w+) in (.+)\.\.([^:\n]+)", r"for \1 in range(\2, \3 + 1)"),
    (r"^( {0,8}(for |if |else)[^:\n]*)$", r"\1:"),
]


def run(source, row, n, first, flat):
    """The answer and the table. Reading a cell or an item that was never set is an error."""
    for pattern, replacement in REWRITES:
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    table = {} if flat else defaultdict(dict)
    items = dict(enumerate(row, first))

    def clear():
        table.default_factory = lambda: defaultdict(int)

    scope = {"f": table, "dp": table, "p": items, "s": items, "d": dict(enumerate(row)), "n": n}
    scope.update(inf=math.inf, clear=clear, sum=lambda l, r: sum(items[i] for i in range(l, r + 1)))
    exec("def main():\n" + textwrap.indent(source, "  "), scope)
    return scope["main"](), table


def cells(table):
    """Those of intervals that are not empty, row by row."""
    return [table[l][r] for l in sorted(table) for r in sorted(table[l]) if l <= r]
