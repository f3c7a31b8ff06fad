#include "backend/llvm/pipeline.h"

#include "backend/llvm/globals.h"
#include "backend/llvm/locations.h"
#include "backend/llvm/machine.h"
#include "backend/llvm/translate.h"
#include "backend/lower/lower.h"
#include "backend/object/convert.h"

#include <inttypes.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm-c/blake3.h>
#include <string.h>

#define COMBINE "instcombine<max-iterations=1;no-verify-fixpoint>"
#define TIDY "sroa,early-cse<memssa>," COMBINE ",simplifycfg"
#define FINISH_MODULE "deadargelim,globalopt,elim-avail-extern,globaldce"

/* LLVM's own -O3 spends much of its time on what kiln's passes have done already. */
#define SIMPLIFY_FUNCTION                                                                          \
    TIDY                                                                                           \
        ",jump-threading,correlated-propagation,tailcallelim,reassociate,constraint-elimination,"  \
        "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,loop-rotate,licm," \
        "simple-loop-unswitch<nontrivial>),simplifycfg," COMBINE ","                               \
        "loop(loop-idiom,indvars,loop-deletion,loop-unroll-full),sroa,mldst-motion,gvn,sccp,"      \
        "bdce," COMBINE                                                                            \
        ",jump-threading,correlated-propagation,adce,memcpyopt,dse,loop-mssa(licm),"               \
        "simplifycfg<switch-range-to-icmp;hoist-common-insts;sink-common-insts>"

#define VECTORIZE                                                                                \
    "loop(loop-rotate,loop-deletion),loop-vectorize,infer-alignment,loop-load-elim," COMBINE "," \
    "simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup;no-keep-loops;"       \
    "hoist-common-insts;sink-common-insts>,slp-vectorizer,vector-combine,loop-unroll<O3>,"       \
    "sroa<preserve-cfg>," COMBINE ",loop-mssa(licm),div-rem-pairs,"                              \
    "simplifycfg<switch-range-to-icmp>"

static const char *optimizer_passes(Effort effort)
{
    switch (effort) {
    case EFFORT_NONE:
        return NULL;
    case EFFORT_SIZE:
    case EFFORT_LIGHT:
        return "cgscc(inline,function(" TIDY "))," FINISH_MODULE;
    case EFFORT_FULL:
        return "globalopt,require<globals-aa>,cgscc(devirt<2>(inline,function-attrs,argpromotion,"
               "function<eager-inv>(" SIMPLIFY_FUNCTION "),function-attrs))," FINISH_MODULE;
    }
    g_assert_not_reached();
}

static void define_symbol(Unit *unit, const IrSymbol *symbol, bool borrowed)
{
    if (symbol->kind == IR_SYMBOL_FUNC)
        translate_function(unit, (const IrFunc *)symbol, borrowed);
    else
        data_define(unit, (const IrData *)symbol, borrowed);
}

void pipeline_translate(Unit *unit)
{
    VEC_FOR_EACH(symbol, unit->part->owned)
        define_symbol(unit, symbol, false);
    VEC_FOR_EACH(symbol, unit->part->borrowed)
        define_symbol(unit, symbol, true);
    locations_finish(unit->locations);
}

static void hash_text(llvm_blake3_hasher *hasher, const char *text)
{
    if (text)
        llvm_blake3_hasher_update(hasher, text, strlen(text));
    llvm_blake3_hasher_update(hasher, "", 1);
}

static void hash_message(llvm_blake3_hasher *hasher, char *message)
{
    hash_text(hasher, message);
    LLVMDisposeMessage(message);
}

char *pipeline_cache_key(Unit *unit)
{
    llvm_blake3_hasher hasher;
    llvm_blake3_hasher_init(&hasher);
    LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(unit->module);
    llvm_blake3_hasher_update(&hasher, LLVMGetBufferStart(bitcode), LLVMGetBufferSize(bitcode));
    LLVMDisposeMemoryBuffer(bitcode);
    /* The rest is what the later stages read from outside the module. */
    hash_message(&hasher, LLVMGetTargetMachineCPU(unit->machine));
    hash_message(&hasher, LLVMGetTargetMachineFeatureString(unit->machine));
    hash_text(&hasher, machine_extra_switches());
    uint8_t settings[] = {unit->part->effort, unit->options->position_independent,
                          unit->program->uses_threads};
    llvm_blake3_hasher_update(&hasher, settings, sizeof settings);
    VEC_FOR_EACH(func, unit->locations->named) {
        hash_text(&hasher, func->display_params);
        hash_text(&hasher, func->listing);
        hash_text(&hasher, plan_placement(unit->plan, &func->symbol)->recursive ? "recursive" : "");
    }
    uint64_t digest[3];
    llvm_blake3_hasher_finalize(&hasher, (uint8_t *)digest, sizeof digest);
    return g_strdup_printf("%016" PRIx64 "%016" PRIx64 "%016" PRIx64, digest[0], digest[1],
                           digest[2]);
}

static void run_passes(Unit *unit, const char *passes)
{
    if (!passes)
        return;
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMPassBuilderOptionsSetLoopVectorization(options, true);
    LLVMPassBuilderOptionsSetLoopInterleaving(options, true);
    LLVMPassBuilderOptionsSetSLPVectorization(options, true);
    LLVMPassBuilderOptionsSetCallGraphProfile(options, false);
    LLVMErrorRef error = LLVMRunPasses(unit->module, passes, unit->machine, options);
    if (error)
        g_error("%s", LLVMGetErrorMessage(error));
    LLVMDisposePassBuilderOptions(options);
}

static void verify(Unit *unit)
{
    LLVMVerifyModule(unit->module, LLVMAbortProcessAction, NULL);
}

/* The object's editor fills this section and its relocations in, but cannot add them. */
static void reserve_gc_info(Unit *unit, const Frames *frames)
{
    if (frames->frames.count == 0)
        return;
    LLVMValueRef section = LLVMAddGlobal(unit->module, unit->types.word, "");
    LLVMValueRef any = LLVMGetNamedFunction(unit->module, frames->frames.items[0].symbol);
    LLVMSetInitializer(section, LLVMConstSub(LLVMConstPtrToInt(any, unit->types.word),
                                             LLVMConstPtrToInt(section, unit->types.word)));
    LLVMSetGlobalConstant(section, true);
    LLVMSetLinkage(section, LLVMPrivateLinkage);
    LLVMSetSection(section, GCINFO_SECTION);
    LLVMSetAlignment(section, 4);
    unit_retain(unit, &section, 1);
}

static GBytes *print_module(Unit *unit)
{
    char *text = LLVMPrintModuleToString(unit->module);
    return g_bytes_new_with_free_func(text, strlen(text), (GDestroyNotify)LLVMDisposeMessage, text);
}

static GBytes *generate_code(Unit *unit, const Frames *frames)
{
    bool is_object = unit->options->output == BACKEND_OBJECT;
    if (is_object)
        reserve_gc_info(unit, frames);
    LLVMSetTargetMachineAsmVerbosity(unit->machine, !is_object);
    LLVMMemoryBufferRef buffer = NULL;
    char *message = NULL;
    if (LLVMTargetMachineEmitToMemoryBuffer(unit->machine, unit->module,
                                            is_object ? LLVMObjectFile : LLVMAssemblyFile, &message,
                                            &buffer))
        g_error("%s", message);
    const char *bytes = LLVMGetBufferStart(buffer);
    size_t size_bytes = LLVMGetBufferSize(buffer);
    GBytes *output = NULL;
    if (!unit->failed)
        output = is_object ? convert_object(bytes, size_bytes, frames, unit->word_bytes)
                           : g_bytes_new(bytes, size_bytes);
    LLVMDisposeMemoryBuffer(buffer);
    return output;
}

GBytes *pipeline_compile(Unit *unit)
{
    verify(unit);
    run_passes(unit, optimizer_passes(unit->part->effort));
    if (unit->part->effort == EFFORT_FULL) {
        lower_divisions(unit);
        run_passes(unit, "require<globals-aa>,function<eager-inv>(" VECTORIZE ")");
    }
    Frames frames = lower_unit(unit);
    /* No optimisation may follow the lowering: it would undo what the collector relies on. */
    run_passes(unit,
               "function(dce),rewrite-statepoints-for-gc,function(dce),strip-dead-prototypes");
    return unit->options->output == BACKEND_LLVM ? print_module(unit)
                                                 : generate_code(unit, &frames);
}
