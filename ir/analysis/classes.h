/* Questions about the classes of a closed program. */
#pragma once

#include "ir/ir.h"

/* Sorts the targets of each selector by class id, which the functions below rely on. */
void classes_sort_targets(IrProgram *program);

bool classes_is_instance(const IrClass *exact, const IrClass *tested);
/* NULL if objects of the class do not have the method. */
IrFunc *classes_find_target(const IrSelector *selector, const IrClass *exact);
/* The class of the object that the value is, if the instruction itself shows it; else NULL. */
IrClass *classes_made_by(const IrInst *value);
