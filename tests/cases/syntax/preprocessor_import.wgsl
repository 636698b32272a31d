#import bevy_pbr::mesh_functions
// error@1:1+7: '#import' is for a preprocessor, and WGSL has none; run the project's own first
// note: to share declarations, remove the line and join the files, as 'woad --include' does
