// Floating point on objects: the outer planets, by a symplectic integrator.
const double SolarMass = 4 * Math.PI * Math.PI, Year = 365.24;

Body[] bodies =
[
    Planet(0, 0, 0, 0, 0, 0, 1),
    Planet(4.841431442, -1.160320044, -0.103622044, 0.001660076, 0.007699011, -0.000069046, 0.000954791),
    Planet(8.343366718, 4.124798564, -0.403523417, -0.002767425, 0.004998528, 0.000023041, 0.000285885),
    Planet(12.89436956, -15.11115140, -0.223307578, 0.002964601, 0.002378471, -0.000029658, 0.000043662),
    Planet(15.37969711, -25.91931460, 0.179258772, 0.002680677, 0.001628241, -0.000095159, 0.000051513),
];
for (int i = 1; i < bodies.Length; i++)
{
    Body body = bodies[i];
    bodies[0].Vx -= body.Vx * body.Mass / SolarMass;
    bodies[0].Vy -= body.Vy * body.Mass / SolarMass;
    bodies[0].Vz -= body.Vz * body.Mass / SolarMass;
}
Console.WriteLine((long)(Energy(bodies) * 1e15));
for (int step = 0; step < 10_000_000; step++)
    Advance(bodies, 0.01);
Console.WriteLine((long)(Energy(bodies) * 1e15));

static Body Planet(double x, double y, double z, double vx, double vy, double vz, double mass) =>
    new() { X = x, Y = y, Z = z, Vx = vx * Year, Vy = vy * Year, Vz = vz * Year, Mass = mass * SolarMass };

static void Advance(Body[] bodies, double dt)
{
    for (int i = 0; i < bodies.Length; i++)
    {
        Body a = bodies[i];
        for (int j = i + 1; j < bodies.Length; j++)
        {
            Body b = bodies[j];
            double dx = a.X - b.X, dy = a.Y - b.Y, dz = a.Z - b.Z;
            double squared = dx * dx + dy * dy + dz * dz;
            double magnitude = dt / (squared * Math.Sqrt(squared));
            a.Vx -= dx * b.Mass * magnitude;
            a.Vy -= dy * b.Mass * magnitude;
            a.Vz -= dz * b.Mass * magnitude;
            b.Vx += dx * a.Mass * magnitude;
            b.Vy += dy * a.Mass * magnitude;
            b.Vz += dz * a.Mass * magnitude;
        }
    }
    foreach (Body body in bodies)
    {
        body.X += dt * body.Vx;
        body.Y += dt * body.Vy;
        body.Z += dt * body.Vz;
    }
}

static double Energy(Body[] bodies)
{
    double energy = 0;
    for (int i = 0; i < bodies.Length; i++)
    {
        Body a = bodies[i];
        energy += 0.5 * a.Mass * (a.Vx * a.Vx + a.Vy * a.Vy + a.Vz * a.Vz);
        for (int j = i + 1; j < bodies.Length; j++)
        {
            Body b = bodies[j];
            double dx = a.X - b.X, dy = a.Y - b.Y, dz = a.Z - b.Z;
            energy -= a.Mass * b.Mass / Math.Sqrt(dx * dx + dy * dy + dz * dz);
        }
    }
    return energy;
}

sealed class Body
{
    public double X, Y, Z, Vx, Vy, Vz, Mass;
}
