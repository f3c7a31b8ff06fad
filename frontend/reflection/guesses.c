/* The type arguments that MakeGenericType and MakeGenericMethod are likely to be given. They come
 * from the program's data: the types that it hands to reflection, and what their members hold. */
#include "frontend/reflection/state.h"

/* Each guess may become an instance of many definitions, so the larger kinds have a limit. */
enum {
    MAX_DEPTH = 3,
    MAX_NAMED = 64,
    MAX_PAIRED = 8,
    MAX_CREATED = 64,
    MAX_SUBJECTS = 128,
    MAX_MEMBERS = 256,
};

static bool add_guess(Reflection *reflection, GuessKind kind, const TypeDef *interface,
                      TypeList args)
{
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%u %p", kind, (const void *)interface);
    for (uint32_t i = 0; i < args.count; i++) {
        if (args.items[i]->depth > MAX_DEPTH || args.items[i]->is_open ||
            !type_can_be_boxed(args.items[i]))
            return false;
        g_string_append_printf(key, " %u", args.items[i]->id);
    }
    if (!g_hash_table_add(reflection->guessed, (void *)intern_name(key->str)))
        return false;
    args.items = (Type **)arena_copy(reflection->arena, (const void *)args.items,
                                     args.count * sizeof(Type *));
    VEC_PUSH(reflection->arena, reflection->guesses, (Guess){args, kind, interface});
    return true;
}

static bool add_single(Reflection *reflection, GuessKind kind, Type *type)
{
    return add_guess(reflection, kind, NULL, (TypeList){&type, 1});
}

static bool add_pair(Reflection *reflection, GuessKind kind, Type *first, Type *second)
{
    return add_guess(reflection, kind, NULL, (TypeList){(Type *[]){first, second}, 2});
}

Relevance relevance_of(const Reflection *reflection, const Type *type)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(reflection->relevances, type));
}

static void raise_relevance(Reflection *reflection, Type *type, Relevance relevance)
{
    if (relevance_of(reflection, type) >= relevance || type->is_open ||
        type->depth > MAX_DEPTH + 1 || !type_can_be_kept(type))
        return;
    g_hash_table_insert(reflection->relevances, type, GUINT_TO_POINTER(relevance));
    VEC_PUSH(reflection->arena, reflection->data_types, type);
}

/* A framework, such as a serializer, makes generic instances for others' types. */
static bool is_framework(const Reflection *reflection, const Module *module)
{
    return g_hash_table_contains(reflection->generic_makers, module) &&
           !module_is_program(reflection, module);
}

static void follow_member(Reflection *reflection, Type *owner, Type *held)
{
    Relevance relevance = relevance_of(reflection, owner);
    raise_relevance(reflection, held, relevance);
    if (relevance == RELEVANCE_SUBJECT && reflection->guess_counts.members < MAX_MEMBERS)
        reflection->guess_counts.members += add_pair(reflection, GUESS_MEMBER, owner, held);
}

static void follow_members(Reflection *reflection, Type *owner)
{
    for (Type *type = owner; type && !type_is_from_library(type); type = type_base(type)) {
        VEC_FOR_EACH(property, type->def->properties) {
            if (property_is_data(&property))
                follow_member(reflection, owner,
                              type_resolve(type->system, property.type, type_generics(type)));
        }
        VEC_FOR_EACH(def, type->def->fields) {
            /* A private field is data only if an attribute says so, and a property's is not. */
            if (!(def->flags & FIELD_STATIC) && def->name[0] != '<' &&
                ((def->flags & ACCESS_MASK) == ACCESS_PUBLIC || def->attributes.count))
                follow_member(reflection, owner, field_instance(type, def)->type);
        }
    }
}

static void follow_elements(Reflection *reflection, Type *type)
{
    if (type_is_array(type)) {
        add_single(reflection, GUESS_ELEMENTS, type->element);
        return;
    }
    for (Type *base = type; base; base = type_base(base)) {
        if (base->args.count)
            add_guess(reflection, GUESS_ELEMENTS, NULL, base->args);
    }
}

static void follow_data(Reflection *reflection, Type *type)
{
    Relevance relevance = relevance_of(reflection, type);
    if (relevance == RELEVANCE_SUBJECT && reflection->guess_counts.subjects < MAX_SUBJECTS)
        reflection->guess_counts.subjects += add_single(reflection, GUESS_SUBJECT, type);
    if (type_is_collection(type))
        follow_elements(reflection, type);
    if (type->element)
        raise_relevance(reflection, type->element, relevance);
    for (uint32_t i = 0; i < type->args.count; i++)
        raise_relevance(reflection, type->args.items[i], relevance);
    if (!type_is_from_library(type) && !type_def_is_compilers_own(type->def) &&
        (relevance == RELEVANCE_SUBJECT || !is_framework(reflection, type->def->module)))
        follow_members(reflection, type);
}

void guesses_note_mention(Reflection *reflection, const Method *user, Type *type, MentionKind kind)
{
    /* Guesses do not feed further guesses, or there would be no end. */
    if (!g_hash_table_contains(reflection->made, user->owner) &&
        !g_hash_table_contains(reflection->made, user))
        VEC_PUSH(reflection->arena, reflection->mentions,
                 (Mention){type, user->def->owner->module, kind});
}

/* This waits until the round's code is read, which shows the modules that are frameworks. */
static void follow_mention(Reflection *reflection, Mention mention)
{
    Type *attribute = library_type(reflection->compiler->types, "System.Attribute");
    if ((mention.kind != MENTION_ARGUMENT && is_framework(reflection, mention.module)) ||
        mention.type->is_open || type_can_cast(mention.type, attribute))
        return;
    bool is_subject =
        mention.kind == MENTION_ARGUMENT ||
        (mention.kind == MENTION_TYPEOF &&
         (module_is_program(reflection, mention.module) || !type_is_from_library(mention.type)));
    raise_relevance(reflection, mention.type, is_subject ? RELEVANCE_SUBJECT : RELEVANCE_DATA);
}

static void follow_named(Reflection *reflection, uint32_t position)
{
    Type *const *named = reflection->named_types.items;
    raise_relevance(reflection, named[position], RELEVANCE_SUBJECT);
    if (position < MAX_NAMED)
        add_single(reflection, GUESS_NAMED, named[position]);
    for (uint32_t i = 0; position < MAX_PAIRED && i <= position; i++) {
        add_pair(reflection, GUESS_NAMED_PAIR, named[position], named[i]);
        add_pair(reflection, GUESS_NAMED_PAIR, named[i], named[position]);
    }
}

static void follow_created(Reflection *reflection, Type *type)
{
    if (type_is_from_library(type) || type_def_is_compilers_own(type->def) ||
        g_hash_table_contains(reflection->made, type))
        return;
    raise_relevance(reflection, type, RELEVANCE_DATA);
    add_single(reflection, GUESS_CONSTRAINED, type);
    if (reflection->guess_counts.created < MAX_CREATED)
        reflection->guess_counts.created += add_single(reflection, GUESS_CREATED, type);
    /* As in `Handler<TRequest, TResult> where TRequest : IRequest<TResult>`. */
    TypeList interfaces = type_interfaces(type);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        const Type *interface = interfaces.items[i];
        if (interface->args.count == 1 && !type_is_from_library(interface))
            add_pair(reflection, GUESS_CONSTRAINED, type, interface->args.items[0]);
    }
}

static void follow_kept(Reflection *reflection, Type *type)
{
    if (type_is_from_program(reflection, type) && !g_hash_table_contains(reflection->made, type))
        raise_relevance(reflection, type, RELEVANCE_DATA);
    if (type->args.count && type->def && !type_is_from_library(type) && type_is_interface(type))
        add_guess(reflection, GUESS_INTERFACE, type->def, type->args);
}

void guesses_update(Reflection *reflection)
{
    GuessCounts *seen = &reflection->guess_counts;
    const Types *kept = &reflection->compiler->reach->kept;
    while (seen->named_types < reflection->named_types.count)
        follow_named(reflection, seen->named_types++);
    VEC_FOR_EACH(mention, reflection->mentions)
        follow_mention(reflection, mention);
    reflection->mentions.count = 0;
    while (seen->created_types < reflection->created_types.count)
        follow_created(reflection, reflection->created_types.items[seen->created_types++]);
    while (seen->kept_types < kept->count)
        follow_kept(reflection, kept->items[seen->kept_types++]);
    while (seen->data_types < reflection->data_types.count)
        follow_data(reflection, reflection->data_types.items[seen->data_types++]);
}
