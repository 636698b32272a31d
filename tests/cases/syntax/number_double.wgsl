const x = 1.0d;
//        ^^^^ error: WGSL has no 64-bit types, and so no suffix for them; use 'i', 'u', 'f' or none
