"""Makes pipelines on RADV, AMD's Mesa driver, which needs no GPU to compile.

It builds and runs tools/radv/pipestat.c from beside the corpora, the program that measured Tint.
"""

import csv
import os
import re
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from runner.worker import Crash, Unavailable, describe_exit

Row = dict[str, str]

SETTINGS = {
    "RADV_FORCE_FAMILY": "navi21",
    "RADV_PERFTEST": "gpl",
    "RADV_DEBUG": "nocache",
    "MESA_SHADER_CACHE_DISABLE": "true",
}


def read_table(text: str) -> list[Row]:
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t"))


class Radv:
    def __init__(self, corpus: Path, build: Path, root: Path = Path("/")) -> None:
        """`root` is where Debian's packages of the driver are unpacked."""
        self.tools = corpus.parent / "tools/radv"
        self.program = build / "pipestat"
        libraries = list(root.glob("usr/lib/*/libvulkan_radeon.so"))
        if not (libraries and self.tools.is_dir()):
            raise Unavailable(f"this needs RADV, and {self.tools}")
        # A manifest of its own, since Debian's names the installed library.
        manifest = build / "radv.json"
        driver = f'{{"library_path": "{libraries[0]}", "api_version": "1.3.0"}}'
        manifest.write_text(f'{{"file_format_version": "1.0.0", "ICD": {driver}}}', "utf-8")
        places = {"VK_ICD_FILENAMES": str(manifest), "LD_LIBRARY_PATH": str(libraries[0].parent)}
        self.environment = {**os.environ, **SETTINGS, **places}
        source = self.tools / "pipestat.c"
        subprocess.run(["gcc", "-O2", source, "-o", self.program, "-lvulkan"], check=True)
        self.version: str = re.findall(r"Mesa ([\d.]+)", self._run([self.program]).stdout)[0]

    def _run(self, command: Sequence[str | Path], **more: str) -> subprocess.CompletedProcess[str]:
        environment = self.environment | more
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)

    def _measure_in_turn(self, modules: Sequence[Path]) -> list[Row | Crash]:
        """The program ends at a module that it cannot make a pipeline of, so another goes on."""
        rows: list[Row | Crash] = []
        while len(rows) < len(modules):
            done = self._run([self.program, *modules[len(rows) :]])
            rows += read_table(done.stdout)
            if len(rows) < len(modules):
                rows.append(Crash(f"{describe_exit(done.returncode)}\n{done.stderr}"))
        return rows

    def measure(self, modules: Sequence[Path], jobs: int) -> list[Row | Crash]:
        """The driver's statistics for each module, which must have one entry point."""
        with ThreadPoolExecutor(jobs) as pool:
            shares = list(pool.map(self._measure_in_turn, [modules[i::jobs] for i in range(jobs)]))
        return [shares[i % jobs][i // jobs] for i in range(len(modules))]

    def count_loops(self, module: Path) -> int:
        """The loops that are left once the driver has optimized the shader."""
        done = self._run([self.program, module], ASM="1")
        done.check_returncode()
        return len(re.findall(r"^\s*loop \{", done.stderr, re.M))

    def count_instructions(self, module: Path) -> int:
        """What the driver runs to make the first pipeline of a process."""
        profile = module.with_suffix(".callgrind")
        flags = ["--tool=callgrind", "--toggle-collect=create_pipeline"]
        command = ["valgrind", *flags, f"--callgrind-out-file={profile}"]
        self._run([*command, self.program, module], NOSTATS="1").check_returncode()
        return int(re.findall(r"^totals: (\d+)", profile.read_text("utf-8"), re.M)[0])
