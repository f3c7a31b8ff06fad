/* The program's functions and data as LLVM's globals, and its calling conventions. */
#pragma once

#include "backend/llvm/unit.h"

/* Declares the symbol on first use. */
LLVMValueRef globals_get(Unit *unit, const IrSymbol *symbol);
/* Gives a symbol the linkage of a definition in this unit. */
LLVMValueRef globals_define(Unit *unit, const IrSymbol *symbol, bool borrowed);

LLVMCallConv globals_convention(const Unit *unit, const IrSignature *signature);
/* How many parameters LLVM passes. The rest travel in globals_overflow_param. */
uint32_t globals_direct_params(const Unit *unit, const IrSignature *signature);
LLVMValueRef globals_overflow_param(Unit *unit, uint32_t index);
/* `through_transition` adds the C function's address as a last parameter. */
LLVMTypeRef globals_function_type(Unit *unit, const IrSignature *signature,
                                  bool through_transition);
/* Adds the attributes that the convention needs to a function or a call. */
void globals_apply_signature(Unit *unit, LLVMValueRef holder, const IrSignature *signature);

/* Defined in data.c. */
LLVMTypeRef data_type(Unit *unit, const IrData *data);
void data_define(Unit *unit, const IrData *data, bool borrowed);
