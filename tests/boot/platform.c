/* Tests the bare-metal platform from C, in a guest. The argument names the test. */
#include "kiln/platform.h"
#include "runtime/platform/baremetal/machine.h"
#include "runtime/platform/libc.h"
#include "runtime/platform/print.h"

#define CHECK(condition) ((condition) ? (void)0 : kiln_platform_panic(#condition))

double fma(double x, double y, double z);
float fmaf(float x, float y, float z);

void kiln_print_panic_trace(uintptr_t pc, uintptr_t frame_pointer)
{
    (void)pc;
    (void)frame_pointer;
}

static _Thread_local uint64_t random_state = 12345;

static uint64_t next_random(void)
{
    random_state ^= random_state << 13;
    random_state ^= random_state >> 7;
    return random_state ^= random_state << 17;
}

static void malloc_keeps_contents_and_merges(void)
{
    enum { COUNT = 200, BIG_BYTES = 20 << 20 };
    static uint8_t *pieces[COUNT];
    static size_t sizes[COUNT];
    for (size_t step = 0; step < 20000; step++) {
        size_t index = next_random() % COUNT;
        size_t bytes = next_random() % (2U << (next_random() % 14));
        size_t alignment = 16U << (next_random() % 9);
        size_t kept = sizes[index];
        if (step % 2) {
            pieces[index] = realloc(pieces[index], bytes);
            kept = kept < bytes ? kept : bytes;
        }
        for (size_t i = 0; i < kept; i += 7)
            CHECK(pieces[index][i] == index);
        if (step % 2 == 0) {
            free(pieces[index]);
            pieces[index] = aligned_alloc(alignment, bytes);
            CHECK((uintptr_t)pieces[index] % alignment == 0);
        }
        __builtin_memset(pieces[index], (int)index, sizes[index] = bytes);
    }
    /* Memory holds only one of these at a time. */
    for (size_t i = 0; i < 10; i++) {
        void *big = malloc(BIG_BYTES + (i << 19));
        CHECK(big && !malloc(BIG_BYTES));
        free(big);
    }
}

/* Short significands and near exponents make ties and cancellation common. */
static double random_double(unsigned exponent_spread)
{
    uint64_t exponent = 1023 - exponent_spread + (next_random() % (2 * exponent_spread + 2));
    uint64_t bits = (next_random() & 0x800FFFFFFFFFFFFF & (UINT64_MAX << (next_random() % 53)));
    bits |= exponent << 52;
    double value;
    __builtin_memcpy(&value, &bits, sizeof value);
    return value;
}

static bool is_same(double a, double b)
{
    return __builtin_memcmp(&a, &b, sizeof a) == 0 || (__builtin_isnan(a) && __builtin_isnan(b));
}

__attribute__((target("fma"))) static void fma_matches_the_instruction(void)
{
    static const unsigned spreads[] = {1, 30, 100, 1023};
    for (size_t i = 0; i < 100000; i++) {
        unsigned spread = spreads[i % 4];
        double x = random_double(spread), y = random_double(spread);
        double z = i % 5 ? random_double(spread) : -x * y;
        CHECK(is_same(fma(x, y, z), __builtin_elementwise_fma(x, y, z)));
        float a = (float)x, b = (float)y, c = (float)z;
        CHECK(is_same(fmaf(a, b, c), __builtin_elementwise_fma(a, b, c)));
    }
}

static volatile uint32_t ticks;

void kiln_irq_0(void)
{
    __asm__ volatile("xorps %%xmm3, %%xmm3" ::: "xmm3");
    ticks++;
}

/* The firmware leaves the timer at 18 Hz. */
static void interrupts_keep_registers_and_time(void)
{
    uint32_t value = 77;
    kiln_platform_wait_for_interrupt();
    uint64_t start_ns = kiln_platform_monotonic_ns();
    __asm__ volatile("movd %0, %%xmm3; hlt; hlt; hlt; movd %%xmm3, %0" : "+r"(value) : : "xmm3");
    CHECK(value == 77 && ticks >= 4);
    CHECK(kiln_platform_monotonic_ns() > start_ns);
    CHECK(kiln_platform_wall_clock_ns() / NS_PER_SECOND > 1700000000);
}

static bool skip_null_load(KilnFault *fault)
{
    fault->pc += 2;
    return fault->kind == KILN_FAULT_MEMORY && fault->address == 8;
}

static void null_access_is_resumed(void)
{
    kiln_platform_handle_faults(skip_null_load);
    uintptr_t value = 8;
    __asm__ volatile(".byte 0x8B, 0x00" : "+a"(value)); /* mov (%eax), %eax */
    CHECK(value == 8);
}

static void stack_overflows(void)
{
    volatile bool goes_on = true;
    if (goes_on)
        stack_overflows();
    goes_on = false;
}

static void input_and_arguments_are_echoed(void)
{
    char bytes[64];
    for (size_t count; (count = kiln_platform_read(bytes, sizeof bytes));)
        kiln_platform_write(KILN_STREAM_OUTPUT, bytes, count);
    for (int i = 2; i < kiln_platform_argument_count(); i++)
        kiln_print(KILN_STREAM_OUTPUT, "[%s]", kiln_platform_argument(i));
    kiln_platform_exit(255);
}

int kiln_main(void)
{
#define TEST(name)                \
    {                             \
        #name, sizeof #name, name \
    }
    static const struct {
        const char *name;
        size_t name_bytes;
        void (*run)(void);
    } tests[] = {
        TEST(malloc_keeps_contents_and_merges),
        TEST(fma_matches_the_instruction),
        TEST(interrupts_keep_registers_and_time),
        TEST(null_access_is_resumed),
        TEST(stack_overflows),
        TEST(input_and_arguments_are_echoed),
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        if (__builtin_memcmp(tests[i].name, kiln_platform_argument(1), tests[i].name_bytes) == 0) {
            tests[i].run();
            return 0;
        }
    }
    return 2;
}
