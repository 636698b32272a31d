// With Vulkan's own viewport, a point at the top of WebGPU's clip space lands in the top row.

// args: --point-size --flip-y

@vertex
fn place() -> @builtin(position) vec4f { return vec4(0.5, 0.5, 0, 1); }

@fragment
fn shade() -> @location(0) u32 { return 7; }

// texture: target format=r32uint size=2x2
// draw: color=target topology=point-list count=1 y=down
// expect: target = 0 7, 0 0
