#include "backend/lower/lower.h"

#include "backend/llvm/locations.h"

#include <llvm-c/DebugInfo.h>

static void lower_function(Unit *unit, LLVMValueRef function, Frames *frames)
{
    const IrFunc *func = locations_func_of(unit->locations, function);
    if (unit->part->effort != EFFORT_NONE)
        lower_alignments(unit, function);
    if (func->unmanaged) {
        lower_pointers(unit, function);
        return;
    }
    Frame frame = {.func = func, .symbol = unit_name_of(unit, function)};
    VEC_PUSH(unit->arena, frames->frames, frame);
    lower_frame(unit, function, frames);
    if (unit->part->effort == EFFORT_FULL) {
        lower_tuning(unit, function);
        lower_short_copies(unit, function);
    }
    if (unit->program->uses_threads)
        lower_polls(unit, function);
    lower_barriers(unit, function);
    lower_allocations(unit, function);
    lower_pointers(unit, function);
    if (unit->part->effort != EFFORT_NONE)
        lower_long_blocks(unit, function);
    lower_sites(unit, function, frames);
}

Frames lower_unit(Unit *unit)
{
    Frames frames = {0};
    for (LLVMValueRef function = LLVMGetFirstFunction(unit->module); function;
         function = LLVMGetNextFunction(function)) {
        if (!LLVMIsDeclaration(function) && LLVMGetSubprogram(function))
            lower_function(unit, function, &frames);
    }
    return frames;
}
