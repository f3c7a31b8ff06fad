/* untuned/flock.cs, with function pointers for components, and plain loops for the iterator. */
#include "common.h"

#include <stdio.h>

enum { SIZE = 1000, CELL = 20, ENTITY_COUNT = 2500, COMPONENT_COUNT = 2 };

typedef struct Vector {
    float x, y;
} Vector;

typedef struct Entity Entity;
typedef struct World World;

typedef struct Component {
    void (*update)(struct Component *component, Entity *self, World *world);
    int phase;
} Component;

struct Entity {
    Vector position, velocity;
    Component components[COMPONENT_COUNT];
};

typedef LIST(Entity *) Entities;
DEFINE_TABLE(Grid, grid, Point, Entities, point_hash, point_equal)

struct World {
    Grid grid;
    Entities entities;
    int bounces;
};

static Vector add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

static Vector subtract(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y};
}

static Vector scale(Vector a, float k)
{
    return (Vector){a.x * k, a.y * k};
}

static Vector divide(Vector a, float k)
{
    return (Vector){a.x / k, a.y / k};
}

static float clamp(float value, float limit)
{
    return value < -limit ? -limit : value > limit ? limit : value;
}

static Point cell_of(Vector position)
{
    return (Point){(int)position.x / CELL, (int)position.y / CELL};
}

static void steer(Component *component, Entity *self, World *world)
{
    (void)component;
    Vector push = {0, 0}, heading = {0, 0};
    int count = 0;
    Point centre = cell_of(self->position);
    for (int x = centre.x - 1; x <= centre.x + 1; x++) {
        for (int y = centre.y - 1; y <= centre.y + 1; y++) {
            const Entities *cell = grid_find(&world->grid, (Point){x, y});
            for (int i = 0; cell && i < cell->count; i++) {
                const Entity *other = cell->items[i];
                Vector away = subtract(self->position, other->position);
                float squared = away.x * away.x + away.y * away.y;
                if (other == self || squared > CELL * CELL)
                    continue;
                push = add(push, divide(away, squared + 1));
                heading = add(heading, other->velocity);
                count++;
            }
        }
    }
    if (count == 0)
        return;
    Vector turn = scale(subtract(divide(heading, (float)count), self->velocity), 0.05F);
    Vector velocity = add(add(self->velocity, push), turn);
    self->velocity = (Vector){clamp(velocity.x, 3), clamp(velocity.y, 3)};
}

static void wander(Component *component, Entity *self, World *world)
{
    (void)world;
    int phase = ++component->phase;
    Vector change = {(float)(phase % 7 - 3), (float)(phase % 5 - 2)};
    self->velocity = add(self->velocity, scale(change, 0.1F));
}

static void move(Component *component, Entity *self, World *world)
{
    (void)component;
    Vector next = add(self->position, self->velocity);
    if (next.x < 0 || next.x >= SIZE || next.y < 0 || next.y >= SIZE) {
        self->velocity = scale(self->velocity, -1);
        world->bounces++;
    } else {
        self->position = next;
    }
}

static void update(World *world)
{
    for (int i = 1; i <= world->grid.count; i++)
        world->grid.entries[i].value.count = 0;
    for (int i = 0; i < world->entities.count; i++) {
        Entity *entity = world->entities.items[i];
        Point key = cell_of(entity->position);
        Entities *cell = grid_find(&world->grid, key);
        if (!cell)
            cell = grid_add(&world->grid, key, (Entities){0});
        LIST_PUSH(*cell, entity);
    }
    for (int i = 0; i < world->entities.count; i++) {
        Entity *entity = world->entities.items[i];
        for (int j = 0; j < COMPONENT_COUNT; j++)
            entity->components[j].update(&entity->components[j], entity, world);
    }
}

static Vector random_vector(Random *random)
{
    float x = (float)random_fraction(random);
    return (Vector){x, (float)random_fraction(random)};
}

int main(void)
{
    Random random = random_seeded(13);
    World world = {0};
    for (int i = 0; i < ENTITY_COUNT; i++) {
        Entity *entity = malloc(sizeof(Entity));
        entity->position = scale(random_vector(&random), SIZE);
        entity->velocity = scale(subtract(random_vector(&random), (Vector){0.5F, 0.5F}), 4);
        entity->components[0] = (Component){i % 10 == 0 ? wander : steer, i};
        entity->components[1] = (Component){move, 0};
        LIST_PUSH(world.entities, entity);
    }
    for (int frame = 0; frame < 500; frame++)
        update(&world);
    long total = 0;
    for (int i = 0; i < world.entities.count; i++)
        total += (long)world.entities.items[i]->position.x;
    printf("%d %ld\n", world.bounces, total);
}
