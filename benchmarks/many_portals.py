"""Time one crawl of many portals, each over HTTPS on its own loopback port, and take its peak memory. For Linux.

python -m benchmarks.many_portals [portals ...]
"""

import asyncio
import os
import re
import resource
import ssl
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.markup import html_table, link, page
from tests.support.seasons import table
from tests.support.tls import self_signed

#: Gives each page the bulk of a real one: 300 links and about 60 KB.
NEWS = "".join(f"<p>{link(f'Notícia {n} do dia', f'/noticia/{n}')}{'Texto da chamada. ' * 8}</p>" for n in range(300))
#: The lowest limit that a common system sets by default.
OPEN_FILES = 256
PAGES = {
    b"/robots.txt": b"User-agent: *\nDisallow: /admin\n",
    b"/": page(link("Esportes", "/esportes"), NEWS).encode(),
    b"/esportes": page(link("Tabela do Brasileirão", "/tabela"), NEWS).encode(),
    b"/tabela": page(html_table(table()), NEWS).encode(),
}


@dataclass
class Measure:
    seconds: float
    cpu_seconds: float
    megabytes: float
    rows: int


async def answer(pages, reader, writer):
    """Keep the connection open, as real servers do."""
    with closing(writer), suppress(OSError, EOFError):
        while True:
            body = pages[(await reader.readuntil(b"\r\n\r\n")).split()[1]]
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))


def watch(pid):
    """Wait for a process, and give its peak memory and its usage. ``ru_maxrss`` would start from this one's own."""
    peak = 0
    while not (ended := os.wait4(pid, os.WNOHANG))[0]:
        if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            peak = int(found[1]) / 1024
        time.sleep(0.02)
    return peak, ended[2]


def crawl(ports, folder, trusted):
    starts, feed = folder / "starts.txt", folder / "feed.jsonl"
    starts.write_text("\n".join(f"https://127.0.0.1:{port}/" for port in ports))
    command = [sys.executable, "-m", "brasileirao", "crawl", "standings", "-a", f"start=@{starts}", "-O", feed]
    environment = os.environ | {"no_proxy": "127.0.0.1", "SSL_CERT_FILE": str(trusted)}
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        resource.prlimit(process.pid, resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))
        megabytes, usage = watch(process.pid)
    seconds, rows = time.perf_counter() - began, len(feed.read_bytes().splitlines())
    return Measure(seconds, usage.ru_utime + usage.ru_stime, megabytes, rows)


def measure(count, pages=PAGES):
    async def run(folder):
        tls = self_signed(certificate := folder / "site.pem")
        # With the system's own beside it, so that the crawl loads as many as it would on the web.
        system = Path(ssl.get_default_verify_paths().cafile or os.devnull)
        (trusted := folder / "trusted.pem").write_bytes(certificate.read_bytes() + system.read_bytes())
        servers = [await asyncio.start_server(partial(answer, pages), "127.0.0.1", 0, ssl=tls) for _ in range(count)]
        try:
            return await asyncio.to_thread(crawl, [s.sockets[0].getsockname()[1] for s in servers], folder, trusted)
        finally:
            for server in servers:
                server.close()

    with TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))


def main(*counts):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print("portals    rows  seconds  CPU s  CPU ms a portal  peak MB")
    for count in counts or (100, 300, 1000):
        m = measure(count)
        each = 1000 * m.cpu_seconds / count
        print(f"{count:7} {m.rows:7} {m.seconds:8.1f} {m.cpu_seconds:6.1f} {each:16.1f} {m.megabytes:8.0f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
