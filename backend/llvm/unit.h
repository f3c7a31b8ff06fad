/* One part of the program as an LLVM module. A unit belongs to one thread. */
#pragma once

#include "backend/plan/plan.h"

#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>

/* References and managed pointers live here, which is how LLVM's statepoints find them. */
enum { MANAGED_ADDRESS_SPACE = 1 };
enum { STACK_ALIGNMENT = 16 };

/* Values of LLVM's `memory` attribute, which has a read and a write bit for each kind of memory. */
typedef enum MemoryEffects {
    MEMORY_NONE = 0,
    MEMORY_ARGUMENTS = 0x3,
    MEMORY_HIDDEN = 0xC, /* state that the module cannot name */
    MEMORY_READS_ALL = 0x555,
} MemoryEffects;

typedef struct UnitTypes {
    LLVMTypeRef none, i1, i8, i16, i32, i64, word, ptr, ref;
    LLVMTypeRef object_field; /* wraps a `ref` in a slot that is never an interior pointer */
} UnitTypes;

typedef struct Unit {
    const IrProgram *program;
    const BackendOptions *options;
    const Plan *plan;
    const Part *part;
    uint32_t word_bytes;
    Arena *arena;
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMTargetMachineRef machine;
    UnitTypes types;
    GHashTable *symbols; /* IrSymbol to its value; void once the optimiser has run */
    GHashTable *aliases; /* by the address of the name: equal names may differ in `addressable` */
    struct Locations *locations;
    bool failed; /* LLVM reported an error */
} Unit;

Unit *unit_create(const IrProgram *program, const BackendOptions *options, const Plan *plan,
                  const Part *part);
void unit_destroy(Unit *unit);
void unit_report(Unit *unit, const char *message);

/* A vector type has 64-bit lanes until an operation needs others. */
LLVMTypeRef unit_type(const Unit *unit, IrType type);
LLVMValueRef unit_i32(const Unit *unit, int64_t value);
LLVMValueRef unit_word(const Unit *unit, int64_t value);
/* Builds the address `offset` bytes into the object at `base`. */
LLVMValueRef unit_field(Unit *unit, LLVMValueRef base, int64_t offset);

void unit_add_module_flag(Unit *unit, const char *name, unsigned value);

/* These take a function or a call. */
void unit_add_attribute(Unit *unit, LLVMValueRef holder, LLVMAttributeIndex index, const char *name,
                        uint64_t value);
void unit_add_type_attribute(Unit *unit, LLVMValueRef holder, LLVMAttributeIndex index,
                             const char *name, LLVMTypeRef type);
void unit_add_flag(Unit *unit, LLVMValueRef holder, const char *name);
bool unit_has_flag(LLVMValueRef call, const char *name);
void unit_add_setting(Unit *unit, LLVMValueRef holder, const char *key, const char *value);
/* It neither collects nor throws, so it needs no statepoint. */
void unit_mark_leaf(Unit *unit, LLVMValueRef holder);
bool unit_is_leaf(LLVMValueRef call);

void unit_set_metadata(Unit *unit, LLVMValueRef inst, const char *kind, LLVMMetadataRef *operands,
                       size_t count);
LLVMValueRef unit_get_metadata(const Unit *unit, LLVMValueRef inst, const char *kind);
/* Returns the branch. */
LLVMValueRef unit_weigh_branch(Unit *unit, LLVMValueRef branch, uint32_t if_true,
                               uint32_t if_false);
/* Builds a branch that hardly ever goes to `rare`, which it does if the condition is `rare_if`. */
LLVMValueRef unit_branch_rarely(Unit *unit, LLVMValueRef condition, bool rare_if,
                                LLVMBasicBlockRef rare, LLVMBasicBlockRef usual);

LLVMValueRef unit_call(Unit *unit, LLVMValueRef function, LLVMValueRef *args);
LLVMValueRef unit_intrinsic(Unit *unit, const char *name, LLVMTypeRef *overloads,
                            size_t overload_count);
/* Builds a call of inline assembly. */
LLVMValueRef unit_assembly(Unit *unit, LLVMTypeRef result, const char *text,
                           const char *constraints, bool has_effects, LLVMValueRef *args,
                           unsigned arg_count);
/* Keeps the globals through LLVM and the linker. At most once for a unit. */
void unit_retain(Unit *unit, LLVMValueRef *globals, unsigned count);
/* A copy that outlives the global. */
const char *unit_name_of(Unit *unit, LLVMValueRef global);
