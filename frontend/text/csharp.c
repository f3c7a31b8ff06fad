#include "frontend/text/csharp.h"

#include <string.h>

typedef VEC(const TypeSig *) Types;

typedef struct Reader {
    Parser *parser;
    const char *text, *at;
    SourceLoc loc;
    uint32_t depth;
    bool failed;
} Reader;

/* One name of a dotted path, with its type arguments. */
typedef struct Segment {
    const char *name;
    Types args;
} Segment;
typedef VEC(Segment) Path;

static const Keyword KEYWORD_TYPES[] = {
    {"sbyte", ELEMENT_I1, 0},       {"byte", ELEMENT_U1, 0},
    {"short", ELEMENT_I2, 0},       {"ushort", ELEMENT_U2, 0},
    {"int", ELEMENT_I4, 0},         {"uint", ELEMENT_U4, 0},
    {"long", ELEMENT_I8, 0},        {"ulong", ELEMENT_U8, 0},
    {"float", ELEMENT_R4, 0},       {"double", ELEMENT_R8, 0},
    {"nint", ELEMENT_I, 0},         {"nuint", ELEMENT_U, 0},
    {"dynamic", ELEMENT_OBJECT, 0}, {0},
};

static const Keyword CONVENTIONS[] = {
    {"unmanaged[Cdecl]", CALL_CDECL, 0},
    {"unmanaged[Stdcall]", CALL_STDCALL, 0},
    {"unmanaged[Thiscall]", CALL_THISCALL, 0},
    {"unmanaged[Fastcall]", CALL_FASTCALL, 0},
    {"unmanaged", CALL_UNMANAGED, 0},
    {"managed", CALL_DEFAULT, 0},
    {0},
};

static const TypeSig *read_type(Reader *reader);

static void fail(Reader *reader)
{
    reader->failed = true;
    reader->at = "";
}

static bool accept(Reader *reader, const char *text)
{
    reader->at += strspn(reader->at, " ");
    if (strncmp(reader->at, text, strlen(text)) != 0)
        return false;
    reader->at += strlen(text);
    return true;
}

static void expect(Reader *reader, const char *text)
{
    if (!accept(reader, text))
        fail(reader);
}

static size_t name_length(const char *at)
{
    return strcspn(at, " .,()[]<>*&?");
}

static const char *read_name(Reader *reader)
{
    if (accept(reader, ".ctor"))
        return intern_name(".ctor");
    size_t length = name_length(reader->at);
    const char *name = intern_span(reader->at, length);
    reader->at += length;
    if (!length)
        fail(reader);
    return name;
}

/* Types between commas, up to the closer. A tuple's elements may have names. */
static Types read_types(Reader *reader, const char *closer)
{
    Types types = {0};
    if (accept(reader, closer))
        return types;
    do {
        const TypeSig *type = read_type(reader);
        VEC_PUSH(reader->parser->arena, types, type);
        if (accept(reader, "") && name_length(reader->at))
            read_name(reader);
    } while (accept(reader, ","));
    expect(reader, closer);
    return types;
}

static Path read_path(Reader *reader)
{
    Path path = {0};
    do {
        Segment segment = {.name = read_name(reader)};
        if (*reader->at == '<' && accept(reader, "<"))
            segment.args = read_types(reader, ">");
        VEC_PUSH(reader->parser->scratch, path, segment);
    } while (*reader->at == '.' && path.count < MAX_NESTING && accept(reader, "."));
    return path;
}

static const TypeSig *instantiate(Reader *reader, TypeName *name, Types args)
{
    TypeSig *sig = ARENA_NEW(reader->parser->arena, TypeSig);
    *sig = (TypeSig){.kind = args.count ? ELEMENT_GENERICINST : ELEMENT_CLASS,
                     .name = name,
                     .number = args.count,
                     .args = args.items};
    return sig;
}

static const TypeSig *library_instance(Reader *reader, const char *stem, Types args)
{
    const char *name = arena_printf(reader->parser->scratch, "%s`%u", stem, args.count);
    return instantiate(reader, parser_library_type(reader->parser, name, reader->loc)->name, args);
}

static const TypeSig *keyword_type(Reader *reader, const char *word)
{
    for (const Keyword *keyword = KEYWORD_TYPES; keyword->phrase; keyword++) {
        if (strcmp(keyword->phrase, word) == 0)
            return type_sig_primitive(keyword->value);
    }
    if (strcmp(word, "decimal") == 0)
        return parser_library_type(reader->parser, "System.Decimal", reader->loc);
    return type_sig_primitive(symbols_get(&reader->parser->symbols, word)->primitive);
}

/* Only after a generic type does a dot surely mean nesting. */
static const TypeSig *type_of_path(Reader *reader, const Segment *segments, uint32_t count)
{
    const TypeSig *keyword = count == 1 ? keyword_type(reader, segments[0].name) : NULL;
    if (keyword)
        return keyword;
    g_autoptr(GString) text = g_string_new(NULL);
    TypeName *name = NULL;
    Types args = {0};
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%s%s", text->len ? "." : "", segments[i].name);
        if (segments[i].args.count)
            g_string_append_printf(text, "`%u", segments[i].args.count);
        VEC_FOR_EACH(arg, segments[i].args)
            VEC_PUSH(reader->parser->arena, args, arg);
        if (args.count || i + 1 == count) {
            TypeName *enclosing = name;
            name = parser_make_name(reader->parser, intern_name(text->str), reader->loc);
            name->enclosing = enclosing;
            g_string_truncate(text, 0);
        }
    }
    if (name)
        return instantiate(reader, name, args);
    fail(reader);
    return type_sig_primitive(ELEMENT_OBJECT);
}

static void set_parameters(MethodSig *sig, Types params)
{
    sig->params = params.items;
    sig->param_count = sig->fixed_count = params.count;
}

static const TypeSig *read_function_pointer(Reader *reader)
{
    const Keyword *convention = CONVENTIONS;
    while (convention->phrase && !accept(reader, convention->phrase))
        convention++;
    MethodSig *function = method_sig_create(reader->parser->arena, (uint8_t)convention->value);
    expect(reader, "<");
    Types types = read_types(reader, ">");
    if (types.count)
        function->result = types.items[--types.count];
    set_parameters(function, types);
    TypeSig *sig = ARENA_NEW(reader->parser->arena, TypeSig);
    *sig = (TypeSig){.kind = ELEMENT_FNPTR, .function = function};
    return sig;
}

/* C# writes the outermost array's brackets first. */
static const TypeSig *read_arrays(Reader *reader, const TypeSig *element)
{
    const TypeSig *outermost = element;
    for (const TypeSig **hole = &outermost; *reader->at == '[';) {
        size_t length = strspn(reader->at + 1, ",*");
        TypeSig *array =
            type_sig_wrap(reader->parser->arena, length ? ELEMENT_ARRAY : ELEMENT_SZARRAY, element);
        array->number = length != 0;
        for (reader->at++; length; length--)
            array->number += *reader->at++ == ',';
        if (array->number > MAX_ARRAY_RANK)
            fail(reader);
        expect(reader, "]");
        *hole = array;
        hole = &array->inner;
    }
    return outermost;
}

static const TypeSig *read_suffixes(Reader *reader, const TypeSig *type)
{
    Arena *arena = reader->parser->arena;
    while (*reader->at && strchr("[*&?", *reader->at)) {
        if (*reader->at == '[') {
            type = read_arrays(reader, type);
        } else if (accept(reader, "?")) {
            Types args = {0};
            VEC_PUSH(arena, args, type);
            type = library_instance(reader, "System.Nullable", args);
        } else {
            type = type_sig_wrap(arena, *reader->at++ == '*' ? ELEMENT_PTR : ELEMENT_BYREF, type);
        }
    }
    return type;
}

static const TypeSig *read_bare_type(Reader *reader)
{
    if (accept(reader, "delegate*"))
        return read_function_pointer(reader);
    if (accept(reader, "("))
        return library_instance(reader, "System.ValueTuple", read_types(reader, ")"));
    Path path = read_path(reader);
    return type_of_path(reader, path.items, path.count);
}

static const TypeSig *read_type(Reader *reader)
{
    if (reader->depth == MAX_NESTING) {
        fail(reader);
        return type_sig_primitive(ELEMENT_OBJECT);
    }
    while (accept(reader, "params ") || accept(reader, "scoped ") || accept(reader, "readonly "))
        continue;
    bool is_byref = accept(reader, "ref readonly ") || accept(reader, "ref ") ||
                    accept(reader, "out ") || accept(reader, "in ");
    reader->depth++;
    const TypeSig *type = read_suffixes(reader, read_bare_type(reader));
    reader->depth--;
    if (is_byref)
        type = type_sig_wrap(reader->parser->arena, ELEMENT_BYREF, type);
    return parser_check_type(reader->parser, type, reader->loc);
}

static bool is_accessor(const char *name)
{
    return strcmp(name, "get") == 0 || strcmp(name, "set") == 0 || strcmp(name, "init") == 0 ||
           strcmp(name, "add") == 0 || strcmp(name, "remove") == 0;
}

static void name_accessor(Reader *reader, MemberRef *ref, const char *kind, const char *property)
{
    ref->omits_value = strcmp(kind, "get") != 0;
    kind = strcmp(kind, "init") == 0 ? "set" : kind;
    ref->name = intern_name(arena_printf(reader->parser->scratch, "%s_%s", kind, property));
}

/* The listing leaves out the parameters of a rectangular array's accessors. */
static void read_array_member(Reader *reader, MemberRef *ref, MethodSig *sig)
{
    const TypeSig *element = ref->owner->inner;
    expect(reader, ".");
    ref->name = read_name(reader);
    Types params = {0};
    for (uint32_t i = 0; i < ref->owner->number; i++)
        VEC_PUSH(reader->parser->arena, params, type_sig_primitive(ELEMENT_I4));
    if (strcmp(ref->name, "Set") == 0)
        VEC_PUSH(reader->parser->arena, params, element);
    else if (strcmp(ref->name, "Get") == 0)
        sig->result = element;
    else if (strcmp(ref->name, "Address") == 0)
        sig->result = type_sig_wrap(reader->parser->arena, ELEMENT_BYREF, element);
    set_parameters(sig, accept(reader, "(") ? read_types(reader, ")") : params);
}

static void read_member_path(Reader *reader, MemberRef *ref, MethodSig *sig)
{
    Path path = read_path(reader);
    Segment last = path.items[--path.count];
    bool is_indexer = strcmp(last.name, "this") == 0;
    if (!is_indexer && sig && *reader->at && strchr("[?", *reader->at)) {
        ref->owner = read_suffixes(reader, type_of_path(reader, path.items, path.count + 1));
        read_array_member(reader, ref, sig);
        return;
    }
    bool is_property = sig && path.count > 1 && is_accessor(last.name) && *reader->at != '(';
    ref->owner = type_of_path(reader, path.items, path.count - is_property);
    ref->name = last.name;
    ref->type_args = last.args.items;
    ref->type_arg_count = last.args.count;
    if (is_property) {
        name_accessor(reader, ref, last.name, path.items[path.count - 1].name);
    } else if (sig && is_indexer) {
        expect(reader, "[");
        set_parameters(sig, read_types(reader, "]"));
        expect(reader, ".");
        bool is_text =
            ref->owner->kind == ELEMENT_STRING ||
            (ref->owner->name && strcmp(ref->owner->name->name, "System.Text.StringBuilder") == 0);
        name_accessor(reader, ref, read_name(reader), is_text ? "Chars" : "Item");
    } else if (sig) {
        expect(reader, "(");
        set_parameters(sig, read_types(reader, ")"));
    }
}

/* A member's text is "Type Owner.Name", but a constructor has no type, nor has an array's method.
 */
static bool has_leading_type(const char *text)
{
    int depth = 0;
    for (; *text && (depth || *text != ' '); text++)
        depth += (strchr("<([", *text) != NULL) - (strchr(">)]", *text) != NULL);
    return *text == ' ';
}

static MemberRef *read_member(Reader *reader, bool is_method, bool implies_this)
{
    MemberRef *ref = parser_make_ref(reader->parser);
    ref->loc = reader->loc;
    ref->from_listing = true;
    const TypeSig *type =
        has_leading_type(reader->at) ? read_type(reader) : type_sig_primitive(ELEMENT_VOID);
    MethodSig *sig = NULL;
    if (is_method) {
        sig = method_sig_create(reader->parser->arena, implies_this ? SIG_HAS_THIS : 0);
        sig->result = type;
    } else {
        ref->field_sig = type;
    }
    read_member_path(reader, ref, sig);
    ref->owner = parser_check_type(reader->parser, ref->owner, reader->loc);
    if (sig)
        sig->generic_count = ref->type_arg_count;
    ref->method_sig = sig;
    return ref;
}

static void finish(Reader *reader, const char *what)
{
    if (reader->failed || (accept(reader, "") && *reader->at))
        parser_error(reader->parser, reader->loc, "cannot read \"%.200s\" as a C# %s", reader->text,
                     what);
}

Variable csharp_read_variable(Parser *parser, const char *text, SourceLoc loc)
{
    Reader reader = {.parser = parser, .text = text, .at = text, .loc = loc};
    bool is_pinned = accept(&reader, "pinned ");
    Variable variable = {.type = read_type(&reader), .loc = loc};
    if (accept(&reader, "pinned ") || is_pinned)
        variable.type = type_sig_wrap(parser->arena, ELEMENT_PINNED, variable.type);
    if (*reader.at)
        variable.name = symbols_get(&parser->symbols, read_name(&reader));
    finish(&reader, "type");
    return variable;
}

static IlOperand kind_of_token(const char *text)
{
    if (!has_leading_type(text))
        return OPERAND_TYPE;
    return g_str_has_suffix(text, ")") ? OPERAND_METHOD : OPERAND_FIELD;
}

Token csharp_read_operand(Parser *parser, const char *text, SourceLoc loc, IlOpcode opcode)
{
    Reader reader = {.parser = parser, .text = text, .at = text, .loc = loc};
    IlOperand operand = il_opcode_info(opcode)->operand;
    operand = operand == OPERAND_TOKEN ? kind_of_token(text) : operand;
    Token token;
    if (operand == OPERAND_TYPE) {
        token = (Token){.kind = TOKEN_TYPE, .type = read_type(&reader)};
    } else if (operand == OPERAND_SIGNATURE) {
        expect(&reader, "delegate*");
        token =
            (Token){.kind = TOKEN_SIGNATURE, .signature = read_function_pointer(&reader)->function};
    } else {
        bool is_method = operand == OPERAND_METHOD;
        bool implies_this = opcode == IL_NEWOBJ || opcode == IL_CALLVIRT;
        token = (Token){.kind = is_method ? TOKEN_METHOD : TOKEN_FIELD,
                        .member = read_member(&reader, is_method, implies_this)};
    }
    finish(&reader, operand == OPERAND_TYPE ? "type" : "signature");
    return token;
}
