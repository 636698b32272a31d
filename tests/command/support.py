"""Runs the command as a user does, in an empty folder.

WOAD names the command, and is build/woad by default. From tests/:

    python3 -m unittest command.test_outputs
"""

import contextlib
import json
import os
import pty
import struct
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WOAD = Path(os.environ.get("WOAD", ROOT / "build/woad")).resolve()

COMPUTE = "@compute @workgroup_size(1) fn main() {}\n"
DRAW = """
@vertex fn vs() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn fs() -> @location(0) vec4f { return vec4f(); }
"""
SIZED = "override size = 1; @compute @workgroup_size(size) fn main() {}\n"
BROKEN = "const a = missing;\n"

Run = subprocess.CompletedProcess[bytes]

OP_ENTRY_POINT = 15
OP_EXECUTION_MODE = 16
LOCAL_SIZE = 17


def words(code: bytes) -> list[int]:
    return [word for (word,) in struct.iter_unpack("=I", code)]


def operands(code: bytes, opcode: int) -> Iterator[list[int]]:
    """The operands of each instruction that has the opcode."""
    rest = words(code)[5:]
    while rest:
        length = rest[0] >> 16
        if rest[0] & 0xFFFF == opcode:
            yield rest[1:length]
        rest = rest[length:]


def entry_points(code: bytes) -> list[str]:
    names = (struct.pack(f"<{len(o) - 2}I", *o[2:]) for o in operands(code, OP_ENTRY_POINT))
    return sorted(name.split(b"\0")[0].decode() for name in names)


def workgroup_width(code: bytes) -> int:
    return next(o[2] for o in operands(code, OP_EXECUTION_MODE) if o[1] == LOCAL_SIZE)


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, content: str | bytes) -> str:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def files(self) -> list[str]:
        paths = (path for path in self.folder.rglob("*") if not path.is_dir())
        return sorted(str(path.relative_to(self.folder)) for path in paths)

    def woad(self, *args: str, status: int = 0, **options: Any) -> Run:
        """Runs it and checks its exit status. `options` are subprocess.run's."""
        usual: dict[str, Any] = {
            "cwd": self.folder,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        run: Run = subprocess.run([WOAD, *args], check=False, timeout=60, **usual | options)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def messages(self, *args: str, status: int, **options: Any) -> str:
        return self.woad(*args, status=status, **options).stderr.decode()

    def diagnostics(self, *args: str, status: int) -> Any:
        document = json.loads(self.messages("--diagnostics=json", *args, status=status))
        self.assertEqual(document["version"], 1)
        return document["diagnostics"]

    def on_terminal(self, *args: str, status: int, **variables: str) -> str:
        """What a terminal shows. It must be short, since nothing reads it until the end."""
        reader, terminal = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        self.woad(*args, status=status, stdout=terminal, stderr=terminal, env=environment)
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # Linux's way to say that the other end has closed
            while chunk := os.read(reader, 4096):
                shown += chunk
        os.close(reader)
        return shown.decode().replace("\r\n", "\n")
