/* The training run of `kiln build --pgo` hands its counters back in a file. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    FILE *file;
    const uint64_t *counts;
    size_t size_bytes;
} profile;

/* kiln notices a file that is cut short. */
static void write_counts(void)
{
    (void)fwrite(profile.counts, 1, profile.size_bytes, profile.file);
    (void)fclose(profile.file);
}

void kiln_profile_start(const uint64_t *counts, size_t size_bytes)
{
    const char *path = getenv("KILN_PROFILE_FILE");
    profile.file = path ? fopen(path, "we") : NULL;
    profile.counts = counts;
    profile.size_bytes = size_bytes;
    if (profile.file)
        (void)atexit(write_counts);
}
