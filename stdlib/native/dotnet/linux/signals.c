/* Signals for PosixSignalRegistration. The handler only writes the number to a pipe, and a managed
 * thread reads it from there. */
#include "system.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* In the order of PosixSignal, which counts down from -1. */
static const int SIGNALS[] = {SIGHUP,  SIGINT,   SIGQUIT, SIGTERM, SIGCHLD,
                              SIGCONT, SIGWINCH, SIGTTIN, SIGTTOU, SIGTSTP};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };

static int pipe_ends[2];
static struct sigaction original_actions[NSIG];

static void forward(int number)
{
    int saved_errno = errno;
    RETRY(write(pipe_ends[1], &(uint8_t){(uint8_t)number}, 1));
    errno = saved_errno;
}

int32_t kiln_dotnet_signals_open(void)
{
    return pipe2(pipe_ends, O_CLOEXEC) == 0;
}

/* Waits for a signal and returns its number; also gives its PosixSignal. */
int32_t kiln_dotnet_signals_next(int32_t *posix_signal)
{
    uint8_t number = 0;
    RETRY(read(pipe_ends[0], &number, 1));
    *posix_signal = number;
    for (int32_t i = 0; i < SIGNAL_COUNT; i++)
        if (SIGNALS[i] == number)
            *posix_signal = -1 - i;
    return number;
}

/* 0 if there is no such signal. A positive one is its own number. */
int32_t SystemNative_GetPlatformSignalNumber(int32_t posix_signal)
{
    if (posix_signal < -SIGNAL_COUNT || posix_signal >= NSIG)
        return 0;
    return posix_signal < 0 ? SIGNALS[-1 - posix_signal] : posix_signal;
}

/* A signal that the program was told to ignore, as by nohup, stays ignored. */
int32_t SystemNative_EnablePosixSignalHandling(int32_t number)
{
    if (sigaction(number, NULL, &original_actions[number]) < 0)
        return false;
    struct sigaction action = {.sa_handler = forward, .sa_flags = SA_RESTART};
    return original_actions[number].sa_handler == SIG_IGN || sigaction(number, &action, NULL) == 0;
}

void SystemNative_DisablePosixSignalHandling(int32_t number)
{
    sigaction(number, &original_actions[number], NULL);
}

/* Does what the signal would have done with no handler. */
void SystemNative_HandleNonCanceledPosixSignal(int32_t number)
{
    if (number == SIGCHLD || number == SIGCONT || number == SIGWINCH || number == SIGURG)
        return;
    SystemNative_UninitializeTerminal();
    struct sigaction handled;
    sigaction(number, &original_actions[number], &handled);
    (void)raise(number);
    sigaction(number, &handled, NULL);
}
