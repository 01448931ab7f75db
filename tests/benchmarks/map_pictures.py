"""The memory and time that a map's picture takes: `python -m tests.benchmarks.map_pictures`, on Linux.

It makes the largest file that is accepted of each kind. `rolnegro/maps/pictures/limits.py` follows it.
"""

import json
import subprocess
import sys
import time
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageCms

from rolnegro.maps.areas import rectangle
from rolnegro.maps.layout import Point
from rolnegro.maps.pictures.cutting import cut

# A child's peak starts from its parent's size, so the program is started by a small one.
MEASURE = """
import resource, subprocess, sys
said = subprocess.run([sys.executable, "-m", *sys.argv[1:]], stdout=subprocess.PIPE).stdout
used = resource.getrusage(resource.RUSAGE_CHILDREN)
outcome = said[-40:].decode() if said.startswith(b"{") else f"{len(said) // 1024} KB"
print(f"{used.ru_maxrss / 1024:4.0f} MB {used.ru_utime + used.ru_stime:4.1f} s  {outcome}")
"""


def picture(side, kind, mode="RGB", grain=16, **options):
    pixels = Image.merge("RGB", [Image.effect_noise((side // grain, side // grain), 40) for _ in range(3)])
    pixels.convert(mode).resize((side, side)).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def universal_vtt():
    image = b64encode(picture(5120, "PNG", "RGBA", grain=8).ljust(37 * 1024 * 1024)).decode()
    return json.dumps({"resolution": {"map_size": {"x": 20, "y": 20}}, "image": image}).encode()


PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
LARGEST = {
    "Universal VTT of 50 MB": universal_vtt,
    "WebP of 7 megapixels": lambda: picture(2640, "WEBP"),
    "progressive JPEG of 34 megapixels": lambda: picture(5820, "JPEG", progressive=True),
    "JPEG of 67 megapixels": lambda: picture(8190, "JPEG", icc_profile=PROFILE),
    "PNG of 27 megapixels": lambda: picture(5190, "PNG", "RGBA"),
    "PNG that is kept whole": lambda: picture(4096, "PNG", "RGBA", icc_profile=PROFILE),
}


def measure(name, path, *command):
    with path.open("rb") as file:
        said = subprocess.check_output([sys.executable, "-c", MEASURE, *command], stdin=file, text=True)
    print(f"{name:36}{said}", end="", flush=True)


def main(folder):
    for name, make in LARGEST.items():
        (folder / "upload").write_bytes(make())
        measure(name, folder / "upload", "rolnegro.maps.pictures.decoder", folder, "1.5")
    outline = [{"x": x, "y": y} for x, y in [(1, 1), (15, 1), (15, 19), (1, 19)]]
    (folder / "terms").write_text(json.dumps([20, 20, [outline]]))
    measure("cutting the whole picture", folder / "whole", "rolnegro.maps.pictures.cutter", folder / "terms")
    start = time.process_time()
    jpeg = cut(folder / "small", 20, 20, rectangle(Point(1, 1), Point(15, 19)))
    print(f"{'cutting the small one':43}{time.process_time() - start:5.2f} s  {len(jpeg) // 1024} KB")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))
