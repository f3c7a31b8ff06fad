/* The parts of arrays that only IL instructions need. */
#pragma once

#include "frontend/import/emit.h"

/* Array covariance: before storing `value`, and before taking an element's address. */
void emit_store_check(Emitter *e, Value array, Value value);
void emit_exact_array_check(Emitter *e, Type *array_type, Value array);

/* Its loads give 0 unless live code has NEED_LOWER_BOUNDS. */
IrAlias *lower_bounds_alias(Compiler *compiler);
/* The length or the lower bound of one dimension of an array whose static type is rectangular. */
IrInst *emit_array_bound(Emitter *e, Value array, uint32_t dimension, bool is_lower);

/* Whether the reference is to .ctor, Get, Set or Address with the right number of parameters. */
bool array_has_method(const Type *type, const MemberRef *ref);
Value emit_new_array(Emitter *e, Type *type, const Value *args, uint32_t count);
/* If the value is a rectangular array that was just made, has it made in the fixed space. */
bool rectangular_array_make_fixed(Compiler *compiler, Value array);
/* Get, Set or Address. */
Value emit_array_access(Emitter *e, Type *type, const char *name, const Value *args,
                        bool is_readonly);
