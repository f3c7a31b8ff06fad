/* The terminal, for Console's keys, cursor and window. It is in its own mode, with line editing and
 * echo, except while the program waits for a key. */
#include "system.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static struct termios original;
static bool has_terminal, was_changed, breaks_by_signal = true;

void SystemNative_UninitializeTerminal(void)
{
    if (was_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

int32_t SystemNative_InitializeTerminalAndSignalHandling(void)
{
    if (!has_terminal && tcgetattr(STDIN_FILENO, &original) == 0)
        has_terminal = atexit(SystemNative_UninitializeTerminal) == 0;
    return true;
}

static bool set_mode(bool by_key, uint8_t least_count, uint8_t timeout_deciseconds)
{
    if (!has_terminal)
        return true;
    struct termios mode = original;
    if (!breaks_by_signal)
        mode.c_lflag &= ~(tcflag_t)ISIG;
    if (by_key) {
        mode.c_iflag &= ~(tcflag_t)(IXON | IXOFF | ICRNL | INLCR | IGNCR);
        mode.c_lflag &= ~(tcflag_t)(ECHO | ICANON | IEXTEN);
        mode.c_cc[VMIN] = least_count;
        mode.c_cc[VTIME] = timeout_deciseconds;
    }
    was_changed = true;
    return tcsetattr(STDIN_FILENO, TCSANOW, &mode) == 0;
}

void SystemNative_InitializeConsoleBeforeRead(uint8_t least_count, uint8_t timeout_deciseconds)
{
    set_mode(true, least_count, timeout_deciseconds);
}

void SystemNative_UninitializeConsoleAfterRead(void)
{
    set_mode(false, 0, 0);
}

int32_t SystemNative_ReadStdin(void *buffer, int32_t capacity)
{
    return (int32_t)RETRY(read(STDIN_FILENO, buffer, (size_t)capacity));
}

/* A program that polls for keys expects them not to be echoed, so the mode stays. */
int32_t SystemNative_StdinReady(void)
{
    set_mode(true, 1, 0);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0;
}

int32_t SystemNative_GetSignalForBreak(void)
{
    return breaks_by_signal;
}

int32_t SystemNative_SetSignalForBreak(int32_t by_signal)
{
    breaks_by_signal = by_signal;
    return set_mode(false, 0, 0);
}

int32_t SystemNative_IsATty(Descriptor fd)
{
    return isatty((int)fd);
}

int32_t SystemNative_GetWindowSize(Descriptor fd, struct winsize *size)
{
    return ioctl((int)fd, TIOCGWINSZ, size);
}

/* Makes the arrow keys send what terminfo says that they do. */
void SystemNative_SetKeypadXmit(Descriptor fd, const char *sequence)
{
    RETRY(write((int)fd, sequence, strlen(sequence)));
}

void SystemNative_GetControlCharacters(const int32_t *names, uint8_t *values, int32_t count,
                                       uint8_t *disabled_value)
{
    /* In the order of Interop.Sys.ControlCharacterNames. */
    static const uint8_t INDICES[] = {VINTR,    VQUIT,    VERASE,  VKILL,  VEOF,  VTIME,
                                      VMIN,     VSWTC,    VSTART,  VSTOP,  VSUSP, VEOL,
                                      VREPRINT, VDISCARD, VWERASE, VLNEXT, VEOL2};
    *disabled_value = _POSIX_VDISABLE;
    for (int32_t i = 0; i < count; i++)
        values[i] = has_terminal ? original.c_cc[INDICES[names[i]]] : _POSIX_VDISABLE;
}

/* The formats are terminfo's. */
int32_t SystemNative_SNPrintF_1S(char *text, int32_t capacity, const char *format,
                                 const char *value)
{
    return snprintf(text, (size_t)capacity, format, value);
}

int32_t SystemNative_SNPrintF_1I(char *text, int32_t capacity, const char *format, int32_t value)
{
    return snprintf(text, (size_t)capacity, format, value);
}
