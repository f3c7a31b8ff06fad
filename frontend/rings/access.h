/* Who may use a type or a member (ECMA-335 I.8.5.3). `from` is the class that holds the code. */
#pragma once

#include "frontend/rings/trust.h"

/* The first type that the signature spells and `from` may not use, or NULL. */
const TypeDef *access_find_hidden_type(const Trust *trust, Type *from, const TypeSig *sig);
/* `receiver` is the static type of the object, or NULL if there is none. */
bool access_allows_member(const Trust *trust, Type *from, const TypeDef *owner, uint32_t flags,
                          Type *receiver);
/* True if any bytes make a value that `from` could also have made field by field. */
bool access_is_plain_data(const Trust *trust, Type *from, Type *type);
