"""Streamlit's scripts and styles, compressed once each. It sends them as they are, three times as large."""

import asyncio
import gzip
import mimetypes
from collections.abc import AsyncIterator
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send

COMPRESSIBLE = (".css", ".js", ".svg", ".ttf", ".wasm")
PIECE = 32_768  # bytes. Sent whole, a file would be copied into the buffer of every slow phone.


class CompressedOnce:
    """Middleware that serves the files of `folder` under /static/, and passes every other request on.

    Browsers offer brotli only over https, so this is gzip. The files' names change with their contents.
    """

    def __init__(self, app: ASGIApp, folder: Path) -> None:
        self._app = app
        files = (path for path in folder.rglob("*") if path.suffix in COMPRESSIBLE)
        self._files = {path.relative_to(folder).as_posix(): path for path in files}
        self._packed: dict[Path, bytes] = {}
        self._locks = {path: asyncio.Lock() for path in self._files.values()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._wanted(scope)
        await (await self._response(file) if file else self._app)(scope, receive, send)

    def _wanted(self, scope: Scope) -> Path | None:
        if scope.get("method") != "GET":
            return None
        headers = Headers(scope=scope)
        if "range" in headers or "gzip" not in map(str.strip, headers.get("accept-encoding", "").split(",")):
            return None
        return self._files.get(scope["path"].rpartition("/static/")[2])

    async def _response(self, file: Path) -> StreamingResponse:
        async with self._locks[file]:
            if file not in self._packed:
                self._packed[file] = await asyncio.to_thread(lambda: gzip.compress(file.read_bytes()))
        headers = {
            "Cache-Control": "public, immutable, max-age=31536000",
            "Content-Encoding": "gzip",
            "Content-Length": str(len(self._packed[file])),
            "Vary": "Accept-Encoding",
        }
        return StreamingResponse(_pieces(self._packed[file]), 200, headers, mimetypes.guess_type(file)[0])


async def _pieces(data: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(data), PIECE):
        yield data[start : start + PIECE]
        await asyncio.sleep(0)  # the visitors who are already here get their turn
