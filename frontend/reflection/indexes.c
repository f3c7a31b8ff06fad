/* Fills each index that the program has reached, from where it stopped in the round before. */
#include "frontend/reflection/rows.h"

static void add_shape(Reflection *reflection, Index index, Type *type)
{
    if (type->def)
        index_add_for_type(reflection, index, type, shape_row(reflection, type));
}

static void add_interfaces(Reflection *reflection, Index index, Type *type)
{
    enum { MAX_DEPTH = 12 }; /* an interface may extend a larger instance of another, without end */
    TypeList interfaces = type_interfaces(type_typical(type));
    Pointers list = {0};
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interfaces.items[i]->depth < MAX_DEPTH && type_can_be_kept(interfaces.items[i]))
            VEC_PUSH(reflection->arena, list, pointer_to_type(reflection, interfaces.items[i]));
    }
    if (list.count)
        index_add_for_type(reflection, index, type, pointer_to_list(reflection, &list));
}

static bool can_be_described(Type *type)
{
    return type->def && type_can_be_kept(type);
}

static void add_nested_types(Reflection *reflection, Index index, Type *type)
{
    if (!can_be_described(type))
        return;
    Pointers list = {0};
    VEC_FOR_EACH(def, type->def->module->types) {
        if (def->enclosing == type->def && defined_type(reflection, def))
            VEC_PUSH(reflection->arena, list,
                     pointer_to_type(reflection, defined_type(reflection, def)));
    }
    index_add_for_type(reflection, index, type, pointer_to_list(reflection, &list));
}

static void add_members(Reflection *reflection, Index index, Type *type)
{
    if (can_be_described(type) &&
        (index == INDEX_CONSTRUCTORS || !g_hash_table_contains(reflection->constructed, type)))
        index_add_for_type(reflection, index, type, member_rows(reflection, type, index));
}

static void add_generic_instance(Reflection *reflection, Index index, Type *type)
{
    if (type->def && type->args.count)
        index_add_for_type(reflection, index, defined_type(reflection, type->def),
                           pointer_to_type(reflection, type));
}

/* The instances of a generic type share the attributes of its definition. */
static void add_type_attributes(Reflection *reflection, Index index, Type *type)
{
    if (type->def && type->args.count)
        reach_keep_type(reflection->compiler->reach, type_definition(type));
    else if (type->def)
        index_add_for_type(reflection, index, type,
                           attribute_rows(reflection, &type->def->attributes, type->def->module));
}

static void add_attribute_array(Reflection *reflection, Index index, Type *type)
{
    if (type->is_open || (type->kind != ELEMENT_SZARRAY &&
                          !type_is(type, "System.Collections.Generic.IEnumerable`1")))
        return;
    Type *element = type->element ? type->element : type->args.items[0];
    bool is_attribute = type_can_cast(element, library_type(type->system, "System.Attribute"));
    /* GetCustomAttributes<T> casts its result to IEnumerable<T>, and need not mention T[]. */
    if (is_attribute || (type->element && type_is_interface(element))) {
        reach_keep_allocated(reflection->compiler->reach, type_vector_of(element));
        index_add_for_type(reflection, index, element,
                           pointer_to_type(reflection, type_vector_of(element)));
    }
}

static void add_attributes(Reflection *reflection, Pointer key, const Attributes *attributes,
                           const Module *module)
{
    Pointer rows = attribute_rows(reflection, attributes, module);
    if (rows.symbol)
        index_add(reflection, INDEX_ATTRIBUTES, key, rows);
}

static void index_attributes(Reflection *reflection)
{
    if (!index_is_reached(reflection, INDEX_ATTRIBUTES))
        return;
    index_follow(reflection, INDEX_ATTRIBUTES, &reflection->compiler->reach->kept,
                 add_type_attributes);
    index_follow(reflection, INDEX_ATTRIBUTE_ARRAYS, &reflection->compiler->reach->kept,
                 add_attribute_array);
    while (reflection->member_attribute_count < reflection->members.count) {
        const Member *member = reflection->members.items[reflection->member_attribute_count++];
        add_attributes(reflection, member->row, member->attributes, member->owner->def->module);
    }
    while (reflection->assembly_attribute_count < reflection->assemblies.count) {
        Module *module = reflection->assemblies.items[reflection->assembly_attribute_count++];
        add_attributes(reflection, assembly_row(reflection, module), &module->attributes, module);
    }
}

static Pointer code_for(Reflection *reflection, Index index, Member *member)
{
    if (index != INDEX_DELEGATE_CODE)
        return pointer_to_function(member_invoker(reflection, member));
    IrFunc *closed;
    IrFunc *open;
    if (!delegate_entries(reflection, member->method, &closed, &open))
        return (Pointer){0};
    Pointer entries[] = {pointer_to_function(closed), pointer_to_function(open)};
    return pointer_to_list(reflection, &(Pointers){entries, 2, 2});
}

static bool belongs_in(Index index, const Member *member)
{
    if (!member->method)
        return member->field && index == INDEX_FIELD_CODE;
    if (member->method->def->name[0] == '.')
        return index == INDEX_CONSTRUCTOR_CODE;
    return index == INDEX_METHOD_CODE || index == INDEX_DELEGATE_CODE ||
           (index == INDEX_ACCESSOR_CODE && member->property);
}

/* A later round may find a reason to keep what an earlier one left out. */
static void index_code(Reflection *reflection, Index index)
{
    if (!index_is_reached(reflection, index))
        return;
    VEC_FOR_EACH(member, reflection->members) {
        if ((member->listed & 1U << index) || !belongs_in(index, member) ||
            !exposure_keeps_code(reflection, member))
            continue;
        member->listed |= 1U << index;
        Pointer code = code_for(reflection, index, member);
        if (code.symbol)
            index_add(reflection, index, member->row, code);
    }
}

/* Activator makes a struct with no constructor, and CreateDelegate a delegate of any type. */
static void index_allocations(Reflection *reflection)
{
    bool makes_objects = index_is_reached(reflection, INDEX_CONSTRUCTOR_CODE);
    bool makes_delegates = index_is_reached(reflection, INDEX_DELEGATE_CODE);
    VEC_FOR_EACH(type, reflection->exposed) {
        if (!type->def || type_problem(type) || type->kind == ELEMENT_STRING ||
            type_nullable_value(type))
            continue;
        bool is_delegate = type_is_delegate(type);
        if (!(is_delegate ? makes_delegates
                          : makes_objects && exposure_keeps_objects(reflection, type)) ||
            !g_hash_table_add(reflection->allocated, type))
            continue;
        reach_keep_allocated(reflection->compiler->reach, type);
        index_add_for_type(reflection, is_delegate ? INDEX_DELEGATE_CODE : INDEX_CONSTRUCTOR_CODE,
                           type, pointer_to_type(reflection, type));
    }
}

static void add_delegate_method(Reflection *reflection, IrFunc *func)
{
    const Recipe *recipe = func->symbol.origin;
    if (!recipe || !recipe->method || !g_hash_table_add(reflection->listed_functions, func))
        return;
    const Member *member = method_row(reflection, recipe->method);
    if (member)
        index_add(reflection, INDEX_DELEGATE_METHODS, pointer_to_function(func), member->row);
}

/* What ldftn and ldvirtftn may give outside the library. */
static void index_delegate_methods(Reflection *reflection)
{
    if (!index_is_reached(reflection, INDEX_DELEGATE_METHODS))
        return;
    VEC_FOR_EACH(func, reflection->delegate_targets)
        add_delegate_method(reflection, func);
    VEC_FOR_EACH(selector, reflection->delegate_selectors) {
        VEC_FOR_EACH(target, selector->targets)
            add_delegate_method(reflection, target.func);
    }
}

static bool reaches_members(const Reflection *reflection)
{
    bool is_reached = false;
    for (Index index = INDEX_NESTED_TYPES; index <= INDEX_DELEGATE_METHODS; index++)
        is_reached |= index_is_reached(reflection, index);
    return is_reached;
}

static void index_members(Reflection *reflection)
{
    exposure_spread(reflection);
    index_follow(reflection, INDEX_NESTED_TYPES, &reflection->exposed, add_nested_types);
    for (Index index = INDEX_FIELDS; index <= INDEX_EVENTS; index++)
        index_follow(reflection, index, &reflection->exposed, add_members);
    expressions_keep(reflection);
    index_delegate_methods(reflection);
    for (Index index = INDEX_FIELD_CODE; index <= INDEX_DELEGATE_CODE; index++)
        index_code(reflection, index);
    index_allocations(reflection);
}

static void index_types(Reflection *reflection)
{
    const Types *kept = &reflection->compiler->reach->kept;
    index_follow(reflection, INDEX_INTERFACES, kept, add_interfaces);
    index_follow(reflection, INDEX_SHAPES, kept, add_shape);
    index_follow(reflection, INDEX_GENERIC_TYPES, kept, add_generic_instance);
    if (index_is_reached(reflection, INDEX_SHAPES) &&
        index_is_reached(reflection, INDEX_SHAPES_IF_KEPT) &&
        !reflection->progress[INDEX_SHAPES_IF_KEPT]++)
        index_add(reflection, INDEX_SHAPES_IF_KEPT, (Pointer){0},
                  (Pointer){&index_data(reflection, INDEX_SHAPES)->symbol, 0});
}

static uint32_t amount_known(const Reflection *reflection)
{
    return reflection->exposed.count + reflection->members.count + reflection->assemblies.count +
           reflection->compiler->reach->kept.count + reflection->named_types.count +
           g_hash_table_size(reflection->tokens);
}

void reflection_keep_more(Reflection *reflection)
{
    clues_scan_code(reflection);
    if (reaches_members(reflection) || index_is_reached(reflection, INDEX_NAMED_TYPES))
        lookups_scan_code(reflection);
    uint32_t amount;
    do {
        amount = amount_known(reflection);
        names_keep(reflection);
        json_keep(reflection);
        instances_keep(reflection);
        if (reaches_members(reflection))
            index_members(reflection);
        index_attributes(reflection);
        index_types(reflection);
        assemblies_keep(reflection);
    } while (amount != amount_known(reflection));
}
