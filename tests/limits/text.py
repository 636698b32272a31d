"""Pieces from which the shapes write their WGSL."""

COMPUTE = "@compute @workgroup_size(1) fn "
DATA = "@group(0) @binding(0) var<storage, read_write> "


def each(count: int, text: str, separator: str = "\n") -> str:
    """`text` that many times, with $i as 0, 1, 2... and $j as one more."""
    if "$" not in text:
        return (text + separator) * count
    escaped = (text + separator).replace("{", "{{").replace("}", "}}")
    pattern = escaped.replace("$i", "{0}").replace("$j", "{1}")
    return "".join(map(pattern.format, range(count), range(1, count + 1)))


def nest(count: int, before: str, core: str, after: str) -> str:
    return each(count, before, "") + core + after * count


def main(body: str, declarations: str = "") -> str:
    """An entry point with a variable `x`, and a barrier so that uniformity is analysed."""
    return f"""{declarations}
{COMPUTE}main(@builtin(workgroup_id) id: vec3u) {{
var x = i32(id.x);
{body}
if id.y > 0 {{ workgroupBarrier(); }}
}}
"""
