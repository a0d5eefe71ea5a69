"""Writes the modules in the working folder to standard output as one archive of bytecode.

Compiling them takes about as long as starting Python, so it is done once, and not in every sandbox.
"""

import py_compile
import sys
import zipfile
from pathlib import Path

with zipfile.ZipFile("/tmp/archive.zip", "w") as archive:
    for source in Path().glob("bouts_*.py"):
        archive.write(py_compile.compile(source, f"/tmp/{source.stem}.pyc", f"/bouts/{source}", True), f"{source}c")
sys.stdout.buffer.write(Path("/tmp/archive.zip").read_bytes())
