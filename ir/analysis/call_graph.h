/* Who calls whom among the live functions, and a guess at how often. */
#pragma once

#include "ir/ir.h"

typedef enum Heat {
    HEAT_COLD, /* runs only when something has gone wrong */
    HEAT_ONCE, /* no loop or recursion leads here */
    HEAT_HOT,
} Heat;

typedef struct CallEdge {
    IrFunc *callee;
    Heat heat; /* of the place within the caller */
} CallEdge;

typedef struct CallNode {
    VEC(CallEdge) edges; /* also to what it may call indirectly */
    uint32_t call_count; /* of direct calls to it */
    bool has_other_callers;
    bool is_recursive;
    Heat heat;
} CallNode;

typedef struct CallGraph {
    CallNode *nodes;     /* by function id */
    VEC(IrFunc *) order; /* callees first, as far as cycles allow */
} CallGraph;

/* How hot a call is by the profile, or `guess` if there is none. */
Heat call_heat(const IrInst *call, Heat guess);

CallGraph call_graph_build(const IrProgram *program, Arena *arena);
