@fragment fn a(@builtin(frag_coord) p: vec4f) {}
//                      ^^^^^^^^^^ error: 'frag_coord' is not a built-in value
// note: it can be 'vertex_index', 'instance_index', 'clip_distances', 'position', 'front_facing', 'frag_depth', 'primitive_index', 'sample_index', 'sample_mask', 'local_invocation_id', 'local_invocation_index', 'global_invocation_id', 'global_invocation_index', 'workgroup_id', 'workgroup_index', 'num_workgroups', 'subgroup_invocation_id', 'subgroup_size', 'subgroup_id' or 'num_subgroups'
@fragment fn b(@location(0) @interpolate(linear, middle) p: vec4f) {}
//                                               ^^^^^^ error: 'middle' is not an interpolation sampling
// note: it can be 'center', 'centroid', 'sample', 'first' or 'either'
@diagnostic(off, derivative_uniformity) var<private> c: f32;
// error@7:1+39: '@diagnostic' belongs only on a function, a block or a control-flow statement
