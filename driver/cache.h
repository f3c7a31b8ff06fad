/* Results kept between runs, under a digest of everything that they depend on. An entry carries a
 * checksum, so that a damaged one is only a miss. Builds may share the cache at the same time. */
#pragma once

#include "driver/session.h"

/* Adds a part to a key, in such a way that no two lists of parts give the same bytes. */
void cache_key_add(GChecksum *key, const char *text);
bool cache_key_add_file(Session *session, GChecksum *key, const char *path);

/* NULL on a miss. */
GBytes *cache_load(Session *session, const char *name);
void cache_store(Session *session, const char *name, GBytes *contents);

/* At most once a day, deletes what has not been used for a month. */
void cache_trim(Session *session);
