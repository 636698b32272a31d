// What only a replaced initializer or a skipped side uses is not left to Vulkan.
// args: --spec-constants --override twice=8 --override enabled=false --dump-after drop-skipped
// spirv-count: 1 OpSpecConstant
// spirv: SpecId 4
// args: --spec-constants --override twice=8 --override enabled=false --format wgsl
override n = 4;
override twice = n * 2;
override enabled: bool;
override threshold = 0.5;
override kept = 1;

var<private> level = threshold;
fn is_bright() -> bool { return level > 0; }

@fragment fn main() {
  var x = twice + kept;
  var b = enabled && is_bright();
}
