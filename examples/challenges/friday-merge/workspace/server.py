import json
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from stockroom.app import App

app = App(clock_from_header=os.environ.get("STOCKROOM_CLOCK") == "header")


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, answer = app.handle(self.command, self.path, self.headers, body)
        data = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_PUT = do_POST = respond

    def log_request(self, code="-", size="-"):
        """The load balancer keeps the access log."""


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
