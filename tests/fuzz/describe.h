/* Walks the whole of a module, for tests that compare readers or look for crashes in them. */
#pragma once

#include "frontend/model/model.h"

/* One line for each fact, each starting with the member that it is about, sorted. It leaves out
 * what differs between IL text and the assembly that is made from it. Free it with g_free. */
char *describe_module(Module *module);
