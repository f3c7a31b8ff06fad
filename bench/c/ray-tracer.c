/* language/ray-tracer.cs, with a tagged union for the interface. */
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { SIZE = 1800, SHAPE_COUNT = 13 };

typedef struct Vec {
    double x, y, z;
} Vec;

typedef struct Ray {
    Vec origin, direction;
} Ray;

typedef struct Shape {
    bool is_sphere;
    union {
        struct {
            Vec centre;
            double radius;
        };
        struct {
            Vec normal;
            double offset;
        };
    };
} Shape;

typedef struct Scene {
    const Shape *shapes;
    int count;
    Vec light;
} Scene;

static Vec add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static Vec subtract(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static Vec scale(Vec a, double k)
{
    return (Vec){a.x * k, a.y * k, a.z * k};
}

static double dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vec unit(Vec a)
{
    return scale(a, 1 / sqrt(dot(a, a)));
}

/* The distance along the ray; not positive for a miss. */
static double intersect(const Shape *shape, Ray ray)
{
    if (!shape->is_sphere) {
        double slope = dot(shape->normal, ray.direction);
        return slope >= 0 ? -1 : (dot(shape->normal, ray.origin) + shape->offset) / -slope;
    }
    Vec to_centre = subtract(shape->centre, ray.origin);
    double along = dot(to_centre, ray.direction);
    double discriminant = shape->radius * shape->radius - dot(to_centre, to_centre) + along * along;
    return discriminant < 0 ? -1 : along - sqrt(discriminant);
}

static Vec colour_at(const Shape *shape, Vec point)
{
    if (shape->is_sphere)
        return (Vec){shape->radius, 0.4, 1 - shape->radius};
    return (long)(floor(point.x) + floor(point.z)) % 2 == 0 ? (Vec){1, 1, 1} : (Vec){0.1, 0.1, 0.1};
}

static const Shape *find_nearest(const Scene *scene, Ray ray, double *distance)
{
    const Shape *nearest = NULL;
    double least = DBL_MAX;
    for (int i = 0; i < scene->count; i++) {
        double hit = intersect(&scene->shapes[i], ray);
        if (hit > 1e-6 && hit < least) {
            nearest = &scene->shapes[i];
            least = hit;
        }
    }
    *distance = least;
    return nearest;
}

static Vec trace(const Scene *scene, Ray ray, int depth)
{
    double distance;
    const Shape *shape = find_nearest(scene, ray, &distance);
    if (!shape)
        return (Vec){0.2, 0.3, 0.5};
    Vec point = add(ray.origin, scale(ray.direction, distance));
    Vec normal = shape->is_sphere ? unit(subtract(point, shape->centre)) : shape->normal;
    bool lit = !find_nearest(scene, (Ray){point, scene->light}, &distance);
    Vec colour = scale(colour_at(shape, point), lit ? fmax(dot(normal, scene->light), 0.1) : 0.1);
    if (depth == 0)
        return colour;
    Vec bounce = subtract(ray.direction, scale(normal, 2 * dot(normal, ray.direction)));
    return add(scale(colour, 0.7), scale(trace(scene, (Ray){point, bounce}, depth - 1), 0.3));
}

int main(void)
{
    Shape shapes[SHAPE_COUNT] = {{.normal = {0, 1, 0}, .offset = 1}};
    for (int i = 1; i < SHAPE_COUNT; i++) {
        Vec centre = {i % 4 * 2.2 - 3.3, i % 3 * 1.1 - 0.4, 6 + i * 0.7};
        shapes[i] = (Shape){.is_sphere = true, .centre = centre, .radius = 0.5 + i % 2 * 0.3};
    }
    Scene scene = {shapes, SHAPE_COUNT, unit((Vec){-0.5, 1, -0.6})};
    unsigned long checksum = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            Vec direction = unit((Vec){(double)x / SIZE - 0.5, 0.5 - (double)y / SIZE, 1});
            Vec colour = scale(trace(&scene, (Ray){.direction = direction}, 4), 255);
            checksum = checksum * 31 + (int)colour.x + (int)colour.y + (int)colour.z;
        }
    }
    printf("%ld\n", (long)checksum);
}
