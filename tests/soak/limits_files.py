"""The limits on files: threads, spreadsheets and archives."""

import io
import zipfile

from django.urls import reverse

from tests.soak.limits_desk import MEGABYTE, finished

FAR = 300 * MEGABYTE
POST = "Greta\n07/03/2024, 21:05\nLlueve sobre el puerto.\n"


def padded(content, size, filler=b"\0"):
    return content.ljust(size, filler)


def unpacking_to(size, beside=b""):
    """The ZIP file `beside`, or an empty one, with enough zeros added."""
    file = io.BytesIO(beside)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        left = size - sum(entry.file_size for entry in archive.infolist())
        with archive.open("zeros", "w", force_zip64=True) as entry:
            for start in range(0, left, MEGABYTE):
                entry.write(bytes(min(MEGABYTE, left - start)))
    return file.getvalue()


def claiming(size):
    """A ZIP file whose directory says that it unpacks to so much."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("zeros", b"\0")
        archive.getinfo("zeros").file_size = size
    return file.getvalue()


def threads(desk):
    send = desk.sender(desk.table.url("send_thread"), having="zone")

    def of(size):
        return {"pages": ("hilo.txt", padded(POST.encode() + b"\n" * 2, size, b" "))}

    desk.accepted("a thread of 20 MB", send(files=of(20 * MEGABYTE)))
    for size in (20 * MEGABYTE + 1, FAR):
        desk.refused(f"a thread of {size} bytes", send, "20 MB", keeping="text", text=POST, files=of(size))
    desk.refused("a paste of 21 MB", send, "8 MB", status=413, text="a" * 21 * MEGABYTE, files=of(100))


def sheets(desk):
    send = desk.sender(desk.table.url("spreadsheets"), having="file")
    workbook = desk.browser.get(desk.table.url("export_workbook")).body
    full = unpacking_to(20 * MEGABYTE, workbook)
    desk.accepted("a workbook of 20 MB unpacked", send(files={"file": ("a.xlsx", full)}), 200)
    for what, content in {
        "a byte too many": b"a" * (20 * MEGABYTE + 1),
        "300 MB": b"a" * FAR,
        "a byte too many, unpacked": unpacking_to(20 * MEGABYTE + 1, workbook),
        "100 GB unpacked": claiming(100 * 2**30),
    }.items():
        desk.refused(f"a sheet of {what}", send, "20 MB", files={"file": ("cartas", content)})


def archives(desk):
    archive = desk.archive()
    send, limit = desk.sender(reverse("import_campaign"), having="file"), 2048 * MEGABYTE

    def outcome(**typed):
        """The clock opens an archive, so its refusal is on the job's page."""
        answer = send(**typed)
        finished(answer)
        return desk.browser.get(answer.location)

    failure = finished(send(files={"file": ("full.zip", unpacking_to(limit, archive))})).failure
    desk.trial.count("accepted at the limit")
    desk.trial.check(not failure, f"an archive of 2 GB unpacked: {failure}")
    for what, content in {
        "a byte too many": claiming(limit + 1),
        "1 TB": claiming(2**40),
    }.items():
        desk.refused(f"an archive of {what}", outcome, "2 GB", status=200, files={"file": ("a.zip", content)})
