#include "stdlib/native/dotnet/speed/digits.h"

/* clang-format off */
#define POWERS_OF_TEN(X) \
    X(1) X(10) X(100) X(1000) X(10000) X(100000) X(1000000) X(10000000) X(100000000) \
    X(1000000000) X(10000000000) X(100000000000) X(1000000000000) X(10000000000000) \
    X(100000000000000) X(1000000000000000) X(10000000000000000) X(100000000000000000) \
    X(1000000000000000000) X(10000000000000000000U)
/* clang-format on */

#define POWER(power) power,
#define SHIFT(power) __builtin_clzll(power),
#define RECIPROCAL(power) (uint64_t)(~(Uint128)0 / ((Uint128)(power) << __builtin_clzll(power))),

const uint64_t kiln_powers_of_ten[] = {POWERS_OF_TEN(POWER)};
const uint8_t kiln_shifts_of_ten[] = {POWERS_OF_TEN(SHIFT)};
const uint64_t kiln_reciprocals_of_ten[] = {POWERS_OF_TEN(RECIPROCAL)};

const uint64_t kiln_powers_of_five[] = {1,
                                        5,
                                        25,
                                        125,
                                        625,
                                        3125,
                                        15625,
                                        78125,
                                        390625,
                                        1953125,
                                        9765625,
                                        48828125,
                                        244140625,
                                        1220703125,
                                        6103515625,
                                        30517578125,
                                        152587890625,
                                        762939453125,
                                        3814697265625,
                                        19073486328125,
                                        95367431640625,
                                        476837158203125,
                                        2384185791015625,
                                        11920928955078125,
                                        59604644775390625,
                                        298023223876953125,
                                        1490116119384765625,
                                        7450580596923828125};

const char kiln_digit_pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
