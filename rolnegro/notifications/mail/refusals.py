"""Reading a mail server's refusal: what it said, and whether the mailbox does not exist."""

import re
import smtplib

from rolnegro.notifications.mail.models import SENTENCE_LENGTH

# RFC 3463's bad mailbox, domain or syntax, and a mailbox that has moved; RFC 7505's domain that takes no mail.
NO_MAILBOX_STATUSES = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10")
STATUS = re.compile(r"5\d\d (5\.[1-9]\.\d+)\b")
NO_MAILBOX_WORDS = re.compile(
    r"(no such|unknown|invalid) (user|mailbox|recipient)|(user|mailbox|recipient) (unknown|not found)"
    r"|unroute?able address",
    re.IGNORECASE,
)


def sentence_of(error: OSError, recipient: str) -> str:
    """What the server said, on one printable line. It is stored and logged, so it omits the recipient."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, words)] = error.recipients.values()
        said = _reply(code, words)
    elif isinstance(error, smtplib.SMTPResponseException):
        said = _reply(error.smtp_code, error.smtp_error)
    else:
        said = f"{type(error).__name__}: {error}"
    said = re.sub(re.escape(recipient), "…", said, flags=re.IGNORECASE)
    return " ".join("".join(one if one.isprintable() else " " for one in said).split())[:SENTENCE_LENGTH]


def means_no_mailbox(error: OSError, sentence: str) -> bool:
    """Whether the server says plainly that the mailbox does not exist.

    The same 5xx to a recipient also reports a denied relay, a daily limit or an unknown *sender*.
    """
    is_final = isinstance(error, smtplib.SMTPRecipientsRefused) and sentence.startswith("5")
    if not is_final or "sender" in sentence.lower():
        return False
    if status := STATUS.match(sentence):
        return status[1] in NO_MAILBOX_STATUSES
    return bool(NO_MAILBOX_WORDS.search(sentence))


def _reply(code: int, words: bytes | str) -> str:
    return f"{code} {words.decode(errors='replace') if isinstance(words, bytes) else words}"
