/* The console is the first serial port. Under `kiln run`, which sets KILN_RUNNER, errors go to
 * QEMU's debug console, and the second serial port carries the exit code out and the length of the
 * input in, once that has ended. */
#include "runtime/platform/baremetal/machine.h"

#include <cpuid.h>

enum {
    CONSOLE = 0x3F8,
    CONTROL = 0x2F8,
    /* A 16550's registers and their bits. */
    INTERRUPT_ENABLE = 1,
    LINE_CONTROL = 3,
    LINE_STATUS = 5,
    SELECT_DIVISOR = 0x80,
    EIGHT_BITS_NO_PARITY = 0x03,
    DATA_READY = 0x01,
    CAN_SEND = 0x20,
    ALL_SENT = 0x40,

    QEMU_DEBUG_CONSOLE = 0xE9,
    QEMU_DEBUG_EXIT = 0xF4,
    QEMU_POWER_CONTROL = 0x604,
    ACPI_POWER_OFF = 0x2000,
};

#define CPUID_HYPERVISOR 0x80000000U

static bool has_runner;
static uint64_t bytes_read, input_bytes = UINT64_MAX;

/* 115200 baud. The FIFO is left alone, because input may be waiting in it. */
static void configure(uint16_t port)
{
    port_out(port + LINE_CONTROL, SELECT_DIVISOR);
    port_out(port, 1);
    port_out(port + 1, 0);
    port_out(port + LINE_CONTROL, EIGHT_BITS_NO_PARITY);
    port_out(port + INTERRUPT_ENABLE, 0);
}

void kiln_console_start(void)
{
    has_runner = kiln_platform_environment("KILN_RUNNER");
    configure(CONSOLE);
    if (has_runner)
        configure(CONTROL);
}

static bool has_status(uint16_t port, uint8_t bit)
{
    return port_in(port + LINE_STATUS) & bit;
}

static void await_status(uint16_t port, uint8_t bit)
{
    while (!has_status(port, bit))
        __builtin_ia32_pause();
}

int32_t kiln_platform_write(KilnStream stream, const void *bytes, size_t count)
{
    bool is_apart = stream == KILN_STREAM_ERROR && has_runner;
    for (const uint8_t *byte = bytes; count--; byte++) {
        if (!is_apart)
            await_status(CONSOLE, CAN_SEND);
        port_out(is_apart ? QEMU_DEBUG_CONSOLE : CONSOLE, *byte);
    }
    return 0;
}

static bool has_input_ended(void)
{
    if (has_runner && has_status(CONTROL, DATA_READY)) {
        input_bytes = 0;
        for (unsigned shift = 0; shift < 64; shift += 8) {
            await_status(CONTROL, DATA_READY);
            input_bytes |= (uint64_t)port_in(CONTROL) << shift;
        }
    }
    return bytes_read >= input_bytes;
}

size_t kiln_platform_read(void *bytes, size_t capacity)
{
    while (!has_status(CONSOLE, DATA_READY)) {
        if (has_input_ended())
            return 0;
        __builtin_ia32_pause();
    }
    size_t count = 0;
    while (count < capacity && has_status(CONSOLE, DATA_READY))
        ((uint8_t *)bytes)[count++] = port_in(CONSOLE);
    bytes_read += count;
    return count;
}

bool kiln_platform_create_file(const char *path, KilnStream *stream)
{
    (void)path;
    (void)stream;
    return false;
}

static bool is_virtual_machine(void)
{
    unsigned eax, ebx, ecx, edx;
    __cpuid(1, eax, ebx, ecx, edx);
    return ecx & CPUID_HYPERVISOR;
}

void kiln_platform_exit(int code)
{
    __asm__ volatile("cli");
    await_status(CONSOLE, ALL_SENT);
    if (has_runner) {
        port_out(CONTROL, code);
        await_status(CONTROL, ALL_SENT);
    }
    /* On a real machine these ports could be anything, so it just halts. */
    if (is_virtual_machine()) {
        port_out(QEMU_DEBUG_EXIT, code);
        __asm__ volatile("outw %0, %1"
                         :
                         : "a"((uint16_t)ACPI_POWER_OFF), "Nd"((uint16_t)QEMU_POWER_CONTROL));
    }
    for (;;)
        __asm__ volatile("hlt");
}
