// woad compiles WGSL to SPIR-V for Vulkan. This header is the whole API and its reference.
//
//   woad_module *module = woad_module_create(source, length, NULL);  // shader creation
//   woad_result *result = woad_compile(module, NULL);                // pipeline creation
//   size_t count;
//   const uint32_t *words = woad_result_spirv(result, &count);       // NULL on failure
//   woad_result_destroy(result);
//   woad_module_destroy(module);
//
// Ownership. woad keeps no pointer that you pass, except an allocator's `user`. Each of its three
// objects (module, result, reflection) has a destroy function and is independent of the others.
// Whatever an accessor returns belongs to its object and lasts until that is destroyed.
//
// Threads. Objects never change once made, so any number of threads may use one at the same time,
// short of destroying it. There is no global state.
//
// Errors. A function that makes an object returns one on failure too, with a status and
// diagnostics. It returns NULL only when memory runs out. Every function accepts NULL for an
// object: its status is WOAD_OUT_OF_MEMORY, and it has nothing in it. An accessor returns NULL for
// an index past the end, which is how to iterate. woad does no I/O and never exits or aborts.
//
// Growth. In options, zero always means WebGPU's safe behaviour. Structs that woad returns may gain
// fields at the end, and enums may gain values.

#ifndef WOAD_H
#define WOAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef WOAD_API
#define WOAD_API
#endif

#define WOAD_VERSION "0.1.0"

// The WOAD_VERSION of the library that is linked. The string is static.
WOAD_API const char *woad_version(void);

typedef struct woad_module woad_module;
typedef struct woad_result woad_result;
typedef struct woad_reflection woad_reflection;

typedef enum woad_status {
  WOAD_OK,
  WOAD_INVALID_SHADER,  // a shader-creation or pipeline-creation error
  WOAD_BAD_OPTION,      // an argument is null, out of range, or names what the module lacks
  WOAD_LIMIT_EXCEEDED,  // the diagnostic names the limit
  WOAD_OUT_OF_MEMORY,
  WOAD_INTERNAL_ERROR  // a fault in woad
} woad_status;

// `allocate` returns memory aligned as malloc's is, or NULL. `release` gets the size that was asked
// for. They are called on the thread that makes or destroys the object.
typedef struct woad_allocator {
  void *(*allocate)(void *user, size_t size);
  void (*release)(void *user, void *block, size_t size);
  void *user;
} woad_allocator;

// -------------------------------------------------------------------------------------------------
// Diagnostics

typedef enum woad_severity {
  WOAD_SEVERITY_ERROR,
  WOAD_SEVERITY_WARNING,
  WOAD_SEVERITY_INFO,
  WOAD_SEVERITY_NOTE  // explains the nearest earlier diagnostic that is not a note
} woad_severity;

// What GPUCompilationMessage has. A diagnostic with no place in the source has a `line` of 0.
typedef struct woad_diagnostic {
  woad_severity severity;
  const char *message;      // UTF-8
  const char *source_name;  // as it was given, or ""
  uint32_t source_index;    // 0 for the module's own source, 1 + i for includes[i]
  uint32_t line;            // from 1
  uint32_t column;          // from 1, in bytes
  uint32_t offset;          // from the start of that source, in bytes
  uint32_t length;          // in bytes
  uint32_t utf16_column;    // the last three again, in UTF-16 code units
  uint32_t utf16_offset;
  uint32_t utf16_length;
} woad_diagnostic;

// -------------------------------------------------------------------------------------------------
// Modules

typedef enum woad_extension {
  // Enable-extensions.
  WOAD_EXTENSION_F16 = 1 << 0,
  WOAD_EXTENSION_CLIP_DISTANCES = 1 << 1,
  WOAD_EXTENSION_DUAL_SOURCE_BLENDING = 1 << 2,
  WOAD_EXTENSION_SUBGROUPS = 1 << 3,
  WOAD_EXTENSION_PRIMITIVE_INDEX = 1 << 4,
  WOAD_EXTENSION_SUBGROUP_SIZE_CONTROL = 1 << 5,
  // Language extensions.
  WOAD_EXTENSION_READONLY_AND_READWRITE_STORAGE_TEXTURES = 1 << 6,
  WOAD_EXTENSION_PACKED_4X8_INTEGER_DOT_PRODUCT = 1 << 7,
  WOAD_EXTENSION_UNRESTRICTED_POINTER_PARAMETERS = 1 << 8,
  WOAD_EXTENSION_POINTER_COMPOSITE_ACCESS = 1 << 9,
  WOAD_EXTENSION_UNIFORM_BUFFER_STANDARD_LAYOUT = 1 << 10,
  WOAD_EXTENSION_SUBGROUP_ID = 1 << 11,
  WOAD_EXTENSION_SUBGROUP_UNIFORMITY = 1 << 12,
  WOAD_EXTENSION_TEXTURE_AND_SAMPLER_LET = 1 << 13,
  WOAD_EXTENSION_TEXTURE_FORMATS_TIER1 = 1 << 14,
  WOAD_EXTENSION_LINEAR_INDEXING = 1 << 15,
  WOAD_EXTENSION_IMMEDIATE_ADDRESS_SPACE = 1 << 16,
  WOAD_EXTENSION_FRAGMENT_DEPTH = 1 << 17,
  WOAD_EXTENSION_BUFFER_VIEW = 1 << 18
} woad_extension;

// An extension's name in WGSL, as a static string. NULL unless `extension` is exactly one of them.
WOAD_API const char *woad_extension_name(uint32_t extension);

// UTF-8 with no byte order mark. It need not end in NUL.
typedef struct woad_source {
  const char *name;  // for diagnostics and debug information; may be NULL
  const char *text;
  size_t length;
} woad_source;

typedef struct woad_module_options {
  size_t size;  // sizeof(woad_module_options). 0 stands for the fields of woad 0.1.
  const woad_allocator *allocator;  // NULL: malloc and free
  const char *name;                 // of the module's own source
  const woad_source *includes;      // more of the same module; each may open with directives
  size_t include_count;
  // woad_extension bits that shaders may not use. To allow a fixed set, and none that a later woad
  // adds, pass the complement of that set.
  uint32_t withheld_extensions;
  size_t max_source_bytes;  // lowers the limit on all the sources together
  size_t max_memory_bytes;  // lowers the limit on what this call allocates
  uint64_t hash_seed;       // 0: an address. No output depends on it.
} woad_module_options;

// Parses and checks `length` bytes of WGSL. `options` may be NULL.
WOAD_API woad_module *woad_module_create(const char *source, size_t length,
                                         const woad_module_options *options);
WOAD_API void woad_module_destroy(woad_module *module);
WOAD_API woad_status woad_module_status(const woad_module *module);
// A module that is WOAD_OK may still have warnings.
WOAD_API const woad_diagnostic *woad_module_diagnostic(const woad_module *module, size_t index);

// -------------------------------------------------------------------------------------------------
// Compiling

typedef enum woad_builtin {
  WOAD_BUILTIN_NONE,
  WOAD_BUILTIN_VERTEX_INDEX,
  WOAD_BUILTIN_INSTANCE_INDEX,
  WOAD_BUILTIN_CLIP_DISTANCES,
  WOAD_BUILTIN_POSITION,
  WOAD_BUILTIN_FRONT_FACING,
  WOAD_BUILTIN_FRAG_DEPTH,
  WOAD_BUILTIN_PRIMITIVE_INDEX,
  WOAD_BUILTIN_SAMPLE_INDEX,
  WOAD_BUILTIN_SAMPLE_MASK,
  WOAD_BUILTIN_LOCAL_INVOCATION_ID,
  WOAD_BUILTIN_LOCAL_INVOCATION_INDEX,
  WOAD_BUILTIN_GLOBAL_INVOCATION_ID,
  WOAD_BUILTIN_GLOBAL_INVOCATION_INDEX,
  WOAD_BUILTIN_WORKGROUP_ID,
  WOAD_BUILTIN_WORKGROUP_INDEX,
  WOAD_BUILTIN_NUM_WORKGROUPS,
  WOAD_BUILTIN_SUBGROUP_INVOCATION_ID,
  WOAD_BUILTIN_SUBGROUP_SIZE,
  WOAD_BUILTIN_SUBGROUP_ID,
  WOAD_BUILTIN_NUM_SUBGROUPS
} woad_builtin;

// A built-in value's name in WGSL, as a static string. NULL if `builtin` is not one.
WOAD_API const char *woad_builtin_name(uint32_t builtin);

typedef enum woad_target {
  WOAD_TARGET_DEFAULT,  // Vulkan 1.1
  WOAD_TARGET_VULKAN_1_0,
  WOAD_TARGET_VULKAN_1_1,
  WOAD_TARGET_VULKAN_1_2,
  WOAD_TARGET_VULKAN_1_3
} woad_target;

typedef enum woad_format {
  WOAD_FORMAT_SPIRV,
  WOAD_FORMAT_WGSL  // standard WGSL, with overrides substituted and what is unused removed
} woad_format;

// Vulkan features that the host has enabled on its device. woad works around those that it lacks.
typedef enum woad_feature {
  WOAD_FEATURE_DEMOTE_TO_HELPER = 1 << 0,
  WOAD_FEATURE_16_BIT_INPUT_OUTPUT = 1 << 1,
  WOAD_FEATURE_INTEGER_DOT_PRODUCT = 1 << 2,
  WOAD_FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT = 1 << 3,
  WOAD_FEATURE_VULKAN_MEMORY_MODEL = 1 << 4
} woad_feature;

// Code that keeps a shader's behaviour defined. Disable one only where the device does its work.
typedef enum woad_guard {
  WOAD_GUARD_FIXED_BOUNDS = 1 << 0,    // indices into fixed-size arrays, vectors and matrices
  WOAD_GUARD_RUNTIME_BOUNDS = 1 << 1,  // indices into runtime-sized arrays, and buffer views
  WOAD_GUARD_TEXTURE_BOUNDS = 1 << 2,  // texel coordinates, levels, layers and sample indices
  WOAD_GUARD_DIVISION = 1 << 3,        // integer / and %
  WOAD_GUARD_LOOP_BOUNDS = 1 << 4,     // a counter in each loop that is not shown to end
  WOAD_GUARD_SHIFTS = 1 << 5,          // shift counts
  WOAD_GUARD_FLOAT_TO_INT = 1 << 6,    // saturation
  WOAD_GUARD_BIT_RANGES = 1 << 7,      // the offset and count of extractBits and insertBits
  WOAD_GUARD_SAMPLE_BIAS = 1 << 8,     // the bias of textureSampleBias
  WOAD_GUARD_SHUFFLE_BOUNDS = 1 << 9   // subgroup shuffle ids
} woad_guard;

typedef enum woad_zeroing {
  WOAD_ZEROING_CODE,    // the entry point zeroes its workgroup variables
  WOAD_ZEROING_NATIVE,  // the device does: shaderZeroInitializeWorkgroupMemory
  WOAD_ZEROING_OFF
} woad_zeroing;

typedef enum woad_discard {
  WOAD_DISCARD_DEFAULT,  // demote on Vulkan 1.3 or with WOAD_FEATURE_DEMOTE_TO_HELPER, else emulate
  WOAD_DISCARD_EMULATE,
  WOAD_DISCARD_DEMOTE
} woad_discard;

// What `vertex_index` and `instance_index` count from.
typedef enum woad_index_base {
  WOAD_INDEX_BASE_NATIVE,    // the draw's first vertex and instance, as in WebGPU
  WOAD_INDEX_BASE_ZERO,      // 0, as in Direct3D
  WOAD_INDEX_BASE_IMMEDIATE  // two u32 at `index_base_offset`, added to the device's values
} woad_index_base;

// Compute built-ins to work out from the others, for a driver that does not supply them.
typedef enum woad_derived_id {
  WOAD_DERIVE_GLOBAL_ID = 1 << 0,
  WOAD_DERIVE_LOCAL_INDEX = 1 << 1,  // from the local id
  WOAD_DERIVE_LOCAL_ID = 1 << 2      // from the local index; not with WOAD_DERIVE_LOCAL_INDEX
} woad_derived_id;

// Where in the push constants the host writes a value: past the shader's own var<immediate>.
typedef struct woad_push_constant {
  bool enabled;
  uint32_t offset;  // in bytes, a multiple of 4
} woad_push_constant;

// `key` is the override's @id in decimal where it has one, else its name. `value` is converted to
// the override's type by WebGPU's rules.
typedef struct woad_override_value {
  const char *key;
  double value;
} woad_override_value;

typedef struct woad_slot {
  uint32_t set, binding;
} woad_slot;

// A resource with no remap keeps its numbers. A texture and a sampler may share a slot, which is
// then a combined image sampler; any other collision within an entry point is an error.
typedef struct woad_remap {
  uint32_t group, binding;
  woad_slot to;
} woad_remap;

// Where a texture_external's two extra resources go. Its first plane takes its own slot. Without
// one of these they take the lowest free bindings of that set, which reflection reports.
typedef struct woad_external_remap {
  uint32_t group, binding;
  woad_slot second_plane, parameters;
} woad_external_remap;

typedef struct woad_compile_options {
  size_t size;  // sizeof(woad_compile_options). 0 stands for the fields of woad 0.1.
  const woad_allocator *allocator;  // NULL: malloc and free
  size_t max_memory_bytes;          // lowers the limit on what this call allocates

  const char *entry_point;   // NULL: every entry point, in one module
  const char *emitted_name;  // renames the entry point; there must be just one
  const woad_override_value *overrides;
  size_t override_count;
  bool spec_constants;  // overrides that get no value here become specialization constants

  woad_format format;
  woad_target target;
  uint32_t features;         // woad_feature bits
  uint32_t disabled_guards;  // woad_guard bits
  woad_zeroing workgroup_zeroing;
  woad_discard discard;

  const woad_remap *remaps;
  size_t remap_count;
  const woad_external_remap *external_remaps;
  size_t external_remap_count;

  bool point_size;           // each vertex entry point writes a point size of 1
  bool flip_y;               // negates the y of each vertex position
  bool keep_bitcasts;        // turns bitcast reduction off
  uint32_t zeroed_builtins;  // 1 << woad_builtin, for inputs that read as zero
  uint32_t derived_ids;      // woad_derived_id bits
  woad_index_base index_base;
  uint32_t index_base_offset;
  woad_push_constant depth_range;        // two f32, min and max, to which frag_depth is clamped
  woad_push_constant base_workgroup_id;  // three u32, added to workgroup_id and what follows it
  woad_push_constant base_global_id;     // three u32, added to global_invocation_id alone
  woad_push_constant num_workgroups;     // three u32, read in place of the built-in

  bool debug_info;         // names, lines and the source
  bool reflect;            // see woad_result_reflection
  const char *dump_after;  // a transform's name, or "all"; see woad_result_dump
} woad_compile_options;

// Compiles a module's entry points. `options` may be NULL. A module that is not WOAD_OK gives a
// result with its status, and a null one gives WOAD_BAD_OPTION.
WOAD_API woad_result *woad_compile(const woad_module *module, const woad_compile_options *options);
WOAD_API void woad_result_destroy(woad_result *result);
WOAD_API woad_status woad_result_status(const woad_result *result);
// The compile's own diagnostics. The module's are not repeated.
WOAD_API const woad_diagnostic *woad_result_diagnostic(const woad_result *result, size_t index);

// The output, or NULL after a failure or for the other format. Each stores its size (0 with NULL)
// through its second argument, unless that is NULL. Text ends in a NUL, which is not counted.
WOAD_API const uint32_t *woad_result_spirv(const woad_result *result, size_t *word_count);
WOAD_API const char *woad_result_wgsl(const woad_result *result, size_t *length);
// What `dump_after` asked for, or NULL. It is for people to read, and its form may change.
WOAD_API const char *woad_result_dump(const woad_result *result, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
