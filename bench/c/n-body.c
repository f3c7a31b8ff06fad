/* language/n-body.cs, without checks or a collector. */
#include <math.h>
#include <stdio.h>

#define SOLAR_MASS (4 * M_PI * M_PI)
#define YEAR 365.24
#define PLANET(x, y, z, vx, vy, vz, mass) \
    {x, y, z, vx * YEAR, vy * YEAR, vz * YEAR, mass * SOLAR_MASS}

enum { COUNT = 5 };

typedef struct Body {
    double x, y, z, vx, vy, vz, mass;
} Body;

static void advance(Body *bodies, double dt)
{
    for (Body *a = bodies; a < bodies + COUNT; a++) {
        for (Body *b = a + 1; b < bodies + COUNT; b++) {
            double dx = a->x - b->x, dy = a->y - b->y, dz = a->z - b->z;
            double squared = dx * dx + dy * dy + dz * dz;
            double magnitude = dt / (squared * sqrt(squared));
            a->vx -= dx * b->mass * magnitude;
            a->vy -= dy * b->mass * magnitude;
            a->vz -= dz * b->mass * magnitude;
            b->vx += dx * a->mass * magnitude;
            b->vy += dy * a->mass * magnitude;
            b->vz += dz * a->mass * magnitude;
        }
    }
    for (Body *body = bodies; body < bodies + COUNT; body++) {
        body->x += dt * body->vx;
        body->y += dt * body->vy;
        body->z += dt * body->vz;
    }
}

static void print_energy(const Body *bodies)
{
    double energy = 0;
    for (const Body *a = bodies; a < bodies + COUNT; a++) {
        energy += 0.5 * a->mass * (a->vx * a->vx + a->vy * a->vy + a->vz * a->vz);
        for (const Body *b = a + 1; b < bodies + COUNT; b++) {
            double dx = a->x - b->x, dy = a->y - b->y, dz = a->z - b->z;
            energy -= a->mass * b->mass / sqrt(dx * dx + dy * dy + dz * dz);
        }
    }
    printf("%lld\n", (long long)(energy * 1e15));
}

int main(void)
{
    Body bodies[COUNT] = {
        PLANET(0, 0, 0, 0, 0, 0, 1),
        PLANET(4.841431442, -1.160320044, -0.103622044, 0.001660076, 0.007699011, -0.000069046,
               0.000954791),
        PLANET(8.343366718, 4.124798564, -0.403523417, -0.002767425, 0.004998528, 0.000023041,
               0.000285885),
        PLANET(12.89436956, -15.11115140, -0.223307578, 0.002964601, 0.002378471, -0.000029658,
               0.000043662),
        PLANET(15.37969711, -25.91931460, 0.179258772, 0.002680677, 0.001628241, -0.000095159,
               0.000051513),
    };
    for (int i = 1; i < COUNT; i++) {
        bodies[0].vx -= bodies[i].vx * bodies[i].mass / SOLAR_MASS;
        bodies[0].vy -= bodies[i].vy * bodies[i].mass / SOLAR_MASS;
        bodies[0].vz -= bodies[i].vz * bodies[i].mass / SOLAR_MASS;
    }
    print_energy(bodies);
    for (int step = 0; step < 10000000; step++)
        advance(bodies, 0.01);
    print_energy(bodies);
}
