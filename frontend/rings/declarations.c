#include "frontend/rings/declarations.h"

#include "frontend/rings/access.h"
#include "frontend/rings/library.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Declaration {
    const Trust *trust;
    Type *type;
    const char *name;
    SourceLoc loc;
} Declaration;

static const struct {
    const char *attribute, *rule;
} KERNEL_ATTRIBUTES[] = {
    {"Kiln.PlugAttribute", "declare a plug"},
    {"Kiln.Runtime.ExportAttribute", "export a method to native code"},
    {"System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute",
     "export a method to native code"},
    {"System.Runtime.CompilerServices.UnsafeAccessorAttribute", "declare an UnsafeAccessor"},
};

__attribute__((format(printf, 2, 3))) static void refuse(const Declaration *declaration,
                                                         const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *rule = arena_vprintf(declaration->trust->arena, format, args);
    va_end(args);
    trust_refuse(declaration->trust, declaration->type->def->module, declaration->loc,
                 declaration->name, rule);
}

static Declaration member_of(Declaration owner, const char *name, SourceLoc loc)
{
    return (Declaration){owner.trust, owner.type,
                         arena_printf(owner.trust->arena, "%s::%s", owner.name, name), loc};
}

static Ring ring_of(const Declaration *declaration)
{
    return trust_ring(declaration->trust, declaration->type->def->module);
}

static void check_attributes(const Declaration *declaration, const Attributes *attributes)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KERNEL_ATTRIBUTES); i++) {
        if (attribute_find(attributes, KERNEL_ATTRIBUTES[i].attribute))
            refuse(declaration, "%s", KERNEL_ATTRIBUTES[i].rule);
    }
}

static void check_mapping(const Declaration *declaration, FieldDef *field, bool is_port)
{
    const char *name = is_port ? "Kiln.MappedPortAttribute" : "Kiln.MappedMemoryAttribute";
    AttributeArguments arguments;
    if (!trust_read_attribute(declaration->trust, attribute_find(&field->attributes, name), 1,
                              &arguments))
        return;
    Type *type = type_underlying(field_instance(declaration->type, field)->type);
    if (ring_of(declaration) != RING_HARDWARE || !type_is_primitive(type)) {
        refuse(declaration, "declare %s mapped variable",
               type_is_primitive(type) ? "a" : "anything but a number as a");
        return;
    }
    HardwareRange range = {is_port, (uint64_t)arguments.fixed.items[0].integer,
                           type_layout(type)->memory.size_bytes};
    if (!trust_is_granted(declaration->trust, field->owner->module, range))
        refuse(declaration,
               "map %s 0x%" PRIX64 " to 0x%" PRIX64 " without a %s from a kernel assembly",
               is_port ? "ports" : "memory", range.first, range.first + range.count - 1,
               is_port ? "GrantPorts" : "GrantMemory");
}

static void check_field(Declaration owner, FieldDef *field)
{
    Declaration declaration = member_of(owner, field->name, field->loc);
    check_mapping(&declaration, field, true);
    check_mapping(&declaration, field, false);
    Type *type = field_instance(owner.type, field)->type;
    if (type->kind == ELEMENT_PTR || type->kind == ELEMENT_FNPTR)
        refuse(&declaration, "declare an unmanaged pointer");
    else if (field->flags & FIELD_HAS_RVA && !access_is_plain_data(owner.trust, owner.type, type))
        refuse(&declaration, "make a %s from raw data", type_name(type));
}

static int compare_offsets(const void *left, const void *right)
{
    const FieldDef *a = *(FieldDef *const *)left, *b = *(FieldDef *const *)right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

/* A union would let one field's bytes pass for another's. */
static void check_overlaps(Declaration owner)
{
    TypeDef *def = owner.type->def;
    FieldDef **fields = (FieldDef **)arena_copy(owner.trust->arena, (void *)def->fields.items,
                                                def->fields.count * sizeof *fields);
    qsort((void *)fields, def->fields.count, sizeof *fields, compare_offsets);
    uint64_t any_end = 0, guarded_end = 0;
    for (uint32_t i = 0; i < def->fields.count; i++) {
        Type *type = field_instance(owner.type, fields[i])->type;
        if (fields[i]->flags & FIELD_STATIC || type->is_open)
            continue;
        bool is_plain = access_is_plain_data(owner.trust, owner.type, type);
        if (fields[i]->offset < (is_plain ? guarded_end : any_end)) {
            Declaration field = member_of(owner, fields[i]->name, fields[i]->loc);
            refuse(&field, "overlap fields other than numbers and open structs of numbers");
        }
        uint64_t end = (uint64_t)fields[i]->offset + type_layout(type)->memory.size_bytes;
        any_end = MAX(any_end, end);
        guarded_end = is_plain ? guarded_end : MAX(guarded_end, end);
    }
}

static void check_method(Declaration owner, const MethodDef *method)
{
    Declaration declaration = member_of(owner, method->name, method->loc);
    check_attributes(&declaration, &method->attributes);
    if (method->flags & METHOD_PINVOKE)
        refuse(&declaration, "declare a P/Invoke");
    else if (method->impl_flags & (IMPL_INTERNAL_CALL | IMPL_CODE_TYPE_MASK) &&
             !type_is_delegate(owner.type))
        refuse(&declaration, "declare a method that the runtime supplies");
    if (ring_of(&declaration) != RING_HARDWARE &&
        attribute_find(&method->attributes, "Kiln.InterruptHandlerAttribute"))
        refuse(&declaration, "handle interrupts");
}

static void check_supertype(const Declaration *declaration, const TypeSig *sig)
{
    const TypeDef *hidden = access_find_hidden_type(declaration->trust, declaration->type, sig);
    const TypeDef *def = type_resolve(declaration->trust->types, sig, (Generics){0})->def;
    if (hidden)
        refuse(declaration, "use the type %s, which is not visible to it", hidden->name);
    else if (def && library_privilege(def, NULL) == PRIVILEGE_KERNEL)
        refuse(declaration, "derive from %s", def->name);
}

static void check_override(const Declaration *declaration, Override override)
{
    const Trust *trust = declaration->trust;
    const Problem *problem = NULL;
    Method *method = method_resolve(trust->types, override.declaration, (Generics){0}, &problem);
    if (method && !access_allows_member(trust, declaration->type, method->def->owner,
                                        method->def->flags, NULL))
        refuse(declaration, "override %s, which is not accessible to it", method_name(method));
    Method *body = method_resolve(trust->types, override.body, (Generics){0}, &problem);
    if (body && body->def->owner != declaration->type->def)
        refuse(declaration, "override a method with %s, which is not its own", method_name(body));
}

static void check_type(const Trust *trust, TypeDef *def)
{
    type_def_load(def);
    Type *type = type_of_def(trust->types, def);
    Declaration declaration = {trust, type, type_name(type), def->loc};
    check_attributes(&declaration, &def->attributes);
    if (def->base)
        check_supertype(&declaration, def->base);
    VEC_FOR_EACH(interface, def->interfaces)
        check_supertype(&declaration, interface);
    VEC_FOR_EACH(override, def->overrides)
        check_override(&declaration, override);
    VEC_FOR_EACH(field, def->fields)
        check_field(declaration, field);
    VEC_FOR_EACH(method, def->methods)
        check_method(declaration, method);
    if (def->flags & TYPE_EXPLICIT && def->generics.count)
        refuse(&declaration, "give a generic type an explicit layout");
    else if (def->flags & TYPE_EXPLICIT)
        check_overlaps(declaration);
}

void declarations_check(const Trust *trust, Module *module)
{
    VEC_FOR_EACH(def, module->types)
        check_type(trust, def);
}
