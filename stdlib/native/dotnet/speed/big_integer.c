/* BigInteger's inner loops. Its digits have 32 bits, least significant first; these take them two
 * at a time, which halves an addition and quarters a multiplication. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint64_t Limb;
typedef unsigned __int128 Product;
/* Two digits where they lie. */
typedef uint64_t Pair __attribute__((aligned(4)));

enum { KARATSUBA_LIMBS = 24, STACK_LIMBS = 512 };

/* These three fill `count` digits of `out`, and return what is carried beyond them. */

uint32_t kiln_dotnet_big_scale(const uint32_t *in, size_t count, uint32_t factor, uint32_t *out)
{
    Limb carry = 0;
    for (size_t i = 0; i < count / 2; i++) {
        Product product = ((Product)((const Pair *)in)[i] * factor) + carry;
        ((Pair *)out)[i] = (Limb)product;
        carry = (Limb)(product >> 64);
    }
    if (count % 2) {
        carry += (Limb)in[count - 1] * factor;
        out[count - 1] = (uint32_t)carry;
        carry >>= 32;
    }
    return (uint32_t)carry;
}

/* out -= in * factor */
uint32_t kiln_dotnet_big_take(const uint32_t *in, size_t count, uint32_t factor, uint32_t *out)
{
    Limb carry = 0;
    for (size_t i = 0; i < count / 2; i++) {
        Product product = ((Product)((const Pair *)in)[i] * factor) + carry;
        Limb before = ((Pair *)out)[i];
        ((Pair *)out)[i] = before - (Limb)product;
        carry = (Limb)(product >> 64) + (before < (Limb)product);
    }
    if (count % 2) {
        carry += (Limb)in[count - 1] * factor;
        uint32_t before = out[count - 1];
        out[count - 1] = before - (uint32_t)carry;
        carry = (carry >> 32) + (before < (uint32_t)carry);
    }
    return (uint32_t)carry;
}

/* To subtract, it adds the complement and one; the carry is then 0 or -1. */
int64_t kiln_dotnet_big_add(const uint32_t *left, const uint32_t *right, size_t count,
                            bool subtracts, uint32_t *out)
{
    Limb flip = -(Limb)subtracts, carry = subtracts;
#pragma unroll 4
    for (size_t i = 0; i < count / 2; i++)
        ((Pair *)out)[i] = __builtin_addcl(((const Pair *)left)[i], ((const Pair *)right)[i] ^ flip,
                                           carry, &carry);
    if (count % 2) {
        carry += (Limb)left[count - 1] + (uint32_t)(right[count - 1] ^ flip);
        out[count - 1] = (uint32_t)carry;
        carry >>= 32;
    }
    return (int64_t)carry - subtracts;
}

/* ---- Division ---- */

/* The quotient must fit in a limb. C would call a function for the general case. */
static Limb divide_limbs(Limb *rest, Limb low, Limb divisor)
{
    Limb quotient = 0;
    __asm__("divq %[divisor]"
            : "=a"(quotient), "=d"(*rest)
            : "0"(low), "1"(*rest), [divisor] "r"(divisor)
            : "cc");
    return quotient;
}

/* Returns the remainder. `rest` is the digit above the others. `out` may be NULL. */
uint32_t kiln_dotnet_big_divide(const uint32_t *in, size_t count, uint32_t divisor, Limb rest,
                                uint32_t *out)
{
    rest %= divisor;
    if (count % 2) {
        Limb top = rest << 32 | in[count - 1];
        if (out)
            out[count - 1] = (uint32_t)(top / divisor);
        rest = top % divisor;
    }
    for (size_t i = count / 2; i-- > 0;) {
        Limb quotient = divide_limbs(&rest, ((const Pair *)in)[i], divisor);
        if (out)
            ((Pair *)out)[i] = quotient;
    }
    return (uint32_t)rest;
}

/* A step of Lehmer's GCD: x, y = ax - by, dy - cx. The factors have 31 bits. */
void kiln_dotnet_big_mix(uint32_t *x, uint32_t *y, size_t count, Limb a, Limb b, Limb c, Limb d)
{
    int64_t x_carry = 0, y_carry = 0;
    for (size_t i = 0; i < count / 2; i++) {
        Product old_x = ((Pair *)x)[i], old_y = ((Pair *)y)[i];
        Product new_x = (old_x * a) - (old_y * b) + (Product)x_carry;
        Product new_y = (old_y * d) - (old_x * c) + (Product)y_carry;
        ((Pair *)x)[i] = (Limb)new_x;
        ((Pair *)y)[i] = (Limb)new_y;
        x_carry = (int64_t)(new_x >> 64);
        y_carry = (int64_t)(new_y >> 64);
    }
    if (count % 2) {
        Limb old_x = x[count - 1], old_y = y[count - 1];
        x[count - 1] = (uint32_t)((old_x * a) - (old_y * b) + (Limb)x_carry);
        y[count - 1] = (uint32_t)((old_y * d) - (old_x * c) + (Limb)y_carry);
    }
}

/* ---- Multiplication ---- */

/* sum += term, or -= it. The term is no longer than the sum, and the result fits. */
static void accumulate(Limb *sum, size_t sum_count, const Limb *term, size_t count, bool subtracts)
{
    int64_t carry = kiln_dotnet_big_add((uint32_t *)sum, (const uint32_t *)term, 2 * count,
                                        subtracts, (uint32_t *)sum);
    for (size_t i = count; carry && i < sum_count; i++)
        carry = subtracts ? sum[i]-- == 0 : ++sum[i] == 0;
}

static void multiply_by_rows(const Limb *a, size_t a_count, const Limb *b, size_t b_count,
                             Limb *out)
{
    __builtin_memset(out, 0, a_count * sizeof(Limb));
    for (size_t row = 0; row < b_count; row++) {
        Limb carry = 0, factor = b[row];
#pragma unroll 4
        for (size_t i = 0; i < a_count; i++) {
            Product product = ((Product)a[i] * factor) + out[row + i] + carry;
            out[row + i] = (Limb)product;
            carry = (Limb)(product >> 64);
        }
        out[row + a_count] = carry;
    }
}

/* Gives half + 1 limbs. */
static void add_halves(const Limb *number, size_t count, size_t half, Limb *sum)
{
    __builtin_memcpy(sum, number, half * sizeof(Limb));
    sum[half] = 0;
    accumulate(sum, half + 1, number + half, count - half, false);
}

/* Karatsuba's method. A level uses 4 * (half + 1) limbs of `spare`. */
static void multiply(const Limb *a, size_t a_count, const Limb *b, size_t b_count, Limb *out,
                     Limb *spare)
{
    if (a_count < b_count) {
        multiply(b, b_count, a, a_count, out, spare);
        return;
    }
    if (b_count < KARATSUBA_LIMBS) {
        multiply_by_rows(a, a_count, b, b_count, out);
        return;
    }
    size_t half = (a_count + 1) / 2, total = a_count + b_count, wide = half + 1;
    Limb *rest = spare + (4 * wide);
    if (b_count <= half) {
        multiply(a, half, b, b_count, out, rest);
        __builtin_memset(out + half + b_count, 0, (a_count - half) * sizeof(Limb));
        multiply(a + half, a_count - half, b, b_count, spare, rest);
        accumulate(out + half, total - half, spare, total - half, false);
        return;
    }
    Limb *a_sum = spare, *b_sum = spare + wide, *middle = spare + (2 * wide);
    add_halves(a, a_count, half, a_sum);
    add_halves(b, b_count, half, b_sum);
    multiply(a_sum, wide, b_sum, wide, middle, rest);
    multiply(a, half, b, half, out, rest);
    multiply(a + half, a_count - half, b + half, b_count - half, out + (2 * half), rest);
    accumulate(middle, 2 * wide, out, 2 * half, true);
    accumulate(middle, 2 * wide, out + (2 * half), total - (2 * half), true);
    size_t above = total - half;
    accumulate(out + half, above, middle, 2 * wide < above ? 2 * wide : above, false);
}

static void copy_to_limbs(Limb *limbs, const uint32_t *digits, size_t count)
{
    limbs[(count - 1) / 2] = 0;
    __builtin_memcpy(limbs, digits, count * sizeof *digits);
}

/* Fills as many digits as the two have together; neither is empty. False if memory has run out. */
bool kiln_dotnet_big_multiply(const uint32_t *left, size_t left_count, const uint32_t *right,
                              size_t right_count, uint32_t *out)
{
    size_t a_count = (left_count + 1) / 2, b_count = (right_count + 1) / 2;
    size_t total = a_count + b_count;
    /* The levels' needs halve, so they come to less than five times the longer number. */
    size_t needed = (2 * total) + (total < (size_t)2 * KARATSUBA_LIMBS ? 0 : 5 * total);
    Limb nearby[STACK_LIMBS];
    Limb *limbs = needed <= STACK_LIMBS ? nearby : __builtin_malloc(needed * sizeof(Limb));
    if (!limbs)
        return false;
    copy_to_limbs(limbs, left, left_count);
    copy_to_limbs(limbs + a_count, right, right_count);
    multiply(limbs, a_count, limbs + a_count, b_count, limbs + total, limbs + (2 * total));
    __builtin_memcpy(out, limbs + total, (left_count + right_count) * sizeof *out);
    if (limbs != nearby)
        __builtin_free(limbs);
    return true;
}
