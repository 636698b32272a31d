// Operations on f32 and f16. Each is done in double and then rounded, which for + - * / and a
// square root gives what the narrow type's own operation would.

#include <math.h>

#include "tests/interpreter/machine.h"

enum { MOST_LANES = 16 };
static const double pi = 3.14159265358979323846;

// Bits --------------------------------------------------------------------------------------------

static double from_bits(uint32_t bits, uint32_t width) {
  if (width == 32) {
    float single;
    memcpy(&single, &bits, sizeof single);
    return single;
  }
  int exponent = (int)(bits >> 10 & 31), fraction = (int)(bits & 1023);
  double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                : exponent     ? ldexp(1024 + fraction, exponent - 25)
                               : ldexp(fraction, -24);
  return bits & 0x8000 ? -size : size;
}

static uint32_t half_magnitude(double size) {
  if (isnan(size)) return 0x7e00;
  if (size >= 65520) return 0x7c00;
  int exponent = size < 0x1p-14 ? -14 : ilogb(size);
  // The leading one, or a fraction that rounds up to one, carries into the exponent.
  return (uint32_t)((exponent + 14) << 10) + (uint32_t)nearbyint(ldexp(size, 10 - exponent));
}

static uint32_t to_bits(double value, uint32_t width) {
  if (width == 16) return (signbit(value) ? 0x8000 : 0) | half_magnitude(fabs(value));
  float single = (float)value;
  uint32_t bits;
  memcpy(&bits, &single, sizeof bits);
  return bits;
}

static double rounded(double value, uint32_t width) {
  return from_bits(to_bits(value, width), width);
}

// A scalar, a vector, or a matrix by columns.
typedef struct Reals {
  double lanes[MOST_LANES];
  uint32_t count, width;
} Reals;

static Reals reals_of(Value value) {
  Reals reals = {{0}, value.type->words, value.type->width};
  for (uint32_t i = 0; i < reals.count; i++)
    reals.lanes[i] = from_bits(value.words[i], reals.width);
  return reals;
}

// Operations on each lane -------------------------------------------------------------------------

static double checked_number(Interpreter *m, double value) {
  if (isnan(value)) machine_report(m, "a minimum, maximum or clamp of NaN");
  return value;
}

static double lesser(double a, double b) { return b < a || isnan(a) ? b : a; }
static double greater(double a, double b) { return a < b || isnan(a) ? b : a; }

static double clamp(Interpreter *m, double value, double low, double high) {
  if (low > high) machine_report(m, "a clamp has the reversed bounds %g and %g", low, high);
  return lesser(greater(value, low), high);
}

static double smoothstep(Interpreter *m, double low, double high, double value) {
  if (low >= high) machine_report(m, "a smoothstep has the reversed edges %g and %g", low, high);
  double t = clamp(m, (value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

static double quantize(double value) {
  double half = rounded(value, 16);
  return fabs(half) < 0x1p-14 ? copysign(0, value) : half;
}

static double (*const library_functions[GLSLstd450Count])(double) = {
    [GLSLstd450Acos] = acos,   [GLSLstd450Acosh] = acosh,
    [GLSLstd450Asin] = asin,   [GLSLstd450Asinh] = asinh,
    [GLSLstd450Atan] = atan,   [GLSLstd450Atanh] = atanh,
    [GLSLstd450Ceil] = ceil,   [GLSLstd450Cos] = cos,
    [GLSLstd450Cosh] = cosh,   [GLSLstd450Exp] = exp,
    [GLSLstd450Exp2] = exp2,   [GLSLstd450FAbs] = fabs,
    [GLSLstd450Floor] = floor, [GLSLstd450Log] = log,
    [GLSLstd450Log2] = log2,   [GLSLstd450RoundEven] = nearbyint,
    [GLSLstd450Sin] = sin,     [GLSLstd450Sinh] = sinh,
    [GLSLstd450Sqrt] = sqrt,   [GLSLstd450Tan] = tan,
    [GLSLstd450Tanh] = tanh,   [GLSLstd450Trunc] = trunc,
};

static double arithmetic_lane(Interpreter *m, uint32_t op, const double *in, uint32_t width) {
  double a = in[0], b = in[1], c = in[2];
  switch (op) {
    case SpvOpFConvert: return a;
    case SpvOpQuantizeToF16: return quantize(a);
    case SpvOpFNegate: return -a;
    case SpvOpFAdd: return a + b;
    case SpvOpFSub: return a - b;
    case SpvOpFMul:
    case SpvOpVectorTimesScalar:
    case SpvOpMatrixTimesScalar: return a * b;
    case SpvOpFDiv: return a / b;
    case SpvOpFRem: return fmod(a, b);
    case GLSL(FSign): return (a > 0) - (a < 0);
    case GLSL(Fract): return a - floor(a);
    case GLSL(Radians): return a * pi / 180;
    case GLSL(Degrees): return a * 180 / pi;
    case GLSL(InverseSqrt): return 1 / sqrt(a);
    case GLSL(Atan2): return atan2(a, b);
    case GLSL(Pow): return pow(a, b);
    case GLSL(Step): return b < a ? 0 : 1;
    case GLSL(SmoothStep): return smoothstep(m, a, b, c);
    case GLSL(Fma): return width == 32 ? fmaf((float)a, (float)b, (float)c) : a * b + c;
    case GLSL(FMix): return rounded(a * rounded(1 - c, width), width) + rounded(b * c, width);
    case GLSL(FMin): return lesser(checked_number(m, a), checked_number(m, b));
    case GLSL(FMax): return greater(checked_number(m, a), checked_number(m, b));
    case GLSL(FClamp):
      return clamp(m, checked_number(m, a), checked_number(m, b), checked_number(m, c));
    case GLSL(NMin): return lesser(a, b);
    case GLSL(NMax): return greater(a, b);
    case GLSL(NClamp): return clamp(m, a, b, c);
    default:
      if (op < GLSL_BASE || op >= GLSL(Count) || !library_functions[op - GLSL_BASE])
        machine_report(m, "unknown instruction");
      return library_functions[op - GLSL_BASE](a);
  }
}

static uint32_t to_integer(Interpreter *m, double value, double low, double high) {
  if (!(trunc(value) >= low && trunc(value) <= high))
    machine_report(m, "%.10g is converted to an integer that cannot hold it", value);
  return (uint32_t)(int64_t)value;
}

static uint32_t result_lane(Interpreter *m, const Operation *o, uint32_t lane) {
  double in[3] = {0};
  uint32_t bits = 0, width = o->result.type->width;
  for (uint32_t i = 0; i < o->operand_count; i++) {
    Value operand = operand_of(m, o, i);
    bits = lane_of(operand, lane);
    in[i] = from_bits(bits, operand.type->width);
  }
  // Where an operand is an integer, it is the last one.
  switch (o->op) {
    case SpvOpConvertUToF: return to_bits(bits, width);
    case SpvOpConvertSToF: return to_bits((int32_t)bits, width);
    case GLSL(Ldexp): return to_bits(ldexp(in[0], (int32_t)bits), width);
    case SpvOpConvertFToU: return to_integer(m, in[0], 0, UINT32_MAX);
    case SpvOpConvertFToS: return to_integer(m, in[0], INT32_MIN, INT32_MAX);
    case SpvOpIsNan: return isnan(in[0]) != 0;
    case SpvOpIsInf: return isinf(in[0]) != 0;
    case SpvOpFOrdEqual: return in[0] == in[1];
    case SpvOpFOrdNotEqual: return in[0] < in[1] || in[0] > in[1];
    case SpvOpFUnordNotEqual: return in[0] != in[1];
    case SpvOpFOrdLessThan: return in[0] < in[1];
    case SpvOpFOrdLessThanEqual: return in[0] <= in[1];
    case SpvOpFOrdGreaterThan: return in[0] > in[1];
    case SpvOpFOrdGreaterThanEqual: return in[0] >= in[1];
    default: return to_bits(arithmetic_lane(m, o->op, in, width), width);
  }
}

// Operations on whole vectors and matrices --------------------------------------------------------

static double sum_of_products(const double *a, size_t a_stride, const double *b, uint32_t count,
                              uint32_t width) {
  double sum = rounded(a[0] * b[0], width);
  for (uint32_t i = 1; i < count; i++)
    sum = rounded(sum + rounded(a[i * a_stride] * b[i], width), width);
  return sum;
}

static double dot(const Reals *a, const Reals *b) {
  return sum_of_products(a->lanes, 1, b->lanes, a->count, a->width);
}

// `a` has `inner` columns and `b` has `inner` rows.
static double product_lane(const Reals *a, const Reals *b, uint32_t inner, uint32_t lane) {
  uint32_t rows = at_least_one(a->count / at_least_one(inner));
  return sum_of_products(a->lanes + lane % rows, rows, b->lanes + (size_t)(lane / rows) * inner,
                         inner, a->width);
}

// Expands by minors, from `column` on, over the rows whose bits are not in `used_rows`.
static double determinant(const Reals *matrix, uint32_t size, uint32_t column, uint32_t used_rows) {
  if (column == size) return 1;
  double sum = 0, sign = 1;
  for (uint32_t row = 0; row < size; row++) {
    if (used_rows >> row & 1) continue;
    double minor = determinant(matrix, size, column + 1, used_rows | 1U << row);
    sum += sign * matrix->lanes[column * size + row] * minor;
    sign = -sign;
  }
  return sum;
}

static double distance(const Reals *a, const Reals *b) {
  double sum = 0;
  for (uint32_t i = 0; i < a->count; i++) sum += pow(a->lanes[i] - b->lanes[i], 2);
  return sqrt(sum);
}

static double refraction_lane(const Reals *in, uint32_t lane) {
  double cosine = dot(&in[0], &in[1]), ratio = in[2].lanes[0];
  double k = 1 - ratio * ratio * (1 - cosine * cosine);
  return k < 0 ? 0 : ratio * in[0].lanes[lane] - (ratio * cosine + sqrt(k)) * in[1].lanes[lane];
}

// The second operand of Length and Normalize is all zeros, and stands for the origin.
static double geometric_lane(uint32_t op, const Reals *in, uint32_t inner, uint32_t lane) {
  const double *a = in[0].lanes, *b = in[1].lanes;
  uint32_t next = (lane + 1) % 3, last = (lane + 2) % 3, width = in[0].width;
  switch (op) {
    case GLSL(Determinant): return determinant(&in[0], inner, 0, 0);
    case GLSL(Length):
    case GLSL(Distance): return distance(&in[0], &in[1]);
    case GLSL(Normalize): return a[lane] / distance(&in[0], &in[1]);
    case GLSL(Cross): return rounded(a[next] * b[last], width) - rounded(a[last] * b[next], width);
    case GLSL(FaceForward): return dot(&in[1], &in[2]) < 0 ? a[lane] : -a[lane];
    case GLSL(Reflect): return a[lane] - 2 * dot(&in[0], &in[1]) * b[lane];
    case GLSL(Refract): return refraction_lane(in, lane);
    default: return product_lane(&in[0], &in[1], inner, lane);
  }
}

static void compute_geometric(Interpreter *m, const Operation *o) {
  Reals in[3] = {{{0}}};
  for (uint32_t i = 0; i < o->operand_count; i++) in[i] = reals_of(operand_of(m, o, i));
  uint32_t inner = operand_of(m, o, 0).type->count;
  for (uint32_t lane = 0; lane < o->result.type->words; lane++)
    o->result.words[lane] = to_bits(geometric_lane(o->op, in, inner, lane), o->result.type->width);
}

// The result of Frexp or Modf has the fractions, and then the exponents or the whole parts.
static void compute_split(const Operation *o, Reals in) {
  for (uint32_t i = 0; i < in.count; i++) {
    bool is_frexp = o->op == GLSL(FrexpStruct);
    int exponent = 0;
    double whole = 0;
    double fraction = is_frexp ? frexp(in.lanes[i], &exponent) : modf(in.lanes[i], &whole);
    o->result.words[i] = to_bits(fraction, in.width);
    o->result.words[in.count + i] = is_frexp ? (uint32_t)exponent : to_bits(whole, in.width);
  }
}

// Packing -----------------------------------------------------------------------------------------

typedef enum Packing { PACKED_SNORM, PACKED_UNORM, PACKED_HALF } Packing;

static void pack(Interpreter *m, const Operation *o, Packing packing) {
  Reals in = reals_of(operand_of(m, o, 0));
  uint32_t width = in.count == 2 ? 16 : 8, mask = (1U << width) - 1;
  double scale = packing == PACKED_SNORM ? mask >> 1 : mask, low = packing == PACKED_SNORM ? -1 : 0;
  o->result.words[0] = 0;
  for (uint32_t i = 0; i < in.count; i++) {
    double value = in.lanes[i];
    uint32_t field = packing == PACKED_HALF
                         ? to_bits(value, 16)
                         : (uint32_t)(int32_t)floor(0.5 + scale * clamp(m, value, low, 1));
    o->result.words[0] |= (field & mask) << i * width;
  }
}

static void unpack(Interpreter *m, const Operation *o, Packing packing) {
  uint32_t count = o->result.type->count, width = count == 2 ? 16 : 8, mask = (1U << width) - 1;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t field = operand_of(m, o, 0).words[0] >> i * width & mask, largest = mask >> 1;
    double signed_field = field > largest ? (double)field - mask - 1 : field;
    double value = packing == PACKED_HALF    ? from_bits(field, 16)
                   : packing == PACKED_UNORM ? (double)field / mask
                                             : greater(signed_field / largest, -1);
    o->result.words[i] = to_bits(value, 32);
  }
}

// -------------------------------------------------------------------------------------------------

static bool is_lanewise(uint32_t op) {
  return (op >= SpvOpConvertFToU && op <= SpvOpQuantizeToF16) ||
         (op >= SpvOpFNegate && op <= SpvOpMatrixTimesScalar) ||
         (op >= SpvOpIsNan && op <= SpvOpFUnordGreaterThanEqual) || op > GLSL_BASE;
}

bool machine_compute_real(Interpreter *m, const Operation *o) {
  switch (o->op) {
    case SpvOpDot:
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
    case GLSL(Determinant):
    case GLSL(Length):
    case GLSL(Distance):
    case GLSL(Normalize):
    case GLSL(Cross):
    case GLSL(FaceForward):
    case GLSL(Reflect):
    case GLSL(Refract): compute_geometric(m, o); break;
    case GLSL(FrexpStruct):
    case GLSL(ModfStruct): compute_split(o, reals_of(operand_of(m, o, 0))); break;
    case GLSL(PackSnorm4x8):
    case GLSL(PackSnorm2x16): pack(m, o, PACKED_SNORM); break;
    case GLSL(PackUnorm4x8):
    case GLSL(PackUnorm2x16): pack(m, o, PACKED_UNORM); break;
    case GLSL(PackHalf2x16): pack(m, o, PACKED_HALF); break;
    case GLSL(UnpackSnorm4x8):
    case GLSL(UnpackSnorm2x16): unpack(m, o, PACKED_SNORM); break;
    case GLSL(UnpackUnorm4x8):
    case GLSL(UnpackUnorm2x16): unpack(m, o, PACKED_UNORM); break;
    case GLSL(UnpackHalf2x16): unpack(m, o, PACKED_HALF); break;
    default:
      if (!is_lanewise(o->op) || o->result.type->width == 64) return false;
      for (uint32_t lane = 0; lane < o->result.type->words; lane++)
        o->result.words[lane] = result_lane(m, o, lane);
  }
  return true;
}
