#!/usr/bin/env python3
"""Builds the whole app as one HTML file, target/stone-game.html.

With --bare, it builds an empty eframe page in the same way, as the baseline for the benchmark.
"""

import base64
import gzip
import html
import re
import subprocess
import sys
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parent.parent
TARGET = "wasm32-unknown-unknown"
WORK = ROOT / "target" / "html"
LANGUAGES = ["en", "zh-Hans", "zh-Hant"]


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def install_target() -> None:
    if not Path(run("rustc", "--print", "target-libdir", "--target", TARGET).strip()).is_dir():
        run("rustup", "target", "add", TARGET)


def compile_to_wasm(name: str, is_example: bool) -> tuple[bytes, str]:
    """Returns the module, and the JavaScript that binds it."""
    what = ["--example" if is_example else "--bin", name]
    run("cargo", "build", "--locked", "--profile", "web", "--target", TARGET, "--target-dir", WORK, *what)
    built = WORK / TARGET / "web" / ("examples" if is_example else "") / f"{name}.wasm"
    run("cargo", "run", "--locked", "--manifest-path", "packaging/.bind/Cargo.toml", "--target-dir", WORK, built, WORK)
    return (WORK / f"{name}_bg.wasm").read_bytes(), (WORK / f"{name}.js").read_text("utf-8")


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def as_constant(name: str, module: str) -> str:
    """Turns a JavaScript module into a constant that holds its exports. It reads only the forms that ours use."""
    exports = re.findall(r"^export (?:async )?(?:function|const|class) (\w+)", module, flags=re.MULTILINE)
    for listed in re.findall(r"^export \{(.*)\};$", module, flags=re.MULTILINE):
        exports += [": ".join(reversed(export.strip().split(" as "))) for export in listed.split(",")]
    for form, replacement in [
        (r"^export \{.*\};$", ""),
        (r"^export ", ""),
        (r"""^import (?:\* as )?(.+) from ["'](\w+)["'];?$""", r"const \1 = \2Module;"),
    ]:
        module = re.sub(form, replacement, module, flags=re.MULTILINE)
    return f"const {name}Module = (() => {{\n{module}\nreturn {{ {', '.join(exports)} }};\n}})();\n"


def script(bindings: str) -> str:
    """All the JavaScript as one script. Canvas lets a page run what is inline, but not import from a data: address."""
    ours = {name: (ROOT / "web" / f"{name}.js").read_text("utf-8") for name in ["host", "locks", "storage", "page"]}
    page = ours.pop("page")
    return "".join(as_constant(name, module) for name, module in {**ours, "wasm": bindings, "page": page}.items())


def messages() -> dict[str, str]:
    """The page's own sentences, each in every language, since they are for when the app cannot choose one."""
    paragraphs: dict[str, str] = {}
    for language in LANGUAGES:
        for line in (ROOT / "assets" / "locales" / language / "browser.ftl").read_text("utf-8").splitlines():
            if line.startswith("page-"):
                key, sentence = line.split(" = ", 1)
                name = key.replace("-", "_")
                paragraphs[name] = paragraphs.get(name, "") + f'<p lang="{language}">{html.escape(sentence)}</p>'
    return paragraphs


def main() -> None:
    is_bare = sys.argv[1:] == ["--bare"]
    if sys.argv[1:] and not is_bare:
        sys.exit(__doc__)
    name = "bare-page" if is_bare else "stone-game"
    install_target()
    wasm, bindings = compile_to_wasm(name, is_example=is_bare)

    licences = (ROOT / "LICENSE").read_text("utf-8") + run(sys.executable, "packaging/licences.py", TARGET)
    page = Template((ROOT / "web" / "index.html").read_text("utf-8")).substitute(
        messages(),
        icon=data_url("image/svg+xml", (ROOT / "assets" / "icon" / "stone-game.svg").read_bytes()),
        script=script(bindings),
        wasm=base64.b64encode(gzip.compress(wasm, mtime=0)).decode(),
        licences=html.escape(licences, quote=False),
    )
    out = ROOT / "target" / f"{name}.html"
    out.write_text(page, "utf-8", newline="\n")
    print(f"{out.relative_to(ROOT)}: {out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
