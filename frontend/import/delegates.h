/* Delegates. Invoking one is always `_methodPtr(_target, arguments)`. For a static or open target,
 * and for a multicast delegate, `_target` is the delegate itself and `_methodPtr` a thunk. */
#pragma once

#include "frontend/import/calls.h"

bool method_is_delegate_invoke(Method *method);
/* Replaces args[0], the delegate, by its target. */
Callee callee_of_delegate(Emitter *e, Method *invoke, Value *args);
/* `function` is what ldftn or ldvirtftn gave. */
Value emit_new_delegate(Emitter *e, Type *type, Value target, Value function);
/* The function that takes a delegate's target as its first argument. */
IrFunc *closed_entry(Compiler *compiler, Method *method);
/* The function that ignores it, and passes the other arguments on. */
IrFunc *open_entry(Compiler *compiler, Method *method);
/* Sets up a new delegate whose thunk finds `function` in `_methodPtrAux`. */
void emit_bind_open(Emitter *e, Value delegate, Value thunk, Value function);
/* The thunk that calls each delegate in the list of one of this object's type. */
Value emit_multicast_invoker(Emitter *e, Value delegate);
