/* Each assembly's ring, and the hardware that the kernel grants it. */
#pragma once

#include "frontend/model/attribute.h"
#include "frontend/types/types.h"

typedef enum Ring { RING_KERNEL, RING_HARDWARE, RING_SYSTEM, RING_USER } Ring;

typedef struct HardwareRange {
    bool is_port;
    uint64_t first, count;
} HardwareRange;

typedef struct Grant {
    const char *assembly;
    HardwareRange range;
} Grant;

typedef struct Trust {
    TypeSystem *types;
    Arena *arena;
    GHashTable *rings; /* of the modules that declare one: the ring, plus one */
    VEC(Grant) grants;
} Trust;

/* Reads every loaded assembly, since any one of them may bring rings into force. */
Trust *trust_create(TypeSystem *types);
void trust_destroy(Trust *trust);

Ring trust_ring(const Trust *trust, const Module *module);
bool trust_is_granted(const Trust *trust, const Module *module, HardwareRange range);

/* Reports "MEMBER is in the user ring, which may not RULE", and returns false. */
bool trust_refuse(const Trust *trust, const Module *module, SourceLoc loc, const char *member,
                  const char *rule);
/* False if the attribute is not there, or has not this many fixed arguments at least. */
bool trust_read_attribute(const Trust *trust, const Attribute *attribute, uint32_t count,
                          AttributeArguments *arguments);
