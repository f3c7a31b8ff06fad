#include "tests/fuzz/describe.h"

#include "frontend/il/print.h"
#include "frontend/model/attribute.h"
#include "frontend/model/build.h"

#include <glib.h>
#include <string.h>

/* The flags that a writer sets for itself, from the rows that it writes. */
enum { TYPE_DERIVED_FLAGS = 0x40800, METHOD_HAS_SECURITY = 0x4000, MAX_SHOWN_BYTES = 256 };

typedef struct Describer {
    Arena *arena;
    Module *module;
    GPtrArray *lines;
    const char *subject;
} Describer;

__attribute__((format(printf, 2, 3))) static void say(Describer *describer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *fact = g_strdup_vprintf(format, args);
    va_end(args);
    g_ptr_array_add(describer->lines, g_strdup_printf("%s: %s\n", describer->subject, fact));
}

static const char *hex(Describer *describer, Blob blob)
{
    size_t count = MIN(blob.size_bytes, MAX_SHOWN_BYTES);
    char *text = arena_alloc(describer->arena, count * 2 + 1);
    for (size_t i = 0; i < count; i++)
        g_snprintf(text + i * 2, 3, "%02x", blob.bytes[i]);
    return text;
}

static const char *type_text(Describer *describer, const TypeSig *type)
{
    return type ? type_sig_format(describer->arena, type) : "none";
}

static const char *member_text(Describer *describer, const MemberRef *ref)
{
    return ref ? member_ref_format(describer->arena, ref) : "none";
}

static void describe_attributes(Describer *describer, const char *place, Attributes attributes)
{
    VEC_FOR_EACH(attribute, attributes) {
        /* ilasm adds this one when it writes a PDB, and ildasm turns it into a comment. */
        if (strcmp(attribute_type_name(&attribute), "System.Diagnostics.DebuggableAttribute") == 0)
            continue;
        AttributeArguments arguments;
        bool fits = attribute_read(describer->arena, &attribute, NULL, NULL, &arguments);
        say(describer, "%s attribute %s = %s%s", place,
            member_text(describer, attribute.constructor), hex(describer, attribute.value),
            fits ? "" : " (unreadable)");
    }
}

static void describe_generics(Describer *describer, GenericParams generics)
{
    for (uint32_t i = 0; i < generics.count; i++) {
        say(describer, "generic %u %s flags %x", i, generics.items[i].name,
            generics.items[i].flags);
        VEC_FOR_EACH(constraint, generics.items[i].constraints)
            say(describer, "generic %u constraint %s", i, type_text(describer, constraint));
    }
}

static void describe_body(Describer *describer, const MethodBody *body)
{
    say(describer, "code of %u bytes, zeroed %d", body->code.size_bytes,
        body->init_locals && body->locals.count);
    for (uint32_t i = 0; i < body->locals.count; i++)
        say(describer, "local %u %s", i, type_text(describer, body->locals.items[i].type));
    for (uint32_t i = 0; i < body->clauses.count; i++) {
        const Clause *clause = &body->clauses.items[i];
        say(describer, "clause %u kind %d try %u-%u handler %u-%u filter %u catch %s", i,
            clause->kind, clause->try_start, clause->try_end, clause->handler_start,
            clause->handler_end, clause->filter_start, type_text(describer, clause->catch_type));
    }
}

static void describe_method(Describer *describer, const char *owner, MethodDef *method)
{
    describer->subject = method_sig_format(
        describer->arena, arena_printf(describer->arena, "%s::%s", owner, method->name),
        method->sig);
    say(describer, "method %u flags %x %x%s", method->index, method->flags & ~METHOD_HAS_SECURITY,
        method->impl_flags, method == describer->module->entry_point ? " entry point" : "");
    describe_generics(describer, method->generics);
    describe_attributes(describer, "own", method->attributes);
    for (uint32_t i = 0; i <= method->sig->param_count; i++) {
        const ParamDef *param = &method->params[i];
        const char *place = arena_printf(describer->arena, "param %u", i);
        bool is_named = param->name && !g_str_has_prefix(param->name, "A_");
        say(describer, "%s %s flags %x constant %d %s marshal %s", place,
            is_named ? param->name : "", param->flags, param->constant.kind,
            hex(describer, param->constant.value), hex(describer, param->marshal));
        describe_attributes(describer, place, param->attributes);
    }
    if (method->pinvoke)
        say(describer, "pinvoke %s %s flags %x", method->pinvoke->library, method->pinvoke->entry,
            method->pinvoke->flags);
    const MethodBody *body = method_def_body(method);
    if (body) {
        describe_body(describer, body);
        say(describer, "instructions\n%s", il_list_body(describer->arena, method));
    }
}

static void describe_field(Describer *describer, const FieldDef *field)
{
    /* Only the field's own bytes are alike: what follows them is up to the writer. */
    Blob data = {field->data.bytes,
                 MIN(field->data.size_bytes, MAX(element_type_bytes(field->type->kind), 1))};
    say(describer, "field %u %s %s flags %x offset %d %u constant %d %s marshal %s data %s",
        field->index, type_text(describer, field->type), field->name, field->flags,
        field->has_offset, field->offset, field->constant.kind,
        hex(describer, field->constant.value), hex(describer, field->marshal),
        hex(describer, data));
    describe_attributes(describer, field->name, field->attributes);
}

static void describe_property(Describer *describer, const char *kind, PropertyDef property)
{
    say(describer, "%s %s %s, %s, %s", kind, type_text(describer, property.type), property.name,
        member_text(describer, property.getter), member_text(describer, property.setter));
    describe_attributes(describer, property.name, property.attributes);
}

static void describe_type(Describer *describer, TypeDef *type)
{
    type_def_load(type);
    const char *name = describer->subject =
        type_text(describer, type_sig_of_def(describer->arena, type));
    say(describer, "type flags %x base %s pack %u size %u", type->flags & ~TYPE_DERIVED_FLAGS,
        type_text(describer, type->base), type->pack_bytes, type->size_bytes);
    VEC_FOR_EACH(interface, type->interfaces)
        say(describer, "implements %s", type_text(describer, interface));
    describe_generics(describer, type->generics);
    describe_attributes(describer, "own", type->attributes);
    VEC_FOR_EACH(override, type->overrides)
        say(describer, "override %s with %s", member_text(describer, override.declaration),
            member_text(describer, override.body));
    VEC_FOR_EACH(property, type->properties)
        describe_property(describer, "property", property);
    VEC_FOR_EACH(event, type->events)
        describe_property(describer, "event", event);
    VEC_FOR_EACH(field, type->fields)
        describe_field(describer, field);
    VEC_FOR_EACH(method, type->methods)
        describe_method(describer, name, method);
}

static int compare_lines(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

char *describe_module(Module *module)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    Describer describer = {arena_create(), module, lines, "module"};
    const uint16_t *version = module->version;
    say(&describer, "assembly %s %u.%u.%u.%u", module->assembly, version[0], version[1], version[2],
        version[3]);
    describe_attributes(&describer, "own", module->attributes);
    VEC_FOR_EACH(resource, module->resources)
        say(&describer, "resource %s %s", resource.name, hex(&describer, resource.data));
    VEC_FOR_EACH(type, module->types)
        describe_type(&describer, type);
    arena_destroy(describer.arena);
    g_ptr_array_sort(lines, compare_lines);
    return g_strjoinv("", (char **)lines->pdata);
}
