/* A field has a node for each class of object that it is in, which keeps apart the instances of a
 * generic class and the subclasses of a base. */
#include "ir/passes/classes/flow.h"

typedef struct Field {
    uint32_t alias_id;
    Node in_any_class;   /* all that is stored */
    Node in_all_classes; /* what is stored in an object of unknown class */
} Field;

void fields_track(Flow *f, const IrAlias *alias)
{
    if (!alias || alias->addressable || f->program->puns_objects || f->fields[alias->id])
        return;
    f->fields[alias->id] = ARENA_NEW(f->arena, Field);
    f->fields[alias->id]->alias_id = alias->id;
}

static Node *node_in_class(Flow *f, Field *field, const IrClass *class)
{
    uint64_t key = ((uint64_t)field->alias_id * (f->program->classes.count + 1)) + class->id;
    Node *node = g_hash_table_lookup(f->class_fields, &key);
    if (!node) {
        node = flow_node(f, IR_REF);
        g_hash_table_insert(f->class_fields, arena_copy(f->arena, &key, sizeof key), node);
        flow_connect(f, &field->in_all_classes, node);
    }
    return node;
}

static void load_from(Flow *f, const Watcher *load, const IrTarget *object)
{
    Field *field = load->field;
    flow_connect(f, object ? node_in_class(f, field, object->class) : &field->in_any_class,
                 load->value);
}

static void store_into(Flow *f, const Watcher *store, const IrTarget *object)
{
    Field *field = store->field;
    flow_connect(f, store->value,
                 object ? node_in_class(f, field, object->class) : &field->in_all_classes);
}

void fields_load(Flow *f, const IrAlias *alias, Node *object, Node *value)
{
    Field *field = alias ? f->fields[alias->id] : NULL;
    if (field)
        flow_watch(f, object, (Watcher){load_from, .value = value, .field = field});
    else
        flow_make_anything(f, value);
}

void fields_store(Flow *f, const IrAlias *alias, Node *object, Node *value)
{
    Field *field = alias ? f->fields[alias->id] : NULL;
    if (field && value) {
        flow_connect(f, value, &field->in_any_class);
        flow_watch(f, object, (Watcher){store_into, .value = value, .field = field});
    }
}

/* Whatever stores it, an element is an instance of its array's element type. */
static void load_element_of(Flow *f, const Watcher *load, const IrTarget *array)
{
    const IrClass *element = array ? array->class->element : NULL;
    if (!element || element->is_value_type) {
        flow_make_anything(f, load->value);
        return;
    }
    for (uint32_t i = 0; !load->value->anything && i < element->instances.count; i++)
        flow_add_member(f, load->value, (IrTarget){element->instances.items[i], NULL});
}

void fields_load_element(Flow *f, Node *object, Node *value)
{
    flow_watch(f, object, (Watcher){load_element_of, .value = value});
}
