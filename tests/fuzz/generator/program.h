// A generated program: its types, names and tree. The generator makes one from bytes, the printer
// writes it as WGSL, and the evaluator says what it leaves in its buffers. None of this uses woad.
//
// Every value is words in WGSL's buffer layout, so sizes, offsets and addresses count words.

#ifndef WOAD_TESTS_FUZZ_GENERATOR_PROGRAM_H
#define WOAD_TESTS_FUZZ_GENERATOR_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define LENGTH(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

enum {
  MAX_INVOCATIONS = 12,
  MAX_PARTS = MAX_INVOCATIONS,
  MAX_WORDS = 32,  // in a value
  MAX_TYPES = 40,
  MAX_GLOBALS = 32,
  MAX_FUNCTIONS = 5,
  MAX_PARAMETERS = 3,
};

// Bytes ------------------------------------------------------------------------------------------

// Each part of a program reads its own slice of the input, so a changed byte disturbs few others.
typedef struct Bytes {
  const uint8_t *data;
  size_t size;
} Bytes;

enum { PROGRAM_BYTES = 3072 };  // no more are read

Bytes take_slice(Bytes *bytes, size_t size);
// A number below `count`. It is 0 once the bytes run out, so 0 must lead to what is simplest.
uint32_t take_choice(Bytes *bytes, uint32_t count);
// The next of a sequence that depends only on the first `state`.
uint32_t next_random(uint32_t *state);

// Types and values -------------------------------------------------------------------------------

typedef enum Scalar { U32, I32, F32, BOOL, SCALAR_COUNT } Scalar;
typedef enum TypeKind {
  SCALAR,
  VECTOR,
  MATRIX,
  ARRAY,
  ATOMIC_ARRAY,
  RUNTIME_ARRAY,
  STRUCT
} TypeKind;

typedef struct Part {
  const struct Type *type;
  uint32_t offset;
  uint32_t align, size;  // a member's attributes, or 0
} Part;

typedef struct Type {
  TypeKind kind;
  Scalar scalar;  // of a scalar or vector
  uint32_t id, size, align;
  bool has_bool;
  uint32_t count;
  Part parts[MAX_PARTS];  // components, columns, elements or members
} Type;

static inline uint32_t lane_count(const Type *type) { return type->count ? type->count : 1; }

static inline bool is_integer(const Type *type) {
  return type->kind == SCALAR && type->scalar <= I32;
}

typedef struct Value {
  uint32_t words[MAX_WORDS];
} Value;

// Operations -------------------------------------------------------------------------------------

typedef enum Operation {
  // Those with a compound assignment.
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  // The rest of those whose range a compiler may know.
  MIN,
  MAX,
  CLAMP,
  SELECT,
  TO_U32,
  TO_I32,
  NEGATE,
  COMPLEMENT,
  ABS,
  SIGN,
  COUNT_ONES,
  LEADING_ZEROS,
  TRAILING_ZEROS,
  FIRST_LEADING,
  FIRST_TRAILING,
  REVERSE,
  EXTRACT,
  INSERT,
  DOT,
  DOT_U8,
  DOT_I8,
  AS_U32,
  AS_I32,
  AS_F32,
  FLOAT_TO_U32,
  FLOAT_TO_I32,
  LESS,
  LESS_EQUAL,
  GREATER,
  GREATER_EQUAL,
  EQUAL,
  NOT_EQUAL,
  TO_BOOL,
  NOT,
  AND_THEN,
  OR_ELSE,
  ANY,
  ALL,
  REPLACE,  // a plain assignment, or an atomic exchange
} Operation;

typedef struct OperationInfo {
  const char *format;  // `$` is the next operand, and `#` the result's type
  // The result, then the operands. T is the type that the operation is generic in, and S its
  // scalar. U, I, F and B are as wide as T, and u, i and b are scalars. A `?` is T or S, and a `%`
  // is B or b.
  const char *signature;
  uint32_t scalars;  // a bit for each that T may have
} OperationInfo;

extern const OperationInfo operations[REPLACE];

// One lane of a result, from four lanes of operands. `scalar` is the first operand's.
uint32_t operate(Operation operation, Scalar scalar, const uint32_t lanes[4]);
// The woad_guard without which SPIR-V leaves that lane undefined, or 0.
uint32_t needed_guard(Operation operation, Scalar scalar, const uint32_t lanes[4]);
bool is_error_if_constant(Operation operation, Scalar scalar, const uint32_t lanes[4]);

// The tree ---------------------------------------------------------------------------------------

typedef enum Stage { CONST, OVERRIDE, RUNTIME } Stage;

// Where a variable is, or where a pointer points. Invocations share WORKGROUP and those after it.
typedef enum Space { NO_SPACE, FUNCTION, PRIVATE, WORKGROUP, STORAGE, READ_ONLY, UNIFORM } Space;

typedef struct Symbol {
  uint32_t name;
  const Type *type;  // of a pointer, what it points to
  Stage stage;
  Space space;
  bool is_pointer, is_writable;
  const struct Symbol *root;  // itself, except for a pointer `let`
  uint32_t bit;               // of a global variable, in sets of them
  uint32_t bound;             // unless 0, its value is known to be below this and not negative
  uint32_t address;           // of the first invocation's copy
  struct Node *initializer;
  Value *value;       // of a constant or an override
  bool is_from_host;  // an override that the pipeline sets
  bool is_unchecked;  // a buffer whose contents WGSL leaves open
} Symbol;

typedef enum NodeKind {
  // Expressions. A variable's or a pointer's name is a reference, and so are the parts of one.
  LITERAL,  // `number` is its bits
  NAME,
  LOAD,          // reference
  ADDRESS,       // reference
  PART,          // base; `number` says which
  INDEX,         // base, index
  SWIZZLE,       // base; `number` has two bits for each lane
  CONSTRUCT,     // parts, or none for zero, or one scalar for every lane
  OPERATE,       // operands
  CALL,          // arguments; `number` is the function
  NOTE,          // value; stirs it into the invocation's hash, and gives it back
  BUMP,          // reference; adds 1 to an integer, and gives its new value. `number` is its space.
  ATOMIC,        // reference, value
  ARRAY_LENGTH,  // reference
  // Statements. An operand in brackets may be NULL.
  DECLARE,
  ASSIGN,  // reference, value
  IGNORE,  // value
  BLOCK,   // statements
  IF,      // condition, block, [block or if]
  SWITCH,  // selector, cases
  CASE,    // block, literals; `number` is 1 if it is also the default
  FOR,     // declaration, condition, assignment, block
  WHILE,   // condition, block
  LOOP,    // block, continuing block, [condition of `break if`]
  BREAK,
  CONTINUE,
  RETURN,  // [value]
  BARRIER,
} NodeKind;

typedef struct Node {
  NodeKind kind;
  const Type *type;
  Stage stage;
  bool is_reference;
  bool is_terse;  // printed in the shorter of two ways that mean the same
  Operation operation;
  uint32_t number;
  const Symbol *symbol;
  uint32_t count;
  struct Node **operands;
} Node;

typedef struct Function {
  const Type *result;  // or NULL
  uint32_t parameter_count;
  Symbol *parameters[MAX_PARAMETERS];
  Node *body;
  uint32_t reads, writes;  // sets of global variables
  uint32_t cost;           // its size with every call inlined
} Function;

// Two workgroups run. The first only leaves dirt in workgroup memory, and the second runs `main`.
// A global's place in `globals` is its binding or its @id.
typedef struct Program {
  uint32_t type_count, global_count, function_count;
  Type types[MAX_TYPES];
  Symbol *globals[MAX_GLOBALS];
  Function functions[MAX_FUNCTIONS];
  Node *dirt, *main;
  const Symbol *hash, *invocation;
  uint32_t width, height;
  bool has_override_width, needs_zeroing;
  uint32_t memory_size, data_seed;
} Program;

// The program lasts until the next call.
const Program *generate_program(Bytes bytes);
void print_program(FILE *file, const Program *program);

// The value of an expression whose stage is not RUNTIME.
Value evaluate_constant(const Node *node);
// Runs the program on `memory`, and gives the woad_guard bits that it needed. False if it loops
// for longer than lavapipe would.
bool evaluate_program(const Program *program, uint32_t *memory, uint32_t *needed_guards);

// A word at which integer or float operations have an edge, or else any word.
uint32_t edge_word(uint32_t choice);

#endif
