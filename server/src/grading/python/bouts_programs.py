"""Runs workspace files as programs, inside the submission's sandbox."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
lazy from http.client import HTTPConnection

HOST = "127.0.0.1"
WORKSPACE = "/workspace"
MAX_OUTPUT_BYTES = 4 * 1024 * 1024
# How long a background child may hold the pipes open after the program has ended.
DRAIN_SECONDS = 0.2


def in_background(target, *args):
    thread = threading.Thread(target=target, args=args, daemon=True)
    thread.start()
    return thread


class Program:
    def __init__(self, path, options, on_cut, **env):
        env = {**os.environ, "PYTHONPATH": WORKSPACE, **(options.get("env") or {}), **env}
        command = [sys.executable, "-B", path, *(options.get("args") or [])]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.child = subprocess.Popen(command, cwd=WORKSPACE, env=env, start_new_session=True, **pipes)
        self.output = {"stdout": bytearray(), "stderr": bytearray()}
        self.readers = [in_background(self.collect, name, on_cut) for name in self.output]

    def collect(self, name, on_cut):
        with getattr(self.child, name) as stream:
            while chunk := stream.read1():
                if len(self.output[name]) <= MAX_OUTPUT_BYTES:
                    self.output[name] += chunk
                else:
                    on_cut(self)

    def feed(self, text):
        with suppress(BrokenPipeError), self.child.stdin as stdin:
            stdin.write(text.encode())

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.child.pid, signal.SIGKILL)

    def result(self):
        code = self.child.wait()
        self.kill()
        for reader in self.readers:
            reader.join(DRAIN_SECONDS)
        result = {name: data[:MAX_OUTPUT_BYTES].decode(errors="replace") for name, data in self.output.items()}
        result["exitCode"] = code if code >= 0 else 128 - code
        if max(map(len, self.output.values())) > MAX_OUTPUT_BYTES:
            result["outputCut"] = True
        return result


def run(path, options):
    program = Program(path, options, Program.kill)
    in_background(program.feed, options.get("stdin") or "")
    return program.result()


class Service:
    def __init__(self, path, options):
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.program = Program(path, options, lambda program: None, PORT=str(self.port))
        while not self.is_listening():
            if self.program.child.poll() is not None:
                ended = self.program.result()
                raise RuntimeError(f"{path} ended with code {ended['exitCode']} before it listened.\n{ended['stderr']}")
            time.sleep(0.005)

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    def fetch(self, path, method, headers, body):
        with closing(HTTPConnection(HOST, self.port)) as connection:
            connection.request(method, path, None if body is None else body.encode(), headers)
            response = connection.getresponse()
            return {"status": response.status, "headers": response.getheaders(), "body": response.read()}

    def stop(self):
        self.program.kill()
        self.program.result()


serve = Service
