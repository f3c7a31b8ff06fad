#include "frontend/program/type_table.h"

#include "frontend/program/casts.h"
#include "kiln/abi.h"

#include <string.h>

typedef struct Closer {
    Reach *reach;
    Compiler *compiler;
    Types by_id; /* id 0 is no type */
    uint32_t *last_subclass;
    GHashTable *children; /* of each type, and of NULL */
    CastIndex casts;
    Table names, infos, supertypes, extras;
} Closer;

static IrClass *class_of(Type *type)
{
    return type_symbols(type)->class;
}

static bool is_wholly_from_library(const Type *type)
{
    bool from_library = type->element
                            ? is_wholly_from_library(type->element)
                            : !type->def || module_role(type->def->module) == MODULE_LIBRARY;
    for (uint32_t i = 0; from_library && i < type->args.count; i++)
        from_library = is_wholly_from_library(type->args.items[i]);
    return from_library;
}

/* The library's types come first, so that an edit to the program changes few of their ids. */
static int compare_siblings(const void *first, const void *second)
{
    Type *a = *(Type *const *)first, *b = *(Type *const *)second;
    int order = is_wholly_from_library(b) - is_wholly_from_library(a);
    order = order ? order : strcmp(type_name(a), type_name(b));
    return order ? order : (int)a->id - (int)b->id;
}

static void number_subclasses(Closer *closer, Type *parent)
{
    Types children = *type_list_for(closer->compiler->arena, closer->children, parent);
    if (children.count)
        qsort((void *)children.items, children.count, sizeof(Type *), compare_siblings);
    VEC_FOR_EACH(child, children) {
        IrClass *class = class_of(child);
        class->id = closer->by_id.count;
        class->allocated = type_symbols(child)->is_allocated;
        VEC_PUSH(closer->compiler->arena, closer->by_id, child);
        VEC_PUSH(closer->compiler->arena, closer->compiler->program->classes, class);
        number_subclasses(closer, child);
        closer->last_subclass[class->id] = closer->by_id.count - 1;
    }
}

static int32_t table_position(const Table *table)
{
    return (int32_t)table->data->layout.size_bytes;
}

static int32_t write_info(Closer *closer, Type *type)
{
    Arena *arena = closer->compiler->arena;
    IrClass *class = class_of(type);
    Types supertypes = cast_index_supertypes(&closer->casts, type);
    for (Type *base = type; base && class->allocated; base = type_base(base))
        VEC_PUSH(arena, class_of(base)->instances, class);

    int32_t position = table_position(&closer->infos);
    table_pointer(&closer->infos, &closer->names.data->symbol, table_position(&closer->names));
    table_bytes(&closer->names, type_name(type), (uint32_t)strlen(type_name(type)) + 1);
    table_pointer(&closer->infos, &closer->supertypes.data->symbol,
                  supertypes.count ? table_position(&closer->supertypes) : 0);
    VEC_FOR_EACH(supertype, supertypes) {
        table_integer(&closer->supertypes, class_of(supertype)->id, sizeof(uint32_t));
        if (class->allocated)
            VEC_PUSH(arena, class_of(supertype)->instances, class);
    }
    if (supertypes.count)
        table_integer(&closer->supertypes, 0, sizeof(uint32_t));
    const TypeSymbols *symbols = type_symbols(type);
    table_pointer(&closer->infos,
                  symbols->type_object && symbols->type_object->symbol.live
                      ? &symbols->type_object->symbol
                      : NULL,
                  0);
    table_pointer(&closer->infos, symbols->description ? &symbols->description->symbol : NULL, 0);
    return position;
}

static const IrLayout *traced_layout(Type *type)
{
    return type_is_array(type) ? &type_layout(type->element)->memory
                               : &type_fields_layout(type)->memory;
}

static void write_reference_map(Closer *closer, Table *table, const IrLayout *layout)
{
    uint32_t word = closer->compiler->types->pointer_bytes, count = layout->ref_count;
    if (!count || layout->refs[count - 1].offset / word < 8 * word - 1) {
        uint64_t bits = count > 0;
        for (uint32_t i = 0; i < count; i++)
            bits |= 2ULL << (layout->refs[i].offset / word);
        table_word(table, bits);
        return;
    }
    table_pointer(table, &closer->extras.data->symbol, table_position(&closer->extras));
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && layout->refs[end].offset == layout->refs[end - 1].offset + word)
            end++;
        table_integer(&closer->extras, layout->refs[first].offset / word, sizeof(uint32_t));
        table_integer(&closer->extras, end - first, sizeof(uint32_t));
    }
    table_integer(&closer->extras, 0, sizeof(uint64_t));
}

static uint32_t category_of(Type *type)
{
    if (type_is_array(type))
        return type->kind == ELEMENT_SZARRAY ? KILN_TYPE_VECTOR : KILN_TYPE_ARRAY;
    if (type_is_primitive(type) || type->kind == ELEMENT_VOID)
        return KILN_TYPE_PRIMITIVE;
    if (type_is_value(type))
        return type_is_enum(type)          ? KILN_TYPE_ENUM
               : type_nullable_value(type) ? KILN_TYPE_NULLABLE
                                           : KILN_TYPE_VALUE;
    return type_is_interface(type) ? KILN_TYPE_INTERFACE : 0;
}

static uint32_t flags_of(Type *type)
{
    const IrClass *class = class_of(type);
    uint32_t flags = category_of(type) |
                     (traced_layout(type)->ref_count ? KILN_TYPE_HAS_REFERENCES : 0) |
                     (class->has_finalizer ? KILN_TYPE_HAS_FINALIZER : 0);
    if (class->element_bytes)
        return flags | KILN_TYPE_HAS_ELEMENTS |
               (class->element_bytes & KILN_TYPE_ELEMENT_BYTES_MASK);
    if (class->has_finalizer &&
        type_library_ancestor(type, "System.Runtime.ConstrainedExecution.CriticalFinalizerObject"))
        flags |= KILN_TYPE_CRITICAL_FINALIZER;
    return flags | (type_is_byref_like(type) ? KILN_TYPE_BYREF_LIKE : 0) |
           (type->def && type->def->generics.count
                ? (type->args.count ? KILN_TYPE_GENERIC_INSTANCE : KILN_TYPE_GENERIC_DEFINITION)
                : 0);
}

/* CoreCLR counts a word before the object. */
static uint32_t clr_base_bytes(Closer *closer, Type *type)
{
    uint32_t word = closer->compiler->types->pointer_bytes;
    if (class_of(type)->element_bytes)
        return word + array_data_offset(closer->compiler, type) +
               (type->kind == ELEMENT_STRING ? 2 : 0);
    return 2 * word +
           MAX((type_fields_layout(type)->memory.size_bytes + word - 1) / word * word, word);
}

static void write_type_pointer(Closer *closer, Table *table, Type *type)
{
    table_pointer(table, type ? &type_descriptor(closer->compiler, type)->symbol : NULL, 0);
}

static void write_element(Closer *closer, Table *table, Type *type)
{
    Type *inner = type_nullable_value(type);
    if (!inner) {
        write_type_pointer(closer, table, type->element);
        table_integer(table, 0, sizeof(uint64_t));
        return;
    }
    Table *extras = &closer->extras;
    int32_t position = table_position(extras);
    table_pointer(table, &extras->data->symbol, position);
    table_pointer(extras, &extras->data->symbol,
                  position + (int32_t)closer->compiler->types->pointer_bytes);
    write_type_pointer(closer, extras, inner);
    table_integer(table, type_find_field(type, "value")->offset, sizeof(uint32_t));
    table_integer(table, type_layout(inner)->memory.size_bytes, sizeof(uint32_t));
}

static void write_type(Closer *closer, Table *table, Type *type)
{
    const IrClass *class = class_of(type);
    table_integer(table, flags_of(type), sizeof(uint32_t));
    table_integer(table, clr_base_bytes(closer, type), sizeof(uint32_t));
    table_integer(table, class->instance_bytes, sizeof(uint32_t));
    table_integer(table, type_underlying(type)->kind, sizeof(uint8_t));
    table_integer(table, type->kind == ELEMENT_ARRAY ? type->number : 0, sizeof(uint8_t));
    table_integer(table, MIN(type_interfaces(type).count, UINT16_MAX), sizeof(uint16_t));
    write_type_pointer(closer, table, type_base(type_typical(type)));
    write_reference_map(closer, table, traced_layout(type));
    table_pointer(table, &closer->infos.data->symbol, write_info(closer, type));
    table_integer(table, closer->last_subclass[class->id], sizeof(uint32_t));
    table_integer(table, type_layout(type)->memory.size_bytes, sizeof(uint32_t));
    write_element(closer, table, type);
}

static void export_table(const Table *table, const char *name)
{
    table->data->symbol.name = name;
    table->data->symbol.exported = table->data->symbol.live = true;
}

static void write_program(Closer *closer)
{
    Compiler *compiler = closer->compiler;
    Table table = table_begin(compiler, "program");
    table_integer(&table, closer->by_id.count, sizeof(uint32_t));
    table_integer(&table, compiler->program->uses_threads, sizeof(uint32_t));
    table_integer(&table, compiler->thread_static_bytes, sizeof(uint32_t));
    table_integer(&table, compiler->thread_static_references.count, sizeof(uint32_t));
    table_pointer(&table, &closer->extras.data->symbol, table_position(&closer->extras));
    VEC_FOR_EACH(offset, compiler->thread_static_references)
        table_integer(&closer->extras, offset, sizeof(uint32_t));
    export_table(&table, "kiln_program");
}

/* Gives the offset into kiln_types at which a placeholder now is, or 0 for any other symbol. */
static int32_t resolve_descriptor(const Compiler *compiler, IrSymbol **symbol)
{
    Type *type =
        *symbol && (*symbol)->kind == IR_SYMBOL_DATA ? descriptor_type((IrData *)*symbol) : NULL;
    if (!type)
        return 0;
    *symbol = &compiler->type_table->symbol;
    return (int32_t)(class_of(type)->id * KILN_TYPE_BYTES(compiler->types->pointer_bytes));
}

static void drop_dead_candidates(IrCandidates *candidates)
{
    uint32_t kept = 0;
    VEC_FOR_EACH(func, candidates->funcs) {
        if (func->symbol.live)
            candidates->funcs.items[kept++] = func;
    }
    candidates->funcs.count = kept;
}

static void patch_program(const Closer *closer)
{
    VEC_FOR_EACH(func, closer->reach->funcs) {
        IR_FOR_EACH_BLOCK(block, func) {
            IR_FOR_EACH_INST(inst, block) {
                if (inst->op == IR_ADDRESS)
                    inst->imm += resolve_descriptor(closer->compiler, &inst->symbol);
                else if (inst->op == IR_CALL_INDIRECT && inst->candidates)
                    drop_dead_candidates(inst->candidates);
            }
        }
    }
    VEC_FOR_EACH(data, closer->compiler->program->data) {
        for (uint32_t i = 0; data->symbol.live && i < data->relocs.count; i++)
            data->relocs.items[i].addend +=
                resolve_descriptor(closer->compiler, &data->relocs.items[i].symbol);
    }
}

static Table begin_live_table(Compiler *compiler, const char *name)
{
    Table table = table_begin(compiler, name);
    table.data->symbol.live = true;
    return table;
}

void type_table_close(Reach *reach)
{
    Compiler *compiler = reach->compiler;
    Closer closer = {
        reach,
        compiler,
        .last_subclass = ARENA_ARRAY(compiler->arena, uint32_t, reach->kept.count + 1),
        .children = g_hash_table_new(NULL, NULL),
        .casts = cast_index_create(reach),
        .names = begin_live_table(compiler, "type names"),
        .infos = begin_live_table(compiler, "type infos"),
        .supertypes = begin_live_table(compiler, "supertypes"),
        .extras = begin_live_table(compiler, "type extras"),
    };
    VEC_FOR_EACH(type, reach->kept) {
        Types *siblings =
            type_list_for(compiler->arena, closer.children, type_base(type_typical(type)));
        VEC_PUSH(compiler->arena, *siblings, type);
    }
    VEC_PUSH(compiler->arena, closer.by_id, NULL);
    VEC_PUSH(compiler->arena, compiler->program->classes, NULL);
    number_subclasses(&closer, NULL);

    static const uint8_t NO_TYPE[KILN_TYPE_BYTES(8)];
    Table table = {compiler, compiler->type_table, 0};
    table_bytes(&table, NO_TYPE, KILN_TYPE_BYTES(compiler->types->pointer_bytes));
    table_integer(&closer.supertypes, 0, sizeof(uint32_t)); /* the empty list */
    table_integer(&closer.extras, 0, sizeof(uint64_t));
    for (uint32_t id = 1; id < closer.by_id.count; id++)
        write_type(&closer, &table, closer.by_id.items[id]);
    table.data->read_only = true;
    export_table(&table, "kiln_types");
    write_program(&closer);
    patch_program(&closer);
    g_hash_table_unref(closer.children);
    cast_index_destroy(&closer.casts);
}
