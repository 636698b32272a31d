// Words that people bring from GLSL, HLSL, the WGSL of 2021 and naga's dialect.

#include "ast/foreign.h"
#include "sem/resolve/resolver.h"

typedef struct ForeignWord {
  const char *word, *advice;
} ForeignWord;

// Words, other than types, that WGSL has under another name.
// clang-format off
static const ForeignWord renamed_words[] = {
    {"lerp", "mix"}, {"frac", "fract"}, {"rsqrt", "inverseSqrt"}, {"fmod", "a % b"},
    {"mul", "a * b"},
    {"floatBitsToUint", "bitcast<u32>"}, {"floatBitsToInt", "bitcast<i32>"},
    {"uintBitsToFloat", "bitcast<f32>"}, {"intBitsToFloat", "bitcast<f32>"},
    {"asuint", "bitcast<u32>"}, {"asint", "bitcast<i32>"}, {"asfloat", "bitcast<f32>"},
    {"bitCount", "countOneBits"}, {"findMSB", "firstLeadingBit"}, {"findLSB", "firstTrailingBit"},
    {"lessThan", "a < b"}, {"greaterThan", "a > b"},
    {"dFdx", "dpdx"}, {"dFdy", "dpdy"}, {"ddx", "dpdx"}, {"ddy", "dpdy"},
    {"texture", "textureSample"}, {"textureLod", "textureSampleLevel"},
    {"texelFetch", "textureLoad"}, {"textureSize", "textureDimensions"},
    {"imageStore", "textureStore"}, {"barrier", "workgroupBarrier"}, {"ignore", "_ = value"},
    {"gl_Position", "@builtin(position)"}, {"gl_FragCoord", "@builtin(position)"},
};
// clang-format on

static const char no_64_bits[] =
    "64-bit types are naga's own; WGSL has 'i32', 'u32', 'f32' and 'f16'";
static const char no_ray_tracing[] = "ray tracing is naga's own, and not part of WGSL";
static const char no_mesh_shaders[] = "mesh shaders are naga's own, and not part of WGSL";
static const char no_texture_atomics[] =
    "atomics on textures are naga's own: use a storage buffer of 'atomic<u32>'";
static const char no_nan_tests[] =
    "WGSL cannot test for NaN or infinity: it assumes that there are none";

static const ForeignWord foreign_names[] = {
    {"i64", no_64_bits},
    {"u64", no_64_bits},
    {"f64", no_64_bits},
    {"double", "WGSL has no 64-bit floats: use 'f32'"},
    {"binding_array",
     "'binding_array' is naga's own: bind each resource by itself, or use a 'texture_2d_array'"},
    {"push_constant", "'push_constant' is naga's own: write 'var<immediate>'"},
    {"acceleration_structure", no_ray_tracing},
    {"ray_query", no_ray_tracing},
    {"RayDesc", no_ray_tracing},
    {"textureAtomicAdd", no_texture_atomics},
    {"textureAtomicMax", no_texture_atomics},
    {"textureAtomicMin", no_texture_atomics},
    {"r64uint", no_64_bits},
    {"subgroupBarrier", "'subgroupBarrier' is naga's own; WGSL has 'workgroupBarrier'"},
    {"isNan", no_nan_tests},
    {"isInf", no_nan_tests},
    {"void", "a function that returns nothing has no '->' at all"},
    {"inverse", "WGSL has no matrix inverse: pass it in, or write a function for it"},
};

static const ForeignWord foreign_attributes[] = {
    {"stage", "this is the syntax of 2021: write '@vertex', '@fragment' or '@compute'"},
    {"block", "this is the syntax of 2021: remove it"},
    {"stride", "this is the syntax of 2021: wrap the element in a struct with '@size'"},
    {"early_depth_test", "it is naga's own; WGSL has '@builtin(frag_depth, less)' and 'greater'"},
    {"second_blend_source", "this was naga's own: write '@blend_src(0)' and '@blend_src(1)'"},
    {"mesh", no_mesh_shaders},
    {"task", no_mesh_shaders},
};

static const char *advice_on(const char *word, const ForeignWord *words, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!strcmp(word, words[i].word)) return words[i].advice;
  return NULL;
}

static const char *advice_on_extension(const char *word) {
  if (!strncmp(word, "wgpu_", strlen("wgpu_")))
    return "extensions that start with 'wgpu_' are naga's own, and not part of WGSL";
  if (!strncmp(word, "chromium_", strlen("chromium_")))
    return "extensions that start with 'chromium_' are Tint's own, and not part of WGSL";
  return NULL;
}

bool note_foreign_word(Context *context, ForeignKind kind, const char *word) {
  const char *renamed = foreign_type_in_wgsl(word);
  if (!renamed) renamed = advice_on(word, renamed_words, COUNT_OF(renamed_words));
  if (kind == FOREIGN_NAME && renamed) {
    report_note(context, NO_SPAN, "WGSL spells it '%s'", renamed);
    return true;
  }
  const char *advice = kind == FOREIGN_NAME
                           ? advice_on(word, foreign_names, COUNT_OF(foreign_names))
                       : kind == FOREIGN_ATTRIBUTE
                           ? advice_on(word, foreign_attributes, COUNT_OF(foreign_attributes))
                           : advice_on_extension(word);
  if (advice) report_note(context, NO_SPAN, "%s", advice);
  return advice != NULL;
}
