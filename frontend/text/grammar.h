/* The rules of ECMA-335 VI.C that one part of the parser needs from another. A rule for a directive
 * starts just after the directive. */
#pragma once

#include "frontend/text/parser.h"

enum { MAX_VARIABLES = UINT16_MAX - 1, MAX_GENERIC_PARAMS = 1024 };

#define ACCESS_KEYWORDS                                                                     \
    {"public", ACCESS_PUBLIC, ACCESS_MASK}, {"private", ACCESS_PRIVATE, ACCESS_MASK},       \
        {"family", ACCESS_FAMILY, ACCESS_MASK}, {"assembly", ACCESS_ASSEMBLY, ACCESS_MASK}, \
        {"famandassem", ACCESS_FAMILY_AND_ASSEMBLY, ACCESS_MASK},                           \
        {"famorassem", ACCESS_FAMILY_OR_ASSEMBLY, ACCESS_MASK},                             \
        {"privatescope", ACCESS_PRIVATE_SCOPE, ACCESS_MASK},                                \
    {                                                                                       \
        "compilercontrolled", ACCESS_PRIVATE_SCOPE, ACCESS_MASK                             \
    }

/* A parameter or a local, as it is written in a list. */
typedef struct Variable {
    const TypeSig *type;
    Symbol *name; /* NULL if it has none */
    uint32_t flags;
    bool has_slot;
    uint32_t slot;
    Blob marshal;
    SourceLoc loc;
} Variable;
typedef VEC(Variable) Variables;

/* types.c */
const TypeSig *parse_type(Parser *parser);
/* Whether a type comes next that does not start with a bare name. */
bool parser_at_type(const Parser *parser);
/* A keyword such as `int32` or `unsigned int8`, or 0. */
ElementType parser_accept_primitive(Parser *parser);
const TypeSig *parse_class_name(Parser *parser);
/* `<A, B>`, as a GENERICINST with no name yet. */
TypeSig *parse_type_arguments(Parser *parser);
TypeName *parser_make_name(Parser *parser, const char *name, SourceLoc loc);
const TypeSig *parser_library_type(Parser *parser, const char *name, SourceLoc loc);
/* `type` if it is within the limits on size; else reports it. */
const TypeSig *parser_check_type(Parser *parser, const TypeSig *type, SourceLoc loc);

/* generics.c */
const TypeSig *parse_generic_use(Parser *parser);
GenericParams parse_generic_params(Parser *parser);
/* Numbers the generic parameters that the header has used. */
void parser_end_header(Parser *parser);
/* What follows `.param type` and `.param constraint`, for the current method or else class. */
void parse_generic_param_note(Parser *parser);
void parse_generic_constraint_note(Parser *parser);

/* references.c */
MethodSig *parse_call_kind(Parser *parser);
/* A variable with no name. */
Variable parse_result(Parser *parser);
Variable parse_variable(Parser *parser);
/* Reads `(...)` into the signature. The list lives in scratch memory. */
Variables parse_parameters(Parser *parser, MethodSig *sig);
const char *parse_method_name(Parser *parser);
MemberRef *parser_make_ref(Parser *parser);
MemberRef *parse_method_ref(Parser *parser, bool implies_this);
MemberRef *parse_field_ref(Parser *parser);
/* A type, `method ...` or `field ...`. */
Token parse_any_ref(Parser *parser);
/* `Type::Name`, which takes the given signature. */
MemberRef *parse_overridden_name(Parser *parser, const MethodSig *sig);
/* What `.typedef` has made of the next word, or NULL. */
const Alias *parser_peek_alias(const Parser *parser);

/* constants.c */
void bytes_append_integer(GByteArray *out, uint64_t value, uint32_t size_bytes);
void bytes_append_compressed(GByteArray *out, uint32_t value);
void bytes_append_counted(GByteArray *out, Blob text);
Blob bytes_keep(Parser *parser, const GByteArray *bytes);
/* The bits of an R4 or R8, from any spelling that ldc.r4 and ldc.r8 take. */
uint64_t parse_float_operand(Parser *parser, ElementType kind);
/* The bits of the value inside `kind(...)`. */
uint64_t parse_scalar(Parser *parser, ElementType kind);
/* `= value`, if it is there. */
Constant parse_initializer(Parser *parser);
void parse_data(Parser *parser);
/* Gives each field that is `at` a label its bytes. */
void parser_place_data(Parser *parser);

/* marshal.c: `marshal(...)`, if it is there. */
Blob parse_marshal(Parser *parser);

/* attributes.c */
Attribute parse_attribute(Parser *parser);
/* What may stand in any block: .custom, .line, .permission and the like. */
bool parser_accept_annotation(Parser *parser);
/* Sends later attributes nowhere, or back to the current class or the module. */
void parser_drop_attributes(Parser *parser);
void parser_resume_attributes(Parser *parser);

/* classes.c */
void parse_class(Parser *parser);
void parse_field(Parser *parser);
/* The current class, or <Module>. */
TypeDef *parser_owner(const Parser *parser);
TypeDef *parser_add_type(Parser *parser, const char *name, SourceLoc loc);
/* Reports a member of the current class that has been declared before. */
void parser_declare_member(Parser *parser, const char *description, SourceLoc loc);

/* methods.c */
void parse_method(Parser *parser);
MethodDef *parser_add_method(Parser *parser, SourceLoc loc);
/* The directives in a method that are not about its code. */
bool parser_accept_method_directive(Parser *parser);
void parser_set_entry_point(Parser *parser);

/* manifest.c */
bool parser_accept_manifest(Parser *parser);
void parse_exported_type(Parser *parser);

/* listing.c */
/* Whether the text is a bare method body. */
bool listing_starts(Lexer lexer);
void parse_listing(Parser *parser);
Variable parse_listing_local(Parser *parser);
const TypeSig *parse_listing_type(Parser *parser);
