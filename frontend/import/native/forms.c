/* Which form a type has in C. The rules are those of .NET on Linux, where ANSI is UTF-8. */
#include "frontend/import/native/forms.h"

#include "frontend/model/cursor.h"

enum { MAX_FORM_DEPTH = 100, MAX_FORM_PARTS = 10000, MAX_INLINE_BYTES = 1 << 27 };

static const NativeForm *form_at_depth(Type *type, Hint hint, uint32_t depth);

static Hint with_kind(Hint hint, uint8_t kind)
{
    hint.kind = kind == NATIVE_UNSTATED ? 0 : kind;
    if (kind == NATIVE_LPWSTR || kind == NATIVE_LPTSTR || kind == NATIVE_I2 || kind == NATIVE_U2)
        hint.is_unicode = true;
    else if (kind == NATIVE_LPSTR || kind == NATIVE_UTF8 || kind == NATIVE_I1 || kind == NATIVE_U1)
        hint.is_unicode = false;
    return hint;
}

Hint hint_read(Blob marshal, bool is_unicode)
{
    Cursor cursor = cursor_at(marshal, 0);
    Hint hint = with_kind((Hint){.is_unicode = is_unicode}, cursor_u8(&cursor));
    if (hint.kind == NATIVE_INLINE_STRING || hint.kind == NATIVE_INLINE_ARRAY)
        hint.count = cursor_compressed(&cursor);
    if (hint.kind == NATIVE_INLINE_ARRAY || hint.kind == NATIVE_ARRAY)
        hint.element_kind = cursor_u8(&cursor);
    return hint;
}

Hint hint_of_elements(Hint array)
{
    return with_kind((Hint){.is_unicode = array.is_unicode}, array.element_kind);
}

static NativeForm *form_new(FormKind kind, Type *managed, Type *native)
{
    NativeForm *form = ARENA_NEW(managed->system->arena, NativeForm);
    *form = (NativeForm){kind, managed, native, .refusal = NULL};
    return form;
}

static NativeForm *scalar_form(FormKind kind, Type *managed, ElementType native)
{
    return form_new(kind, managed, type_primitive(managed->system, native));
}

static NativeForm *refusal(Type *type, const char *reason)
{
    NativeForm *form = scalar_form(FORM_SAME, type, ELEMENT_I);
    form->refusal = reason;
    return form;
}

static NativeForm *unknown_hint(Type *type, Hint hint)
{
    return refusal(type,
                   arena_printf(type->system->arena, "kiln cannot marshal %s as UnmanagedType %u",
                                type_name(type), hint.kind));
}

static const NativeForm *inline_form(FormKind kind, Type *type, const NativeForm *element,
                                     Hint hint)
{
    if (element->refusal)
        return element;
    uint64_t size_bytes = (uint64_t)hint.count * type_layout(element->native)->memory.size_bytes;
    if (!size_bytes || size_bytes > MAX_INLINE_BYTES)
        return refusal(type, "its SizeConst is 0, or too large");
    StructShape shape = {type->system, .size_bytes = (uint32_t)size_bytes};
    NativeForm *form =
        form_new(kind, type,
                 type_synthetic_struct("(buffer)", &shape, &(StructMember){element->native, 0}, 1));
    form->is_unicode = hint.is_unicode;
    form->owns_memory = element->owns_memory;
    form->count = hint.count;
    form->element = element;
    form->part_count = element->part_count;
    return form;
}

static const NativeForm *string_form(Type *type, Hint hint)
{
    if (hint.kind == NATIVE_INLINE_STRING)
        return inline_form(FORM_INLINE_STRING, type,
                           scalar_form(FORM_SAME, type, hint.is_unicode ? ELEMENT_U2 : ELEMENT_U1),
                           hint);
    if (hint.kind && hint.kind != NATIVE_UTF8 &&
        (hint.kind < NATIVE_LPSTR || hint.kind > NATIVE_LPTSTR))
        return unknown_hint(type, hint);
    NativeForm *form = scalar_form(FORM_STRING, type, ELEMENT_I);
    form->is_unicode = hint.is_unicode;
    form->owns_memory = true;
    return form;
}

/* Adds the fields of a class and of its bases. Gives the form of one that has none, or NULL. */
static const NativeForm *add_members(NativeForm *form, Type *owner, uint32_t depth)
{
    bool has_base = type_is_reference(owner) && type_declares_layout(type_base(owner));
    if (has_base && ((owner->def->flags | owner->base->def->flags) & TYPE_EXPLICIT))
        return refusal(
            owner, "kiln cannot marshal a class of explicit layout that has a base or a subclass");
    const NativeForm *refused = has_base ? add_members(form, owner->base, depth) : NULL;
    for (uint32_t i = 0; !refused && i < owner->def->fields.count; i++) {
        FieldDef *def = owner->def->fields.items[i];
        if (def->flags & FIELD_STATIC)
            continue;
        Field *field = field_instance(owner, def);
        Hint hint = hint_read(def->marshal, owner->def->flags & TYPE_UNICODE);
        const NativeForm *inner = form_at_depth(field->type, hint, depth + 1);
        refused = inner->refusal ? inner : NULL;
        form->part_count = MIN(form->part_count + inner->part_count + 1, MAX_FORM_PARTS + 1);
        form->owns_memory |= inner->owns_memory;
        form->has_unmarked_references |=
            inner->has_unmarked_references || (type_is_reference(field->type) && !hint.kind);
        VEC_PUSH(owner->system->arena, form->members, (FormMember){field, 0, inner});
    }
    return refused;
}

static const NativeForm *fields_form(Type *type, uint32_t depth)
{
    const TypeDef *def = type->def;
    if (depth > MAX_FORM_DEPTH)
        return refusal(type,
                       "it holds itself, or its fields nest too deeply; pass a GCHandle instead");
    if (type_is_inline_array(type))
        return refusal(type, "kiln cannot convert the elements of an inline array; use ByValArray");
    NativeForm *form = form_new(FORM_FIELDS, type, NULL);
    const NativeForm *refused = add_members(form, type, depth);
    if (refused)
        return refused;
    if (form->part_count > MAX_FORM_PARTS)
        return refusal(type, arena_printf(type->system->arena, "it has more than %d fields to copy",
                                          MAX_FORM_PARTS));
    StructMember *members = ARENA_ARRAY(type->system->arena, StructMember, form->members.count);
    for (uint32_t i = 0; i < form->members.count; i++)
        members[i] = (StructMember){form->members.items[i].form->native,
                                    form->members.items[i].field->def->offset};
    StructShape shape = {type->system, (def->flags & TYPE_EXPLICIT) != 0, def->pack_bytes,
                         def->size_bytes};
    form->native =
        type_synthetic_struct(arena_printf(type->system->arena, "%s (native)", type_name(type)),
                              &shape, members, form->members.count);
    for (uint32_t i = 0; i < form->members.count; i++)
        form->members.items[i].native_offset = form->native->fields[i]->offset;
    const Problem *problem = type_problem(form->native);
    return problem ? refusal(type, problem->message) : form;
}

static const NativeForm *composite_form(Type *type, uint32_t depth)
{
    if (type_problem(type))
        return refusal(type, type_problem(type)->message);
    if (!type_declares_layout(type))
        return refusal(
            type,
            type_is_value(type) && !type_layout(type)->memory.ref_count
                ? "only a struct of sequential or explicit layout can be converted"
                : "the collector moves the objects that it refers to; pass a GCHandle instead");
    TypeSymbols *symbols = type_symbols(type);
    if (!symbols->native_form)
        symbols->native_form = fields_form(type, depth);
    return symbols->native_form;
}

static const NativeForm *form_at_depth(Type *type, Hint hint, uint32_t depth)
{
    bool is_byte = hint.kind == NATIVE_I1 || hint.kind == NATIVE_U1;
    if (hint.kind == NATIVE_CUSTOM || hint.kind == NATIVE_CURRENCY)
        return unknown_hint(type, hint);
    if (type->kind == ELEMENT_BOOLEAN)
        return hint.kind && !is_byte && hint.kind != NATIVE_BOOLEAN
                   ? unknown_hint(type, hint)
                   : scalar_form(FORM_BOOLEAN, type, is_byte ? ELEMENT_U1 : ELEMENT_I4);
    if (type->kind == ELEMENT_CHAR && !hint.is_unicode)
        return scalar_form(FORM_ANSI_CHAR, type, ELEMENT_U1);
    if (type_is(type, "System.DateTime"))
        return refusal(type, "kiln cannot convert a DateTime to an OLE date");
    if (type->kind == ELEMENT_VOID || type->kind == ELEMENT_CHAR || type_layout(type)->is_blittable)
        return form_new(FORM_SAME, type, type);
    if (type->kind == ELEMENT_STRING)
        return string_form(type, hint);
    if (type->kind == ELEMENT_SZARRAY && hint.kind == NATIVE_INLINE_ARRAY)
        return inline_form(FORM_INLINE_ARRAY, type,
                           form_at_depth(type->element, hint_of_elements(hint), depth + 1), hint);
    if (type_is_delegate(type) && type_find_method(type, "Invoke", -1))
        return hint.kind && hint.kind != NATIVE_FUNCTION
                   ? unknown_hint(type, hint)
                   : scalar_form(FORM_DELEGATE, type, ELEMENT_I);
    return composite_form(type, depth);
}

const NativeForm *native_form(Type *type, Hint hint)
{
    return form_at_depth(type, hint, 0);
}
