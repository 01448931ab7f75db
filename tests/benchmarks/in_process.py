"""Calling a WSGI application with no server, which lets its queries be counted."""

import gzip
import io
import time
from urllib.parse import urlsplit
from wsgiref.util import setup_testing_defaults

from django.db import connection

from tests.benchmarks.visitors import Answer


class InProcess:
    def __init__(self, application):
        self.application = application

    def __call__(self, method, path, body, headers):
        address, body = urlsplit(path), body or b""
        environ = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()}
        environ |= {"REQUEST_METHOD": method, "PATH_INFO": address.path, "QUERY_STRING": address.query}
        environ |= {"CONTENT_TYPE": environ.pop("HTTP_CONTENT_TYPE", ""), "CONTENT_LENGTH": str(len(body))}
        environ["wsgi.input"] = io.BytesIO(body)
        setup_testing_defaults(environ)
        queries, started = [], []

        def count(execute, sql, *arguments):
            queries.append(sql)
            return execute(sql, *arguments)

        start = time.perf_counter()
        with connection.execute_wrapper(count):
            response = self.application(environ, lambda *head: started.extend(head))
            content = b"".join(response)
            response.close()
        elapsed = (time.perf_counter() - start) * 1000
        status, location = int(started[0][:3]), dict(started[1]).get("Location", "")
        if ("Content-Encoding", "gzip") in started[1]:
            content = gzip.decompress(content)
        return Answer(status, content.decode(), location, elapsed, len(queries))
