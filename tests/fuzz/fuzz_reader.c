/* A libFuzzer target that reads its input as a file named FUZZED_FILE. */
#include "tests/fuzz/read.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    reading_destroy(reading_create(scratch_write(FUZZED_FILE, bytes, size_bytes)));
    return 0;
}
