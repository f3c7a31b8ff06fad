#include "frontend/header/c_types.h"

#include "frontend/import/native/c_abi.h"

#include <string.h>

struct CTypes {
    Compiler *compiler;
    Arena *arena;
    GString *out;
    GHashTable *spellings; /* of structs, by Type */
    GHashTable *tags;      /* those that are taken */
};

typedef struct Member {
    const char *declaration;
    uint32_t offset, size_bytes, align_bytes;
} Member;

typedef VEC(Member) Members;

/* Of C and of C++, and the macros in lower case that compilers define. */
static const char KEYWORDS[] =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class"
    " compl concept const consteval constexpr constinit continue decltype default delete do double"
    " else enum errno explicit export extern false float for friend goto i386 if inline int linux"
    " long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected"
    " public register requires restrict return short signed sizeof static struct switch template"
    " this throw true try typedef typeid typename typeof union unix unsigned using virtual void"
    " volatile while xor xor_eq ";

const char *c_identifier(Arena *arena, const char *name)
{
    char *plain = arena_printf(arena, "%s%s", g_ascii_isdigit(*name) || !*name ? "_" : "", name);
    g_strcanon(plain, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    return strstr(KEYWORDS, arena_printf(arena, " %s ", plain)) ? arena_printf(arena, "%s_", plain)
                                                                : plain;
}

CTypes *c_types_create(Compiler *compiler, GString *out)
{
    CTypes *types = ARENA_NEW(compiler->arena, CTypes);
    *types = (CTypes){compiler, compiler->arena, out, g_hash_table_new(NULL, NULL),
                      g_hash_table_new(g_str_hash, g_str_equal)};
    return types;
}

void c_types_destroy(CTypes *types)
{
    g_hash_table_unref(types->spellings);
    g_hash_table_unref(types->tags);
}

static const char *take_name(Arena *arena, GHashTable *taken, const char *wanted)
{
    const char *stem = c_identifier(arena, wanted), *name = stem;
    for (uint32_t number = 2; g_hash_table_contains(taken, name); number++)
        name = arena_printf(arena, "%s_%u", stem, number);
    g_hash_table_add(taken, (void *)name);
    return name;
}

/* On i386, C aligns 8-byte numbers to 4. A struct's definition states its alignment. */
static uint32_t alignment_in_c(Type *type)
{
    uint32_t align_bytes = type_layout(type)->memory.align_bytes;
    return value_kind_of(type) == VALUE_STRUCT ? align_bytes
                                               : MIN(align_bytes, type->system->pointer_bytes);
}

/* False if a field has no equal in C. */
static bool list_members(CTypes *types, Type *type, Members *members)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    VEC_FOR_EACH(def, type->def->fields) {
        if (def->flags & FIELD_STATIC)
            continue;
        const Field *field = field_instance(type, def);
        const char *spelling = c_types_spell(types, field->type);
        if (!spelling)
            return false;
        const char *name = take_name(types->arena, taken, field_source_name(types->arena, def));
        VEC_PUSH(types->arena, *members,
                 (Member){arena_printf(types->arena, "%s %s", spelling, name), field->offset,
                          type_layout(field->type)->memory.size_bytes,
                          alignment_in_c(field->type)});
    }
    return true;
}

/* A fixed buffer or an inline array declares only its first element, and a struct may declare
 * nothing. */
static void fill_out(Arena *arena, Members *members, uint32_t size_bytes)
{
    if (members->count == 0)
        VEC_PUSH(arena, *members, (Member){"uint8_t bytes", 0, 1, 1});
    Member *only = members->items;
    uint32_t length = size_bytes / only->size_bytes;
    if (members->count == 1 && only->offset == 0 && length > 1) {
        only->declaration = arena_printf(arena, "%s[%u]", only->declaration, length);
        only->size_bytes *= length;
    }
}

/* Whether C's own rules give this layout to a struct, or else a union, of these members. */
static bool is_natural(Members members, const IrLayout *memory, bool as_union)
{
    uint32_t end = 0, align_bytes = 1;
    VEC_FOR_EACH(member, members) {
        if (member.offset != (as_union ? 0 : __builtin_align_up(end, member.align_bytes)))
            return false;
        end = MAX(end, member.offset + member.size_bytes);
        align_bytes = MAX(align_bytes, member.align_bytes);
    }
    return align_bytes == memory->align_bytes &&
           __builtin_align_up(end, align_bytes) == memory->size_bytes;
}

static bool travels_in_sse(Compiler *compiler, Type *type)
{
    const IrSignature *signature =
        c_signature(compiler, &(Signature){.result = type}, IR_CALL_EXPORT);
    return ir_is_float(signature->result) || ir_is_float(signature->second_result);
}

static void append_plain(GString *out, Members members)
{
    VEC_FOR_EACH(member, members)
        g_string_append_printf(out, "    %s;\n", member.declaration);
}

static void append_overlaid(GString *out, Members members, uint32_t size_bytes)
{
    g_string_append_printf(out, "    uint8_t kiln_bytes[%u];\n", size_bytes);
    for (uint32_t i = 0; i < members.count; i++) {
        g_string_append(out, "    __extension__ struct __attribute__((packed)) { ");
        if (members.items[i].offset)
            g_string_append_printf(out, "uint8_t kiln_gap%u[%u]; ", i, members.items[i].offset);
        g_string_append_printf(out, "%s; };\n", members.items[i].declaration);
    }
}

static const char *define_struct(CTypes *types, Type *type)
{
    const IrLayout *memory = &type_layout(type)->memory;
    Members members = {0};
    if (!list_members(types, type, &members))
        return NULL;
    fill_out(types->arena, &members, memory->size_bytes);
    bool is_struct = is_natural(members, memory, false);
    bool is_plain = is_struct || is_natural(members, memory, true);
    /* With bytes to fill its gaps, C would pass it in other registers. */
    if (!is_plain && travels_in_sse(types->compiler, type))
        return NULL;

    const char *keyword = is_struct ? "struct" : "union";
    const char *tag = take_name(types->arena, types->tags, type_name(type));
    g_string_append_printf(types->out, "\n%s %s {\n", keyword, tag);
    if (is_plain) {
        append_plain(types->out, members);
        g_string_append(types->out, "};\n");
    } else {
        append_overlaid(types->out, members, memory->size_bytes);
        g_string_append_printf(types->out, "} __attribute__((aligned(%u)));\n",
                               memory->align_bytes);
    }
    return arena_printf(types->arena, "%s %s", keyword, tag);
}

static bool can_define(Type *type)
{
    const IrLayout *memory = &type_layout(type)->memory;
    /* Only vectors and Int128 are aligned further, and the ABI has other rules for them. */
    return memory->align_bytes <= sizeof(uint64_t) && memory->size_bytes % memory->align_bytes == 0;
}

const char *c_types_spell(CTypes *types, Type *type)
{
    static const char *const SCALARS[ELEMENT_OBJECT + 1] = {
        [ELEMENT_VOID] = "void",   [ELEMENT_BOOLEAN] = "uint8_t", [ELEMENT_CHAR] = "uint16_t",
        [ELEMENT_I1] = "int8_t",   [ELEMENT_U1] = "uint8_t",      [ELEMENT_I2] = "int16_t",
        [ELEMENT_U2] = "uint16_t", [ELEMENT_I4] = "int32_t",      [ELEMENT_U4] = "uint32_t",
        [ELEMENT_I8] = "int64_t",  [ELEMENT_U8] = "uint64_t",     [ELEMENT_R4] = "float",
        [ELEMENT_R8] = "double",   [ELEMENT_I] = "void *",        [ELEMENT_U] = "void *",
        [ELEMENT_PTR] = "void *",  [ELEMENT_FNPTR] = "void *",
    };
    type = type_underlying(type);
    if (type->kind != ELEMENT_VALUETYPE)
        return type->kind < G_N_ELEMENTS(SCALARS) ? SCALARS[type->kind] : NULL;
    void *spelling = NULL;
    if (!g_hash_table_lookup_extended(types->spellings, type, NULL, &spelling)) {
        spelling = can_define(type) ? (void *)define_struct(types, type) : NULL;
        g_hash_table_insert(types->spellings, type, spelling);
    }
    return spelling;
}
