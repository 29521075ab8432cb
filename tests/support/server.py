"""A real HTTP server on loopback that records what it is asked."""

import mimetypes
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    body: str | bytes = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


def redirect(location):
    return Reply(status=302, headers={"Location": location})


def folder(path):
    pages = {f"/{file.relative_to(path).as_posix()}": file.read_bytes() for file in path.rglob("*") if file.is_file()}
    return pages | {"/": pages["/index.html"]}


class Site:
    """``pages`` maps a path, or for a proxy a whole address, to a body, a Reply, or a function that gives one."""

    def __init__(self, pages, tls=None):
        self.pages = pages
        self.requests = []
        self.headers = []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(self.path)
                site.headers.append(self.headers)
                reply = site.pages.get(self.path, site.pages.get("*", Reply("not found", 404)))
                reply = reply(self.path) if callable(reply) else reply
                reply = reply if isinstance(reply, Reply) else Reply(reply)
                body = reply.body.encode() if isinstance(reply.body, str) else reply.body
                self.send_response(reply.status)
                kind = mimetypes.guess_type(self.path.partition("?")[0])[0] or "text/html"
                for name, value in ({"Content-Type": kind, "Content-Length": len(body)} | reply.headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            do_CONNECT = do_GET  # noqa: N815

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def visited(self):
        return [path for path in self.requests if not path.endswith("/robots.txt")]

    def close(self):
        self._server.shutdown()
        self._server.server_close()
