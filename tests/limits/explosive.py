"""Short shapes that stand for much more. Each stays small, or meets a limit."""

from limits.shape import Failure, Shape
from limits.text import COMPUTE, DATA, each, main

GENERATED = "this expands past the limit on generated code"
WORK = (
    "this takes more than the limit on work: 33554432 steps, and 32 more for each token; "
    "split the module into smaller ones"
)
TOO_LARGE = "this type is too large"


def doubling_struct(n: int, leaf: str) -> str:
    return f"struct S0 {{ a: {leaf} }} alias T = S{n};" + each(n, "struct S$j { a: S$i, b: S$i }")


def copies(declarations: str) -> str:
    variables = DATA + "s: T; @group(0) @binding(1) var<uniform> u: T; var<private> p: T;"
    body = "var v = T(); s = v; p = s; s = u; w = p; v = workgroupUniformLoad(&w);"
    return main(body, declarations + variables + "var<workgroup> w: T;")


def doubling_constant(n: int, leaf: str, use: str) -> str:
    return main(
        use, f"const c0 = {leaf}; const c = c{n};" + each(n, "const c$j = array(c$i, c$i);")
    )


def multiplying_pointers(n: int, leaf: str = "") -> str:
    """Each level passes either of two members, so the last function is reached by 2^n paths."""
    level = "fn fun$j(p: ptr<private, S$j>) { fun$i(&p.a); fun$i(&p.b); }"
    start = f"var<private> v: T; fn fun0(p: ptr<private, S0>) {{ p.a = 1; {leaf} }}"
    return main(f"fun{n}(&v);", doubling_struct(n, "i32") + start + each(n, level))


def permuted_textures(n: int) -> str:
    """Each level swaps or rotates eight textures, which reaches all their orders."""
    parameters = each(8, "t$i: texture_2d<f32>", ",")
    calls = "fun$i(t1,t0,t2,t3,t4,t5,t6,t7); fun$i(t1,t2,t3,t4,t5,t6,t7,t0);"
    level = f"fn fun$j({parameters}) {{ {calls} }}"
    textures = each(8, "@group(0) @binding($i) var t$i: texture_2d<f32>;")
    return main(
        f"fun{n}({each(8, 't$i', ',')});", f"{textures} fn fun0({parameters}) {{}}" + each(n, level)
    )


def entry_points_over(n: int, declarations: str, use: str) -> str:
    return declarations + each(n, COMPUTE + "e$i() {" + use + "}")


def texture_pairs(n: int) -> str:
    resources = (
        "@group(0) @binding($i) var t$i: texture_2d<f32>; @group(1) @binding($i) var s$i: sampler;"
    )
    inner = each(n, "_ = textureSampleLevel(t, s$i, vec2f(), 0);")
    return main(each(n, "f(t$i);"), each(n, resources) + f"fn f(t: texture_2d<f32>) {{ {inner} }}")


def table(n: int) -> str:
    return f"const table = array({each(n, '$i', ',')});"


SHAPES = [
    Shape(
        "struct that doubles",
        20,
        lambda n: copies(doubling_struct(n, "vec3f")),
        {"spirv options": Failure(GENERATED, "[sp] = ")},
    ),
    Shape(
        "struct that doubles past 4 GiB",
        100,
        lambda n: copies(doubling_struct(n, "array<i32, 0x800000>")),
        {"module": Failure(TOO_LARGE, "S7 ", "invalid")},
    ),
    Shape(
        "struct of atomics that doubles",
        28,
        lambda n: main("_ = &w;", doubling_struct(n, "atomic<u32>") + "var<workgroup> w: T;"),
        {"spirv options": Failure(GENERATED, "main")},
    ),
    Shape(
        "immediate struct that doubles",
        28,
        lambda n: main("let v = i;", doubling_struct(n, "i32") + "var<immediate> i: T;"),
        {"spirv options": Failure(GENERATED, "let v")},
    ),
    Shape(
        "constant that doubles", 28, lambda n: doubling_constant(n, "1i", "var v = c; _ = c[x];")
    ),
    Shape("abstract constant that doubles", 28, lambda n: doubling_constant(n, "1", "var v = c;")),
    Shape(
        "value that doubles",
        28,
        lambda n: main(
            "let c0 = x; let k0 = 1;"
            + each(n, "let c$j = array(c$i, c$i); let k$j = array(k$i, k$i);")
        ),
    ),
    Shape(
        "override that doubles",
        100,
        lambda n: main(
            "w[0] = 1;",
            f"override c0 = 1; var<workgroup> w: array<i32, c{n}>;"
            + each(n, "override c$j = c$i * c$i;"),
        ),
    ),
    Shape("huge array", 200_000_000, lambda n: copies(f"alias T = array<vec3f, {n}>;")),
    Shape(
        "huge array of arrays",
        10_000,
        lambda n: copies(f"alias T = array<array<mat2x2f, {n}>, {n}>;"),
    ),
    Shape(
        "huge zero value",
        1_000_000_000,
        lambda n: main("x = z[x] + z[7] + array(z)[0][x];", f"const z = array<i32, {n}>();"),
    ),
    Shape(
        "huge array of atomics",
        1_000_000_000,
        lambda n: main("atomicStore(&w[x], 1);", f"var<workgroup> w: array<atomic<i32>, {n}>;"),
    ),
    Shape(
        "pointers that multiply",
        28,
        multiplying_pointers,
        {"spirv options": Failure(GENERATED, "f")},
    ),
    Shape(
        "pointers that multiply, in a long source",
        28,
        lambda n: multiplying_pointers(n) + " " * (n << 20),
        {"spirv options": Failure(GENERATED, "f")},
    ),
    Shape(
        "textures that multiply", 200, permuted_textures, {"spirv options": Failure(GENERATED, "f")}
    ),
    Shape(
        "loops times calls",
        1_000,
        lambda n: main(
            "while x > 0 {" * 250 + each(n, f"x = {'f(&v, ' * 100}1{')' * 100};") + "}" * 250,
            "var<private> v: i32; fn f(p: ptr<private, i32>, a: i32) -> i32 { return a; }",
        ),
        {"module": Failure(WORK, "main")},
    ),
    Shape("uses of a table", 10_000, lambda n: main(each(n, "x = table[x];"), table(n))),
    Shape("copies of a table", 10_000, lambda n: main(each(n, "var v$i = table;"), table(n))),
    Shape(
        "uses of a long name",
        10_000,
        lambda n: main(
            each(n, "var v$i = A();"),
            f"struct {'S' * 20 * n} {{ a: i32 }} alias A = {'S' * 20 * n};",
        ),
        {"wgsl": Failure(WORK, "main")},
    ),
    Shape(
        "uses of a long path",
        10_000,
        lambda n: main(
            f"let p = &s{'[x]' * 120};" + each(n, "*p += 1;"),
            DATA + f"s: {'array<' * 120}i32{', 1>' * 120};",
        ),
    ),
    Shape(
        "copies of a wide struct",
        2_000,
        lambda n: main(
            each(n, "v$i = S();"),
            f"struct S {{ {each(n, 'm$i: i32,')} }}"
            + each(n, "@group(0) @binding($i) var<storage, read_write> v$i: S;"),
        ),
        {"spirv options": Failure(GENERATED, "v")},
    ),
    Shape(
        "entry points times inputs",
        10_000,
        lambda n: (
            f"struct S {{ {each(n, '@location($i) m$i: f32,')} }}"
            + each(n, "@fragment fn e$i(s: S) {}")
        ),
        {"module": Failure(WORK, "e")},
    ),
    Shape(
        "returns times outputs",
        5_000,
        lambda n: (
            f"struct S {{ {each(n, '@location($i) m$i: f32,')} }} var<private> s: S;"
            + f"@fragment fn main() -> S {{ {each(n, 'if s.m$i > 0 { return s; }')} return s; }}"
        ),
        {"spirv options": Failure(GENERATED, "return")},
    ),
    Shape(
        "entry points times calls",
        10_000,
        lambda n: entry_points_over(
            n,
            "var<workgroup> w: i32; fn fun0() { w = 1; }" + each(n, "fn fun$j() { fun$i(); }"),
            f"fun{n}();",
        ),
        {"spirv options reflection": Failure(WORK, "e")},
    ),
    Shape(
        "entry points times variables",
        5_000,
        lambda n: entry_points_over(
            n,
            each(n, "@group(0) @binding($i) var<uniform> v$i: i32;")
            + f"fn f() {{ {each(n, '_ = v$i;')} }}",
            "f();",
        ),
        {"options reflection": Failure(WORK, "e")},
    ),
    Shape(
        "entry points times table uses",
        20_000,
        lambda n: entry_points_over(
            n, f"{table(2)} fn f(x: i32) {{ {each(n, '_ = table[x];')} }}", "f(0);"
        ),
        {"options": Failure(WORK, "e")},
    ),
    Shape(
        "entry points times an override",
        10_000,
        lambda n: entry_points_over(
            n,
            f"override o = 1; override p = array({each(n, 'o', ',')})[0]; var<workgroup> w: i32;",
            "w = p;",
        ),
        {"reflection": Failure(WORK, "e")},
    ),
    Shape(
        "textures times samplers",
        3_000,
        texture_pairs,
        {"spirv options": Failure(GENERATED, "f"), "reflection": Failure(WORK, "main")},
    ),
    Shape(
        "pointer arguments times calls",
        200,
        lambda n: main(
            each(255, "var v$i = 0;") + each(n, f"f({each(255, '&v$i', ',')});"),
            f"fn f({each(255, 'p$i: ptr<function, i32>', ',')})"
            f"{{ let sum = {each(255, '*p$i', '+')} 0; {each(255, '*p$i = sum;')} }}",
        ),
    ),
]
