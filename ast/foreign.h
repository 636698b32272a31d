// Types that people bring from GLSL and HLSL, which both the grammar and the resolver explain.

#ifndef WOAD_AST_FOREIGN_H
#define WOAD_AST_FOREIGN_H

// WGSL's name for such a type, or NULL.
const char *foreign_type_in_wgsl(const char *word);

#endif
