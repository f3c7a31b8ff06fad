/* Slots that still hold references after the optimiser. Statepoints know nothing of memory, so the
 * prologue zeroes such words, and one stack map tells where they are for the whole function. */
#include "backend/llvm/runtime.h"
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

#include <llvm-c/Target.h>

enum { MOST_SEPARATE_ZEROES = 8 };

typedef struct SlotScan {
    Unit *unit;
    Frame *frame;
    LLVMValueRef storage;
    FrameWord word; /* what all the slot's words share */
    uint32_t first_word;
    bool is_filter_frame;
} SlotScan;

static void add_word(SlotScan *scan, uint64_t offset, bool interior)
{
    FrameWord word = scan->word;
    word.offset = offset;
    word.interior = interior;
    VEC_PUSH(scan->unit->arena, scan->frame->words, word);
}

static void add_words_of_type(SlotScan *scan, LLVMTypeRef type, uint64_t offset)
{
    const Unit *unit = scan->unit;
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(unit->module);
    if (type == unit->types.object_field || type == unit->types.ref) {
        add_word(scan, offset, type == unit->types.ref);
    } else if (rewrite_is_managed(type)) {
        for (unsigned i = 0; i < LLVMGetVectorSize(type); i++)
            add_word(scan, offset + ((uint64_t)i * unit->word_bytes), true);
    } else if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            add_words_of_type(scan, LLVMStructGetTypeAtIndex(type, i),
                              offset + LLVMOffsetOfElement(layout, type, i));
    }
}

/* A piece that LLVM split off a slot takes its type from an access, which may be the integer zero
 * that clears a reference. Its other accesses then tell what it holds. */
static void add_words_of_accesses(SlotScan *scan, LLVMValueRef address, uint64_t offset,
                                  GHashTable *seen, GHashTable *offsets)
{
    if (!g_hash_table_add(seen, address))
        return;
    for (LLVMUseRef use = LLVMGetFirstUse(address); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMValueRef value = LLVMIsAStoreInst(user) ? LLVMGetOperand(user, 0) : user;
        int64_t step = 0;
        if (LLVMIsALoadInst(user) || LLVMIsAStoreInst(user)) {
            if (value != address && rewrite_is_managed(LLVMTypeOf(value)) &&
                g_hash_table_add(offsets, GUINT_TO_POINTER(offset)))
                add_words_of_type(scan, LLVMTypeOf(value), offset);
        } else if (rewrite_constant_step(scan->unit, user, &step) || LLVMIsAPHINode(user) ||
                   LLVMIsASelectInst(user) || LLVMIsAAddrSpaceCastInst(user)) {
            add_words_of_accesses(scan, user, offset + step, seen, offsets);
        }
    }
}

/* With a lifetime marker, LLVM would share the slot with other data. */
static void erase_markers(LLVMValueRef storage)
{
    for (LLVMUseRef use = LLVMGetFirstUse(storage), next; use; use = next) {
        next = LLVMGetNextUse(use);
        LLVMValueRef user = LLVMGetUser(use);
        Marker marker = runtime_marker_called(user);
        if (marker == MARKER_PIN || marker == MARKER_FILTER_FRAME ||
            rewrite_calls_intrinsic(user, "llvm.lifetime.start") ||
            rewrite_calls_intrinsic(user, "llvm.lifetime.end"))
            LLVMInstructionEraseFromParent(user);
    }
}

static void describe_slot(SlotScan *scan)
{
    for (LLVMUseRef use = LLVMGetFirstUse(scan->storage); use; use = LLVMGetNextUse(use)) {
        Marker marker = runtime_marker_called(LLVMGetUser(use));
        scan->word.pinned |= marker == MARKER_PIN;
        scan->is_filter_frame |= marker == MARKER_FILTER_FRAME;
    }
    LLVMValueRef local = unit_get_metadata(scan->unit, scan->storage, METADATA_LOCAL);
    if (local && LLVMGetMDNodeNumOperands(local) > 0) {
        unsigned length = 0;
        const char *name = LLVMGetMDString(LLVMGetOperand(local, 0), &length);
        scan->word.local = arena_printf(scan->unit->arena, "%.*s", (int)length, name);
    }
    add_words_of_type(scan, LLVMGetAllocatedType(scan->storage), 0);
    if (!local && scan->frame->words.count == scan->first_word) {
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        g_autoptr(GHashTable) offsets = g_hash_table_new(NULL, NULL);
        add_words_of_accesses(scan, scan->storage, 0, seen, offsets);
    }
}

static void zero_words(const SlotScan *scan)
{
    Unit *unit = scan->unit;
    const Frame *frame = scan->frame;
    if (frame->words.count - scan->first_word > MOST_SEPARATE_ZEROES) {
        uint64_t bytes = LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->module),
                                           LLVMGetAllocatedType(scan->storage));
        LLVMBuildMemSet(unit->builder, scan->storage, LLVMConstNull(unit->types.i8),
                        unit_word(unit, (int64_t)bytes), unit->word_bytes);
        return;
    }
    for (uint32_t i = scan->first_word; i < frame->words.count; i++) {
        LLVMBuildStore(unit->builder, LLVMConstNull(unit->types.ref),
                       unit_field(unit, scan->storage, frame->words.items[i].offset));
    }
}

static bool is_fixed_slot(LLVMValueRef inst)
{
    return LLVMIsAAllocaInst(inst) && LLVMIsAConstantInt(LLVMGetOperand(inst, 0));
}

/* Moves the fixed slots to the front, and builds after them. */
static GPtrArray *gather_slots(Unit *unit, LLVMValueRef function)
{
    GPtrArray *slots = g_ptr_array_new();
    LLVMValueRef inst = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    for (; is_fixed_slot(inst); inst = LLVMGetNextInstruction(inst))
        g_ptr_array_add(slots, inst);
    LLVMPositionBuilderBefore(unit->builder, inst);
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    for (LLVMValueRef next; inst; inst = next) {
        next = LLVMGetNextInstruction(inst);
        if (is_fixed_slot(inst)) {
            g_ptr_array_add(slots, inst);
            LLVMInstructionRemoveFromParent(inst);
            LLVMInsertIntoBuilder(unit->builder, inst);
        }
    }
    return slots;
}

/* A statepoint that calls nothing: the stack map intrinsic would cost the frame pointer. */
static void build_stack_map(Unit *unit, Frames *frames, GPtrArray *slots)
{
    enum { CALLEE_PARAM = 3 };
    static const char tag[] = "deopt";
    LLVMValueRef zero = unit_i32(unit, 0);
    LLVMValueRef args[] = {LLVMConstInt(unit->types.i64, frames->sites.count, false),
                           unit_i32(unit, 1), /* one byte of padding in place of the call */
                           LLVMConstNull(unit->types.ptr),
                           zero,
                           zero,
                           zero,
                           zero};
    Site site = {.frame = frames->frames.count - 1, .lists_slots = true};
    VEC_PUSH(unit->arena, frames->sites, site);
    LLVMValueRef intrinsic =
        unit_intrinsic(unit, "llvm.experimental.gc.statepoint", &unit->types.ptr, 1);
    LLVMOperandBundleRef bundle =
        LLVMCreateOperandBundle(tag, sizeof tag - 1, (LLVMValueRef *)slots->pdata, slots->len);
    LLVMValueRef call =
        LLVMBuildCallWithOperandBundles(unit->builder, LLVMGlobalGetValueType(intrinsic), intrinsic,
                                        args, G_N_ELEMENTS(args), &bundle, 1, "");
    LLVMDisposeOperandBundle(bundle);
    unit_add_type_attribute(unit, call, CALLEE_PARAM, "elementtype",
                            LLVMFunctionType(unit->types.none, NULL, 0, false));
    if (unit->word_bytes == 8)
        LLVMSetInstructionCallConv(call, LLVMPreserveAllCallConv);
}

void lower_frame(Unit *unit, LLVMValueRef function, Frames *frames)
{
    Frame *frame = &frames->frames.items[frames->frames.count - 1];
    g_autoptr(GPtrArray) slots = gather_slots(unit, function);
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    for (uint32_t i = 0; i < slots->len; i++) {
        SlotScan scan = {.unit = unit,
                         .frame = frame,
                         .storage = slots->pdata[i],
                         .word.slot = listed->len,
                         .first_word = frame->words.count};
        describe_slot(&scan);
        if (scan.is_filter_frame) {
            frame->has_filter_frame = true;
            frame->filter_slot = listed->len;
        }
        if (scan.is_filter_frame || scan.word.pinned || frame->words.count > scan.first_word)
            g_ptr_array_add(listed, scan.storage);
        zero_words(&scan);
    }
    if (listed->len > 0)
        build_stack_map(unit, frames, listed);
    for (uint32_t i = 0; i < listed->len; i++)
        erase_markers(listed->pdata[i]);
}
