// Each spelling of a size that is more than a name would be a type of its own.
// args: --spec-constants --format wgsl
override n = 4;
struct Cell { value: i32 }
alias Tile = array<Cell, n * 2>;
alias Row = array<i32, (n)>;

var<workgroup> first: Tile;
var<workgroup> second: Tile;
var<workgroup> row: Row;
var<workgroup> plain: array<i32, n>;

fn clear(tile: ptr<workgroup, Tile>, other: ptr<workgroup, Row>) { tile[0].value = other[0]; }

@compute @workgroup_size(1)
fn main() {
  clear(&first, &row);
  clear(&second, &row);
  plain[0] = 1;
}
