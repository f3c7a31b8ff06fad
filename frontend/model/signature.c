/* Making and printing signatures. */
#include "frontend/model/build.h"

#include <glib.h>
#include <string.h>

typedef struct Primitive {
    TypeSig sig;
    const char *keyword, *name;
    uint32_t size_bytes;
} Primitive;

#define PRIMITIVE(id, keyword, name, size_bytes) \
    [ELEMENT_##id] = {{.kind = ELEMENT_##id}, keyword, "System." name, size_bytes}

static const Primitive PRIMITIVES[] = {
    PRIMITIVE(VOID, "void", "Void", 0),
    PRIMITIVE(BOOLEAN, "bool", "Boolean", 1),
    PRIMITIVE(CHAR, "char", "Char", 2),
    PRIMITIVE(I1, "int8", "SByte", 1),
    PRIMITIVE(U1, "uint8", "Byte", 1),
    PRIMITIVE(I2, "int16", "Int16", 2),
    PRIMITIVE(U2, "uint16", "UInt16", 2),
    PRIMITIVE(I4, "int32", "Int32", 4),
    PRIMITIVE(U4, "uint32", "UInt32", 4),
    PRIMITIVE(I8, "int64", "Int64", 8),
    PRIMITIVE(U8, "uint64", "UInt64", 8),
    PRIMITIVE(R4, "float32", "Single", 4),
    PRIMITIVE(R8, "float64", "Double", 8),
    PRIMITIVE(STRING, "string", "String", 0),
    PRIMITIVE(TYPEDBYREF, "typedref", "TypedReference", 0),
    PRIMITIVE(I, "native int", "IntPtr", 0),
    PRIMITIVE(U, "native uint", "UIntPtr", 0),
    PRIMITIVE(OBJECT, "object", "Object", 0),
};

static const char *const CALL_KINDS[] = {
    [CALL_CDECL] = "unmanaged cdecl ",
    [CALL_STDCALL] = "unmanaged stdcall ",
    [CALL_THISCALL] = "unmanaged thiscall ",
    [CALL_FASTCALL] = "unmanaged fastcall ",
    [CALL_VARARG] = "vararg ",
    [CALL_UNMANAGED] = "unmanaged ",
};

const TypeSig *type_sig_primitive(ElementType kind)
{
    return kind < G_N_ELEMENTS(PRIMITIVES) && PRIMITIVES[kind].name ? &PRIMITIVES[kind].sig : NULL;
}

ElementType element_type_named(const char *name)
{
    for (size_t kind = 0; kind < G_N_ELEMENTS(PRIMITIVES); kind++) {
        if (PRIMITIVES[kind].name && strcmp(PRIMITIVES[kind].name, name) == 0)
            return PRIMITIVES[kind].sig.kind;
    }
    return 0;
}

const char *element_type_name(ElementType kind)
{
    return type_sig_primitive(kind) ? PRIMITIVES[kind].name : NULL;
}

uint32_t element_type_bytes(ElementType kind)
{
    return type_sig_primitive(kind) ? PRIMITIVES[kind].size_bytes : 0;
}

const TypeSig *type_sig_named(Arena *arena, TypeName *name)
{
    TypeSig *sig = ARENA_NEW(arena, TypeSig);
    *sig = (TypeSig){.kind = ELEMENT_CLASS, .name = name};
    return sig;
}

static TypeName *name_of_def(Arena *arena, TypeDef *type)
{
    TypeName *name = ARENA_NEW(arena, TypeName);
    *name = (TypeName){.module = type->module, .name = type->name, .loc = type->loc, .def = type};
    if (type->enclosing)
        name->enclosing = name_of_def(arena, type->enclosing);
    return name;
}

const TypeSig *type_sig_of_def(Arena *arena, TypeDef *type)
{
    return type_sig_named(arena, name_of_def(arena, type));
}

TypeSig *type_sig_wrap(Arena *arena, ElementType kind, const TypeSig *inner)
{
    TypeSig *sig = ARENA_NEW(arena, TypeSig);
    *sig = (TypeSig){.kind = kind, .inner = inner};
    return sig;
}

TypeName *type_sig_modifier_name(Arena *arena, Module *module, const TypeSig *modifier,
                                 SourceLoc loc)
{
    if (modifier->kind == ELEMENT_CLASS)
        return modifier->name;
    const char *primitive = element_type_name(modifier->kind);
    const char *text = primitive ? primitive : type_sig_format(arena, modifier);
    TypeName *name = ARENA_NEW(arena, TypeName);
    *name = (TypeName){.module = module, .name = intern_name(text), .loc = loc};
    return name;
}

static bool fits(const TypeSig *sig, uint32_t depth, uint32_t *parts)
{
    uint32_t name_depth = depth;
    for (const TypeName *name = sig->name; name && name_depth <= MAX_NESTING;
         name = name->enclosing)
        name_depth++;
    if (name_depth > MAX_NESTING || ++*parts > MAX_TYPE_PARTS)
        return false;
    const MethodSig *function = sig->function;
    const TypeSig *first = function ? function->result : sig->inner;
    const TypeSig *const *others = function ? function->params : sig->args;
    uint32_t other_count = function ? function->param_count : sig->number;
    for (uint32_t i = 0; others && i < other_count; i++) {
        if (!fits(others[i], depth + 1, parts))
            return false;
    }
    return !first || fits(first, depth + 1, parts);
}

bool type_sig_is_within_limits(const TypeSig *sig)
{
    uint32_t parts = 0;
    return fits(sig, 0, &parts);
}

MethodSig *method_sig_create(Arena *arena, uint8_t convention)
{
    MethodSig *sig = ARENA_NEW(arena, MethodSig);
    *sig = (MethodSig){.kind = convention & SIG_KIND_MASK,
                       .has_this = convention & SIG_HAS_THIS,
                       .explicit_this = convention & SIG_EXPLICIT_THIS,
                       .result = type_sig_primitive(ELEMENT_VOID)};
    return sig;
}

static void append_type(GString *out, const TypeSig *sig);

static void append_name(GString *out, const TypeName *name)
{
    if (name->enclosing) {
        append_name(out, name->enclosing);
        g_string_append_c(out, '/');
    }
    g_string_append(out, name->name);
}

static void append_method(GString *out, const char *name, const MethodSig *sig)
{
    g_string_append(out, sig->has_this ? "instance " : "");
    if (sig->kind < G_N_ELEMENTS(CALL_KINDS) && CALL_KINDS[sig->kind])
        g_string_append(out, CALL_KINDS[sig->kind]);
    append_type(out, sig->result);
    g_string_append_printf(out, " %s", name);
    if (sig->generic_count)
        g_string_append_printf(out, "<[%u]>", sig->generic_count);
    g_string_append_c(out, '(');
    for (uint32_t i = 0; i < sig->param_count; i++) {
        g_string_append(out, i ? ", " : "");
        g_string_append(out, i == sig->fixed_count ? "..., " : "");
        append_type(out, sig->params[i]);
    }
    g_string_append_c(out, ')');
}

static void append_arguments(GString *out, const TypeSig *const *args, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        g_string_append(out, i ? ", " : "<");
        append_type(out, args[i]);
    }
    g_string_append(out, count ? ">" : "");
}

static void append_suffix(GString *out, const TypeSig *sig)
{
    if (sig->kind == ELEMENT_ARRAY) {
        g_string_append(out, sig->number == 1 ? "[..." : "[");
        for (uint32_t i = 1; i < sig->number; i++)
            g_string_append_c(out, ',');
        g_string_append_c(out, ']');
    } else if (sig->kind == ELEMENT_CMOD_REQD || sig->kind == ELEMENT_CMOD_OPT) {
        g_string_append(out, sig->kind == ELEMENT_CMOD_REQD ? " modreq(" : " modopt(");
        append_name(out, sig->name);
        g_string_append_c(out, ')');
    } else if (sig->kind == ELEMENT_SZARRAY) {
        g_string_append(out, "[]");
    } else if (sig->kind == ELEMENT_PINNED) {
        g_string_append(out, " pinned");
    } else {
        g_string_append_c(out, sig->kind == ELEMENT_PTR ? '*' : '&');
    }
}

static void append_type(GString *out, const TypeSig *sig)
{
    if (type_sig_primitive(sig->kind)) {
        g_string_append(out, PRIMITIVES[sig->kind].keyword);
    } else if (sig->kind == ELEMENT_CLASS) {
        append_name(out, sig->name);
    } else if (sig->kind == ELEMENT_GENERICINST) {
        append_name(out, sig->name);
        append_arguments(out, sig->args, sig->number);
    } else if (sig->kind == ELEMENT_VAR || sig->kind == ELEMENT_MVAR) {
        g_string_append_printf(out, "%s%u", sig->kind == ELEMENT_VAR ? "!" : "!!", sig->number);
    } else if (sig->kind == ELEMENT_FNPTR) {
        g_string_append(out, "method ");
        append_method(out, "*", sig->function);
    } else {
        append_type(out, sig->inner);
        append_suffix(out, sig);
    }
}

const char *type_sig_format(Arena *arena, const TypeSig *sig)
{
    g_autoptr(GString) out = g_string_new(NULL);
    append_type(out, sig);
    return arena_copy(arena, out->str, out->len + 1);
}

const char *method_sig_format(Arena *arena, const char *name, const MethodSig *sig)
{
    g_autoptr(GString) out = g_string_new(NULL);
    append_method(out, name, sig);
    return arena_copy(arena, out->str, out->len + 1);
}

const char *member_ref_format(Arena *arena, const MemberRef *ref)
{
    g_autoptr(GString) name = g_string_new(NULL);
    if (ref->owner) {
        append_type(name, ref->owner);
        g_string_append(name, "::");
    }
    g_string_append(name, ref->name);
    append_arguments(name, ref->type_args, ref->type_arg_count);
    if (ref->field_sig)
        return arena_printf(arena, "%s %s", type_sig_format(arena, ref->field_sig), name->str);
    MethodSig sig = *ref->method_sig;
    sig.generic_count = ref->type_arg_count ? 0 : sig.generic_count;
    return method_sig_format(arena, name->str, &sig);
}
