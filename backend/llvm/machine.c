#include "backend/llvm/machine.h"

#include <llvm-c/Core.h>
#include <llvm-c/Support.h>
#include <llvm-c/Target.h>
#include <string.h>

/* LLVM has these only as switches of the whole process. */
static const char *const switches[] = {
    "kiln",
    "-enable-implicit-null-checks",
    /* To hoist an access into a check, LLVM 22 asks about aliases, and crashes on a merged load. */
    "-imp-null-max-insts-to-consider=1",
    /* Without a frame pointer, the stack walk needs one stack pointer for all calls. */
    "-no-x86-call-frame-opt",
    /* Heaps, sorts and searches choose by their data, which no branch predictor can follow. */
    "-x86-cmov-converter=false",
    /* A few comparisons are predicted better than a jump through a table. */
    "-min-jump-table-entries=9",
    /* A very short loop is bound by its taken branch, on processors for which LLVM unrolls none. */
    "-unroll-runtime",
    "-unroll-allow-partial",
    "-unroll-partial-threshold=48",
    "-unroll-max-count=4",
    "-trap-unreachable",
    "-no-trap-after-noreturn",
    /* A clone would have no name in traces. */
    "-funcspec-max-clones=0",
    /* gdb warns of a .debug_names that is joined from several objects. */
    "-accel-tables=Disable",
    /* References stay in callee-saved registers across calls. Keep this last: the quick register
     * allocator must go without it. */
    "-fixup-allow-gcptr-in-csr",
    "-max-registers-for-gc-values=6",
};

const char *machine_extra_switches(void)
{
    const char *switches = g_getenv("KILN_LLVM_SWITCHES");
    return switches ? switches : "";
}

static void *initialize_llvm(void *options)
{
    bool quick = ((const BackendOptions *)options)->opt_level == 0;
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeX86AsmParser();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(switches) - quick; i++)
        g_strv_builder_add(builder, switches[i]);
    g_auto(GStrv) extra = g_strsplit(machine_extra_switches(), " ", -1);
    g_strv_builder_addv(builder, (const char **)extra);
    g_auto(GStrv) all = g_strv_builder_end(builder);
    LLVMParseCommandLineOptions((int)g_strv_length(all), (const char *const *)all, NULL);
    return NULL;
}

static LLVMTargetRef find_target(const Target *target, const BackendOptions *options)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, initialize_llvm, (void *)options);
    LLVMTargetRef found = NULL;
    char *message = NULL;
    if (LLVMGetTargetFromTriple(target->triple, &found, &message))
        g_error("%s", message);
    return found;
}

static LLVMCodeGenOptLevel code_level(const BackendOptions *options, Effort effort)
{
    if (options->opt_level == 0)
        return LLVMCodeGenLevelNone;
    return effort == EFFORT_FULL ? LLVMCodeGenLevelAggressive : LLVMCodeGenLevelLess;
}

LLVMTargetMachineRef machine_create(const Target *target, const BackendOptions *options,
                                    Effort effort)
{
    bool native = strcmp(target->cpu, "native") == 0;
    char *host_cpu = native ? LLVMGetHostCPUName() : NULL;
    char *host_features = native ? LLVMGetHostCPUFeatures() : NULL;
    LLVMTargetMachineRef machine = LLVMCreateTargetMachine(
        find_target(target, options), target->triple, native ? host_cpu : target->cpu,
        native ? host_features : "", code_level(options, effort),
        options->position_independent ? LLVMRelocPIC : LLVMRelocStatic, LLVMCodeModelSmall);
    LLVMDisposeMessage(host_cpu);
    LLVMDisposeMessage(host_features);
    return machine;
}

static bool has_all(const char *features, const char *const *wanted)
{
    g_auto(GStrv) list = g_strsplit(features, ",", -1);
    for (; *wanted; wanted++) {
        if (!g_strv_contains((const char *const *)list, *wanted))
            return false;
    }
    return true;
}

static uint32_t host_features(void)
{
    static const char *const v2[] = {"+sse3", "+ssse3", "+sse4.1", "+sse4.2", "+popcnt", NULL};
    static const char *const v3[] = {"+avx2", "+fma", "+bmi", "+bmi2", "+lzcnt", "+movbe", NULL};
    char *features = LLVMGetHostCPUFeatures();
    uint32_t found =
        (has_all(features, v2) ? CPU_SSE42 : 0) | (has_all(features, v3) ? CPU_AVX2 : 0);
    LLVMDisposeMessage(features);
    return found;
}

bool backend_select_cpu(Target *target, const char *cpu)
{
    /* The C API can neither list processors nor describe one. */
    static const struct {
        const char *names;
        uint32_t features;
    } levels[] = {
        {"x86-64 nocona core2 penryn k8 amdfam10", 0},
        {"x86-64-v2 nehalem westmere sandybridge ivybridge silvermont goldmont tremont btver2 "
         "bdver1 bdver2 bdver3",
         CPU_SSE42},
        {"x86-64-v3 x86-64-v4 haswell broadwell skylake skylake-avx512 cascadelake icelake-client "
         "icelake-server tigerlake rocketlake alderlake raptorlake meteorlake arrowlake lunarlake "
         "sapphirerapids emeraldrapids graniterapids sierraforest bdver4 znver1 znver2 znver3 "
         "znver4 znver5",
         CPU_SSE42 | CPU_AVX2},
    };
    target->cpu = cpu;
    if (strcmp(cpu, "native") == 0) {
        target->cpu_features = host_features();
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_auto(GStrv) names = g_strsplit(levels[i].names, " ", -1);
        target->cpu_features = levels[i].features;
        if (g_strv_contains((const char *const *)names, cpu))
            return true;
    }
    return false;
}
