#include "frontend/model/type_name.h"

#include "frontend/model/build.h"

#include <glib.h>
#include <string.h>

static const char SPECIAL_CHARS[] = "+/,[]*&\\";

typedef struct NameParser {
    Arena *arena;
    Module *module;
    SourceLoc loc;
    const char *at;
    uint32_t depth;
} NameParser;

static const TypeSig *parse_type(NameParser *parser, bool may_have_assembly);

static bool accept(NameParser *parser, char expected)
{
    parser->at += strspn(parser->at, " ");
    if (*parser->at != expected)
        return false;
    parser->at++;
    return true;
}

static const char *parse_word(NameParser *parser, const char *stops)
{
    g_autoptr(GString) word = g_string_new(NULL);
    for (; *parser->at; parser->at++) {
        if (parser->at[0] == '\\' && parser->at[1])
            parser->at++;
        else if (strchr(stops, *parser->at))
            break;
        g_string_append_c(word, *parser->at);
    }
    return *g_strstrip(word->str) ? intern_name(word->str) : NULL;
}

static TypeName *parse_name(NameParser *parser)
{
    TypeName *name = NULL;
    uint32_t depth = 0;
    do {
        TypeName *inner = ARENA_NEW(parser->arena, TypeName);
        *inner = (TypeName){.module = parser->module,
                            .name = parse_word(parser, SPECIAL_CHARS),
                            .enclosing = name,
                            .loc = parser->loc};
        if (!inner->name || ++depth > MAX_NESTING)
            return NULL;
        name = inner;
    } while (accept(parser, '+') || accept(parser, '/'));
    return name;
}

static const TypeSig *parse_arguments(NameParser *parser, TypeName *name)
{
    VEC(const TypeSig *) args = {0};
    do {
        bool in_brackets = accept(parser, '[');
        const TypeSig *arg = parse_type(parser, in_brackets);
        if (!arg || (in_brackets && !accept(parser, ']')))
            return NULL;
        VEC_PUSH(parser->arena, args, arg);
    } while (accept(parser, ','));

    TypeSig *sig = ARENA_NEW(parser->arena, TypeSig);
    *sig = (TypeSig){
        .kind = ELEMENT_GENERICINST, .name = name, .number = args.count, .args = args.items};
    return accept(parser, ']') ? sig : NULL;
}

static const TypeSig *parse_array(NameParser *parser, const TypeSig *element)
{
    if (accept(parser, ']'))
        return type_sig_wrap(parser->arena, ELEMENT_SZARRAY, element);
    TypeSig *array = type_sig_wrap(parser->arena, ELEMENT_ARRAY, element);
    do {
        accept(parser, '*');
        array->number++;
    } while (accept(parser, ','));
    return array->number <= MAX_ARRAY_RANK && accept(parser, ']') ? array : NULL;
}

static const TypeSig *parse_suffixes(NameParser *parser, const TypeSig *sig)
{
    while (sig && ++parser->depth <= MAX_NESTING) {
        if (accept(parser, '*'))
            sig = type_sig_wrap(parser->arena, ELEMENT_PTR, sig);
        else if (accept(parser, '&'))
            sig = type_sig_wrap(parser->arena, ELEMENT_BYREF, sig);
        else if (accept(parser, '['))
            sig = parse_array(parser, sig);
        else
            return sig;
    }
    return NULL;
}

/* The version, culture and key are skipped: a program has one assembly of each name. */
static bool parse_assembly(NameParser *parser, TypeName *name)
{
    while (name->enclosing)
        name = name->enclosing;
    name->assembly = parse_word(parser, ",]");
    parser->at += strcspn(parser->at, "]");
    return name->assembly != NULL;
}

static const TypeSig *parse_type(NameParser *parser, bool may_have_assembly)
{
    uint32_t outer_depth = parser->depth++;
    TypeName *name = outer_depth < MAX_NESTING ? parse_name(parser) : NULL;
    if (!name)
        return NULL;
    bool has_arguments = parser->at[0] == '[' && !strchr("],*", parser->at[1]);
    parser->at += has_arguments;
    const TypeSig *sig =
        parse_suffixes(parser, has_arguments ? parse_arguments(parser, name)
                                             : type_sig_named(parser->arena, name));
    parser->depth = outer_depth;
    return may_have_assembly && accept(parser, ',') && !parse_assembly(parser, name) ? NULL : sig;
}

const TypeSig *type_name_parse(Arena *arena, Module *module, SourceLoc loc, const char *text)
{
    NameParser parser = {arena, module, loc, text, 0};
    const TypeSig *sig = parse_type(&parser, true);
    return *parser.at ? NULL : sig;
}

static bool append_qualified(GString *out, const TypeSig *sig);

static void append_name(GString *out, const TypeName *name, const char **assembly)
{
    if (name->enclosing) {
        append_name(out, name->enclosing, assembly);
        g_string_append_c(out, '+');
    } else {
        *assembly = name->assembly;
    }
    for (const char *at = name->name; *at; at++) {
        if (strchr(SPECIAL_CHARS, *at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

static bool append_arguments(GString *out, const TypeSig *sig)
{
    for (uint32_t i = 0; i < sig->number; i++) {
        g_string_append(out, i ? "],[" : "[[");
        if (!append_qualified(out, sig->args[i]))
            return false;
    }
    g_string_append(out, "]]");
    return true;
}

static bool append_type(GString *out, const TypeSig *sig, const char **assembly)
{
    if (type_sig_primitive(sig->kind)) {
        g_string_append(out, element_type_name(sig->kind));
        return true;
    }
    if (sig->kind == ELEMENT_CLASS || sig->kind == ELEMENT_GENERICINST) {
        append_name(out, sig->name, assembly);
        return sig->kind == ELEMENT_CLASS || append_arguments(out, sig);
    }
    if (!sig->inner || !append_type(out, sig->inner, assembly))
        return false;
    if (sig->kind == ELEMENT_PTR || sig->kind == ELEMENT_BYREF) {
        g_string_append_c(out, sig->kind == ELEMENT_PTR ? '*' : '&');
    } else if (sig->kind == ELEMENT_SZARRAY || sig->kind == ELEMENT_ARRAY) {
        g_string_append(out, sig->number == 1 ? "[*" : "[");
        for (uint32_t i = 1; i < sig->number; i++)
            g_string_append_c(out, ',');
        g_string_append_c(out, ']');
    }
    return true;
}

static bool append_qualified(GString *out, const TypeSig *sig)
{
    const char *assembly = NULL;
    if (!append_type(out, sig, &assembly))
        return false;
    if (assembly)
        g_string_append_printf(out, ", %s", assembly);
    return true;
}

const char *type_name_format(Arena *arena, const TypeSig *sig)
{
    g_autoptr(GString) out = g_string_new(NULL);
    return append_qualified(out, sig) ? arena_copy(arena, out->str, out->len + 1) : NULL;
}
