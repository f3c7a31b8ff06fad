/* Classes, objects in the image, static fields and aliases. */
#include "frontend/symbols/symbols.h"
#include "kiln/abi.h"

#include <string.h>

static uint32_t align_object(uint32_t bytes)
{
    return (bytes + KILN_OBJECT_ALIGNMENT - 1) & ~(uint32_t)(KILN_OBJECT_ALIGNMENT - 1);
}

int32_t object_bias(const Compiler *compiler)
{
    return KILN_HEADER_BIAS((int32_t)compiler->types->pointer_bytes);
}

uint32_t field_object_offset(const Compiler *compiler, Field *field)
{
    type_fields_layout(field->owner);
    return KILN_FIELDS_OFFSET(compiler->types->pointer_bytes) + field->offset;
}

uint32_t array_data_offset(const Compiler *compiler, const Type *array)
{
    uint32_t word = compiler->types->pointer_bytes;
    return array->kind == ELEMENT_STRING ? KILN_STRING_DATA_OFFSET(word)
                                         : KILN_ARRAY_DATA_OFFSET(word, array->number);
}

/* `count` copies of the layout's references, the first at `offset`. */
static IrLayout shifted_layout(Compiler *compiler, IrLayout from, uint32_t offset, uint32_t count,
                               uint32_t size_bytes)
{
    uint32_t ref_count = from.ref_count * count;
    IrRefField *refs = ARENA_ARRAY(compiler->arena, IrRefField, ref_count);
    for (uint32_t i = 0; i < ref_count; i++) {
        refs[i] = from.refs[i % from.ref_count];
        refs[i].offset += offset + i / from.ref_count * from.size_bytes;
    }
    return (IrLayout){size_bytes, KILN_OBJECT_ALIGNMENT, refs, ref_count};
}

static bool has_finalizer(Type *type)
{
    if (type->kind != ELEMENT_CLASS || type_is_interface(type) || type->is_open || !type->def)
        return false;
    Method *declared =
        type_find_method(type_primitive(type->system, ELEMENT_OBJECT), "Finalize", 0);
    DispatchFailure failure;
    Method *own = declared ? method_dispatch(type, declared, &failure) : NULL;
    return own && own != declared;
}

IrClass *type_class(Compiler *compiler, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (symbols->class)
        return symbols->class;
    IrClass *class = symbols->class = ARENA_NEW(compiler->arena, IrClass);
    class->name = type_name(type);
    class->origin = type;
    class->is_value_type = !type_is_reference(type);
    uint32_t bias = (uint32_t)object_bias(compiler);
    if (type->kind == ELEMENT_STRING) {
        class->element_bytes = sizeof(uint16_t);
        class->element_layout = ir_type_layout(compiler->program, IR_I16);
        class->elements_offset = array_data_offset(compiler, type);
        class->instance_bytes = bias + class->elements_offset + sizeof(uint16_t);
    } else if (type_is_array(type)) {
        class->element = type_class(compiler, type->element);
        class->element_layout = type_layout(type->element)->memory;
        class->element_bytes = class->element_layout.size_bytes;
        class->elements_offset =
            type->kind == ELEMENT_SZARRAY ? array_data_offset(compiler, type) : 0;
        class->instance_bytes = bias + array_data_offset(compiler, type) + 1;
    } else {
        const Layout *fields = type_fields_layout(type);
        class->instance_bytes =
            align_object(KILN_HEADER_BYTES + fields->memory.size_bytes + fields->holds_buffer);
        class->layout = shifted_layout(compiler, fields->memory, KILN_HEADER_BYTES - bias, 1,
                                       class->instance_bytes - bias);
        class->has_finalizer = has_finalizer(type);
    }
    return class;
}

IrData *type_descriptor(Compiler *compiler, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (!symbols->descriptor) {
        uint32_t word = compiler->types->pointer_bytes;
        symbols->descriptor = ir_data_new(compiler->program,
                                          arena_printf(compiler->arena, "type %s", type_name(type)),
                                          (IrLayout){KILN_TYPE_BYTES(word), word, NULL, 0});
        symbols->descriptor->symbol.origin = type;
        symbols->descriptor->symbol.imported = true;
    }
    return symbols->descriptor;
}

Type *descriptor_type(const IrData *data)
{
    return data->symbol.imported ? data->symbol.origin : NULL;
}

IrData *static_object(Compiler *compiler, Type *type, uint32_t length, const char *name)
{
    IrClass *class = type_class(compiler, type);
    uint32_t bias = (uint32_t)object_bias(compiler);
    uint32_t size_bytes = align_object(class->instance_bytes + length * class->element_bytes);
    IrLayout layout =
        type_is_array(type)
            ? shifted_layout(compiler, type_layout(type->element)->memory,
                             bias + array_data_offset(compiler, type), length, size_bytes)
            : shifted_layout(compiler, class->layout, bias, 1, size_bytes);
    IrData *data = ir_data_new(compiler->program, symbol_name(compiler, name), layout);
    data->object_class = class;
    data->bytes = arena_alloc(compiler->arena, size_bytes);
    VEC_PUSH(compiler->arena, data->relocs, (IrReloc){.offset = bias, .class_id = class});
    if (class->element_bytes)
        memcpy(data->bytes + KILN_HEADER_BYTES, &length, sizeof length);
    return data;
}

IrData *type_object(Compiler *compiler, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (symbols->type_object)
        return symbols->type_object;
    Type *runtime_type = library_type(compiler->types, "System.RuntimeType");
    IrData *data = static_object(compiler, runtime_type, 0,
                                 arena_printf(compiler->arena, "typeof %s", type_name(type)));
    uint32_t handle = object_bias(compiler) +
                      field_object_offset(compiler, type_find_field(runtime_type, "m_handle"));
    VEC_PUSH(compiler->arena, data->relocs,
             (IrReloc){.offset = handle, .symbol = &type_descriptor(compiler, type)->symbol});
    return symbols->type_object = data;
}

IrData *string_literal(Compiler *compiler, Utf16 text)
{
    size_t text_bytes = text.length * sizeof *text.units;
    g_autoptr(GBytes) key = g_bytes_new(text.units, text_bytes);
    IrData *data = g_hash_table_lookup(compiler->literals, key);
    if (data)
        return data;
    Type *string = type_primitive(compiler->types, ELEMENT_STRING);
    /* Named after its text, so that the name stays when other literals come and go. */
    data = static_object(compiler, string, text.length,
                         arena_printf(compiler->arena, "string.%x", g_bytes_hash(key)));
    data->read_only = true;
    if (text_bytes)
        memcpy(data->bytes + object_bias(compiler) + array_data_offset(compiler, string),
               text.units, text_bytes);
    g_hash_table_insert(compiler->literals, g_steal_pointer(&key), data);
    return data;
}

IrData *string_literal_utf8(Compiler *compiler, const char *text)
{
    glong length = 0;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, &length, NULL);
    return string_literal(compiler, (Utf16){units, (uint32_t)length});
}

bool field_is_thread_static(const Field *field)
{
    return attribute_find(&field->def->attributes, "System.ThreadStaticAttribute") != NULL;
}

static const char *field_name(Compiler *compiler, const Field *field)
{
    return arena_printf(compiler->arena, "%s::%s", type_name(field->owner), field->def->name);
}

static bool is_from_text(const Field *field)
{
    return field->def->owner->module->file->text != NULL;
}

/* Code may walk from one .data label to the next, so a text's data stays in one piece. */
static Blob whole_data(Compiler *compiler, const Field *field)
{
    const Module *module = field->def->owner->module;
    Blob *whole = g_hash_table_lookup(compiler->field_data, module);
    if (whole)
        return *whole;
    whole = arena_copy(compiler->arena, &field->def->data, sizeof(Blob));
    VEC_FOR_EACH(type, module->types) {
        VEC_FOR_EACH(other, type->fields) {
            if (other->data.size_bytes > whole->size_bytes)
                *whole = other->data;
        }
    }
    g_hash_table_insert(compiler->field_data, (void *)module, whole);
    return *whole;
}

static bool has_initial_data(Field *field)
{
    return field->def->data.bytes && !type_layout(field->type)->memory.ref_count;
}

uint32_t static_field_offset(Compiler *compiler, Field *field)
{
    return has_initial_data(field) && is_from_text(field)
               ? whole_data(compiler, field).size_bytes - field->def->data.size_bytes
               : 0;
}

static IrData *initialized_data(Compiler *compiler, Field *field)
{
    uint32_t end_bytes =
        static_field_offset(compiler, field) + type_layout(field->type)->memory.size_bytes;
    Blob blob = is_from_text(field) ? whole_data(compiler, field) : field->def->data;
    if (!is_from_text(field))
        blob.size_bytes = MIN(blob.size_bytes, end_bytes);
    IrData *data = g_hash_table_lookup(compiler->field_data, blob.bytes);
    if (!data) {
        data = ir_data_new(compiler->program, symbol_name(compiler, field_name(compiler, field)),
                           (IrLayout){0, 16, NULL, 0});
        data->read_only = !is_from_text(field) && (field->def->flags & FIELD_INIT_ONLY);
        g_hash_table_insert(compiler->field_data, (void *)blob.bytes, data);
    }
    if (data->layout.size_bytes < end_bytes) {
        data->layout.size_bytes = MAX(end_bytes, blob.size_bytes);
        data->bytes = memcpy(arena_alloc(compiler->arena, data->layout.size_bytes), blob.bytes,
                             blob.size_bytes);
    }
    return data;
}

IrData *static_field_data(Compiler *compiler, Field *field)
{
    FieldSymbols *symbols = field_symbols(field);
    if (symbols->data)
        return symbols->data;
    IrLayout layout = type_layout(field->type)->memory;
    if (has_initial_data(field))
        return symbols->data = initialized_data(compiler, field);
    symbols->data =
        ir_data_new(compiler->program, symbol_name(compiler, field_name(compiler, field)), layout);
    symbols->data->written_once = (field->def->flags & FIELD_INIT_ONLY) != 0;
    return symbols->data;
}

uint32_t thread_static_offset(Compiler *compiler, Field *field)
{
    FieldSymbols *symbols = field_symbols(field);
    if (symbols->has_thread_offset)
        return symbols->thread_offset;
    IrLayout layout = type_layout(field->type)->memory;
    uint32_t offset = align_object(compiler->thread_static_bytes);
    compiler->thread_static_bytes = offset + layout.size_bytes;
    for (uint32_t i = 0; i < layout.ref_count; i++)
        VEC_PUSH(compiler->arena, compiler->thread_static_references,
                 offset + layout.refs[i].offset);
    symbols->has_thread_offset = true;
    return symbols->thread_offset = offset;
}

/* Instantiations share an alias, because .NET's library reads one as another. */
IrAlias *field_alias(Compiler *compiler, const Field *field)
{
    const FieldDef *def = field->def;
    bool may_overlap = def->flags & FIELD_STATIC
                           ? def->flags & FIELD_HAS_RVA
                           : type_is_value(field->owner) || field->owner->kind == ELEMENT_STRING ||
                                 type_declares_layout(field->owner);
    if (may_overlap)
        return NULL;
    IrAlias *alias = g_hash_table_lookup(compiler->field_aliases, def);
    if (!alias) {
        alias = ir_alias_new(compiler->program,
                             arena_printf(compiler->arena, "%s::%s", def->owner->name, def->name),
                             false);
        g_hash_table_insert(compiler->field_aliases, (void *)def, alias);
    }
    return alias;
}

IrAlias *frame_alias(Compiler *compiler)
{
    if (!compiler->frame_alias)
        compiler->frame_alias = ir_alias_new(compiler->program, "byref-like", true);
    return compiler->frame_alias;
}

/* Arrays that a cast can confuse share an alias: all of references, and all of one scalar. */
IrAlias *element_alias(Compiler *compiler, Type *element)
{
    static const uint8_t REPRESENTATIVES[IR_V256 + 1] = {
        [IR_I8] = ELEMENT_U1,      [IR_I16] = ELEMENT_U2, [IR_I32] = ELEMENT_I4,
        [IR_I64] = ELEMENT_I8,     [IR_F32] = ELEMENT_R4, [IR_F64] = ELEMENT_R8,
        [IR_REF] = ELEMENT_OBJECT,
    };
    IrType scalar = type_scalar(element);
    ElementType kind = REPRESENTATIVES[scalar == IR_PTR ? ir_word_type(compiler->program) : scalar];
    Type *key = kind ? type_primitive(compiler->types, kind) : type_definition(element);
    TypeSymbols *symbols = type_symbols(key);
    if (!symbols->element_alias)
        symbols->element_alias = ir_alias_new(
            compiler->program, arena_printf(compiler->arena, "%s[]", type_name(key)), true);
    return symbols->element_alias;
}
