"""Makes each system's icon from stone-game.svg. Needs `pip install pillow` and Debian's librsvg2-bin."""

import io
import subprocess
from pathlib import Path

from PIL import Image, ImageOps

SOURCE = Path(__file__).with_name("stone-game.svg")
WINDOWS_SIZES = [16, 24, 32, 48, 64, 256]
# Apple's grid has a tile of 824 pixels in 1,024. Ours fills 116 parts of 128.
MAC_SIZE, MAC_MARGIN = 1024, 57


def drawn(size: int) -> Image.Image:
    png = subprocess.run(["rsvg-convert", "--width", str(size), SOURCE], check=True, stdout=subprocess.PIPE).stdout
    return Image.open(io.BytesIO(png))


def main() -> None:
    drawn(128).save(SOURCE.with_suffix(".png"), optimize=True)
    images = [drawn(size) for size in WINDOWS_SIZES]
    images[-1].save(SOURCE.with_suffix(".ico"), sizes=[image.size for image in images], append_images=images)
    ImageOps.expand(drawn(MAC_SIZE - 2 * MAC_MARGIN), MAC_MARGIN).save(SOURCE.with_suffix(".icns"))


if __name__ == "__main__":
    main()
