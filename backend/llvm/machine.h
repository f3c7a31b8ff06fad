/* LLVM's code generator for a target. */
#pragma once

#include "backend/plan/plan.h"

#include <llvm-c/TargetMachine.h>

/* From KILN_LLVM_SWITCHES, for those who work on the back end. */
const char *machine_extra_switches(void);

/* A process must keep to one optimisation level, as LLVM's switches are set once. */
LLVMTargetMachineRef machine_create(const Target *target, const BackendOptions *options,
                                    Effort effort);
