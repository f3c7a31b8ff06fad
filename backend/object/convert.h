/* Replaces LLVM's stack maps, fault maps and exception tables in an object by kiln's GC info. */
#pragma once

#include "backend/object/frames.h"

/* The object must have a GCINFO_SECTION with a relocation, unless there are no frames. */
GBytes *convert_object(const void *bytes, size_t size_bytes, const Frames *frames,
                       uint32_t word_bytes);
