#include "frontend/import/debug_types.h"

/* Fields can name ever larger instantiations; past this depth an object is shown without them. */
enum { MAX_TYPE_DEPTH = 5 };

static IrDebugType *new_type(Compiler *compiler, IrDebugKind kind, const char *name,
                             uint32_t size_bytes)
{
    IrDebugType *debug = ARENA_NEW(compiler->arena, IrDebugType);
    *debug = (IrDebugType){kind, name, size_bytes, NULL, {0}};
    return debug;
}

static void add_field(Compiler *compiler, IrDebugType *debug, const char *name, uint32_t offset,
                      const IrDebugType *type)
{
    VEC_PUSH(compiler->arena, debug->fields, (IrDebugField){name, offset, type});
}

static void add_fields(Compiler *compiler, IrDebugType *debug, Type *type)
{
    if (!type->def || type->depth > MAX_TYPE_DEPTH || type_problem(type))
        return;
    VEC_FOR_EACH(def, type->def->fields) {
        if (def->flags & FIELD_STATIC)
            continue;
        Field *field = field_instance(type, def);
        add_field(compiler, debug, field_source_name(compiler->arena, def),
                  type_is_value(type) ? field->offset : field_object_offset(compiler, field),
                  debug_type_of(compiler, field->type));
    }
}

static void describe_object(Compiler *compiler, IrDebugType *debug, Type *type)
{
    uint32_t word = compiler->types->pointer_bytes;
    if (type->kind != ELEMENT_STRING && !type_is_array(type)) {
        debug->size_bytes = word + type_fields_layout(type)->memory.size_bytes;
        if (type_base(type) && type->base->kind != ELEMENT_OBJECT)
            debug->target = debug_type_of(compiler, type->base)->target;
        add_fields(compiler, debug, type);
        return;
    }
    IrDebugType *elements = new_type(compiler, IR_DEBUG_ELEMENTS, NULL, 0);
    elements->target = debug_type_of(
        compiler, type->element ? type->element : type_primitive(compiler->types, ELEMENT_CHAR));
    debug->size_bytes = array_data_offset(compiler, type);
    add_field(compiler, debug, "Length", word,
              debug_type_of(compiler, type_primitive(compiler->types, ELEMENT_I4)));
    add_field(compiler, debug, type->element ? "elements" : "chars", debug->size_bytes, elements);
}

static IrDebugKind kind_of(Type *type)
{
    ElementType kind = type_underlying(type)->kind;
    if (kind == ELEMENT_BOOLEAN || kind == ELEMENT_CHAR)
        return kind == ELEMENT_CHAR ? IR_DEBUG_CHARACTER : IR_DEBUG_BOOLEAN;
    IrType scalar = type_scalar(type);
    if (!ir_is_integer(scalar))
        return scalar == IR_VOID     ? IR_DEBUG_STRUCT
               : ir_is_float(scalar) ? IR_DEBUG_FLOAT
                                     : IR_DEBUG_POINTER;
    return type_is_signed(type) ? IR_DEBUG_SIGNED : IR_DEBUG_UNSIGNED;
}

const IrDebugType *debug_type_of(Compiler *compiler, Type *type)
{
    IrDebugType *debug = g_hash_table_lookup(compiler->debug_types, type);
    if (debug || type->kind == ELEMENT_VOID)
        return debug;
    IrDebugKind kind = kind_of(type);
    debug = new_type(compiler, kind, kind == IR_DEBUG_POINTER ? NULL : type_name(type),
                     type_layout(type)->memory.size_bytes);
    g_hash_table_insert(compiler->debug_types, type, debug);
    if (kind == IR_DEBUG_STRUCT) {
        add_fields(compiler, debug, type);
    } else if (type_is_reference(type)) {
        IrDebugType *object = new_type(compiler, IR_DEBUG_STRUCT, type_name(type), 0);
        debug->target = object;
        describe_object(compiler, object, type);
    } else if (type->element) {
        debug->target = debug_type_of(compiler, type->element);
    }
    return debug;
}
