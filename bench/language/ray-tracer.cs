// Struct maths and interface dispatch: spheres over a plane, with shadows and reflections.
const int Size = 1800;

var shapes = new IShape[13];
shapes[0] = new Plane(new Vec(0, 1, 0), 1);
for (int i = 1; i < shapes.Length; i++)
    shapes[i] = new Sphere(new Vec(i % 4 * 2.2 - 3.3, i % 3 * 1.1 - 0.4, 6 + i * 0.7), 0.5 + i % 2 * 0.3);
var scene = new Scene(shapes, new Vec(-0.5, 1, -0.6).Unit());

long checksum = 0;
for (int y = 0; y < Size; y++)
{
    for (int x = 0; x < Size; x++)
    {
        var direction = new Vec((double)x / Size - 0.5, 0.5 - (double)y / Size, 1).Unit();
        Vec colour = scene.Trace(new Ray(default, direction), 4);
        checksum = checksum * 31 + (int)(colour.X * 255) + (int)(colour.Y * 255) + (int)(colour.Z * 255);
    }
}
Console.WriteLine(checksum);

readonly struct Vec(double x, double y, double z)
{
    public double X { get; } = x;
    public double Y { get; } = y;
    public double Z { get; } = z;

    public static Vec operator +(Vec a, Vec b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Vec operator -(Vec a, Vec b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static Vec operator *(Vec a, double k) => new(a.X * k, a.Y * k, a.Z * k);
    public double Dot(Vec other) => X * other.X + Y * other.Y + Z * other.Z;
    public Vec Unit() => this * (1 / Math.Sqrt(Dot(this)));
}

readonly struct Ray(Vec origin, Vec direction)
{
    public Vec Origin { get; } = origin;
    public Vec Direction { get; } = direction;
}

interface IShape
{
    /// <summary>The distance along the ray; not positive for a miss.</summary>
    double Intersect(Ray ray);
    Vec Normal(Vec point);
    Vec Colour(Vec point);
}

class Sphere(Vec centre, double radius) : IShape
{
    public double Intersect(Ray ray)
    {
        Vec toCentre = centre - ray.Origin;
        double along = toCentre.Dot(ray.Direction);
        double discriminant = radius * radius - toCentre.Dot(toCentre) + along * along;
        return discriminant < 0 ? -1 : along - Math.Sqrt(discriminant);
    }

    public Vec Normal(Vec point) => (point - centre).Unit();
    public Vec Colour(Vec point) => new(radius, 0.4, 1 - radius);
}

class Plane(Vec normal, double offset) : IShape
{
    public double Intersect(Ray ray)
    {
        double slope = normal.Dot(ray.Direction);
        return slope >= 0 ? -1 : (normal.Dot(ray.Origin) + offset) / -slope;
    }

    public Vec Normal(Vec point) => normal;
    public Vec Colour(Vec point) =>
        (long)(Math.Floor(point.X) + Math.Floor(point.Z)) % 2 == 0 ? new(1, 1, 1) : new(0.1, 0.1, 0.1);
}

class Scene(IShape[] shapes, Vec light)
{
    public Vec Trace(Ray ray, int depth)
    {
        if (Nearest(ray, out double distance) is not { } shape)
            return new Vec(0.2, 0.3, 0.5);
        Vec point = ray.Origin + ray.Direction * distance;
        Vec normal = shape.Normal(point);
        bool lit = Nearest(new Ray(point, light), out _) is null;
        Vec colour = shape.Colour(point) * (lit ? Math.Max(normal.Dot(light), 0.1) : 0.1);
        if (depth == 0)
            return colour;
        Vec bounce = ray.Direction - normal * (2 * normal.Dot(ray.Direction));
        return colour * 0.7 + Trace(new Ray(point, bounce), depth - 1) * 0.3;
    }

    IShape? Nearest(Ray ray, out double distance)
    {
        IShape? nearest = null;
        distance = double.MaxValue;
        foreach (IShape shape in shapes)
        {
            double hit = shape.Intersect(ray);
            if (hit > 1e-6 && hit < distance)
                (nearest, distance) = (shape, hit);
        }
        return nearest;
    }
}
