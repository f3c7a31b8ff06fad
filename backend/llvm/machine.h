/* LLVM's code generator for a target. */
#pragma once

#include "backend/plan/plan.h"

#include <llvm-c/TargetMachine.h>

LLVMTargetMachineRef machine_create(const Target *target, Effort effort, bool position_independent);
