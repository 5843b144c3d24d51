"""Gives the race a network with loopback alone, and a process table in which all others are its descendants."""

import fcntl
import os
import signal
import socket
import struct
import sys
from contextlib import suppress
from pathlib import Path

PATH = "/usr/local/bin:/usr/bin:/bin"
MARK = "SADNA_RACE_ISOLATED"


def is_isolated() -> bool:
    return MARK in os.environ and os.getpid() == 1


def isolate() -> None:
    """Starts this program again in new namespaces, with an empty environment. It returns only in there."""
    if not is_isolated():
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        kept = {name: value for name, value in os.environ.items() if name == "TMPDIR"}
        os.execvpe("unshare", ["unshare", *as_root, "--net", "--pid", "--mount-proc", "--kill-child",
                               sys.executable, "-B", *sys.argv], {"PATH": PATH, MARK: "1", **kept})
    set_interface_flags, up = 0x8914, 1
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_interface_flags, struct.pack("16sH22x", b"lo", up))


def descendants() -> list[int]:
    assert is_isolated()
    return [int(name) for name in os.listdir("/proc") if name.isdigit() and name != "1"]


def end_descendants() -> None:
    while left := descendants():
        for process in left:
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(process, signal.SIGKILL)
                os.waitpid(process, 0)


def memory_of_descendants() -> int:
    """In bytes: what they hold together now, or the most that one of them has held if that is more."""
    held: dict[str, int] = {}
    peak = 0
    for process in descendants():
        with suppress(OSError, KeyError):  # it has ended
            status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
            # A fork shares its parent's memory, and the address of its stack, until it runs another program.
            stack = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[25]
            held.setdefault(stack, int(status["VmRSS"].split()[0]))
            peak = max(peak, int(status["VmHWM"].split()[0]))
    return 1024 * max(peak, sum(held.values()))
