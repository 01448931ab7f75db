"""Serves a peer on the port given, as `rolnegro serve` serves the site: the same granian, gateway and collector."""

import sys

import django
from django.db import connections

from rolnegro.hosting.allocator import return_freed_memory
from rolnegro.hosting.listener import Listener
from rolnegro.hosting.network.server import serve
from rolnegro.hosting.preloading import preload

if __name__ == "__main__":
    return_freed_memory()
    django.setup()
    preload()
    connections.close_all()
    serve(Listener.at("127.0.0.1", int(sys.argv[1])))
