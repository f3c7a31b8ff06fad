/* The verifier's stack, and the relations between what it holds. */
#include "frontend/rings/access.h"
#include "frontend/rings/library.h"
#include "frontend/rings/verifier.h"

void verifier_refuse(Verifier *v, const char *format, ...)
{
    if (v->has_stopped)
        return;
    va_list args;
    va_start(args, format);
    const char *rule = arena_vprintf(v->arena, format, args);
    va_end(args);
    v->has_stopped = v->has_refused = true;
    SourceLoc loc = method_body_loc(v->arena, v->method->def, v->body, v->instruction.offset);
    trust_refuse(v->trust, v->method->def->owner->module, loc, method_name(v->method), rule);
}

void verifier_refuse_invalid(Verifier *v)
{
    verifier_refuse(v, "hold invalid IL, even where it never runs");
}

const Token *verifier_token(Verifier *v, TokenKind kind)
{
    const Token *token =
        module_token(v->method->def->owner->module, (uint32_t)v->instruction.operand);
    if (token && token->kind == kind)
        return token;
    verifier_refuse_invalid(v);
    return NULL;
}

Type *verifier_type(Verifier *v, const TypeSig *sig)
{
    const TypeDef *hidden = access_find_hidden_type(v->trust, v->method->owner, sig);
    if (hidden)
        verifier_refuse(v, "use the type %s, which is not visible to it", hidden->name);
    Type *type = type_resolve(v->types, sig, v->generics);
    v->has_stopped |= type->problem != NULL;
    return type;
}

Type *verifier_type_operand(Verifier *v)
{
    const Token *token = verifier_token(v, TOKEN_TYPE);
    return token ? verifier_type(v, token->type) : type_primitive(v->types, ELEMENT_OBJECT);
}

void verifier_check_member(Verifier *v, const TypeDef *owner, const char *name, uint32_t flags,
                           Type *receiver)
{
    if (!access_allows_member(v->trust, v->method->owner, owner, flags, receiver))
        verifier_refuse(v, "use %s::%s, which is not accessible to it", owner->name, name);
    else if (library_privilege(owner, name) == PRIVILEGE_KERNEL &&
             !idiom_is_inline_array_helper(v->method))
        verifier_refuse(v, "use %s::%s, which is for the kernel ring", owner->name, name);
}

Item item_of_type(Verifier *v, Type *type)
{
    if (type->kind == ELEMENT_PTR || type->kind == ELEMENT_FNPTR)
        verifier_refuse(v, "use an unmanaged pointer, such as this %s", type_name(type));
    if (type->kind == ELEMENT_BYREF)
        return (Item){.kind = ITEM_BYREF, .type = type->element};
    if (type_is_reference(type))
        return (Item){.kind = ITEM_OBJECT, .type = type};
    if (type_is_primitive(type_underlying(type)))
        return (Item){.kind = ITEM_NUMBER};
    return (Item){.kind = ITEM_STRUCT, .type = type};
}

const char *item_describe(Verifier *v, Item item)
{
    if (!item.type)
        return item.kind == ITEM_NUMBER ? "a number" : "null";
    bool is_box = item.kind == ITEM_OBJECT && type_is_value(item.type);
    return arena_printf(v->arena, "a %s%s%s", is_box ? "boxed " : "", type_name(item.type),
                        item.kind == ITEM_BYREF ? "&" : "");
}

Escape item_escape(Item item)
{
    return MAX(item.address, item.contents);
}

void item_push(Verifier *v, Item item)
{
    VEC_PUSH(v->arena, v->stack, item);
}

Item item_pop(Verifier *v)
{
    if (v->stack.count)
        return v->stack.items[--v->stack.count];
    verifier_refuse_invalid(v);
    return (Item){.kind = ITEM_NUMBER};
}

void item_pop_number(Verifier *v)
{
    Item item = item_pop(v);
    if (item.kind != ITEM_NUMBER)
        verifier_refuse(v, "use %s as a number", item_describe(v, item));
}

Item item_pop_byref(Verifier *v, bool writes)
{
    Item item = item_pop(v);
    if (item.kind != ITEM_BYREF) {
        verifier_refuse(v, "%s through %s, as if it were a managed pointer",
                        writes ? "write" : "read", item_describe(v, item));
        return (Item){.kind = ITEM_BYREF, .type = type_primitive(v->types, ELEMENT_OBJECT)};
    }
    if (writes && item.is_readonly)
        verifier_refuse(v, "write through a read-only reference");
    return item;
}

bool types_are_alike(Type *first, Type *second)
{
    if (first == second)
        return true;
    return type_is_primitive(type_underlying(first)) &&
           type_is_primitive(type_underlying(second)) &&
           type_layout(first)->memory.size_bytes == type_layout(second)->memory.size_bytes;
}

void item_require(Verifier *v, Item item, Type *type)
{
    Item wanted = item_of_type(v, type);
    bool fits = item.kind == wanted.kind;
    if (fits && item.kind == ITEM_OBJECT)
        fits = !item.type || type_can_cast(item.type, type);
    else if (fits && item.kind != ITEM_NUMBER)
        fits = types_are_alike(item.type, wanted.type);
    if (!fits)
        verifier_refuse(v, "use %s as a %s", item_describe(v, item), type_name(type));
}

static Type *common_supertype(Type *first, Type *second)
{
    if (!first || !second)
        return first ? first : second;
    if (type_can_cast(second, first))
        return first;
    if (type_can_cast(first, second))
        return second;
    if (first->kind == ELEMENT_SZARRAY && second->kind == ELEMENT_SZARRAY &&
        type_is_reference(first->element) && type_is_reference(second->element))
        return type_vector_of(common_supertype(first->element, second->element));
    for (Type *base = type_base(first); base && type_base(base); base = type_base(base)) {
        if (type_can_cast(second, base))
            return base;
    }
    TypeList interfaces = type_interfaces(first);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (type_can_cast(second, interfaces.items[i]))
            return interfaces.items[i];
    }
    return type_primitive(first->system, ELEMENT_OBJECT);
}

static bool same_facts(const Item *a, const Item *b)
{
    return a->type == b->type && a->address == b->address && a->contents == b->contents &&
           a->is_readonly == b->is_readonly && a->is_this == b->is_this &&
           a->is_constant == b->is_constant && a->takes_returned == b->takes_returned &&
           a->holder == b->holder && a->field == b->field && a->method == b->method &&
           a->is_copy == b->is_copy;
}

bool item_merge(Verifier *v, Item *into, Item other)
{
    Item old = *into;
    bool is_typed = old.kind == ITEM_BYREF || old.kind == ITEM_STRUCT;
    if (old.kind != other.kind || (is_typed && !types_are_alike(old.type, other.type))) {
        verifier_refuse(v, "join a path that has %s on the stack with one that has %s",
                        item_describe(v, other), item_describe(v, old));
        return false;
    }
    *into = (Item){.kind = old.kind,
                   .type = is_typed ? old.type : common_supertype(old.type, other.type),
                   .address = MAX(old.address, other.address),
                   .contents = MAX(old.contents, other.contents),
                   .is_readonly = old.is_readonly || other.is_readonly,
                   .is_this = old.is_this && other.is_this,
                   .is_constant =
                       old.is_constant && other.is_constant && old.constant == other.constant,
                   .constant = old.constant,
                   .takes_returned = old.takes_returned && other.takes_returned,
                   .holder = old.holder == other.holder ? old.holder : NULL};
    return !same_facts(into, &old);
}

void holder_weaken(Verifier *v, Holder *holder, Escape address, Escape contents)
{
    v->holders_changed |= address > holder->address || contents > holder->contents;
    holder->address = MAX(holder->address, address);
    holder->contents = MAX(holder->contents, contents);
}

void item_store_through(Verifier *v, Item byref, Escape escape)
{
    if (byref.holder)
        holder_weaken(v, byref.holder, ESCAPE_ANYWHERE, escape);
    else if (escape > (byref.takes_returned ? ESCAPE_BY_RETURN : ESCAPE_ANYWHERE))
        verifier_refuse(v, "store a managed pointer where it could outlive its target");
}
