"""Prints the licences of everything built into the program on this system, or on the target that is named."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
NOTICES = ("licen", "copying", "notice", "ofl", "ufl")


def cargo(*args: str) -> str:
    return subprocess.run(["cargo", *args, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def main() -> None:
    target = [f"--target={name}" for name in sys.argv[1:]]
    tree = cargo("tree", *target, "--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    users: dict[str, list[str]] = defaultdict(list)
    users[(ROOT / "assets/fonts/OFL.txt").read_text(encoding="utf-8")].append("the embedded fonts")
    sections = []
    for package in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name not in linked or package["source"] is None:
            continue
        sections.append(f"{name}: {package['license']}. {package['repository'] or ''}")
        folder = Path(package["manifest_path"]).parent
        notices = [file for file in folder.glob("*") if file.is_file() and file.name.lower().startswith(NOTICES)]
        if not notices:
            holders = ", ".join(package["authors"]) or f"the authors of {package['name']}"
            sections.append(f"    Copyright © {holders}. It comes with no licence file, so the standard text applies.")
        for file in sorted([*notices, *folder.glob("fonts/*.txt")]):
            users[file.read_text(encoding="utf-8", errors="replace")].append(name)
    sections += [f"\n==== {', '.join(names)} ====\n\n{text}" for text, names in users.items()]
    sys.stdout.buffer.write("\n".join(sections).encode())


if __name__ == "__main__":
    main()
