/* Questions about the classes of a closed program. */
#pragma once

#include "ir/ir.h"

/* Sorts by class id, which classes_find_target relies on. */
void classes_sort_targets(IrSelector *selector);

bool classes_is_instance(const IrClass *exact, const IrClass *tested);
/* NULL if objects of the class do not have the method. */
IrFunc *classes_find_target(const IrSelector *selector, const IrClass *exact);
/* The class of the object that the value is, if it is not null and there is just one; else NULL. */
IrClass *classes_exact(const IrInst *value);
/* What is known of a reference; NULL for nothing. The result may live in `storage`. */
typedef struct ClassSetStorage {
    IrClassSet set;
    IrTarget member;
} ClassSetStorage;
const IrClassSet *classes_of(const IrInst *value, ClassSetStorage *storage);
/* Whether the value is an object that place_on_stack has given a slot. */
bool classes_is_frame_object(const IrInst *value);
/* For a call of a delegate, the load of its function; else NULL. */
IrInst *classes_delegate_load(const IrInst *inst);

/* The size of an object's storage, header included; 0 if that is not known. */
uint64_t classes_storage_bytes(const IrClass *class, uint32_t length);
/* The layout of that storage. */
IrLayout classes_storage_layout(IrProgram *program, const IrClass *class, uint32_t length);
