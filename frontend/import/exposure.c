#include "frontend/import/exposure.h"

void emit_exposure(Emitter *e, Type *type)
{
    if (!e->b.func->in_library && !(type && (type_is_array(type) || type->kind == ELEMENT_STRING)))
        emit_need(e, NEED_EXPOSED, type ? type : type_primitive(e->types, ELEMENT_OBJECT));
}

static bool may_be_pinned_kind(Value kind)
{
    enum { GC_HANDLE_PINNED = 3 };
    return kind.kind != VALUE_I4 || kind.inst->op != IR_CONST || kind.inst->imm == GC_HANDLE_PINNED;
}

void emit_call_exposure(Emitter *e, const Method *method, const Value *args)
{
    uint32_t count = method->def->sig->param_count;
    if (e->b.func->in_library || !count)
        return;
    Value object = args[!method_is_static(method)];
    if (object.kind == VALUE_REF &&
        (method_is(method, "Kiln.Fixed", "AddressOf") ||
         method_is(method, "Kiln.MemoryLock", "AddressOf") ||
         type_is(method->owner, "System.Runtime.InteropServices.PinnedGCHandle`1") ||
         (method_is(method, "System.Runtime.InteropServices.GCHandle", "Alloc") && count == 2 &&
          may_be_pinned_kind(args[1]))))
        emit_exposure(e, object.type);
}

void type_expose_fields(Compiler *compiler, Type *type)
{
    for (; type && type->def; type = type_base(type)) {
        VEC_FOR_EACH(def, type->def->fields) {
            Field *field = def->flags & FIELD_STATIC ? NULL : field_instance(type, def);
            IrAlias *alias =
                field && !type_is_reference(field->type) ? field_alias(compiler, field) : NULL;
            if (alias)
                alias->addressable = true;
        }
    }
}
