/* A graph along which sets of classes flow until nothing changes. A set only grows, and one that
 * grows large becomes "anything". A NULL node stands for a value that is no reference. */
#pragma once

#include "ir/ir.h"

#include <glib.h>

typedef struct Flow Flow;
typedef struct Node Node;

/* Is told once of each member of a node; or, with NULL, that the node may be anything. */
typedef struct Watcher {
    void (*notify)(Flow *f, const struct Watcher *watcher, const IrTarget *member);
    const IrSelector *selector;
    Node **args; /* of a virtual call; NULL if only its target's address is taken */
    Node *value; /* the call's result, or what is loaded or stored */
    struct Field *field;
    uint32_t members_told;
} Watcher;

struct Node {
    VEC(IrTarget) members;
    bool anything, queued;
    VEC(Node *) flows_to;
    VEC(Watcher *) watchers;
    const IrClassSet *published;
};

typedef struct FuncNodes {
    Node **params;
    Node *result;
    Node **values; /* by instruction id; NULL until the function is reached */
} FuncNodes;

struct Flow {
    IrProgram *program;
    Arena *arena;
    Node *anything;
    VEC(Node *) changed;
    FuncNodes *funcs;      /* by id */
    struct Field **fields; /* by alias id; NULL if the IR does not show all that is stored there */
    GHashTable *class_fields;
    /* Two by selector id, for receivers that may be anything: for addresses, and for calls. */
    Watcher **wide_calls;
    VEC(IrFunc *) reached;
};

/* flow.c */
Node *flow_node(const Flow *f, IrType type);
void flow_make_anything(Flow *f, Node *node);
void flow_add_member(Flow *f, Node *node, IrTarget member);
void flow_connect(Flow *f, Node *from, Node *to);
void flow_watch(Flow *f, Node *node, Watcher watcher);
void flow_settle(Flow *f);

/* fields.c. `object` is NULL for a static field. */
/* Starts following a field if its alias allows. Must come before any load of it. */
void fields_track(Flow *f, const IrAlias *alias);
void fields_load(Flow *f, const IrAlias *alias, Node *object, Node *value);
void fields_store(Flow *f, const IrAlias *alias, Node *object, Node *value);
/* For a load that may be of an array's element. */
void fields_load_element(Flow *f, Node *object, Node *value);
