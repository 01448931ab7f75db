"""Makes glibc's allocator give back what a large request used. Other systems are left as they are."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MEGABYTE = 1024 * 1024


def return_freed_memory() -> None:
    if platform.libc_ver()[0] != "glibc":
        return
    mallopt = ctypes.CDLL(None).mallopt
    # Left alone, both thresholds grow with the largest block seen, and each thread keeps the room of a whole photo.
    mallopt(M_MMAP_THRESHOLD, MEGABYTE)
    mallopt(M_TRIM_THRESHOLD, 2 * MEGABYTE)
    # Python runs one thread at a time, so they lose nothing by sharing a heap.
    mallopt(M_ARENA_MAX, 1)
