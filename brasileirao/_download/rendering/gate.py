"""A proxy on loopback that holds a browser to a scope.

Playwright's routes see neither redirects nor websockets, and the browser would resolve names for itself.
Every connection passes through a proxy, so the scope is enforced here.
"""

import asyncio
from contextlib import closing, suppress
from urllib.parse import SplitResult, unquote, urlsplit

from w3lib.http import basic_auth_header

from brasileirao._download.resolving import Resolver, proxy_for
from brasileirao._hosts import host_of, is_private
from brasileirao._search.scope import Scope

_END_OF_HEAD = b"\r\n\r\n"
_CHUNK = 64 * 1024
#: Real responses have a few dozen. Without a limit, an endless head would fill the memory.
_MOST_HEADERS = 500


class Gate:
    """For a start that is public, or a local file. A private start may go anywhere, and needs none."""

    def __init__(self, scope: Scope, resolver: Resolver) -> None:
        self._scope = scope
        self._resolver = resolver
        self._connections: set[asyncio.Task[None]] = set()

    async def open(self) -> str:
        """Give the address to use as a proxy."""
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def close(self) -> None:
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = asyncio.create_task(self._serve(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """A refusal, like any failure, is a closed connection: a status would pass for the site's own."""
        with closing(writer), suppress(OSError, EOFError, ValueError, asyncio.LimitOverrunError):
            first, *headers = await _read_head(reader)
            method, target, version = first.decode("latin-1").split(" ")
            tunnel = method == "CONNECT"
            url = f"https://{target}/" if tunnel else target
            if self._scope.forbids(url):
                return
            proxy = proxy_for(url)
            if proxy:
                hop = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
                address = hop.hostname
                headers += _authorization(hop)
            else:
                hop = urlsplit(url)
                address = await self._resolver.address_of(host_of(url))
                if is_private(address):
                    return
                first = f"{method} /{url.split('/', 3)[-1]} {version}".encode("latin-1")
            secure = bool(proxy) and hop.scheme == "https"
            port = hop.port or (443 if secure else 80)
            far_reader, far_writer = await asyncio.open_connection(address, port, ssl=secure or None)
            with closing(far_writer):
                if tunnel and not proxy:
                    writer.write(b"HTTP/1.1 200 OK" + _END_OF_HEAD)
                else:
                    far_writer.write(b"\r\n".join([first, *headers]) + _END_OF_HEAD)
                answer = _copy if tunnel else _copy_one_response
                await _until_one_ends(
                    asyncio.create_task(_copy(reader, far_writer)), asyncio.create_task(answer(far_reader, writer))
                )


def _authorization(proxy: SplitResult) -> list[bytes]:
    """Give the header for the credentials in a proxy's address."""
    if not proxy.username:
        return []
    return [b"Proxy-Authorization: " + basic_auth_header(unquote(proxy.username), unquote(proxy.password or ""))]


async def _read_head(reader: asyncio.StreamReader) -> list[bytes]:
    """Give the first line and the headers, without those that would keep the connection open."""
    lines = [await reader.readuntil(b"\n")]
    while line := (await reader.readuntil(b"\n")).rstrip(b"\r\n"):
        lines.append(line)
        if len(lines) > _MOST_HEADERS:
            raise ValueError("too many headers")
    return [line.rstrip() for line in lines if not line.lower().startswith((b"connection:", b"proxy-connection:"))]


async def _copy_one_response(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """The browser must not use the connection again, since its next request may be for another host."""
    head = await _read_head(reader)
    while head and head[0].partition(b" ")[2].startswith(b"1"):  # Early hints come before the response.
        head = await _read_head(reader)
    writer.write(b"\r\n".join([*head, b"Connection: close"]) + _END_OF_HEAD)
    await _copy(reader, writer)


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while chunk := await reader.read(_CHUNK):
        writer.write(chunk)
        await writer.drain()


async def _until_one_ends(*tasks: asyncio.Task[None]) -> None:
    """Run tasks until one ends, and cancel the others."""
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
