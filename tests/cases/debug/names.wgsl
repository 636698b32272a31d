// Two structs of one shape keep their own names, and a `let` does not rename what it copies.
struct Metres { length: f32 }
struct Seconds { time: f32 }
override gain = 2.0;
@group(0) @binding(0) var<uniform> distance: Metres;
var<private> elapsed: Seconds;

fn speed(way: Metres) -> f32 {
  let same = way;
  let ratio = same.length / elapsed.time;
  var total = ratio * gain;
  return total;
}

@fragment fn main() -> @location(0) f32 { return speed(distance); }

// args: -g --spec-constants
// spirv-count: 2 OpMemberName %Metres\w* 0 "length"
// spirv-count: 1 OpMemberName %Seconds 0 "time"
// spirv-not: OpName \S+ "same"
// spirv: %gain = OpSpecConstant
// spirv: %main = OpFunction
// spirv: %way = OpFunctionParameter %Metres
// spirv: %total = OpVariable
// spirv: OpAccessChain \S+ %elapsed
// spirv: %ratio = OpFDiv
// args: -g
// spirv: %distance = OpVariable
// spirv: %speed = OpFunction
// args:
// spirv-not: OpName|OpLine|OpSource|OpString
