/* Compiles the parts of a program side by side. */
#include "backend/backend.h"

#include "backend/llvm/pipeline.h"

typedef struct Build {
    const IrProgram *program;
    const BackendOptions *options;
    const Plan *plan;
    GBytes **outputs; /* by part */
    GMutex lock;
    uint32_t started, finished;
} Build;

static GBytes *compile_part(const Build *build, const Part *part)
{
    const BackendCache *cache = &build->options->cache;
    Unit *unit = unit_create(build->program, build->options, build->plan, part);
    pipeline_translate(unit);
    bool cached = cache->load && build->options->output == BACKEND_OBJECT;
    g_autofree char *key = cached ? pipeline_cache_key(unit) : NULL;
    GBytes *output = key ? cache->load(cache->context, key) : NULL;
    if (!output) {
        output = pipeline_compile(unit);
        if (key && output)
            cache->store(cache->context, key, output);
    }
    unit_destroy(unit);
    return output;
}

static void *work(void *context)
{
    Build *build = context;
    const BackendOptions *options = build->options;
    uint32_t count = build->plan->parts.count;
    g_mutex_lock(&build->lock);
    while (build->started < count) {
        uint32_t index = build->started++;
        g_mutex_unlock(&build->lock);
        build->outputs[index] = compile_part(build, build->plan->parts.items[index]);
        g_mutex_lock(&build->lock);
        build->finished++;
        if (options->progress)
            options->progress(options->progress_context, build->finished, count);
    }
    g_mutex_unlock(&build->lock);
    return NULL;
}

static void work_on_all_cores(Build *build)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (uint32_t i = 1; i < MIN(build->options->jobs, build->plan->parts.count); i++)
        g_ptr_array_add(threads, g_thread_new("backend", work, build));
    work(build);
    for (uint32_t i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
}

GPtrArray *backend_compile(const IrProgram *program, const BackendOptions *options)
{
    Plan *plan = plan_create(program, options);
    if (!plan)
        return NULL;
    uint32_t count = plan->parts.count;
    g_autofree GBytes **results = g_new0(GBytes *, count);
    Build build = {.program = program, .options = options, .plan = plan, .outputs = results};
    g_mutex_init(&build.lock);
    work_on_all_cores(&build);
    g_mutex_clear(&build.lock);
    plan_destroy(plan);

    GPtrArray *outputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (uint32_t i = 0; i < count; i++) {
        if (results[i])
            g_ptr_array_add(outputs, results[i]);
    }
    if (outputs->len < count)
        g_clear_pointer(&outputs, g_ptr_array_unref);
    return outputs;
}
