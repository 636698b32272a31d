enable subgroups, subgroup_size_control;
override x = 32;
override y = 1;
override lanes = 8;
@compute @workgroup_size(x, y) @subgroup_size(lanes) fn sized() {}
@compute @workgroup_size(12) @subgroup_size(8) fn fixed() {}

// args: -e sized --override y=0
// error@5:29+1: a workgroup size must be greater than 0, but is 0

// args: -e sized --override x=65536 --override y=65536
// error@5:29+1: a workgroup cannot have more than 4294967295 invocations

// args: -e sized --override lanes=12
// error@5:47+5: a subgroup size must be a power of two, but is 12

// args: -e sized --override x=20
// error@5:26+1: the workgroup's x size, 20, must be a multiple of the subgroup size, 8

// args: -e fixed
// error@6:26+2: the workgroup's x size, 12, must be a multiple of the subgroup size, 8
