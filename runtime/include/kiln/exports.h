/* The methods that the runtime needs from the class library, which exports them by these names. */
#pragma once

#include "kiln/abi.h"

/* Runs the program and returns its exit code. A library (--emit shared or obj) does not use it. */
int32_t kiln_run_program(void);

/* Prints "Unhandled exception. ", the exception and a newline on standard error. The runtime then
 * runs finally blocks and exits with code 134. */
void kiln_report_unhandled(KilnObject *exception);

/* Calls Object.Finalize virtually. */
void kiln_finalize(KilnObject *object);

/* Called once, at start-up, for the exception that is thrown whenever the heap is full. */
KilnObject *kiln_new_out_of_memory(void);

/* A managed pointer to the `object` field in which an exception keeps its trace, or NULL if
 * `thrown` is no System.Exception. Each throw stores a new `native int[]` of frames there,
 * innermost first, for kiln_trace_format. It must not allocate or throw. */
KilnObject **kiln_trace_field(KilnObject *thrown);

/* The type `native int[]`, marked as allocated. */
const KilnType *kiln_trace_type(void);
