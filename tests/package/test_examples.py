"""The examples, copied out of the archive and built against the installation."""

from package.release import ReleaseTest

SHADERS = ("fullscreen", "grayscale", "tonemap")


class Embed(ReleaseTest):
    def test_it_runs_a_shader_wherever_its_resources_are(self) -> None:
        self.copy_example("embed")
        self.call("meson", "setup", "build", "--werror")
        self.call("ninja", "-C", "build")
        # The layers print their errors, such as for a feature that is not enabled.
        self.environment["VK_INSTANCE_LAYERS"] = "VK_LAYER_KHRONOS_validation"
        self.assertEqual(self.call("build/embed", "curve.wgsl"), "100 of 100 points are right\n")

        source = (self.folder / "curve.wgsl").read_text()
        for old, new in (
            ("@group(0) @binding(0)", "@group(3) @binding(7)"),
            ("@binding(3)", "@binding(1)"),
            ("scale: f32", "unused: mat2x2f, scale: f32"),
            ("override degree", "enable f16; override degree"),
            ("curve.scale", "f32(f16(curve.scale))"),
            ("@workgroup_size(width)", "@workgroup_size(width / 2 - 1)"),
        ):
            self.assertIn(old, source)
            source = source.replace(old, new)
        printed = self.call("build/embed", self.write("moved.wgsl", source))
        self.assertEqual(printed, "100 of 100 points are right\n")

        with self.assertRaisesRegex(AssertionError, "\n0 of 100 points are right"):
            self.call("build/embed", self.write("wrong.wgsl", source.replace("* y;", "* y + 1;")))


class Bake(ReleaseTest):
    def times(self) -> dict[str, int]:
        return {p.stem: p.stat().st_mtime_ns for p in self.folder.glob("build/**/*.h")}

    def rebuilt(self, *build: str) -> list[str]:
        before = self.times()
        self.call(*build)
        return sorted(name for name, time in self.times().items() if time != before.get(name))

    def edit(self, name: str, old: str, new: str) -> None:
        self.write(name, (self.folder / name).read_text().replace(old, new))

    def check(self, configure: list[str], build: list[str]) -> None:
        self.copy_example("bake")
        self.call(*configure)
        self.assertEqual(self.rebuilt(*build), list(SHADERS))
        self.assertEqual(self.rebuilt(*build), [])
        first = self.call("build/bake").splitlines()
        self.assertEqual(
            [line.split(",")[0] for line in first], [f"{s}: SPIR-V 1.3" for s in SHADERS]
        )

        self.edit("shaders/grayscale.wgsl", "color.a", "sqrt(color.a)")
        self.assertEqual(self.rebuilt(*build), ["grayscale"])
        self.edit("shaders/color.wgsl", "dot(color,", "dot(sqrt(color),")
        self.assertEqual(self.rebuilt(*build), ["grayscale", "tonemap"])
        last = self.call("build/bake").splitlines()
        self.assertEqual([old == new for old, new in zip(first, last)], [True, False, False])

        self.edit("shaders/color.wgsl", "sqrt", "squirt")
        with self.assertRaisesRegex(AssertionError, r"color\.wgsl:4:14: error: 'squirt'"):
            self.call(*build)

    def test_meson(self) -> None:
        self.check(["meson", "setup", "build"], ["ninja", "-C", "build"])

    def test_cmake_with_make(self) -> None:
        self.check(["cmake", "-B", "build", "-G", "Unix Makefiles"], ["make", "-C", "build"])

    def test_cmake_with_ninja(self) -> None:
        self.check(["cmake", "-B", "build", "-G", "Ninja"], ["ninja", "-C", "build"])

    def test_cmake_writes_binaries_to_a_chosen_folder(self) -> None:
        self.copy_example("bake")
        self.write(
            "CMakeLists.txt",
            """
            cmake_minimum_required(VERSION 3.20)
            project(assets NONE)
            find_package(woad REQUIRED)
            add_custom_target(assets ALL)
            woad_add_shaders(assets SOURCES shaders/grayscale.wgsl shaders/tonemap.wgsl
              INCLUDES shaders/color.wgsl FORMAT spv OUTPUT_DIRECTORY "my data/shaders")
            """,
        )
        self.call("cmake", "-B", "build")
        self.call("cmake", "--build", "build")
        for name in "grayscale", "tonemap":
            self.call("woad", f"shaders/{name}.wgsl", "--include", "shaders/color.wgsl")
            self.call("cmp", f"{name}.spv", f"build/my data/shaders/{name}.spv")
