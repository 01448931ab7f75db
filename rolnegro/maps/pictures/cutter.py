"""The program that cuts the fog out of a whole picture, whose pixels would stay in the server's memory.

It reads the picture from standard input, and writes the JPEG. Its argument is a JSON file with the rest.
"""

import json
import sys
from pathlib import Path

from rolnegro.maps.layout import Point
from rolnegro.maps.pictures.cutting import cut

if __name__ == "__main__":
    width, height, outlines = json.loads(Path(sys.argv[1]).read_bytes())
    cleared = outlines and tuple(tuple(Point(**point) for point in outline) for outline in outlines)
    sys.stdout.buffer.write(cut(sys.stdin.buffer, width, height, cleared))
