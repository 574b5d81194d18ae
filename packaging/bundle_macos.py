#!/usr/bin/env python3
"""Wraps a built program as "Stone Game.app".

Usage: bundle_macos.py [PROGRAM]

With no program, it builds one, which needs a Mac. The bundle is made in target.
"""

import plistlib
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUNDLE = ROOT / "target" / "Stone Game.app"
NAME = "stone-game"
TARGET = "aarch64-apple-darwin"


def properties() -> dict[str, object]:
    version = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
    # It claims no file type, since winit does not pass on the files that Finder asks an app to open.
    return {
        "CFBundleExecutable": NAME,
        "CFBundleIconFile": f"{NAME}.icns",
        "CFBundleIdentifier": f"app.{NAME}",
        "CFBundleInfoDictionaryVersion": "6.0",
        # The system's file dialogs keep to the languages that are listed.
        "CFBundleLocalizations": sorted(path.name for path in (ROOT / "assets" / "locales").iterdir() if path.is_dir()),
        "CFBundleName": BUNDLE.stem,
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.education",
        "LSMinimumSystemVersion": "11.0",
        "NSHighResolutionCapable": True,
    }


def bundle(program: Path) -> None:
    shutil.rmtree(BUNDLE, ignore_errors=True)
    contents = BUNDLE / "Contents"
    for source, folder, name in [
        (program, "MacOS", NAME),
        (ROOT / "assets" / "icon" / f"{NAME}.icns", "Resources", f"{NAME}.icns"),
    ]:
        (contents / folder).mkdir(parents=True)
        shutil.copy(source, contents / folder / name)
    shutil.copy(ROOT / "LICENSE", contents / "Resources")
    with (contents / "Resources" / "third-party-licences.txt").open("wb") as licences:
        subprocess.run([sys.executable, ROOT / "packaging" / "licences.py", TARGET], stdout=licences, check=True)
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties()))
    if sys.platform == "darwin":
        # Without a signature over the whole bundle, macOS calls a downloaded one damaged. This one names nobody.
        subprocess.run(["codesign", "--force", "--sign", "-", BUNDLE], check=True)
    print(BUNDLE.relative_to(ROOT))


def main() -> None:
    match sys.argv[1:]:
        case [program] if Path(program).is_file():
            bundle(Path(program))
        case [] if sys.platform == "darwin":
            subprocess.run(["cargo", "build", "--release", "--locked", "--target-dir", "target"], cwd=ROOT, check=True)
            bundle(ROOT / "target" / "release" / NAME)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
