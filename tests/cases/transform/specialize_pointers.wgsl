// Paths of one shape share a copy, and a whole function or private variable needs none.
// args: --dump-after specialize-pointers
struct Item { count: u32, other: u32 }
@group(0) @binding(0) var<storage, read_write> items: array<Item>;
var<private> whole: u32;
var<private> several: array<u32, 4>;

fn clear(p: ptr<storage, u32, read_write>) { *p = 0; }
fn clear_item(before: i32, p: ptr<storage, Item, read_write>, after: i32) { clear(&p.count); }
fn set_private(p: ptr<private, u32>) { *p = 1; }
fn set_local(p: ptr<function, u32>) { *p = 2; }
fn set_member(p: ptr<function, Item>) { set_local(&p.other); }
fn next() -> i32 { return 1; }

@compute @workgroup_size(1) fn main() {
  clear(&items[0].count);
  clear(&items[next()].other);
  clear_item(next(), &items[next()], next());
  set_private(&whole);
  set_private(&several[next()]);
  var number: u32;
  var item: Item;
  set_local(&number);
  set_local(&item.other);
  set_member(&item);
}
