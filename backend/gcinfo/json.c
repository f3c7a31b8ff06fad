#include "backend/gcinfo/json.h"

#include "backend/gcinfo/disassemble.h"

#include <jansson.h>

static void set_integer(json_t *object, const char *key, int64_t value)
{
    json_object_set_new(object, key, json_integer(value));
}

static json_t *add_array(json_t *object, const char *key)
{
    json_t *array = json_array();
    json_object_set_new(object, key, array);
    return array;
}

static json_t *describe_slot(const Method *method, uint32_t id)
{
    const Slot *slot = &method->slots.items[id];
    json_t *flags = json_array();
    for (const char **flag = method_slot_flags(method, slot); *flag; flag++)
        json_array_append_new(flags, json_string(*flag));
    json_int_t offset = slot->base == KILN_GC_REGISTER ? 0 : slot->offset;
    return json_pack("{sI ss sI so ss?}", "id", (json_int_t)id, "base",
                     method_slot_base(method, slot), "offset", offset, "flags", flags, "local",
                     slot->local);
}

static void add_live(json_t *object, const CallSite *site)
{
    json_t *ids = add_array(object, "live");
    json_t *pairs = NULL;
    VEC_FOR_EACH(live, site->live) {
        json_array_append_new(ids, json_integer(live.id));
        if (live.base_id == live.id)
            continue;
        pairs = pairs ? pairs : add_array(object, "derived");
        json_array_append_new(pairs, json_pack("{sI sI}", "id", (json_int_t)live.id, "from",
                                               (json_int_t)live.base_id));
    }
}

/* Adds the method's IL to `listings`, if they are wanted. */
static json_t *describe_position(const Position *position, json_t *listings)
{
    json_t *object = json_pack("{ss ss ss*}", "method", position->name, "params", position->params,
                               "file", position->path);
    if (position->path)
        set_integer(object, "line", position->line);
    if (!position->listing)
        return object;
    set_integer(object, "il_offset", position->il_offset);
    g_autofree char *key = g_strconcat(position->name, position->params, NULL);
    if (listings && !json_object_get(listings, key))
        json_object_set_new(listings, key, json_string(position->listing));
    return object;
}

static json_t *describe_site(const CallSite *site, json_t *listings)
{
    json_t *object = json_object();
    set_integer(object, "offset", site->offset);
    set_integer(object, "size", site->size_bytes);
    add_live(object, site);
    if (site->pad_offset) {
        set_integer(object, "landing_pad", site->pad_offset);
        json_t *handlers = add_array(object, "handlers");
        VEC_FOR_EACH(handler, site->handlers) {
            json_array_append_new(handlers, handler.filter
                                                ? json_pack("{ss}", "filter", handler.filter)
                                                : json_pack("{si}", "catch", (int)handler.type_id));
        }
    }
    json_t *positions = site->positions.count > 0 ? add_array(object, "positions") : NULL;
    VEC_FOR_EACH(position, site->positions)
        json_array_append_new(positions, describe_position(&position, listings));
    return object;
}

static void add_frame(json_t *object, const Method *method)
{
    set_integer(object, "frame_size", (int64_t)method->frame_bytes);
    json_object_set_new(object, "frame_pointer", json_boolean(method->has_frame_pointer));
    json_t *registers = add_array(object, "saved_registers");
    VEC_FOR_EACH(saved, method->saved) {
        json_array_append_new(registers, json_pack("{ss sI}", "register",
                                                   method_register_name(method, saved.number),
                                                   "cfa_offset", (json_int_t)saved.cfa_offset));
    }
}

static json_t *add_listings(json_t *object, const Method *method)
{
    json_t *listings = json_object();
    json_object_set_new(object, "il", listings);
    g_autofree char *key = g_strconcat(method->source->name, method->source->params, NULL);
    if (method->listing)
        json_object_set_new(listings, key, json_string(method->listing));
    return listings;
}

static void add_code(json_t *object, const Method *method)
{
    json_t *code = add_array(object, "code");
    VEC_FOR_EACH(instruction, method->instructions) {
        json_array_append_new(code, json_pack("{sI ss}", "offset", (json_int_t)instruction.offset,
                                              "text", disassemble_text(method, &instruction)));
    }
}

char *json_describe_method(const Method *method, bool disassemble)
{
    json_t *object =
        json_pack("{ss ss}", "name", method->source->name, "params", method->source->params);
    set_integer(object, "code_size", (int64_t)method->source->code.size_bytes);
    add_frame(object, method);
    json_t *slots = add_array(object, "slots");
    for (uint32_t id = 0; id < method->slots.count; id++)
        json_array_append_new(slots, describe_slot(method, id));
    json_t *listings = disassemble ? add_listings(object, method) : NULL;
    json_t *sites = add_array(object, "call_sites");
    for (uint32_t i = 0; i < method->sites.count; i++)
        json_array_append_new(sites, describe_site(&method->sites.items[i], listings));
    json_t *checks = add_array(object, "null_checks");
    VEC_FOR_EACH(check, method->null_checks) {
        json_array_append_new(checks, json_pack("{sI sI}", "offset", (json_int_t)check.offset,
                                                "handler", (json_int_t)check.handler_offset));
    }
    if (disassemble)
        add_code(object, method);
    char *text = json_dumps(object, 0);
    json_decref(object);
    return text;
}
