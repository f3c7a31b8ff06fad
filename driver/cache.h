/* Results kept between runs, under a digest of everything that they depend on. An entry carries a
 * checksum, so that a damaged one is only a miss. Builds may share the cache at the same time. */
#pragma once

#include "backend/backend.h"
#include "driver/invocation.h"

/* Adds a part to a key, in such a way that no two lists of parts give the same bytes. */
void cache_key_add(GChecksum *key, const char *text);
bool cache_key_add_file(Invocation *invocation, GChecksum *key, const char *path);

/* These two may be called from any thread. NULL is a miss. */
GBytes *cache_load(Invocation *invocation, const char *name);
void cache_store(Invocation *invocation, const char *name, GBytes *contents);

/* Objects, for this build of kiln and of LLVM only. */
BackendCache cache_for_backend(Invocation *invocation);

/* Now and then, deletes the entries used longest ago until the rest fit in a gigabyte. */
void cache_trim(Invocation *invocation);
