"""Time `penmark add` on a made-up mailbox, and on a fifth of it to show how the time grows.

    python benchmarks/big_mailbox.py [--messages 50000]

It exits non-zero past two minutes or 1 GB, or if a message costs twice as much in the larger
mailbox. It needs Linux or macOS, for the peak memory of a child process.
"""

import argparse
import base64
import os
import quopri
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MOST_SECONDS = 120
MOST_MEGABYTES = 1000
SENDERS = 200
PENMARK = [sys.executable, "-c", "from forensics_app.cli.main import main; exit(main())"]
WORDS = (
    "the a of to and we you it is was not but if when can't please yard gate van order invoice "
    "Monday Friday late early send check paid owed café meeting about again still never really"
)


def paragraph(chance: random.Random) -> str:
    """Two to eight lines of random words."""
    vocabulary = WORDS.split()
    lines = (" ".join(chance.choices(vocabulary, k=12)) for _ in range(chance.randint(2, 8)))
    return "\n".join(lines) + "."


def message(chance: random.Random) -> bytes:
    """A signed reply. One in four has an HTML copy, and one in fifty an attachment."""
    sender = chance.randrange(SENDERS)
    earlier = "\n\n".join(paragraph(chance) for _ in range(3))
    quoted = "> " + earlier.replace("\n", "\n> ")
    history = chance.choice(
        [
            f"On Mon, 3 May 2021 at 17:02, Lee <lee@example.org> wrote:\n{quoted}",
            f"From: Lee\nSent: 03 May 2021 17:02\nTo: Pat\nSubject: yard\n\n{earlier}",
        ]
    )
    card = f"Regards,\nPat\nDepot {sender}\nTel 01632 960{sender:03}"
    body = "\n\n".join(["Hi Lee,", paragraph(chance), paragraph(chance), card, history])
    parts = [_part("text/plain", "quoted-printable", quopri.encodestring(body.encode()))]
    kind = "alternative"
    if (draw := chance.random()) < 0.25:
        parts.append(_part("text/html", "8bit", body.replace("\n", "<br>\n").encode()))
    elif draw < 0.27:
        kind = "mixed"
        parts.append(_part("image/png", "base64", base64.encodebytes(chance.randbytes(30_000))))
    headers = (
        f"From - Tue May  4 08:30:00 2021\nFrom: Pat Depot{sender} <pat{sender}@example.com>\n"
        "To: lee@example.org\nSubject: Re: yard\nDate: Tue, 04 May 2021 08:30:00 +0100\n"
        f"Content-Type: multipart/{kind}; boundary=part\n\n"
    )
    return headers.encode() + b"".join(parts) + b"--part--\n\n"


def _part(kind: str, transfer: str, data: bytes) -> bytes:
    headers = f"Content-Type: {kind}; charset=utf-8\nContent-Transfer-Encoding: {transfer}"
    return f"--part\n{headers}\n\n".encode() + data + b"\n"


def measure(count: int) -> tuple[float, float]:
    """The seconds and peak megabytes of one import."""
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        mailbox, case = Path(folder, "big.mbox"), Path(folder, "big.penmark")
        with mailbox.open("wb") as stream:
            stream.writelines(message(chance) for _ in range(count))
        subprocess.run([*PENMARK, "new", case], check=True, capture_output=True)
        start = time.perf_counter()
        command = [*PENMARK, "add", case, mailbox, "--as", "known"]
        child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        said = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status or f"{count:,} known" not in said:
            sys.exit(f"The import did not add {count:,} writings: {said}")
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        size = mailbox.stat().st_size / 1e6
    print(
        f"{count:,} messages, {size:.0f} MB: {seconds:.1f} s"
        f" ({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {megabytes:.0f} MB of memory"
    )
    return seconds, megabytes


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the import of a large mailbox.")
    parser.add_argument("--messages", type=int, default=50_000)
    count = parser.parse_args().messages
    fifth, _ = measure(count // 5)
    seconds, megabytes = measure(count)
    print(f"Five times the messages took {seconds / fifth:.1f} times as long")
    return int(seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES or seconds > 10 * fifth)


if __name__ == "__main__":
    sys.exit(main())
