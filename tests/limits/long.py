"""Shapes that repeat, and whose work must grow in step."""

from collections.abc import Callable
from itertools import islice, product

from limits.shape import Failure, Shape
from limits.text import COMPUTE, DATA, each, main

MIB = 1 << 20
WORDS = "this needs a SPIR-V instruction of more than the limit of 65535 words"
MEMORY = "this needs more than the limit of 838860800 bytes of memory"
IMAGE = "@group(1) @binding(0) var image: texture_2d<f32>; @group(1) @binding(1) var s: sampler;"


def body(name: str, size: int, *parts: str, declarations: str = "") -> Shape:
    """An entry point that has each of `parts` n times."""
    return Shape(name, size, lambda n: main("".join(each(n, p) for p in parts), declarations))


def chain(name: str, first: str, link: str, use: str, size: int = 10_000) -> Shape:
    """`use` has the last link as $n. It comes first, so that the links must be sorted."""

    def source(n: int) -> str:
        links = reversed(each(n, link).splitlines(keepends=True))
        return main(use.replace("$n", str(n))) + "".join(links) + first

    return Shape(name, size, source)


def many(name: str, size: int, declaration: str, use: str, shared: str = "") -> Shape:
    return Shape(name, size, lambda n: main(each(n, use), shared + each(n, declaration)))


def names_that(name: str, pieces: tuple[str, str]) -> Shape:
    def source(n: int) -> str:
        names = islice(product(pieces, repeat=16), n)
        return main("".join(f"let {''.join(name)} = x;\n" for name in names))

    return Shape(name, 20_000, source)


def array_of(name: str, element: str) -> Shape:
    def source(n: int) -> str:
        return main(f"let a = array({each(n, element, ',')}); x = a[x];")

    return Shape(name, 65_532, source, past={"spirv options": Failure(WORDS, "let a|x = a")})


def sized(name: str, most: int, source: Callable[[int], str], uses: str, past: Failure) -> Shape:
    return Shape(name, most, source, past={uses: past})


def wide_struct(n: int) -> str:
    struct = f"struct S {{ {each(n, 'm$i: vec3f,')} }} {DATA}s: S; var<workgroup> w: S;"
    return main("w = s; s = w;" + each(n, "s.m$i.x = 1;"), struct)


def parameters(n: int) -> str:
    return main(f"f({each(n, 'x', ',')});", f"fn f({each(n, 'p$i: i32', ',')}) {{}}")


def specialized_parameters(n: int) -> str:
    pointers = each(n, "p$i: ptr<storage, i32>", ",")
    declarations = f"@group(0) @binding(0) var<storage> s: array<array<i32, 2>>; fn f({pointers})"
    return main(f"f({each(n, '&s[x][x]', ',')});", declarations + "{}")


def functions(mebibytes: float, comment: str) -> str:
    function = f"""{comment}
fn blend$j(color: vec4f, weight: f32) -> vec4f {{
  let brightness = dot(color.rgb, color.rgb) * weight;
  return blend$i(color * brightness, weight);
}}"""
    n = int(mebibytes * MIB) // (len(function) + 8)
    first = "fn blend0(color: vec4f, weight: f32) -> vec4f { return color; }"
    return main(f"_ = blend{n}(vec4f(), 1);", first + each(n, function))


def padded(size: int) -> str:
    return main("").ljust(size)


SHAPES = [
    body("statements", 50_000, "x += $i;"),
    body("lets", 50_000, "let v$i = x;"),
    body("variables", 50_000, "var v$i = x;"),
    body("shadowing names", 20_000, "{ let x = x + 1; }"),
    body("ifs in a row", 10_000, "if x > $i { x++; }"),
    body("loops in a row", 5_000, "loop { x++; if x > $i { break; } }"),
    body("long runs of addresses", 200, "x = " + "*&" * 600 + "x;"),
    body("returns", 10_000, "if id.x == $i { return; }"),
    body("float literals", 20_000, "let v$i = f32(x) * $j.123456789e-20;"),
    body("constant tables", 5_000, "x = array($i, 2, 3)[x];"),
    body("array types", 10_000, "var a$i: array<i32, $j>;"),
    body("uniform variables", 5_000, "var v$i = x;", "if v$i > 0 { v$i++; workgroupBarrier(); }"),
    body("samples", 10_000, "_ = textureSampleLevel(image, s, vec2f(), $i);", declarations=IMAGE),
    Shape("else-if chain", 10_000, lambda n: main(each(n, "if x == $i { x++; } else") + "{}")),
    Shape("pointer lets", 20_000, lambda n: main("let p0 = &x;" + each(n, "let p$j = &*p$i;"))),
    Shape("constant lets", 20_000, lambda n: main("let c0 = 1;" + each(n, "let c$j = c$i + 1;"))),
    Shape("run-time lets", 20_000, lambda n: main("let c0 = x;" + each(n, "let c$j = c$i % 9;"))),
    Shape(
        "variables in a loop",
        5_000,
        lambda n: main(
            each(n + 1, "var v$i = 0;")
            + f"loop {{ {each(n, 'if v$j > x { v$i = v$j; break; } if x > $i { continue; }')} }}"
        ),
    ),
    Shape(
        "variables in an else-if chain",
        5_000,
        lambda n: main(each(n, "var v$i = 0;") + each(n, "if x > $i { v$i = x; } else") + "{}"),
    ),
    Shape(
        "variables in a nest of loops",
        2_000,
        lambda n: main(
            each(n, "var v$i = 0;") + "while x > 0 {" * 250 + each(n, "v$i += x;") + "}" * 250
        ),
    ),
    Shape(
        "breaks in a switch",
        10_000,
        lambda n: main(
            each(n, "var v$i = 0;")
            + f"switch x {{ default {{ {each(n, 'v$i = x; if x > $i { break; }')} }} }}"
        ),
    ),
    Shape(
        "filters",
        20_000,
        lambda n: (
            each(n, "diagnostic(off, a.b$i);") + main(each(n, "@diagnostic(off, a.b$i)") + "{}")
        ),
    ),
    chain("aliases", "alias T0 = i32;", "alias T$j = T$i;", "x = T$n();", 50_000),
    chain("constants", "const c0 = 0;", "const c$j = c$i + 1;", "x = c$n;", 50_000),
    chain("overrides", "override c0 = 0;", "override c$j = c$i + 1;", "x = c$n;", 20_000),
    chain("call chain", "fn fun0() { workgroupBarrier(); }", "fn fun$j() { fun$i(); }", "fun$n();"),
    chain("calls that fork", "fn fun0() {}", "fn fun$j() { fun$i(); fun$i(); }", "fun$n();"),
    chain(
        "calls that return",
        "fn fun0(a: i32) -> i32 { return a; }",
        "fn fun$j(a: i32) -> i32 { if a > 0 { workgroupBarrier(); } return fun$i(a); }",
        "x = fun$n(x);",
    ),
    chain(
        "calls that pass a pointer",
        DATA + "s: array<i32>; alias P = ptr<storage, i32, read_write>; fn fun0(p: P) { *p = 1; }",
        "fn fun$j(p: P) { fun$i(p); }",
        "fun$n(&s[x]);",
    ),
    Shape(
        "calls that pass a texture",
        10_000,
        lambda n: (
            IMAGE
            + f"@fragment fn main() {{ fun{n}(image, s); }}"
            + "fn fun0(t: texture_2d<f32>, s: sampler)"
            + "{ _ = textureSample(t, s, vec2f()); discard; }"
            + each(n, "fn fun$j(t: texture_2d<f32>, s: sampler) { fun$i(t, s); }")
        ),
    ),
    many("functions", 10_000, "fn fun$i(a: i32) -> i32 { return a + $i; }", "x = fun$i(x);"),
    many("structs", 10_000, "struct S$i { a: i32 }", "x = S$i(x).a;"),
    many("workgroup variables", 5_000, "var<workgroup> w$i: array<i32, $j>;", "w$i[x] = 1;"),
    many("uniforms", 5_000, "@group(0) @binding($i) var<uniform> u$i: mat2x2f;", "_ = u$i;"),
    many(
        "external textures",
        1_000,
        "@group(0) @binding($i) var t$i: texture_external;",
        "_ = textureLoad(t$i, vec2(x));",
    ),
    many(
        "variables passed by pointer",
        10_000,
        "var<private> v$i: i32;",
        "f(&v$i);",
        "fn f(p: ptr<private, i32>) { *p = 1; }",
    ),
    Shape("entry points", 10_000, lambda n: each(n, COMPUTE + "e$i() {}")),
    Shape(
        "entry points of each stage",
        2_000,
        lambda n: each(
            n,
            "@vertex fn v$i(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f"
            "{ return vec4f(f32(i)); }"
            "@fragment fn fun$i(@location(0) d: f32) -> @builtin(frag_depth) f32"
            "{ if d < 0 { discard; } return d; }"
            "var<workgroup> w$i: vec3u;"
            + COMPUTE
            + "c$i(@builtin(global_invocation_id) id: vec3u) { w$i = id; }",
        ),
    ),
    Shape(
        "variables at one binding",
        10_000,
        lambda n: each(n, DATA + "v$i: i32;" + COMPUTE + "e$i() { v$i = 1; }"),
    ),
    # These collide under the usual multipliers of 31 and 33, and under XORs and sums of words.
    names_that("names that collide under 31", ("Aa", "BB")),
    names_that("names that collide under 33", ("az", "bY")),
    names_that("names that collide by word", ("aaaaaaaa", "aaaaaaab")),
    Shape(
        "names that renaming wants", 10_000, lambda n: main(each(n, "let x_$j = x; { let x = x; }"))
    ),
    Shape("long comment", 64 * MIB, lambda n: main(f"/*{'*' * n}*/")),
    Shape("long line comment", 8 * MIB, lambda n: main("//" + "é" * (n // 2))),
    Shape("long name", 4 * MIB, lambda n: main(f"let {'a' * n} = x; x = {'a' * n};")),
    Shape("long decimal literal", 4 * MIB, lambda n: main(f"let y = 0.{'3' * n}e{'0' * n}f;")),
    Shape("long hexadecimal literal", 4 * MIB, lambda n: main(f"let y = 0x{'0' * n}.{'3' * n};")),
    Shape("64 MiB of functions", 640, lambda n: functions(n / 10, "// What it does.\n" * 60)),
    Shape(
        "64 MiB of statements",
        640,
        lambda n: main("x++;" * (n * MIB // 40)),
        {"module": Failure(MEMORY, "[x+;]")},
    ),
    sized("source", 128 * MIB, padded, "module", Failure("the source is past the limit of", "\n")),
    array_of("array of values", "x"),
    array_of("array of constants", "$i"),
    sized(
        "members",
        16_383,
        wide_struct,
        "module",
        Failure("this struct is past the limit of 16383 members", "S "),
    ),
    sized(
        "parameters",
        255,
        parameters,
        "module",
        Failure("this function is past the limit of 255 parameters", r"f\(p0"),
    ),
    sized(
        "specialized parameters",
        127,
        specialized_parameters,
        "spirv options",
        Failure(
            "with the indices in its pointer arguments, this call of 'f' needs 256 parameters, "
            "and the limit is 255",
            r"f\(&s",
        ),
    ),
    sized(
        "switch cases",
        16_383,
        lambda n: main(f"switch x {{ {each(n, 'case $i { x++; }')} default {{}} }}"),
        "module",
        Failure("this switch is past the limit of 16383 selectors", "switch"),
    ),
]
