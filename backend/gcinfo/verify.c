#include "backend/gcinfo/verify.h"

#include <inttypes.h>
#include <stdlib.h>

/* A value that arrived on the stack may be kept there. How many did is not recorded. */
enum { MAX_STACK_ARGUMENT_BYTES = 4096 };

static bool fault(const Method *method, uint32_t offset, const char *message)
{
    return image_error(method->image, "%s+0x%x: %s", method->source->name, offset, message);
}

/* A method that has no call site cannot reach the collector, and neither can a C leaf. */
static bool may_collect(const Image *image, const Instruction *instruction)
{
    if (instruction->call != CALL_DIRECT)
        return instruction->call == CALL_INDIRECT;
    const ImageMethod *callee = image_method_at(image, instruction->target);
    return callee ? callee->record.site_count > 0
                  : image_range_holds(image->entry_points, instruction->target);
}

static int compare_offsets(const void *left, const void *right)
{
    uint32_t a = ((const Instruction *)left)->offset;
    uint32_t b = ((const Instruction *)right)->offset;
    return (a > b) - (a < b);
}

static bool starts_instruction(const Method *method, uint32_t offset)
{
    Instruction key = {.offset = offset};
    return method->instructions.count > 0 &&
           bsearch(&key, method->instructions.items, method->instructions.count, sizeof key,
                   compare_offsets);
}

static bool verify_code(const Method *method)
{
    bool ok = true;
    VEC_FOR_EACH(instruction, method->instructions) {
        if (!instruction.is_valid)
            return fault(method, instruction.offset, "the code cannot be decoded");
        if (!instruction.site && may_collect(method->image, &instruction))
            ok = fault(method, instruction.offset, "a call that may collect has no record");
    }
    VEC_FOR_EACH(site, method->sites) {
        if (site.size_bytes == 0)
            ok = fault(method, site.offset, "a record is not at a call");
        if (site.pad_offset && !starts_instruction(method, site.pad_offset))
            ok = fault(method, site.offset, "the call's landing pad is not at an instruction");
    }
    VEC_FOR_EACH(check, method->null_checks) {
        if (!starts_instruction(method, check.offset) ||
            !starts_instruction(method, check.handler_offset))
            ok = fault(method, check.offset, "a null check is not at an instruction");
    }
    return ok;
}

static bool is_in_frame(const Method *method, const Slot *slot)
{
    int64_t word = method->image->pointer_bytes;
    int64_t frame_bytes = (int64_t)method->frame_bytes;
    if (slot->base == KILN_GC_FP ? !method->has_frame_pointer : frame_bytes == 0)
        return false;
    int64_t from_cfa = slot->offset - (slot->base == KILN_GC_FP ? 2 * word : frame_bytes);
    if (from_cfa >= 0)
        return !slot->untracked && from_cfa < MAX_STACK_ARGUMENT_BYTES;
    VEC_FOR_EACH(saved, method->saved) {
        if (saved.cfa_offset == from_cfa)
            return false;
    }
    return from_cfa < -word && (frame_bytes == 0 || from_cfa >= -frame_bytes);
}

static bool verify_slots(const Method *method)
{
    bool ok = true;
    /* Without a call site no slot is ever read, and a leaf may use the red zone. */
    for (uint32_t id = 0; id < method->slots.count && method->sites.count > 0; id++) {
        const Slot *slot = &method->slots.items[id];
        if (slot->base != KILN_GC_REGISTER && !is_in_frame(method, slot)) {
            ok =
                image_error(method->image, "%s: slot %u, at %s%+" PRId64 ", is outside its frame",
                            method->source->name, id, method_slot_base(method, slot), slot->offset);
        }
    }
    return ok;
}

bool verify_gc_info(const Method *method)
{
    bool code_is_right = verify_code(method);
    return verify_slots(method) && code_is_right;
}
