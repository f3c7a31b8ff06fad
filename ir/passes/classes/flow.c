#include "ir/passes/classes/flow.h"

enum { MAX_MEMBERS = 24 };

Node *flow_node(const Flow *f, IrType type)
{
    return type == IR_REF ? ARENA_NEW(f->arena, Node) : NULL;
}

static void note_change(Flow *f, Node *node)
{
    if (!node->queued) {
        node->queued = true;
        VEC_PUSH(f->arena, f->changed, node);
    }
}

void flow_make_anything(Flow *f, Node *node)
{
    if (node && !node->anything) {
        node->anything = true;
        note_change(f, node);
    }
}

void flow_add_member(Flow *f, Node *node, IrTarget member)
{
    if (!node || node->anything)
        return;
    VEC_FOR_EACH(known, node->members) {
        if (known.class == member.class && known.func == member.func)
            return;
    }
    node->anything = node->members.count == MAX_MEMBERS;
    VEC_PUSH(f->arena, node->members, member);
    note_change(f, node);
}

static void pour(Flow *f, const Node *from, Node *to)
{
    if (from->anything)
        flow_make_anything(f, to);
    for (uint32_t i = 0; !to->anything && i < from->members.count; i++)
        flow_add_member(f, to, from->members.items[i]);
}

void flow_connect(Flow *f, Node *from, Node *to)
{
    if (!from || !to || from == to || to->anything)
        return;
    pour(f, from, to);
    if (!from->anything)
        VEC_PUSH(f->arena, from->flows_to, to);
}

static void tell(Flow *f, const Node *node, Watcher *watcher)
{
    while (!node->anything && watcher->members_told < node->members.count) {
        IrTarget member = node->members.items[watcher->members_told++];
        watcher->notify(f, watcher, &member);
    }
    if (node->anything && watcher->members_told != UINT32_MAX) {
        watcher->members_told = UINT32_MAX;
        watcher->notify(f, watcher, NULL);
    }
}

void flow_watch(Flow *f, Node *node, Watcher watcher)
{
    if (!node || node->anything) {
        tell(f, f->anything, &watcher);
        return;
    }
    Watcher *kept = arena_copy(f->arena, &watcher, sizeof watcher);
    VEC_PUSH(f->arena, node->watchers, kept);
    tell(f, node, kept);
}

void flow_settle(Flow *f)
{
    while (f->changed.count) {
        Node *node = f->changed.items[--f->changed.count];
        node->queued = false;
        VEC_FOR_EACH(to, node->flows_to)
            pour(f, node, to);
        VEC_FOR_EACH(watcher, node->watchers)
            tell(f, node, watcher);
    }
}
