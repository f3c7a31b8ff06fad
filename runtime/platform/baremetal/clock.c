/* Time comes from the processor's time-stamp counter, which is measured against channel 2 of the
 * interval timer on first use. Channel 0 and its interrupt are left to the program. */
#include "runtime/platform/baremetal/machine.h"

enum {
    TIMER_HZ = 1193182,
    TIMER_CHANNEL_2 = 0x42,
    TIMER_COMMAND = 0x43,
    TIMER_GATE = 0x61,
    GATE_OPEN = 0x01,
    SPEAKER_ON = 0x02,
    COUNT_DOWN_REPEATEDLY = 0xB4,
    LATCH_COUNT = 0x80,
    MEASURED_TICKS = TIMER_HZ / 500,

    CMOS_INDEX = 0x70,
    CMOS_DATA = 0x71,
    RTC_SECOND = 0,
    RTC_MINUTE = 2,
    RTC_HOUR = 4,
    RTC_DAY = 7,
    RTC_MONTH = 8,
    RTC_YEAR = 9,
    RTC_STATUS = 10,
    RTC_FORMAT = 11,
    RTC_IS_UPDATING = 0x80,
    RTC_IS_BINARY = 0x04,
};

typedef struct Sample {
    uint64_t cycles;
    uint16_t count; /* falls */
} Sample;

/* The tightest of a few, because an emulator may be held up between the two readings. */
static Sample take_sample(void)
{
    Sample best = {0};
    uint64_t least_cycles = UINT64_MAX;
    for (int attempt = 0; attempt < 4; attempt++) {
        uint64_t before = __builtin_ia32_rdtsc();
        port_out(TIMER_COMMAND, LATCH_COUNT);
        uint64_t after = __builtin_ia32_rdtsc();
        uint16_t count = port_in(TIMER_CHANNEL_2);
        count |= port_in(TIMER_CHANNEL_2) << 8;
        if (after - before < least_cycles) {
            least_cycles = after - before;
            best = (Sample){after, count};
        }
    }
    return best;
}

static double measure_ns_per_cycle(void)
{
    Sample first = take_sample(), last;
    do
        last = take_sample();
    while ((uint16_t)(first.count - last.count) < MEASURED_TICKS);
    double ns = (uint16_t)(first.count - last.count) * ((double)NS_PER_SECOND / TIMER_HZ);
    return ns / (double)(last.cycles - first.cycles);
}

/* A hold-up so long that the timer wraps makes a result too small, so the greater one is right. */
static double calibrate(void)
{
    port_out(TIMER_GATE, (port_in(TIMER_GATE) & ~SPEAKER_ON) | GATE_OPEN);
    port_out(TIMER_COMMAND, COUNT_DOWN_REPEATEDLY);
    port_out(TIMER_CHANNEL_2, 0);
    port_out(TIMER_CHANNEL_2, 0);
    double first = measure_ns_per_cycle(), second = measure_ns_per_cycle();
    return first > second ? first : second;
}

uint64_t kiln_platform_monotonic_ns(void)
{
    static double ns_per_cycle;
    if (ns_per_cycle == 0)
        ns_per_cycle = calibrate();
    return (uint64_t)((double)__builtin_ia32_rdtsc() * ns_per_cycle);
}

static uint8_t read_cmos(uint8_t index)
{
    port_out(CMOS_INDEX, index);
    return port_in(CMOS_DATA);
}

static int read_rtc_field(uint8_t index)
{
    uint8_t value = read_cmos(index);
    return read_cmos(RTC_FORMAT) & RTC_IS_BINARY ? value : ((value >> 4) * 10) + (value & 15);
}

/* The clock is taken to run in UTC, with 24 hours, between 2000 and 2099. */
static int64_t read_rtc_seconds(void)
{
    static const uint16_t days_before_month[] = {0,   0,   31,  59,  90,  120, 151,
                                                 181, 212, 243, 273, 304, 334};
    enum { DAYS_BEFORE_2000 = 10957 };
    while (read_cmos(RTC_STATUS) & RTC_IS_UPDATING)
        __builtin_ia32_pause();
    int year = read_rtc_field(RTC_YEAR), month = read_rtc_field(RTC_MONTH) % 13;
    int leap_days = (year + (month > 2 ? 4 : 3)) / 4;
    int64_t days = DAYS_BEFORE_2000 + (year * 365) + leap_days + days_before_month[month] +
                   read_rtc_field(RTC_DAY) - 1;
    int64_t minutes = (((days * 24) + read_rtc_field(RTC_HOUR)) * 60) + read_rtc_field(RTC_MINUTE);
    return (minutes * 60) + read_rtc_field(RTC_SECOND);
}

int64_t kiln_platform_wall_clock_ns(void)
{
    static int64_t offset_ns;
    if (!offset_ns) {
        int64_t seconds;
        do
            seconds = read_rtc_seconds();
        while (seconds != read_rtc_seconds());
        offset_ns = (seconds * NS_PER_SECOND) - (int64_t)kiln_platform_monotonic_ns();
    }
    return offset_ns + (int64_t)kiln_platform_monotonic_ns();
}
