/* The importer's main loop: blocks in the order in which paths reach them. */
#include "frontend/method/importer.h"
#include "frontend/import/wrapping.h"
#include "frontend/method/method.h"

#include <string.h>

const char *importer_mnemonic(const Importer *imp)
{
    return il_opcode_info(imp->instruction->written)->mnemonic;
}

const IlInstruction *importer_peek(const Importer *imp, int distance)
{
    const IlInstruction *found = imp->instruction;
    for (int i = 0; i < distance; i++) {
        if (++found == imp->code.items + imp->code.count || imp->block_at[found->offset])
            return NULL;
    }
    return found;
}

static const CodePosition *find_position(const CodePosition *positions, uint32_t count,
                                         uint32_t il_offset)
{
    uint32_t low = 0;
    while (count > 1) {
        uint32_t half = count / 2;
        low += positions[low + half].il_offset <= il_offset ? half : 0;
        count -= half;
    }
    return count ? &positions[low] : NULL;
}

static void locate_in_ir(Importer *imp, uint32_t il_offset, SourceLoc loc)
{
    IrLocation location = {imp->e.b.func, loc.file->path, loc.line, loc.column, il_offset, NULL};
    imp->e.b.location = arena_copy(imp->e.compiler->arena, &location, sizeof location);
    if (!imp->e.b.func->location->path)
        imp->e.b.func->location = imp->e.b.location;
}

/* Messages prefer the IL text, and debuggers the source that it was compiled from. */
void importer_locate(Importer *imp, uint32_t il_offset)
{
    const MethodBody *body = imp->body;
    const CodePosition *in_text =
        find_position(body->positions.items, body->positions.count, il_offset);
    const CodePosition *in_source =
        find_position(body->source_lines.items, body->source_lines.count, il_offset);
    if (!in_text && !in_source)
        return;
    imp->e.loc = (in_text ? in_text : in_source)->loc;
    /* On bare metal, the check of interrupt handlers reports places in the IR. */
    const IrProgram *program = imp->e.compiler->program;
    if ((program->debug_info || program->target.bare_metal) && !imp->e.b.func->in_library)
        locate_in_ir(imp, il_offset, (in_source ? in_source : in_text)->loc);
}

static const char *describe_place(const Emitter *e)
{
    const Importer *imp = (const Importer *)e;
    return arena_printf(e->compiler->arena, "%s+IL_%04x", method_name(imp->method),
                        imp->instruction ? imp->instruction->offset : 0);
}

static bool accesses_memory(IlOpcode opcode)
{
    return (opcode >= IL_LDIND_I1 && opcode <= IL_STIND_R8) || opcode == IL_STIND_I ||
           opcode == IL_LDFLD || opcode == IL_STFLD || opcode == IL_LDOBJ || opcode == IL_STOBJ ||
           opcode == IL_INITBLK || opcode == IL_CPBLK;
}

/* ECMA-335 III.2. */
static bool prefix_suits(IlOpcode prefix, IlOpcode opcode)
{
    bool is_call = opcode == IL_CALL || opcode == IL_CALLVIRT;
    switch (prefix) {
    case IL_VOLATILE:
        return accesses_memory(opcode) || opcode == IL_LDSFLD || opcode == IL_STSFLD;
    case IL_UNALIGNED:
        return accesses_memory(opcode);
    case IL_TAIL:
        return is_call || opcode == IL_CALLI;
    case IL_CONSTRAINED:
        return is_call || opcode == IL_LDFTN;
    case IL_READONLY:
        return is_call || opcode == IL_LDELEMA;
    default:
        return true;
    }
}

static bool import_prefix(Importer *imp)
{
    IlOpcode opcode = imp->instruction->opcode;
    if (il_opcode_info(opcode)->flow != FLOW_PREFIX)
        return false;
    enum { PREFIX_KINDS = 6 };
    const IlInstruction *next = importer_peek(imp, 1);
    for (int distance = 2;
         next && il_opcode_info(next->opcode)->flow == FLOW_PREFIX && distance <= PREFIX_KINDS;
         distance++)
        next = importer_peek(imp, distance);
    if (!next)
        emit_invalid(&imp->e, "no branch may come between %s and the instruction after it",
                     importer_mnemonic(imp));
    else if (!prefix_suits(opcode, next->opcode))
        emit_invalid(&imp->e, "the prefix %s cannot come before %s", importer_mnemonic(imp),
                     il_opcode_info(next->written)->mnemonic);
    /* x86 needs nothing for unaligned., and no. only permits leaving checks out. */
    imp->prefixes.is_volatile |= opcode == IL_VOLATILE;
    imp->prefixes.is_tail |= opcode == IL_TAIL;
    imp->prefixes.is_readonly |= opcode == IL_READONLY;
    if (opcode == IL_CONSTRAINED)
        imp->prefixes.constrained = token_type(imp);
    return true;
}

static bool import_constant(Importer *imp)
{
    Emitter *e = &imp->e;
    IrType type;
    switch (imp->instruction->opcode) {
    case IL_LDNULL:
        type = IR_REF;
        break;
    case IL_LDC_I4:
        type = IR_I32;
        break;
    case IL_LDC_I8:
        type = IR_I64;
        break;
    case IL_LDC_R4:
        type = IR_F32;
        break;
    case IL_LDC_R8:
        type = IR_F64;
        break;
    default:
        return false;
    }
    int64_t bits = type == IR_REF ? 0 : imp->instruction->operand;
    stack_push(imp, value_of(e, ir_const(&e->b, type, type == IR_F32 ? (uint32_t)bits : bits)));
    return true;
}

static bool import_stack_operation(Importer *imp)
{
    switch (imp->instruction->opcode) {
    case IL_NOP:
    case IL_BREAK:
        return true;
    case IL_POP:
        imp->stack.count--;
        return true;
    case IL_DUP:
        *stack_peek(imp, 0) = value_materialize(&imp->e, *stack_peek(imp, 0));
        stack_push(imp, *stack_peek(imp, 0));
        return true;
    case IL_LDARG:
    case IL_LDARGA:
    case IL_STARG:
    case IL_LDLOC:
    case IL_LDLOCA:
    case IL_STLOC:
        import_variable_access(imp);
        return true;
    default:
        return false;
    }
}

static void import_instruction(Importer *imp)
{
    importer_locate(imp, imp->instruction->offset);
    int8_t pops = il_opcode_info(imp->instruction->opcode)->pops;
    if ((pops > 0 && !stack_require(imp, (uint32_t)pops)) || import_prefix(imp))
        return;
    if (!(import_stack_operation(imp) || import_constant(imp) || import_call(imp) ||
          import_field_access(imp) || import_control(imp) || import_arithmetic(imp) ||
          import_conversion(imp) || import_memory_access(imp) || import_object_operation(imp)))
        g_error("no importer for %s", importer_mnemonic(imp));
    imp->prefixes = (Prefixes){0};
}

static void import_block(Importer *imp, Block *block)
{
    Emitter *e = &imp->e;
    imp->block = block;
    imp->block_ended = false;
    imp->prefixes = (Prefixes){0};
    imp->instruction = &imp->code.items[block->first];
    e->b.block = block->ir;
    e->invalid = false;
    importer_locate(imp, imp->instruction->offset);
    blocks_load_stack(imp, block);
    converted_locals_resume(imp, block);
    for (;; imp->instruction++) {
        import_instruction(imp);
        if (imp->block_ended || e->invalid)
            break;
        if (!importer_peek(imp, 1)) {
            IrBlock *next = blocks_branch_to(imp, imp->instruction->next_offset);
            ir_jump(&e->b, next);
            break;
        }
    }
    imp->failed |= e->invalid;
}

/* ECMA-335 II.10.5.3.1: without beforefieldinit, these calls run the static constructor. */
static void run_static_constructor(Importer *imp)
{
    Method *method = imp->method;
    bool triggers = method_is_static(method) || type_is_value(method->owner) ||
                    type_is_interface(method->owner) || !strcmp(method->def->name, ".ctor");
    const TypeDef *def = method->owner->def;
    if (triggers && !(def->flags & TYPE_BEFORE_FIELD_INIT) && def != def->module->types.items[0])
        emit_init_check(&imp->e, method->owner);
}

/* An exception that leaves a filter counts as the answer no (ECMA-335 I.12.4.2.7). */
static void begin_filter(Importer *imp)
{
    Emitter *e = &imp->e;
    IrBlock *entry = e->b.block;
    Place accepted = variables_filter_frame(imp, imp->filter->accepted_offset);
    ir_store(&e->b, accepted.address, accepted.offset, ir_const(&e->b, IR_I32, 0), NULL);
    IrHandler *handler = imp->filter_handler = ARENA_NEW(e->compiler->arena, IrHandler);
    *handler = (IrHandler){.kind = IR_HANDLER_CATCH, .pad = emit_new_block(e)};
    e->b.block = handler->pad;
    ir_emit0(&e->b, IR_CAUGHT, IR_REF);
    ir_return(&e->b, ir_const(&e->b, IR_I32, 0));
    e->b.block = entry;
    IrInst *exception = ir_param(&e->b, 0);
    stack_push(imp,
               value_of(e, imp->unwraps_exceptions ? emit_unwrapped(e, exception) : exception));
}

static void attempt(Importer *imp)
{
    Emitter *e = &imp->e;
    imp->needs_another_attempt = false;
    imp->stack.count = imp->pending.count = imp->entered.count = 0;
    imp->instruction = NULL;
    converted_locals_resume(imp, NULL);
    importer_locate(imp, 0);
    if (imp->filter) {
        begin_filter(imp);
    } else {
        variables_initialize(imp);
        run_static_constructor(imp);
    }
    imp->failed |= e->invalid;
    IrBlock *first = blocks_enter(imp, imp->filter ? imp->filter->clause->filter_start : 0);
    ir_jump(&e->b, first);
    uint32_t done_blocks = 0, done_pads = 0;
    do {
        while (done_blocks < imp->pending.count)
            import_block(imp, imp->pending.items[done_blocks++]);
    } while (regions_emit_pads(imp, &done_pads));
    regions_finish(imp);
}

static void forget_attempt(Importer *imp)
{
    IrFunc *func = imp->e.b.func;
    ir_func_clear_body(func);
    imp->e.b.block = ir_block_new(func, NULL);
    VEC_FOR_EACH(block, imp->blocks)
        block->ir = NULL;
    VEC_FOR_EACH(region, imp->entered) {
        region->handler = NULL;
        region->continuations.count = 0;
    }
}

static void import(Emitter *e, Method *method, const MethodBody *body, const Clause *filter)
{
    Importer imp = {.e = *e,
                    .arena = arena_create(),
                    .method = method,
                    .body = body,
                    .generics = method_generics(method)};
    imp.checks_constraints = !e->b.func->in_library && !method_constraint_violation(method);
    imp.e.method = method;
    imp.e.describe_place = describe_place;
    if (blocks_find(&imp) && regions_find(&imp)) {
        imp.filter = filter ? &imp.regions[filter - body->clauses.items] : NULL;
        variables_describe(&imp);
        attempt(&imp);
        while (imp.needs_another_attempt && !imp.failed) {
            forget_attempt(&imp);
            attempt(&imp);
        }
    }
    e->invalid = imp.failed || imp.e.invalid;
    arena_destroy(imp.arena);
}

void import_method_body(Emitter *e, Method *method, const MethodBody *body)
{
    import(e, method, body, NULL);
}

void importer_build_filter(Emitter *e, const Recipe *recipe)
{
    import(e, recipe->method, method_def_body(recipe->method->def), recipe->detail);
}
