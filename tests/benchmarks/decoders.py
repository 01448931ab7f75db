"""The memory and time that it takes to decode the largest image, and the largest map, of each kind that is accepted.

`rolnegro/images/costs.py` and `rolnegro/maps/pictures/limits.py` follow these figures.
"""

import json
import subprocess
import sys
import time
from base64 import b64encode
from io import BytesIO

from PIL import Image, ImageCms

from rolnegro.maps.areas import rectangle
from rolnegro.maps.layout import Point
from rolnegro.maps.pictures.cutting import cut
from tests.benchmarks import report
from tests.images.largest import LARGEST

# A child's peak starts from its parent's size, so the program is started by a small one.
MEASURE = """
import resource, subprocess, sys
said = subprocess.run([sys.executable, "-m", *sys.argv[1:]], stdout=subprocess.PIPE).stdout
used = resource.getrusage(resource.RUSAGE_CHILDREN)
line = said.partition(b"\\n")[0]
outcome = line[-40:].decode() if line and line.isascii() else f"{len(said) // 1024} KB"
print(f"{used.ru_maxrss / 1024:.0f}", f"{used.ru_utime + used.ru_stime:.1f}", outcome)
"""


def picture(side, kind, mode="RGB", grain=16, **options):
    pixels = Image.merge("RGB", [Image.effect_noise((side // grain, side // grain), 40) for _ in range(3)])
    pixels.convert(mode).resize((side, side)).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def universal_vtt():
    image = b64encode(picture(5120, "PNG", "RGBA", grain=8).ljust(37 * 1024 * 1024)).decode()
    return json.dumps({"resolution": {"map_size": {"x": 20, "y": 20}}, "image": image}).encode()


PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
LARGEST_MAPS = {
    "Universal VTT of 50 MB": universal_vtt,
    "WebP of 7 megapixels": lambda: picture(2640, "WEBP"),
    "progressive JPEG of 34 megapixels": lambda: picture(5820, "JPEG", progressive=True),
    "JPEG of 67 megapixels": lambda: picture(8190, "JPEG", icc_profile=PROFILE),
    "PNG of 27 megapixels": lambda: picture(5190, "PNG", "RGBA"),
    "PNG that is kept whole": lambda: picture(4096, "PNG", "RGBA", icc_profile=PROFILE),
}


def measure(bench):
    (folder := bench.folder / "decoded").mkdir()
    rows = [
        _row(name, make(), folder, "rolnegro.images.decoder", "1600", "0") for name, make in LARGEST.items()
    ]
    for name, make in LARGEST_MAPS.items():
        rows.append(_row(f"A map: {name}", make(), folder, "rolnegro.maps.pictures.decoder", folder, "1.5"))
    outline = [{"x": x, "y": y} for x, y in [(1, 1), (15, 1), (15, 19), (1, 19)]]
    (folder / "terms").write_text(json.dumps([20, 20, [outline]]))
    whole = (folder / "whole").read_bytes()
    rows.append(
        _row("Cutting the whole picture", whole, folder, "rolnegro.maps.pictures.cutter", folder / "terms")
    )
    start = time.process_time()
    jpeg = cut(folder / "small", 20, 20, rectangle(Point(1, 1), Point(15, 19)))
    seconds = report.figure(time.process_time() - start)
    rows.append(["Cutting the small one, in the server", report.NONE, seconds, f"{len(jpeg) // 1024} KB"])
    report.table("Decoding", ["File", "MB", "Processor seconds", "Outcome"], rows)


def _row(name, content, folder, *command):
    (folder / "upload").write_bytes(content)
    with (folder / "upload").open("rb") as file:
        said = subprocess.check_output([sys.executable, "-c", MEASURE, *command], stdin=file, text=True)
    return [name, *said.strip().split(maxsplit=2)]
