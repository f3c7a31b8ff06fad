/* Errors, throws and simple control flow. */
#include "frontend/import/emit.h"

Emitter emitter_begin(Compiler *compiler, IrFunc *func)
{
    const Recipe *recipe = func->symbol.origin;
    return (Emitter){
        .b = {.func = func, .block = ir_block_new(func, NULL), .location = func->location},
        .compiler = compiler,
        .types = compiler->types,
        .method = recipe->build ? NULL : recipe->method,
        .loc = recipe->method ? recipe->method->def->loc : (SourceLoc){0},
    };
}

static bool is_in_il_text(const Emitter *e)
{
    return e->loc.line && !e->loc.member;
}

SourceLoc emit_source_loc(const Emitter *e)
{
    SourceLoc loc = e->loc;
    if (!is_in_il_text(e) && e->describe_place)
        loc.member = e->describe_place(e);
    else if (!is_in_il_text(e) && e->method)
        loc.member = method_name(e->method);
    return loc;
}

void emit_invalid(Emitter *e, const char *format, ...)
{
    if (!e->invalid && !e->has_problem) {
        va_list args;
        va_start(args, format);
        diag_error(e->compiler->diags, emit_source_loc(e), "%s",
                   arena_vprintf(e->compiler->arena, format, args));
        va_end(args);
    }
    e->invalid = true;
}

void emit_tolerated(Emitter *e, const char *format, ...)
{
    /* Only the author of IL text can act on it. */
    if (e->invalid || e->has_problem || !is_in_il_text(e) || e->b.func->in_library)
        return;
    va_list args;
    va_start(args, format);
    diag_warning(e->compiler->diags, emit_source_loc(e),
                 "%s: ECMA-335 forbids this, though .NET runs it",
                 arena_vprintf(e->compiler->arena, format, args));
    va_end(args);
}

void emit_problem(Emitter *e, const Problem *problem)
{
    Problem *placed = arena_copy(e->compiler->arena, problem, sizeof *problem);
    if (!placed->loc.file)
        placed->loc = emit_source_loc(e);
    IrInst *mark = ir_emit0(&e->b, IR_NEED, IR_VOID);
    mark->text = placed->message;
    mark->origin = placed;
    e->has_problem = true;
}

void emit_unsupported(Emitter *e, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    Problem problem = {.message = arena_vprintf(e->compiler->arena, format, args)};
    va_end(args);
    emit_problem(e, &problem);
}

void emit_missing(Emitter *e, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    Problem problem = {.message = arena_vprintf(e->compiler->arena, format, args), .throws = true};
    va_end(args);
    emit_problem(e, &problem);
    emit_throw(e, HELPER_THROW_NOT_SUPPORTED, problem.message);
}

void emit_need(Emitter *e, Need need, Type *type)
{
    IrInst *note = ir_emit0(&e->b, IR_NEED, IR_VOID);
    note->imm = need;
    note->text = "need";
    note->origin = type;
}

bool emit_require_type(Emitter *e, Type *type)
{
    const Problem *problem = type_problem(type);
    if (problem)
        emit_problem(e, problem);
    return !problem;
}

IrBlock *emit_new_block(Emitter *e)
{
    return ir_block_new(e->b.func, e->b.block->handler);
}

void emit_throw_if(Emitter *e, IrInst *condition, Helper helper, Value *args)
{
    IrBlock *fail = emit_new_block(e), *pass = emit_new_block(e);
    ir_branch(&e->b, condition, fail, pass)->flags |= IR_UNLIKELY;
    e->b.block = fail;
    emit_helper(e, helper, args);
    ir_emit0(&e->b, IR_UNREACHABLE, IR_VOID);
    e->b.block = pass;
}

void emit_throw(Emitter *e, Helper helper, const char *message)
{
    Value text = value_string(e, message);
    emit_throw_if(e, ir_const(&e->b, IR_BOOL, 1), helper, &text);
}

static bool is_never_null(const IrInst *address)
{
    return address->op == IR_SLOT || address->op == IR_ADDRESS || address->op == IR_NEW ||
           address->op == IR_NEW_ARRAY;
}

void emit_null_check(Emitter *e, IrInst *address)
{
    if (!is_never_null(address))
        ir_emit1(&e->b, IR_NULL_CHECK, IR_VOID, address);
}

IrInst *emit_is_null(Emitter *e, IrInst *value)
{
    if (value->op == IR_CONST || is_never_null(value))
        return ir_const(&e->b, IR_BOOL, value->op == IR_CONST && !value->imm);
    return ir_cmp(&e->b, IR_EQ, value, ir_const(&e->b, value->type, 0));
}

IrInst *emit_is_not_zero(Emitter *e, IrInst *value)
{
    return ir_cmp(&e->b, IR_NE, value, ir_const(&e->b, value->type, 0));
}

IrInst *emit_address(Emitter *e, IrSymbol *symbol)
{
    return ir_address(&e->b, IR_PTR, symbol, 0);
}

Choice emit_if(Emitter *e, IrInst *condition, Type *type)
{
    Choice choice = {.type = type && type->kind != ELEMENT_VOID ? type : NULL};
    if (choice.type)
        choice.result = place_temporary(e, type);
    IrBlock *then = emit_new_block(e);
    choice.otherwise = emit_new_block(e);
    choice.end = choice.otherwise;
    ir_branch(&e->b, condition, then, choice.otherwise);
    e->b.block = then;
    return choice;
}

static void end_arm(Emitter *e, const Choice *choice, Value value)
{
    if (choice->type)
        emit_store(e, choice->type, choice->result, value);
    ir_jump(&e->b, choice->end);
}

void emit_else(Emitter *e, Choice *choice, Value if_true)
{
    choice->end = emit_new_block(e);
    end_arm(e, choice, if_true);
    e->b.block = choice->otherwise;
}

Value emit_end_if(Emitter *e, Choice *choice, Value last)
{
    end_arm(e, choice, last);
    e->b.block = choice->end;
    return choice->type ? emit_load(e, choice->type, choice->result) : value_void();
}

CountedLoop emit_loop(Emitter *e, IrInst *count)
{
    Type *int32 = type_primitive(e->types, ELEMENT_I4);
    CountedLoop loop = {.counter = place_holding(e, int32, value_int32(e, 0))};
    loop.test = emit_new_block(e);
    IrBlock *body = emit_new_block(e);
    loop.end = emit_new_block(e);
    ir_jump(&e->b, loop.test);
    e->b.block = loop.test;
    loop.index = emit_load(e, int32, loop.counter);
    ir_branch(&e->b, ir_cmp(&e->b, IR_LT, loop.index.inst, count), body, loop.end);
    e->b.block = body;
    return loop;
}

void emit_end_loop(Emitter *e, const CountedLoop *loop)
{
    IrInst *next = ir_binary(&e->b, IR_ADD, loop->index.inst, ir_const(&e->b, IR_I32, 1));
    emit_store(e, type_primitive(e->types, ELEMENT_I4), loop->counter, value_of(e, next));
    ir_jump(&e->b, loop->test);
    e->b.block = loop->end;
}
