"""How large a map's file and picture may be. `make bench ARGS="--parts decoders"` measures what they cost."""

MOST_MEGABYTES = 50
LONGEST_SIDE = 4096
"""Of the picture that we keep, and that a reader gets on zooming in."""
SMALL_SIDE = 1280
"""Of the picture that a page starts with. It is cheap enough to cut inside the server."""

ROOM_FOR_PIXELS = 122_000_000
"""The bytes that a file's own pixels may take. A PNG of 20 by 20 squares, at 256 pixels each, just fits."""
MOST_MEMORY = 175 * 1024 * 1024
"""The cap on the decoder's process. With the server's own 220 MB, the site stays under 400."""
