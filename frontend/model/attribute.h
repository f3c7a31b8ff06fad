/* The arguments of a custom attribute (ECMA-335 II.23.3). */
#pragma once

#include "frontend/model/model.h"

/* The tags that attribute blobs have beyond ElementType. */
enum {
    ATTRIBUTE_PROLOG = 0x0001,
    ATTRIBUTE_TAG_TYPE = 0x50,
    ATTRIBUTE_TAG_BOXED = 0x51,
    ATTRIBUTE_TAG_FIELD = 0x53,
    ATTRIBUTE_TAG_PROPERTY = 0x54,
    ATTRIBUTE_TAG_ENUM = 0x55,
    ATTRIBUTE_NULL_STRING = 0xFF,
};

typedef struct AttributeValue {
    /* BOOLEAN to R8 (an enum has its underlying kind), STRING, SZARRAY, or CLASS for a typeof.
     * A value passed as an object has the kind of what it holds. */
    ElementType kind;
    bool is_null;
    int64_t integer;     /* extended as the kind says; for a float, its bits */
    const char *string;  /* for a typeof, the type's name */
    const TypeSig *type; /* of a typeof, the type; of an enum, the enum; of an array, the element */
    const struct AttributeValue *elements;
    uint32_t element_count;
} AttributeValue;

typedef struct NamedArgument {
    const char *name; /* interned */
    bool is_property;
    AttributeValue value;
} NamedArgument;

typedef struct AttributeArguments {
    VEC(AttributeValue) fixed;
    VEC(NamedArgument) named;
} AttributeArguments;

/* Gives an enum's underlying kind, or 0 if the type is not a known enum. */
typedef ElementType EnumResolver(void *context, const TypeSig *type);

/* False, with no diagnostic, if the blob does not fit the constructor. With no resolver, every enum
 * is taken to be an int32. */
bool attribute_read(Arena *arena, const Attribute *attribute, EnumResolver *resolver, void *context,
                    AttributeArguments *arguments);

/* The arguments of the first attribute whose type has this full name. False, with no arguments, if
 * there is none, it cannot be read, or it has fewer than `fixed_count` unnamed ones. */
bool attribute_lookup(Arena *arena, const Attributes *attributes, const char *name,
                      uint32_t fixed_count, AttributeArguments *arguments);
/* NULL if there is none. `name` need not be interned. */
const AttributeValue *attribute_named(const AttributeArguments *arguments, const char *name);
