"""A real SMTP server on loopback, which can be made to refuse or to go down."""

import email
import email.policy
import socket

from aiosmtpd.controller import Controller


class MailServer:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.letters, self.controller = [], None
        self.refusals = {"MAIL": [], "RCPT": [], "DATA": []}

    def start(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, server_hostname="localhost")
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
        self.controller = None

    def taken(self):
        letters, self.letters = self.letters, []
        return letters

    def will_refuse(self, reply, at="RCPT"):
        self.refusals[at].append(reply)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if self.refusals["MAIL"]:
            return self.refusals["MAIL"].pop(0)
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if self.refusals["RCPT"]:
            return self.refusals["RCPT"].pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refusals["DATA"]:
            return self.refusals["DATA"].pop(0)
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"
