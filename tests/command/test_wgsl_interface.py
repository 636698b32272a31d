"""WGSL output has its source's interface: all that WebGPU's default layout and validation see."""

import json
from typing import Any

from command.support import CommandTest

DECLARATIONS = """
override on: bool;
override zero = 0;
@group(0) @binding(0) var<uniform> u: i32;
@group(0) @binding(1) var<storage, read_write> counter: atomic<i32>;
@group(0) @binding(2) var image: texture_2d<f32>;
@group(0) @binding(3) var filtering: sampler;
@group(0) @binding(4) var<storage> raw: buffer;
var<immediate> push: vec2i;
var<workgroup> tile: array<i32, zero + 8>;
fn reads() -> bool { return u > 0; }
fn samples(t: texture_2d<f32>, s: sampler) -> bool {
  return on && textureSampleLevel(t, s, vec2f(), 0).x > 0;
}
"""

# With `on` false, each of these skips its uses. Some would fail if they were evaluated.
CONDITIONS = [
    "on && u > 0",
    "!on || reads()",
    "false && u > zero",
    "(on && u > 0) || (on && push.y > 0)",
    "on && (zero == 0 || atomicAdd(&counter, 1) > 0)",
    "on && tile[0] > 0",
    "on && bufferView<mat4x4f>(&raw, 0)[0].x > 0",
    "samples(image, filtering)",
    "on && u / zero > 1 / zero",
    "on && tile[zero - 1] << u32(zero + 32) > 0",
    "on && (zero != 0 && clamp(u, 1, zero) > 0)",
    "on && u > 0 && 1 / zero > 0",
    "select(false, u > 0, on)",
    "array(0, u)[zero] > 0",
]


class Interface(CommandTest):
    def reflect(self, *args: str) -> Any:
        return json.loads(self.woad("--check", "--reflect=-", *args).stdout)

    def interface(self, *args: str) -> Any:
        (entry,) = self.reflect(*args)["entry_points"]
        return {
            "bindings": [(b["name"], b.get("minimum_size")) for b in entry["bindings"]],
            "pairs": entry["texture_pairs"],
            "immediate": entry.get("immediate", {}).get("slots"),
            "workgroup": entry["workgroup_bytes"],
        }

    def test_a_skipped_side_keeps_its_uses(self) -> None:
        given = ["--override=on=false", "--override=zero=0"]
        open_flags = ["--spec-constants", "--override=zero=0"]
        for condition in CONDITIONS:
            body = f"@compute @workgroup_size(1) fn main() {{ if {condition} {{}} }}"
            self.write("a.wgsl", DECLARATIONS + body)
            expected = self.interface("a.wgsl", *given)
            self.assertTrue(any(expected.values()), condition)
            # An open `on` may skip a side later, but only one that it guards alone.
            left_open = [] if condition.endswith("0 && 1 / zero > 0") else [open_flags]
            for flags in given, *left_open:
                with self.subTest(condition, flags=flags):
                    self.woad("a.wgsl", "--format=wgsl", "-o", "b.wgsl", *flags)
                    self.assertEqual(self.interface("b.wgsl"), expected)

    def test_every_override_that_is_left_keeps_its_key(self) -> None:
        source = """
            override given: i32;
            @id(1) override replaced_user = 2;
            override replaced = replaced_user * 2;
            @id(2) override settled = given > 0 && replaced_user > 0;
            @id(3) override unused = 1 / given;
            override unused_too = 0.5;
            @fragment fn main() { _ = replaced; _ = settled; }
        """
        flags = ["--spec-constants", "--override=given=0", "--override=replaced=1"]
        self.woad(self.write("a.wgsl", source), "--format=wgsl", "-o", "b.wgsl", *flags)
        keys = [override["key"] for override in self.reflect("b.wgsl")["overrides"]]
        self.assertCountEqual(keys, ["1", "2", "3", "unused_too"])
