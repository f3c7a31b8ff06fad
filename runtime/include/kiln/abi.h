/* What compiled code and the runtime agree on: objects, types, and the program's description.
 * The compiler includes this too, so offsets are macros of the target's pointer size. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Objects ----
 *
 * An object's storage starts with an 8-byte header of two 32-bit words: the type id and the sync
 * word (hash, lock, pinned bit). A reference points at the type id, and the fields start one
 * pointer later, as in .NET. So the sync word follows the id on a 64-bit target, and comes before
 * it on a 32-bit one.
 *
 * Arrays and strings have at least one byte after their last element. A managed pointer just past
 * the end therefore still lies inside its object, and any address finds one object only. */

typedef struct KilnObject KilnObject;

enum {
    KILN_OBJECT_ALIGNMENT = 8,
    KILN_HEADER_BYTES = 8,
    KILN_MAX_ARRAY_LENGTH = 0x7FFFFFC7,
};

/* From the start of the storage to the reference. */
#define KILN_HEADER_BIAS(pointer_bytes) (8 - (pointer_bytes))
/* From the reference: */
#define KILN_SYNC_OFFSET(pointer_bytes) ((pointer_bytes) == 8 ? 4 : -4)
#define KILN_FIELDS_OFFSET(pointer_bytes) (pointer_bytes)
#define KILN_LENGTH_OFFSET(pointer_bytes) (pointer_bytes)
#define KILN_STRING_DATA_OFFSET(pointer_bytes) ((pointer_bytes) + 4)
/* A rectangular array has `rank` 32-bit lengths here, then as many lower bounds, then its data. */
#define KILN_ARRAY_DATA_OFFSET(pointer_bytes, rank) (2 * (pointer_bytes) + 8 * (rank))

/* ---- Types ---- */

/* The values of CoreCLR's MethodTable, which .NET's library reads. */
#define KILN_TYPE_HAS_ELEMENTS 0x80000000U /* the low 16 bits are then the element's size */
enum {
    KILN_TYPE_ELEMENT_BYTES_MASK = 0xFFFF,
    KILN_TYPE_HAS_REFERENCES = 0x01000000,
    KILN_TYPE_HAS_FINALIZER = 0x00100000,
    KILN_TYPE_CATEGORY_MASK = 0x000F0000,
    KILN_TYPE_VALUE = 0x00040000,
    KILN_TYPE_NULLABLE = 0x00050000,
    KILN_TYPE_ENUM = 0x00060000,
    KILN_TYPE_PRIMITIVE = 0x00070000,
    KILN_TYPE_ARRAY = 0x00080000,
    KILN_TYPE_VECTOR = 0x000A0000,
    KILN_TYPE_INTERFACE = 0x000C0000,
    KILN_TYPE_BYREF_LIKE = 0x1000, /* these four only without KILN_TYPE_HAS_ELEMENTS */
    KILN_TYPE_CRITICAL_FINALIZER = 0x2,
    KILN_TYPE_GENERIC_INSTANCE = 0x10,
    KILN_TYPE_GENERIC_DEFINITION = 0x30,
};

typedef struct KilnTypeInfo {
    const char *name; /* UTF-8, as Type.ToString gives it */
    /* The ids, rising and ending with 0, of the types outside its chain of base classes to which
     * this one can be cast: interfaces, and what variance and array covariance allow. */
    const uint32_t *other_supertypes;
    KilnObject
        *type_object; /* its System.RuntimeType in the image, if the program can ask for it */
    const void *description; /* for the library: an enum's names, a struct's fields, metadata */
} KilnTypeInfo;

/* On a 64-bit target, fields that .NET's library reads are where CoreCLR has them. */
typedef struct KilnType {
    uint32_t flags;
    uint32_t clr_base_bytes; /* MethodTable.BaseSize */
    /* An object's storage is this, plus its elements, rounded up to KILN_OBJECT_ALIGNMENT. Without
     * elements it is already rounded. */
    uint32_t instance_bytes;
    uint8_t element_type; /* ECMA-335 II.23.1.16; for an enum, that of its underlying type */
    uint8_t rank;         /* of a rectangular array; else 0 */
    uint16_t interface_count;
    const struct KilnType *parent;
    /* Which words hold references, counted from the first field or, in an array, from the start of
     * each element. If bit 0 is set, word i does when bit i + 1 is. Otherwise this is 0, or points
     * at uint32_t pairs of first word and word count, which end with a count of 0. */
    uintptr_t reference_map;
    const KilnTypeInfo *info;
    uint32_t last_subclass; /* the ids from this type's to this one are it and its subclasses */
    uint32_t value_bytes;   /* of a variable of the type */
    /* An array's, pointer's or byref's element. For Nullable<T>, as in CoreCLR, a pointer to a
     * pointer to a pointer to T. */
    const void *element;
    uint32_t nullable_value_offset, nullable_value_bytes;
} KilnType;

#define KILN_TYPE_BYTES(pointer_bytes) (32 + 4 * (pointer_bytes))
_Static_assert(sizeof(KilnType) == KILN_TYPE_BYTES(sizeof(void *)), "the compiler writes this");

#define KILN_TYPE_INFO_OFFSET(pointer_bytes) (16 + 2 * (pointer_bytes))
#define KILN_INFO_TYPE_OBJECT_OFFSET(pointer_bytes) (2 * (pointer_bytes))
#define KILN_INFO_DESCRIPTION_OFFSET(pointer_bytes) (3 * (pointer_bytes))
_Static_assert(offsetof(KilnType, info) == KILN_TYPE_INFO_OFFSET(sizeof(void *)) &&
                   offsetof(KilnTypeInfo, type_object) ==
                       KILN_INFO_TYPE_OBJECT_OFFSET(sizeof(void *)) &&
                   offsetof(KilnTypeInfo, description) ==
                       KILN_INFO_DESCRIPTION_OFFSET(sizeof(void *)),
               "compiled code reads these");

/* Indexed by type id. Id 0 is no type, so that zeroed memory is never taken for an object. */
extern const KilnType kiln_types[];

static inline const KilnType *kiln_type_of(const KilnObject *object)
{
    return &kiln_types[*(const uint32_t *)object];
}

/* ---- The program ---- */

/* Ends the name of an async method's state machine, in place of type arguments. */
#define KILN_ASYNC_MARK "[async]"

/* The state of a static constructor. Other values are the library's own. */
enum { KILN_INIT_NOT_RUN = 0, KILN_INIT_DONE = 1 };

typedef struct KilnProgram {
    uint32_t type_count;
    uint32_t uses_threads; /* its code polls for safepoints */
    uint32_t thread_static_bytes;
    uint32_t thread_static_reference_count;
    const uint32_t *thread_static_references; /* their offsets */
} KilnProgram;

extern const KilnProgram kiln_program;

/* The address of every reference in the image's data; the last entry is NULL. */
extern KilnObject **const kiln_static_roots[];
