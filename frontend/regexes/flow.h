/* Where a module's string and integer constants may go. The answer is only a guess: it ignores the
 * order of instructions, tells members apart by name, and takes a container for its contents. */
#pragma once

#include "frontend/model/model.h"

/* Of a string that is worth following. */
enum { FLOW_MAX_STRING_LENGTH = 1000 };

/* A variable, a field, a constant or the result of an instruction. */
typedef struct FlowNode FlowNode;
typedef VEC(FlowNode *) FlowNodes;

struct FlowNode {
    FlowNodes sources;
    const Utf16 *string; /* of an ldstr */
    FlowNodes pieces;    /* of a String.Concat */
    bool is_integer;
    int32_t integer;
    bool is_visited;
};

typedef struct FlowCall {
    const MemberRef *callee;
    FlowNode **params; /* without `this` */
} FlowCall;
typedef VEC(FlowCall) FlowCalls;

/* The module's calls of the methods of one type. */
FlowCalls flow_find_calls(Arena *arena, Module *module, const char *type_name);

/* The constants that may reach a node, nearest first; then some concatenations of them. */
FlowNodes flow_constants(Arena *arena, FlowNode *node);
