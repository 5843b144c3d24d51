"""A scripted model on loopback, which answers at once and notes when each request came and each reply left."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from wire import Reply, Wire

PORT = 8471  # free, as the race has a network of its own
URL = f"http://127.0.0.1:{PORT}"


@dataclass(frozen=True)
class Turn:
    request: bytes
    asked: float
    answered: float  # just before the reply's first byte is sent


def stream(wire: Wire, reply: Reply) -> bytes:
    """The whole HTTP response, with a chunk for each event as the real APIs send them."""
    events = [f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode() for event in wire.events(reply)]
    head = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
    return head + b"".join(b"%x\r\n%b\r\n" % (len(event), event) for event in [*events, b""])


class Model(ThreadingHTTPServer):
    def __init__(self, wire: Wire, script: list[Reply]) -> None:
        super().__init__(("127.0.0.1", PORT), Connection)
        self.wire = wire
        self.unsent = [stream(wire, reply) for reply in script]
        self.turns: list[Turn] = []


class Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Model

    def handle(self) -> None:
        with suppress(ConnectionError):  # a contestant that is done need not say goodbye
            super().handle()

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers.get("content-length", 0)))
        asked = time.monotonic()
        model = self.server
        if self.path.partition("?")[0] != model.wire.path:
            self.send_error(404)
        elif not json.loads(request).get("tools"):  # for a title or the like, which is no part of the work
            self.wfile.write(stream(model.wire, Reply("aside", ["ok"])))
        elif not model.unsent:
            self.send_error(400, "The script is over")
        else:
            model.turns.append(Turn(request, asked, time.monotonic()))
            self.wfile.write(model.unsent.pop(0))

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def scripted_model(wire: Wire, script: list[Reply]) -> Iterator[list[Turn]]:
    """Gives the list that the turns are added to."""
    with Model(wire, script) as model:
        threading.Thread(target=model.serve_forever, args=[0.1]).start()
        try:
            yield model.turns
        finally:
            model.shutdown()
