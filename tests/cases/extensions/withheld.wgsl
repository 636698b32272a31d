// args: --withhold readonly_and_readwrite_storage_textures --withhold packed_4x8_integer_dot_product --withhold unrestricted_pointer_parameters --withhold pointer_composite_access --withhold subgroup_id --withhold texture_and_sampler_let --withhold texture_formats_tier1 --withhold linear_indexing --withhold immediate_address_space --withhold fragment_depth --withhold buffer_view --withhold primitive_index
enable subgroups;

@group(0) @binding(0) var a: texture_storage_2d<r32uint, read>;
//                                                       ^^^^ error: 'read' needs the extension 'readonly_and_readwrite_storage_textures', which is not available here
@group(0) @binding(1) var b: texture_storage_2d<r8unorm, write>;
//                                              ^^^^^^^ error: 'r8unorm' needs the extension 'texture_formats_tier1', which is not available here
@group(0) @binding(2) var<storage> c: buffer;
//                                    ^^^^^^ error: 'buffer' needs the extension 'buffer_view', which is not available here
var<immediate> d: u32;
//  ^^^^^^^^^ error: 'immediate' needs the extension 'immediate_address_space', which is not available here
struct E { @builtin(subgroup_id) a: u32, @builtin(workgroup_index) b: u32 }
//                  ^^^^^^^^^^^ error: 'subgroup_id' needs the extension 'subgroup_id', which is not available here
//                                                ^^^^^^^^^^^^^^^ error: 'workgroup_index' needs the extension 'linear_indexing', which is not available here
struct F { @builtin(frag_depth, less) a: f32, @builtin(primitive_index) b: u32 }
//                              ^^^^ error: 'less' needs the extension 'fragment_depth', which is not available here
//                                                     ^^^^^^^^^^^^^^^ error: 'primitive_index' needs the extension 'primitive_index', which is not available here

fn g(p: ptr<workgroup, vec2f>) {
//      ^^^^^^^^^^^^^^^^^^^^^ error: 'workgroup' needs the extension 'unrestricted_pointer_parameters', which is not available here
  _ = p.x;
  //  ^^^ error: 'pointer.member' needs the extension 'pointer_composite_access', which is not available here
  _ = dot4U8Packed(1, 2);
  //  ^^^^^^^^^^^^ error: 'dot4U8Packed' needs the extension 'packed_4x8_integer_dot_product', which is not available here
  let h = a;
  //  ^ error: 'let' needs the extension 'texture_and_sampler_let', which is not available here
}
