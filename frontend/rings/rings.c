#include "frontend/rings/rings.h"

#include "frontend/rings/declarations.h"
#include "frontend/rings/interrupts.h"
#include "frontend/rings/verifier.h"

/* Also those that were only inlined, and so are not live. */
static void verify_imported_methods(const Trust *trust, const IrProgram *program)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    VEC_FOR_EACH(func, program->funcs) {
        const Recipe *recipe = func->symbol.origin;
        Method *method = recipe && recipe->progress == BODY_BUILT ? recipe->method : NULL;
        /* `kiln check` reads unused generic code with arguments that it makes up. */
        if (method && (func->symbol.live || !method_constraint_violation(method)) &&
            trust_ring(trust, method->def->owner->module) != RING_KERNEL &&
            method_def_body(method->def) && g_hash_table_add(seen, method))
            verify_method(trust, method);
    }
}

void rings_check(Compiler *compiler)
{
    Trust *trust = trust_create(compiler->types);
    VEC_FOR_EACH(module, compiler->types->modules) {
        if (trust_ring(trust, module) != RING_KERNEL)
            declarations_check(trust, module);
    }
    verify_imported_methods(trust, compiler->program);
    interrupts_check(trust, compiler);
    trust_destroy(trust);
}
