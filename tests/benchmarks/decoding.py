"""The memory and time that decoding takes: `python -m tests.benchmarks.decoding [FILE...]`, on Linux.

With no files, it makes the largest image that is accepted of each kind. `rolnegro/images/costs.py` follows it.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.images.largest import LARGEST

# A child's peak starts from its parent's size, so the decoder is started by a small one.
MEASURE = """
import resource, subprocess, sys
command = [sys.executable, "-m", "rolnegro.images.decoder", "1600", "0"]
outcome = subprocess.run(command, stdout=subprocess.PIPE).stdout.partition(b"\\n")[0].decode()
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"{used.ru_maxrss / 1024:4.0f} MB {used.ru_utime + used.ru_stime:4.1f} s  {outcome}")
"""


def measure(path):
    with path.open("rb") as file:
        said = subprocess.check_output([sys.executable, "-c", MEASURE], stdin=file, text=True)
    print(f"{path.name:48}{said}", end="")


def main(names):
    for name in names:
        measure(Path(name))
    with TemporaryDirectory() as folder:
        for name, make in {} if names else LARGEST.items():
            (path := Path(folder, name)).write_bytes(make())
            measure(path)


if __name__ == "__main__":
    main(sys.argv[1:])
