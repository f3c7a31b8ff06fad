/* What newlib's libm lacks or gets wrong: fused multiply-add, and single precision, which is most
 * accurate as a rounded result of double precision. */
#include <stdbool.h>
#include <stdint.h>

#define VIA_DOUBLE(name)               \
    double name(double x);             \
    float name##f(float x)             \
    {                                  \
        return (float)name((double)x); \
    }
#define VIA_DOUBLES(name)                         \
    double name(double x, double y);              \
    float name##f(float x, float y)               \
    {                                             \
        return (float)name((double)x, (double)y); \
    }

VIA_DOUBLE(acos)
VIA_DOUBLE(acosh)
VIA_DOUBLE(asin)
VIA_DOUBLE(asinh)
VIA_DOUBLE(atan)
VIA_DOUBLE(atanh)
VIA_DOUBLE(cbrt)
VIA_DOUBLE(ceil)
VIA_DOUBLE(cos)
VIA_DOUBLE(cosh)
VIA_DOUBLE(exp)
VIA_DOUBLE(exp2)
VIA_DOUBLE(floor)
VIA_DOUBLE(log)
VIA_DOUBLE(log10)
VIA_DOUBLE(log2)
VIA_DOUBLE(nearbyint)
VIA_DOUBLE(rint)
VIA_DOUBLE(round)
VIA_DOUBLE(roundeven)
VIA_DOUBLE(sin)
VIA_DOUBLE(sinh)
VIA_DOUBLE(sqrt)
VIA_DOUBLE(tan)
VIA_DOUBLE(tanh)
VIA_DOUBLE(trunc)
VIA_DOUBLES(atan2)
VIA_DOUBLES(fmod)
VIA_DOUBLES(pow)

double frexp(double x, int *exponent);
double modf(double x, double *whole);
double scalbn(double x, int exponent);

double sqrt(double x)
{
    return __builtin_elementwise_sqrt(x);
}

double __ieee754_sqrt(double x) __attribute__((alias("sqrt")));

/* The rounding mode is never changed. */
double roundeven(double x)
{
    return rint(x);
}

double nearbyint(double x) __attribute__((alias("roundeven")));

double ldexp(double x, int exponent)
{
    return scalbn(x, exponent);
}

float ldexpf(float x, int exponent)
{
    return (float)scalbn((double)x, exponent);
}

float modff(float x, float *whole)
{
    double wide_whole;
    float fraction = (float)modf(x, &wide_whole);
    *whole = (float)wide_whole;
    return fraction;
}

enum { SIGNIFICAND_BITS = 53, LEAST_EXPONENT = -1074, WIDE_BITS = 256 };
/* Further apart than this, the smaller term decides only which way to round. */
enum { MAX_ADDEND_LEAD = 170, MAX_PRODUCT_LEAD = 110 };
typedef _BitInt(WIDE_BITS) Wide;

/* x is the result times 2 to the power of `exponent`. */
static Wide significand(double x, int *exponent)
{
    double fraction = frexp(x, exponent);
    *exponent -= SIGNIFICAND_BITS;
    return (int64_t)(fraction * 0x1p53);
}

/* Rounds to the nearest double, and to the even one at a tie. */
static double round_wide(Wide magnitude, int exponent)
{
    int shift =
        WIDE_BITS - __builtin_clzg((unsigned _BitInt(WIDE_BITS))magnitude) - SIGNIFICAND_BITS;
    if (shift < LEAST_EXPONENT - exponent)
        shift = LEAST_EXPONENT - exponent;
    if (shift <= 0)
        return scalbn((double)(int64_t)magnitude, exponent);
    if (shift >= WIDE_BITS - 1)
        return 0;
    Wide below_half = ((Wide)1 << (shift - 1)) - 1;
    Wide rounded = (magnitude + below_half + ((magnitude >> shift) & 1)) >> shift;
    return scalbn((double)(int64_t)rounded, exponent + shift);
}

double fma(double x, double y, double z)
{
    if (!__builtin_isfinite(x) || !__builtin_isfinite(y) || x == 0 || y == 0)
        return (x * y) + z;
    if (!__builtin_isfinite(z) || z == 0)
        return z == 0 ? x * y : z;
    int x_exponent, y_exponent, z_exponent;
    Wide product = significand(x, &x_exponent) * significand(y, &y_exponent);
    Wide addend = significand(z, &z_exponent);
    int lead = z_exponent - x_exponent - y_exponent;
    int up = lead > MAX_ADDEND_LEAD ? MAX_ADDEND_LEAD : lead;
    int down = -lead > MAX_PRODUCT_LEAD ? MAX_PRODUCT_LEAD : -lead;
    Wide sum =
        lead >= 0 ? product + (addend * ((Wide)1 << up)) : (product * ((Wide)1 << down)) + addend;
    int exponent = lead >= 0 ? z_exponent - up : x_exponent + y_exponent - down;
    if (sum == 0)
        return 0;
    return sum < 0 ? -round_wide(-sum, exponent) : round_wide(sum, exponent);
}

float fmaf(float x, float y, float z)
{
    double product = (double)x * y; /* exact */
    union {
        double value;
        int64_t bits;
    } sum = {product + z};
    double part = sum.value - product;
    double error = (product - (sum.value - part)) + (z - part);
    /* Rounding first to odd keeps the second rounding right. */
    if (__builtin_isfinite(sum.value) && error != 0 && !(sum.bits & 1))
        sum.bits += (error > 0) == (sum.value > 0) ? 1 : -1;
    return (float)sum.value;
}
