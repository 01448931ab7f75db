"""The `rolnegro` command, with the probe ahead of the site's own middleware."""

from rolnegro import settings
from rolnegro.hosting import cli

if __name__ == "__main__":
    settings.MIDDLEWARE.insert(0, "tests.benchmarks.probe.probe")
    cli.main()
