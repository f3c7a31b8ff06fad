/* What follows from the chain of calls that made a function reachable. */
#pragma once

#include "frontend/program/reach.h"

/* "A -> B -> C": the calls that made the function reachable, from the user's code on. */
const char *chain_describe(Arena *arena, const IrFunc *func);
/* Reports a problem in the current function, once, with the chain that reached it. */
void chain_report(Reach *reach, const Problem *problem);

/* Generic recursion such as F<T> calling F<List<T>> has no end. Past some levels, this gives the
 * function a body that throws, and warns. */
void chain_cut_off_expansion(Reach *reach, IrFunc *func);
/* False if the instantiation is too shallow ever to be cut off. */
bool method_may_expand_endlessly(const Method *method);
