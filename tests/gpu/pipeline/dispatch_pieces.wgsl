// A dispatch of 2x2 workgroups fills the same buffer whole and in four pieces. The digits of a cell
// are its global x, y and z, its workgroup index, its local index and the sum of its local id.

// args: --base-workgroup-id 0 --num-workgroups 12 --base-global-id 24
// args: --base-workgroup-id 0 --num-workgroups 12 --base-global-id 24 --derive-compute-ids
// args: --base-workgroup-id 0 --num-workgroups 12 --base-global-id 24 --derive-compute-ids=global-id,local-id

@group(0) @binding(0) var<storage, read_write> cells: array<u32>;
var<workgroup> untouched: array<u32, 40>;

@compute @workgroup_size(2, 3, 2)
fn main(@builtin(global_invocation_id) global: vec3u, @builtin(global_invocation_index) i: u32,
        @builtin(workgroup_id) group_id: vec3u, @builtin(workgroup_index) group: u32,
        @builtin(num_workgroups) groups: vec3u,
        @builtin(local_invocation_id) local: vec3u, @builtin(local_invocation_index) index: u32) {
  let is_right = all(groups == vec3(2, 2, 1)) && group == group_id.x + 2 * group_id.y;
  let digits = dot(global, vec3(0x100000, 0x10000, 0x1000)) + group * 0x100 + index * 0x10 +
               dot(local, vec3(1));
  cells[i] = select(0, digits + untouched[index * 3], is_right);
  untouched[index * 3] = 1;
}

// buffer: cells = 0*48
// push: 0 0 0, 2 2 1, 0 0 0
// dispatch: workgroups=2x2x1
// expect: cells =
//   0x000000 0x100011 0x200100 0x300111
//   0x010021 0x110032 0x210121 0x310132
//   0x020042 0x120053 0x220142 0x320153
//   0x030200 0x130211 0x230300 0x330311
//   0x040221 0x140232 0x240321 0x340332
//   0x050242 0x150253 0x250342 0x350353
//   0x001061 0x101072 0x201161 0x301172
//   0x011082 0x111093 0x211182 0x311193
//   0x0210a3 0x1210b4 0x2211a3 0x3211b4
//   0x031261 0x131272 0x231361 0x331372
//   0x041282 0x141293 0x241382 0x341393
//   0x0512a3 0x1512b4 0x2513a3 0x3513b4

// buffer: pieces slot=0:0 usage=storage = 0*48
// push: 0 0 0, 2 2 1, 0 0 0
// dispatch: bind=pieces
// push: 1 0 0, 2 2 1, 0 0 0
// dispatch: bind=pieces
// push: 0 1 0, 2 2 1, 0 0 0
// dispatch: bind=pieces
// push: 1 1 0, 2 2 1, 0 0 0
// dispatch: bind=pieces
// expect: pieces =
//   0x000000 0x100011 0x200100 0x300111
//   0x010021 0x110032 0x210121 0x310132
//   0x020042 0x120053 0x220142 0x320153
//   0x030200 0x130211 0x230300 0x330311
//   0x040221 0x140232 0x240321 0x340332
//   0x050242 0x150253 0x250342 0x350353
//   0x001061 0x101072 0x201161 0x301172
//   0x011082 0x111093 0x211182 0x311193
//   0x0210a3 0x1210b4 0x2211a3 0x3211b4
//   0x031261 0x131272 0x231361 0x331372
//   0x041282 0x141293 0x241382 0x341393
//   0x0512a3 0x1512b4 0x2513a3 0x3513b4

// The global base moves the global id alone: not the cell, which is the global index.
// push: 0 0 0, 2 2 1, 8 4 2
// dispatch: workgroups=2x2x1 bind=cells
// expect: cells =
//   0x842000 0x942011 0xa42100 0xb42111
//   0x852021 0x952032 0xa52121 0xb52132
//   0x862042 0x962053 0xa62142 0xb62153
//   0x872200 0x972211 0xa72300 0xb72311
//   0x882221 0x982232 0xa82321 0xb82332
//   0x892242 0x992253 0xa92342 0xb92353
//   0x843061 0x943072 0xa43161 0xb43172
//   0x853082 0x953093 0xa53182 0xb53193
//   0x8630a3 0x9630b4 0xa631a3 0xb631b4
//   0x873261 0x973272 0xa73361 0xb73372
//   0x883282 0x983293 0xa83382 0xb83393
//   0x8932a3 0x9932b4 0xa933a3 0xb933b4
