#!/usr/bin/env python
"""The same commands as `rolnegro`, for a checkout."""

from rolnegro.hosting.cli import main

if __name__ == "__main__":
    main()
