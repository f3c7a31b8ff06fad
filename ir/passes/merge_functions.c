/* Makes calls of identical functions call one of them. Most are instances of one generic method
 * over different classes. Only functions with the same name in traces are merged, and each keeps
 * its own address, which a delegate's equality can show.
 *
 * Such instances differ in their aliases, so those are merged too. */
#include "ir/analysis/call_graph.h"
#include "ir/passes/passes.h"

#include <glib.h>
#include <string.h>

typedef struct Merger {
    IrFunc **stand_ins;  /* by function id */
    IrAlias **joined_to; /* by alias id: a union-find forest */
} Merger;

static bool is_access(const IrInst *inst)
{
    return inst->op == IR_LOAD || inst->op == IR_STORE;
}

static guint hash_func(gconstpointer key)
{
    const IrFunc *func = key;
    guint hash = g_str_hash(func->display_name);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            hash = (hash * 31) + inst->op + (inst->op == IR_CALL ? 0 : (guint)inst->imm);
            if (inst->op == IR_ADDRESS || (inst->op == IR_CALL && ir_callee(inst) != func))
                hash += inst->symbol->id;
            else if (inst->op == IR_NEW || inst->op == IR_NEW_ARRAY)
                hash += inst->class->id;
        }
    }
    return hash;
}

static bool same_layout(IrLayout a, IrLayout b)
{
    return a.size_bytes == b.size_bytes && a.align_bytes == b.align_bytes &&
           a.ref_count == b.ref_count &&
           (!a.ref_count || memcmp(a.refs, b.refs, a.ref_count * sizeof *a.refs) == 0);
}

static bool same_handlers(const IrHandler *a, const IrHandler *b)
{
    for (; a && b; a = a->outer, b = b->outer) {
        if (a->kind != b->kind || a->class != b->class || a->filter != b->filter ||
            (a->pad ? a->pad->id : 0) != (b->pad ? b->pad->id : 0))
            return false;
    }
    return a == b;
}

static bool same_trace(const IrLocation *a, const IrLocation *b)
{
    for (; a && b; a = a->inlined_at, b = b->inlined_at) {
        if (a->il_offset != b->il_offset ||
            (a->func != b->func && g_strcmp0(a->func->display_name, b->func->display_name) != 0))
            return false;
    }
    return a == b;
}

static bool same_subject(const IrInst *a, const IrInst *b, const IrFunc *of_a, const IrFunc *of_b)
{
    if (is_access(a))
        return !a->alias == !b->alias;
    if (a->op == IR_SLOT)
        return a->slot->id == b->slot->id && a->slot->pinned == b->slot->pinned &&
               same_layout(a->slot->layout, b->slot->layout);
    if (a->op == IR_CALL_INDIRECT)
        return ir_same_signature(a->signature, b->signature);
    return a->symbol == b->symbol || (ir_callee(a) == of_a && ir_callee(b) == of_b);
}

static bool same_inst(const IrInst *a, const IrInst *b, const IrFunc *of_a, const IrFunc *of_b)
{
    if (a->op != b->op || a->type != b->type || a->lane != b->lane || a->flags != b->flags ||
        a->imm != b->imm || a->arg_count != b->arg_count || a->block_count != b->block_count ||
        !same_subject(a, b, of_a, of_b))
        return false;
    for (uint32_t i = 0; i < a->arg_count; i++) {
        if (a->args[i]->id != b->args[i]->id)
            return false;
    }
    for (uint32_t i = 0; i < a->block_count; i++) {
        if (a->blocks[i]->id != b->blocks[i]->id)
            return false;
    }
    return !(ir_inst_properties(a) & OP_THROWS) || same_trace(a->location, b->location);
}

static gboolean same_func(gconstpointer left, gconstpointer right)
{
    const IrFunc *a = left;
    const IrFunc *b = right;
    if (a->inst_count != b->inst_count || a->block_count != b->block_count || a->cold != b->cold ||
        strcmp(a->display_name, b->display_name) != 0 ||
        g_strcmp0(a->display_params, b->display_params) != 0 ||
        !ir_same_signature(a->signature, b->signature))
        return false;
    for (const IrBlock *x = a->entry, *y = b->entry; x; x = x->next, y = y->next) {
        if (x->last->id != y->last->id || !same_handlers(x->handler, y->handler))
            return false;
        for (const IrInst *i = x->first, *j = y->first; i; i = i->next, j = j->next) {
            if (!same_inst(i, j, a, b))
                return false;
        }
    }
    return true;
}

static IrAlias *joined_alias(const Merger *m, IrAlias *alias)
{
    IrAlias *root = alias;
    while (m->joined_to[root->id])
        root = m->joined_to[root->id];
    if (root != alias)
        m->joined_to[alias->id] = root;
    return root;
}

static void join_aliases(const Merger *m, const IrFunc *kept, const IrFunc *dropped)
{
    for (const IrBlock *x = kept->entry, *y = dropped->entry; x; x = x->next, y = y->next) {
        for (const IrInst *i = x->first, *j = y->first; i; i = i->next, j = j->next) {
            if (!is_access(i) || !i->alias)
                continue;
            IrAlias *root = joined_alias(m, i->alias);
            IrAlias *other = joined_alias(m, j->alias);
            if (root != other) {
                m->joined_to[other->id] = root;
                root->addressable |= other->addressable;
                root->set_only_when_new &= other->set_only_when_new;
            }
        }
    }
}

static void redirect(const Merger *m, IrFunc *func)
{
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            /* What was found of one instance's values need not hold for another's. */
            inst->classes = NULL;
            if (inst->op == IR_CALL && m->stand_ins[inst->symbol->id])
                inst->symbol = &m->stand_ins[inst->symbol->id]->symbol;
            else if (is_access(inst) && inst->alias)
                inst->alias = joined_alias(m, inst->alias);
        }
    }
}

void pass_merge_functions(IrProgram *program, Arena *scratch)
{
    Merger m = {ARENA_ARRAY(scratch, IrFunc *, program->funcs.count),
                ARENA_ARRAY(scratch, IrAlias *, program->aliases.count)};
    CallGraph graph = call_graph_build(program, scratch);
    g_autoptr(GHashTable) distinct = g_hash_table_new(hash_func, same_func);
    VEC_FOR_EACH(func, graph.order) {
        if (!func->display_name || func->filter_frame || program->debug_info ||
            func->signature->convention != IR_CALL_MANAGED)
            continue;
        redirect(&m, func);
        IrFunc *twin = g_hash_table_lookup(distinct, func);
        if (twin) {
            join_aliases(&m, twin, func);
            m.stand_ins[func->symbol.id] = twin;
        } else {
            g_hash_table_add(distinct, func);
        }
    }
    VEC_FOR_EACH(func, graph.order)
        redirect(&m, func);
}
