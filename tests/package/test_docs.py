"""Runs the commands and the code in the manual, each page from the top of the unpacked archive."""

import contextlib
import shutil
import textwrap
from collections.abc import Iterator

from package.pages import ROOT, Block, read_blocks
from package.release import C_WARNINGS, ReleaseTest, run


class Docs(ReleaseTest):
    printed = ""

    @contextlib.contextmanager
    def tidying_up(self) -> Iterator[None]:
        folders = self.release.source, self.release.home
        before = {path for folder in folders for path in folder.iterdir()}
        yield
        for path in {path for folder in folders for path in folder.iterdir()} - before:
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    def shell(self, script: str) -> str:
        command = ("bash", "-e", "-o", "pipefail", "-c", script)
        return run(*command, cwd=self.release.source, env=self.environment)

    def place_file(self, block: Block) -> None:
        """A block that names one of woad's own files must be a quotation from it."""
        if (ROOT / block.mark).exists():
            self.assertIn(block.text, (ROOT / block.mark).read_text())
        else:
            path = self.release.source / block.mark
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block.text, "utf-8")

    def check_c(self, text: str) -> None:
        """With no #include, it is the body of a function that has WGSL in `source`."""
        if "#include" not in text:
            head = "#include <woad.h>\nvoid f(const char *source, size_t length) {\n"
            text = f"{head}{textwrap.indent(text, '  ')}}}\n"
        flags = (*C_WARNINGS, "-Wno-unused", "-I", self.release.prefix / "include")
        self.call("cc", "-std=c11", *flags, "-c", self.write("block.c", text))

    def check(self, block: Block) -> None:
        if block.mark == "output":
            self.assertEqual(self.printed, block.text)
        elif "." in block.mark:
            self.place_file(block)
        elif block.mark:
            self.assertEqual(block.mark, "skip")
        elif block.language == "sh":
            self.printed = self.shell(block.text)
        elif block.language == "c":
            self.check_c(block.text)
        elif block.language == "wgsl":
            self.call("woad", "--check", self.write("block.wgsl", block.text))

    def test_each_page(self) -> None:
        for page in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")]):
            with self.tidying_up():
                for block in read_blocks(str(page.relative_to(ROOT))):
                    with self.subTest(block.place):
                        self.check(block)
