"""Shapes that nest, each as deep as its limit allows."""

from collections.abc import Callable

from limits.shape import Failure, Failures, Shape
from limits.text import DATA, each, main, nest

EXPRESSION = {"module": Failure("this expression is nested more than 1280 deep", r"\S")}
GENERATED = (
    "with the code that it needs, this is nested past the limit of 2048 levels; split it with 'let'"
)
BRACES = {"module": Failure("braces are nested more than 255 deep", r"\{")}
TYPE = "this type is nested past the limit of 127 levels"
FLOW = "control flow is nested past the limit of 1023 levels"

HELPERS = """
fn f(a: i32) -> i32 { return a; }
fn g() -> bool { return true; }
fn h(p: ptr<storage, array<i32, 4>, read_write>, a: i32) -> i32 { return p[a]; }
struct S { a: i32 }
override o = 1;
@group(0) @binding(0) var<storage, read_write> s: array<i32, 4>;
@group(0) @binding(1) var<uniform> u: array<i32, 4>;
@group(0) @binding(2) var<storage> t: array<S>;
@group(0) @binding(3) var<storage> b: buffer;
@group(0) @binding(4) var image: texture_1d<i32>;
@group(0) @binding(5) var video: texture_external;
@group(0) @binding(6) var<storage, read_write> atom: atomic<i32>;
"""


def expression(
    name: str, most: int, before: str, core: str, after: str = "", past: Failures = EXPRESSION
) -> Shape:
    """It stands in the deepest statement, so that the two share the stack."""

    def source(n: int) -> str:
        innermost = f"let y = {nest(n, before, core, after)};"
        loops = nest(254, "for (; x < o; x++) {", innermost, "}")
        return main("var a = array(1, 2); var v = vec2(x);" + loops, HELPERS)

    return Shape(name, most, source, past=past)


def statement(name: str, most: int, before: str, after: str = "}") -> Shape:
    """It holds the deepest expression."""

    def source(n: int) -> str:
        core = f"x = {nest(n * 1279 // (most + 1), 'f(', 'x', ')')};"
        return main(nest(n, before, core, after), HELPERS)

    return Shape(name, most, source, past=BRACES)


def deep_type(name: str, place: str, declare: Callable[[int], str]) -> Shape:
    """Each level is copied by a function of its own, whose path is as long as the level is deep."""

    def source(n: int) -> str:
        variables = f"{DATA}s: T; var<workgroup> w: T; @group(0) @binding(1) var<uniform> u: T;"
        return main("var v = T(); s = v; w = s; s = u;", declare(n) + variables)

    return Shape(name, 127, source, past={"module": Failure(TYPE, place)}, is_squared=True)


def short_circuits(n: int) -> str:
    return main(f"let y = {nest(n, 'g() && (', 'g()', ')')};", HELPERS)


def far_past(name: str, before: str, core: str, after: str, failures: Failures) -> Shape:
    return Shape(name, 200_000, lambda n: main(nest(n, before, core, after)), failures)


def far_past_expression(name: str, before: str, after: str) -> Shape:
    return Shape(name, 200_000, lambda n: main(f"x = {nest(n, before, 'x', after)};"), EXPRESSION)


SHAPES = [
    expression("parentheses", 1280, "(", "x", ")"),
    expression("unary operators", 1279, "- ", "x"),
    expression("addresses and dereferences", 639, "*&", "x"),
    expression("left-nested operators", 1279, "", "x", " / x"),
    expression("right-nested operators", 1279, "x / (", "x", ")"),
    expression("constant operators", 1279, "1 + (", "1", ")"),
    expression("override operators", 1279, "o * (", "o", ")"),
    expression("left-nested &&", 1278, "", "g()", " && g()"),
    expression("calls", 1279, "f(", "x", ")"),
    expression("calls with pointers", 1278, "h(&s, ", "x", ")"),
    expression("built-in calls", 1279, "clamp(x, x, ", "x", ")"),
    expression("atomic calls", 1278, "atomicAdd(&atom, ", "x", ")"),
    expression("texture calls", 639, "textureLoad(image, ", "x", ", 0).x"),
    expression("external texture calls", 426, "vec2i(textureLoad(video, ", "v", ").xy)"),
    expression("conversions", 639, "i32(f32(", "x", "))"),
    expression("bitcasts", 639, "bitcast<i32>(bitcast<f32>(", "x", "))"),
    expression("constructors", 639, "S(", "x", ").a"),
    expression("indices", 1279, "a[", "x", "]"),
    expression("storage indices", 1279, "s[", "x", "]"),
    expression(
        "uniform indices", 511, "u[", "x", "]", {"spirv options": Failure(GENERATED, "let y")}
    ),
    expression("indices on an override", 1279, "s[", "o", "]"),
    expression("indices on a call with a pointer", 1277, "s[", "h(&s, x)", "]"),
    expression("indices of both kinds", 255, "s[s[s[s[u[", "x", "]]]]]"),
    expression("built-in calls and indices", 255, "abs(abs(abs(abs(u[", "x", "]))))"),
    expression("indices and members", 639, "t[", "x", "].a"),
    expression("buffer views", 639, "*bufferView<i32>(&b, ", "x", ")"),
    expression("swizzles", 1279, "", "v", ".yx"),
    expression("templates", 319, "array<i32, ", "1", ">()[0] + 1"),
    Shape("right-nested &&", 1023, short_circuits, past={"spirv options": Failure(FLOW, "g")}),
    far_past_expression("endless parentheses", "(", ")"),
    far_past_expression("endless unary operators", "~", ""),
    far_past_expression("endless sum", "", "+x"),
    far_past_expression("endless templates", "array<", ">"),
    far_past_expression("endless indices", "", "[0]"),
    far_past("endless braces", "{", "", "}", BRACES),
    statement("blocks", 254, "{"),
    statement("ifs", 254, "if x > $i {"),
    statement("elses", 254, "if x > $i { x++; } else if x < 0 { return; } else {"),
    statement("fors", 254, "for (var i = 0; i < x; i++) {"),
    statement("whiles", 254, "while x > $i {"),
    statement("loops", 254, "loop {", "break; }"),
    statement("continuing blocks", 127, "loop { continuing {", "break if x > 0; } }"),
    statement("switches", 127, "switch x { case 1 { break; } default {", "} }"),
    deep_type("nested arrays", "array", lambda n: f"alias T = {nest(n, 'array<', 'i32', ', 1>')};"),
    deep_type(
        "nested structs",
        "S128 ",
        lambda n: (
            f"alias S0 = i32; alias T = S{n};" + each(n, "struct S$j { @size(16) b: i32, a: S$i }")
        ),
    ),
    Shape(
        "nested array values",
        127,
        lambda n: main(f"var a = {nest(n, 'array(', '1', ')')}; x = a{'[x]' * n};"),
        past={"module": Failure(TYPE, "array")},
    ),
    Shape("nested comments", 1_000_000, lambda n: main(nest(n, "/*", " ", "*/"))),
]
