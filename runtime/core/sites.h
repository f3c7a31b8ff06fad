/* Finds the GC info for an address in code. */
#pragma once

#include "kiln/gc_info.h"

/* What a stack walk needs of a call site and its method. */
typedef struct Site {
    uintptr_t pc;             /* the return address */
    const KilnGcChunk *chunk; /* NULL if that is not in managed code */
    uintptr_t code;           /* the method's start */
    uint32_t flags, frame_words, filter_frame, saved, untracked;
    uint32_t pad_offset, handlers, live, position;
} Site;

enum { SITE_CACHE_BITS = 9 };

/* Each thread has its own, so none takes a lock. */
typedef struct SiteCache {
    Site sites[1 << SITE_CACHE_BITS];
} SiteCache;

void kiln_sites_start(void);

/* For any address. If it is in managed code but follows no call, the result is false, and `site`
 * describes the method alone. */
bool kiln_site_find(uintptr_t pc, Site *site);
void kiln_site_load(uintptr_t pc, Site *site);

/* For a return address. The result lasts until the cache is next used. */
static inline const Site *kiln_site_at(SiteCache *cache, uintptr_t pc)
{
    Site *site = &cache->sites[((uint32_t)pc * 0x9E3779B1U) >> (32 - SITE_CACHE_BITS)];
    if (__builtin_expect(site->pc != pc, 0))
        kiln_site_load(pc, site);
    return site;
}

/* Where an implicit null check that faults at `pc` goes on; 0 if there is none. */
uintptr_t kiln_null_handler_at(uintptr_t pc);

static inline uintptr_t kiln_relative_address(const int32_t *field)
{
    return (uintptr_t)field + (uintptr_t)(intptr_t)*field;
}
