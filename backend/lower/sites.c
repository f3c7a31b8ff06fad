/* Numbers each call that may collect, and notes its handlers and its lines in a trace. */
#include "backend/llvm/locations.h"
#include "backend/llvm/runtime.h"
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

#include <string.h>

static GcHandler read_clause(Unit *unit, LLVMValueRef clause)
{
    if (LLVMIsAFunction(clause))
        return (GcHandler){.filter = unit_name_of(unit, clause)};
    return (GcHandler){.type_id = LLVMConstIntGetZExtValue(LLVMGetOperand(clause, 0)) - 1};
}

static void read_handlers(Unit *unit, LLVMValueRef invoke, GcSite *site)
{
    LLVMValueRef pad = LLVMGetFirstInstruction(LLVMGetUnwindDest(invoke));
    while (!LLVMIsALandingPadInst(pad))
        pad = LLVMGetNextInstruction(pad);
    site->handler_count = LLVMGetNumClauses(pad);
    GcHandler *handlers = ARENA_ARRAY(unit->arena, GcHandler, site->handler_count);
    for (uint32_t i = 0; i < site->handler_count; i++)
        handlers[i] = read_clause(unit, LLVMGetClause(pad, i));
    site->handlers = handlers;
}

/* A null check whose failure only throws may become the fault of the access that follows it. The
 * optimiser would often lose this mark. */
static void allow_implicit_checks(Unit *unit, LLVMValueRef call)
{
    if (!LLVMGetCallSiteStringAttribute(call, LLVMAttributeFunctionIndex, SETTING_NULL_FAULT,
                                        strlen(SETTING_NULL_FAULT)))
        return;
    LLVMValueRef block = LLVMBasicBlockAsValue(LLVMGetInstructionParent(call));
    for (LLVMUseRef use = LLVMGetFirstUse(block); use; use = LLVMGetNextUse(use)) {
        if (LLVMIsABranchInst(LLVMGetUser(use)))
            unit_set_metadata(unit, LLVMGetUser(use), "make.implicit", NULL, 0);
    }
}

static void number_site(Unit *unit, LLVMValueRef call, Frames *frames)
{
    Positions positions = locations_positions(unit->locations, call);
    Site site = {
        .frame = frames->frames.count - 1,
        .call = {.positions = positions.items, .position_count = positions.count},
    };
    if (LLVMIsAInvokeInst(call))
        read_handlers(unit, call, &site.call);
    char id[16];
    g_snprintf(id, sizeof id, "%u", frames->sites.count);
    unit_add_setting(unit, call, "statepoint-id", id);
    VEC_PUSH(unit->arena, frames->sites, site);
}

void lower_sites(Unit *unit, LLVMValueRef function, Frames *frames)
{
    g_autoptr(GPtrArray) calls = rewrite_collect(function, rewrite_is_safepoint);
    for (uint32_t i = 0; i < calls->len; i++) {
        LLVMValueRef call = calls->pdata[i];
        /* After a tail call there is no frame to describe. */
        if (LLVMIsACallInst(call) && LLVMGetTailCallKind(call) == LLVMTailCallKindMustTail) {
            unit_mark_leaf(unit, call);
            continue;
        }
        number_site(unit, call, frames);
        /* Else a trap would follow it. */
        LLVMValueRef next = LLVMGetNextInstruction(call);
        if (next && LLVMIsAUnreachableInst(next))
            unit_add_flag(unit, call, "noreturn");
        allow_implicit_checks(unit, call);
    }
}
