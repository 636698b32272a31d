// Types. Each exists once, so two are equal when their addresses are. Scalars, vectors and matrices
// are constant data; the rest are interned in a table.

#ifndef WOAD_SEM_TYPE_H
#define WOAD_SEM_TYPE_H

#include "ast/node.h"
#include "base/context.h"
#include "base/text.h"
#include "sem/texture.h"

typedef enum TypeKind {
  TYPE_SCALAR,
  TYPE_VECTOR,
  TYPE_MATRIX,
  TYPE_ATOMIC,
  TYPE_ARRAY,
  TYPE_STRUCT,
  TYPE_BUFFER,
  TYPE_POINTER,
  TYPE_TEXTURE,
  TYPE_SAMPLER,
  TYPE_VOID,
  TYPE_ERROR,  // of something that has been reported; nothing more is said about it
} TypeKind;

typedef enum TypeFlag {
  // An array or struct has these if all of its parts do.
  TYPE_IS_CONSTRUCTIBLE = 1 << 0,
  TYPE_IS_HOST_SHAREABLE = 1 << 1,
  TYPE_IS_CREATION_FIXED = 1 << 2,  // it has a creation-fixed footprint

  // It has these if any part does.
  TYPE_IS_ABSTRACT = 1 << 3,
  TYPE_IS_RUNTIME_SIZED = 1 << 4,
  TYPE_IS_OVERRIDE_SIZED = 1 << 5,
  TYPE_HAS_ATOMIC = 1 << 6,
  TYPE_HAS_ARRAY = 1 << 7,
  TYPE_HAS_F16 = 1 << 8,
  TYPE_HAS_PADDING = 1 << 9,
  TYPE_BREAKS_VULKAN_UNIFORM = 1 << 10,  // Vulkan's default uniform layout forbids it
  TYPE_BREAKS_WGSL_UNIFORM = 1 << 11,    // it needs uniform_buffer_standard_layout in a uniform
  TYPE_HAS_VECTOR_ATOMIC = 1 << 12,      // atomic<vec2u>, which stands for a 64-bit integer

  TYPE_IS_PREDECLARED = 1 << 13,  // the struct that a built-in function returns
} TypeFlag;

typedef struct Member {
  const char *name;
  Span span;
  const Type *type;
  const Decorations *decorations;  // never NULL
  uint32_t offset;
  uint32_t size, align;  // after @size and @align
} Member;

struct Type {
  uint8_t kind;    // TypeKind
  uint8_t scalar;  // Scalar: of a scalar, vector, matrix or atomic, or a texture's texel
  // A scalar is 1 by 1 and a vector is one column. Any other kind has 0 of each.
  uint8_t columns, rows;
  uint8_t space;    // AddressSpace, of a pointer
  uint8_t access;   // Access, of a pointer or a storage texture
  uint8_t texture;  // TextureKind
  uint8_t format;   // TexelFormat, of a storage texture
  uint16_t flags;   // TypeFlag bits
  uint16_t depth;   // of nesting
  uint32_t id;      // a dense number, for side tables
  // Components, columns, elements or members, or a buffer's bytes. 0 where an override or the
  // binding sets the size; `size` then counts a single element.
  uint32_t count;
  uint32_t size, align;
  const Type *element;  // a component, column or element, or what an atomic or pointer holds
  union {
    const Member *members;
    const Expr *count_expr;  // the override-expression that sizes an array or buffer
  };
  const char *name;  // of a struct
};

enum {
  TYPE_ID_FIRST_MATRIX = SCALAR_NONE * 4,
  TYPE_ID_ATOMIC_I32 = TYPE_ID_FIRST_MATRIX + 3 * 9,
  TYPE_ID_ATOMIC_U32,
  TYPE_ID_ATOMIC_VEC2U,
  TYPE_ID_SAMPLER,
  TYPE_ID_SAMPLER_COMPARISON,
  TYPE_ID_VOID,
  TYPE_ID_ERROR,
  TYPE_ID_FIRST_INTERNED,
};

extern const Type fixed_types[TYPE_ID_FIRST_INTERNED];

// A vector, or the scalar itself when `rows` is 1.
static inline const Type *type_vector(Scalar scalar, uint32_t rows) {
  return &fixed_types[scalar * 4 + rows - 1];
}
static inline const Type *type_scalar(Scalar scalar) { return type_vector(scalar, 1); }
static inline const Type *type_matrix(Scalar scalar, uint32_t columns, uint32_t rows) {
  uint32_t first = TYPE_ID_FIRST_MATRIX + (scalar - SCALAR_ABSTRACT_FLOAT) * 9;
  return &fixed_types[first + (columns - 2) * 3 + rows - 2];
}
static inline const Type *type_atomic(Scalar scalar) {
  return &fixed_types[scalar == SCALAR_I32 ? TYPE_ID_ATOMIC_I32 : TYPE_ID_ATOMIC_U32];
}
static inline const Type *type_atomic_vec2u(void) { return &fixed_types[TYPE_ID_ATOMIC_VEC2U]; }
static inline const Type *type_sampler(bool is_comparison) {
  return &fixed_types[is_comparison ? TYPE_ID_SAMPLER_COMPARISON : TYPE_ID_SAMPLER];
}
static inline const Type *type_bool(void) { return type_scalar(SCALAR_BOOL); }
static inline const Type *type_i32(void) { return type_scalar(SCALAR_I32); }
static inline const Type *type_u32(void) { return type_scalar(SCALAR_U32); }
static inline const Type *type_f32(void) { return type_scalar(SCALAR_F32); }
static inline const Type *type_void(void) { return &fixed_types[TYPE_ID_VOID]; }
static inline const Type *type_error(void) { return &fixed_types[TYPE_ID_ERROR]; }

// A scalar, vector or matrix of the same shape as `type`.
static inline const Type *type_with_scalar(const Type *type, Scalar scalar) {
  if (type->kind == TYPE_MATRIX) return type_matrix(scalar, type->columns, type->rows);
  return type_vector(scalar, type->rows);
}

static inline bool scalar_is_float(Scalar scalar) {
  return scalar >= SCALAR_ABSTRACT_FLOAT && scalar <= SCALAR_F16;
}
static inline bool scalar_is_integer(Scalar scalar) {
  return scalar >= SCALAR_ABSTRACT_INT && scalar <= SCALAR_U32;
}
static inline bool scalar_is_abstract(Scalar scalar) {
  return scalar == SCALAR_ABSTRACT_INT || scalar == SCALAR_ABSTRACT_FLOAT;
}

// 1 << Scalar, for each that WGSL converts `scalar` to unasked. Lower bits are preferred.
static inline uint32_t scalar_conversions(Scalar scalar) {
  return scalar_is_abstract(scalar) ? (1U << SCALAR_NONE) - (1U << scalar) : 1U << scalar;
}

// A scalar, a vector or a matrix.
static inline bool type_has_lanes(const Type *type) { return type->kind <= TYPE_MATRIX; }
static inline bool type_is_aggregate(const Type *type) {
  return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}
static inline bool type_is_handle(const Type *type) {
  return type->kind == TYPE_TEXTURE || type->kind == TYPE_SAMPLER;
}
static inline bool type_is_error(const Type *type) { return type->kind == TYPE_ERROR; }
static inline bool type_is_integer_scalar(const Type *type) {
  return type->kind == TYPE_SCALAR && scalar_is_integer(type->scalar);
}

// The type of a composite's component, column, element or member.
static inline const Type *type_part(const Type *type, uint32_t index) {
  return type->kind == TYPE_STRUCT ? type->members[index].type : type->element;
}

// What a pointer points to, and any other type as it is.
static inline const Type *type_past_pointer(const Type *type) {
  return type->kind == TYPE_POINTER ? type->element : type;
}

// What is left of a type without its arrays.
static inline const Type *type_innermost(const Type *type) {
  while (type->kind == TYPE_ARRAY) type = type->element;
  return type;
}

// The bytes from one of an array's elements, or a matrix's columns, to the next.
static inline uint32_t type_stride(const Type *type) {
  const Type *element = type->element;
  return (element->size + element->align - 1) & ~(element->align - 1);
}

// Memory that the host lays out.
static inline bool space_is_buffer(AddressSpace space) {
  return space >= SPACE_UNIFORM && space <= SPACE_IMMEDIATE;
}

// Its variables have a group and a binding.
static inline bool space_is_bound(AddressSpace space) {
  return space == SPACE_UNIFORM || space == SPACE_STORAGE || space == SPACE_HANDLE;
}

static inline Access space_default_access(AddressSpace space) {
  return space <= SPACE_WORKGROUP || space == SPACE_OUTPUT ? ACCESS_READ_WRITE : ACCESS_READ;
}

// A compile's table continues its module's, which it only reads.
typedef struct TypeTable {
  Context *context;
  const struct TypeTable *parent;
  Table interned;
  uint32_t count;  // one more than the highest id
} TypeTable;

TypeTable type_table_new(Context *context, const TypeTable *parent);

// These do not check what WGSL allows, nor that a size fits: see sem/layout.h. A `count` of 0 makes
// a runtime-sized array or buffer.
const Type *type_array(TypeTable *types, const Type *element, uint32_t count);
const Type *type_buffer(TypeTable *types, uint32_t size);
// An array of `element`, or with NULL a buffer, that an override-expression sizes. Two are the same
// type only if each expression is the bare name of the same override.
const Type *type_override_sized(TypeTable *types, const Type *element, const Expr *count);
static inline bool size_is_name(const Expr *count) {
  return count->kind == EXPR_SYMBOL && !count->parenthesized;
}
const Type *type_pointer(TypeTable *types, AddressSpace space, const Type *element, Access access);
const Type *type_texture(TypeTable *types, TextureKind kind, Scalar scalar);
const Type *type_storage_texture(TypeTable *types, TextureKind kind, TexelFormat format,
                                 Access access);
// A new struct, which keeps `members` and lays them out. A member's size and align are those of its
// type where they are 0.
const Type *type_struct(TypeTable *types, const char *name, Member *members, uint32_t count);

// What frexp, modf and atomicCompareExchangeWeak return for an operand of `type`.
typedef enum ResultStruct { RESULT_FREXP, RESULT_MODF, RESULT_EXCHANGE } ResultStruct;
const Type *type_result_struct(TypeTable *types, ResultStruct which, const Type *type);

// Whether WGSL converts a value of `from` to `to` unasked. True for equal types.
bool type_converts(const Type *from, const Type *to);
// The one of the two that the other converts to, or NULL.
const Type *type_common(const Type *a, const Type *b);
// The type that an abstract one becomes when nothing else decides.
const Type *type_concrete(TypeTable *types, const Type *type);

// A type as WGSL spells it, for messages. It is in the scratch arena.
const char *type_name(Context *context, const Type *type);

#endif
