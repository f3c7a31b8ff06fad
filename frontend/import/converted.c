#include "frontend/import/converted.h"
#include "frontend/model/attribute.h"

static const char BYTE_ORDER_NAME[] = "Kiln.ByteOrderAttribute",
                  MEMORY_NAME[] = "Kiln.MappedMemoryAttribute",
                  PORT_NAME[] = "Kiln.MappedPortAttribute";

enum { ORDER_LITTLE = 0, ORDER_BIG = 1, ORDER_UNSTATED = -1, ORDER_INVALID = -2 };

typedef struct FieldConversion {
    enum { IN_MEMORY, IN_DEVICE, IN_PORT } home;
    uint64_t address;
    int64_t order;
} FieldConversion;

static bool is_number(Type *type)
{
    return ir_is_integer(type_scalar(type)) || ir_is_float(type_scalar(type));
}

static void read_attribute(Arena *arena, const Attribute *attribute, bool has_address,
                           FieldConversion *conversion)
{
    AttributeArguments arguments = {0};
    if (!attribute_read(arena, attribute, NULL, NULL, &arguments) || !arguments.fixed.count) {
        conversion->order = ORDER_INVALID;
        return;
    }
    if (has_address)
        conversion->address = (uint64_t)arguments.fixed.items[0].integer;
    if (arguments.fixed.count > has_address) {
        int64_t order = arguments.fixed.items[has_address].integer;
        conversion->order = order == ORDER_LITTLE || order == ORDER_BIG ? order : ORDER_INVALID;
    }
}

/* The type whose order is the default for the field. A fixed buffer takes that of its holder. */
static const TypeDef *ordering_type(const FieldDef *def)
{
    TypeDef *holder = def->owner->enclosing;
    if (!holder || !attribute_find(&def->owner->attributes,
                                   "System.Runtime.CompilerServices.UnsafeValueTypeAttribute"))
        return def->owner;
    type_def_load(holder);
    return holder;
}

static FieldConversion read_conversion(Arena *arena, const Field *field)
{
    const FieldDef *def = field->def;
    FieldConversion conversion = {.order = ORDER_UNSTATED};
    const Attribute *order = attribute_find(&def->attributes, BYTE_ORDER_NAME);
    if (!order && !(def->flags & FIELD_STATIC) &&
        module_role(def->owner->module) != MODULE_LIBRARY && is_number(field->type))
        order = attribute_find(&ordering_type(def)->attributes, BYTE_ORDER_NAME);
    if (order)
        read_attribute(arena, order, false, &conversion);
    const Attribute *memory = attribute_find(&def->attributes, MEMORY_NAME),
                    *port = attribute_find(&def->attributes, PORT_NAME);
    if (memory || port) {
        conversion.home = memory ? IN_DEVICE : IN_PORT;
        read_attribute(arena, memory ? memory : port, true, &conversion);
    }
    return conversion;
}

static FieldConversion conversion_of(Field *field)
{
    static const FieldConversion NONE = {.order = ORDER_UNSTATED};
    FieldSymbols *symbols = field_symbols(field);
    if (!symbols->conversion) {
        Arena *arena = field->owner->system->arena;
        FieldConversion read = read_conversion(arena, field);
        bool is_plain = read.home == IN_MEMORY && read.order == ORDER_UNSTATED;
        symbols->conversion = is_plain ? &NONE : arena_copy(arena, &read, sizeof read);
    }
    return *symbols->conversion;
}

bool field_is_mapped(Field *field)
{
    return conversion_of(field).home != IN_MEMORY;
}

bool field_is_converted(Emitter *e, Field *field)
{
    FieldConversion conversion = conversion_of(field);
    if (conversion.home == IN_MEMORY && conversion.order == ORDER_UNSTATED)
        return false;
    field_check_conversion(e->compiler, field);
    return is_number(field->type) &&
           (conversion.home != IN_MEMORY ||
            (conversion.order == ORDER_BIG && type_scalar(field->type) != IR_I8));
}

static const char *mapping_fault(const Target *target, const Field *field,
                                 FieldConversion conversion)
{
    uint32_t width = type_layout(field->type)->memory.size_bytes;
    if (!(field->def->flags & FIELD_STATIC))
        return "only a static field can be mapped";
    if (attribute_find(&field->def->attributes, MEMORY_NAME) &&
        attribute_find(&field->def->attributes, PORT_NAME))
        return "it cannot be mapped to both memory and a port";
    if (conversion.home == IN_PORT && !target->bare_metal)
        return "a port can only be used on bare metal; build with --target x86_64-none or "
               "i386-none";
    if (conversion.home == IN_PORT)
        return width > 4                              ? "a port is at most 4 bytes wide"
               : conversion.address + width > 0x10000 ? "it runs past the last port"
                                                      : NULL;
    if (width > target->pointer_bytes)
        return "this target cannot reach 8 bytes in one access";
    if (conversion.address % width)
        return "its address is not a multiple of its width";
    if (target->pointer_bytes == 4 && conversion.address > UINT32_MAX)
        return "its address does not fit in 32 bits";
    if (conversion.address < 4096)
        return "its address is in the first page, which is never mapped";
    return width > 1 && conversion.order == ORDER_UNSTATED
               ? "it is wider than a byte, so MappedMemory must state its byte order"
               : NULL;
}

void field_check_conversion(Compiler *compiler, Field *field)
{
    FieldConversion conversion = conversion_of(field);
    const char *fault = NULL;
    if (conversion.order == ORDER_INVALID)
        fault =
            "its attribute is damaged, or names an order other than Endian.Little and Endian.Big";
    else if ((conversion.home != IN_MEMORY || conversion.order != ORDER_UNSTATED) &&
             !is_number(field->type) && !field->type->is_open)
        fault = "only an integer, an enum or a float can be mapped or have a byte order";
    else if (conversion.order == ORDER_BIG && type_scalar(field->type) != IR_I8 &&
             !(field->def->flags & FIELD_STATIC) && type_is_inline_array(field->owner))
        fault = "the elements of an inline array are reached by address, so make each a big-endian "
                "struct instead";
    else if (conversion.home != IN_MEMORY)
        fault = mapping_fault(&compiler->program->target, field, conversion);
    if (fault)
        diag_error(compiler->diags, field->def->loc, "the field %s::%s is not valid: %s",
                   field->def->owner->name, field->def->name, fault);
}

/* Floats travel as integers, so that no floating-point unit sees their bytes reversed. */
static IrType raw_type(const Field *field)
{
    IrType type = type_scalar(field->type);
    return type == IR_F32 ? IR_I32 : type == IR_F64 ? IR_I64 : type;
}

static IrInst *reorder(Emitter *e, FieldConversion conversion, IrInst *bits)
{
    return conversion.order == ORDER_BIG && bits->type != IR_I8
               ? ir_emit1(&e->b, IR_BSWAP, bits->type, bits)
               : bits;
}

static IrInst *recast(Emitter *e, IrInst *value, IrType type)
{
    return value->type == type ? value : ir_emit1(&e->b, IR_BITCAST, type, value);
}

static Place home_of(Emitter *e, FieldConversion conversion, Place place)
{
    if (conversion.home == IN_MEMORY)
        return place;
    return (Place){
        ir_emit1(&e->b, IR_BITCAST, IR_PTR, ir_const_word(&e->b, (int64_t)conversion.address)),
        .flags = IR_DEVICE};
}

Value emit_converted_load(Emitter *e, Field *field, Place place)
{
    FieldConversion conversion = conversion_of(field);
    IrInst *bits;
    if (conversion.home == IN_PORT) {
        bits = ir_emit1(&e->b, IR_PORT_IN, raw_type(field),
                        ir_const(&e->b, IR_I16, (int64_t)conversion.address));
    } else {
        place = home_of(e, conversion, place);
        bits = ir_load(&e->b, raw_type(field), place.address, place.offset, place.alias);
        bits->flags |= place.flags & (IR_DEVICE | IR_VOLATILE);
    }
    return value_from_scalar(e, field->type,
                             recast(e, reorder(e, conversion, bits), type_scalar(field->type)));
}

void emit_converted_store(Emitter *e, Field *field, Place place, Value value)
{
    FieldConversion conversion = conversion_of(field);
    IrInst *bits =
        reorder(e, conversion, recast(e, value_to_scalar(e, value, field->type), raw_type(field)));
    if (conversion.home == IN_PORT) {
        ir_emit2(&e->b, IR_PORT_OUT, IR_VOID, ir_const(&e->b, IR_I16, (int64_t)conversion.address),
                 bits);
        return;
    }
    place = home_of(e, conversion, place);
    ir_store(&e->b, place.address, place.offset, bits, place.alias)->flags |=
        place.flags & (IR_DEVICE | IR_VOLATILE);
}
