// A game loop: entities with components, a spatial grid that is rebuilt each frame, and events.
using System.Numerics;

var random = new Random(13);
var world = new World();
int bounces = 0;
world.Bounced += _ => bounces++;
for (int i = 0; i < 2500; i++)
{
    var entity = new Entity { Position = new(random.NextSingle() * World.Size, random.NextSingle() * World.Size) };
    entity.Velocity = new Vector2(random.NextSingle() - 0.5f, random.NextSingle() - 0.5f) * 4;
    entity.Components.AddRange(i % 10 == 0 ? [new Wander(i), new Move()] : [new Steer(), new Move()]);
    world.Entities.Add(entity);
}
for (int frame = 0; frame < 500; frame++)
    world.Update();
Console.WriteLine($"{bounces} {world.Entities.Sum(entity => (long)entity.Position.X)}");

class Entity
{
    public Vector2 Position { get; set; }
    public Vector2 Velocity { get; set; }
    public List<IComponent> Components { get; } = [];
}

interface IComponent
{
    void Update(Entity self, World world);
}

class Steer : IComponent
{
    public void Update(Entity self, World world)
    {
        Vector2 push = default, heading = default;
        int count = 0;
        foreach (Entity other in world.Near(self.Position))
        {
            Vector2 away = self.Position - other.Position;
            float squared = away.X * away.X + away.Y * away.Y;
            if (other == self || squared > World.Cell * World.Cell)
                continue;
            push += away / (squared + 1);
            heading += other.Velocity;
            count++;
        }
        if (count > 0)
            self.Velocity = Vector2.Clamp(self.Velocity + push + (heading / count - self.Velocity) * 0.05f, new(-3), new(3));
    }
}

class Wander(int phase) : IComponent
{
    public void Update(Entity self, World world) => self.Velocity += new Vector2(++phase % 7 - 3, phase % 5 - 2) * 0.1f;
}

class Move : IComponent
{
    public void Update(Entity self, World world)
    {
        Vector2 next = self.Position + self.Velocity;
        if (next.X is < 0 or >= World.Size || next.Y is < 0 or >= World.Size)
            world.Bounce(self);
        else
            self.Position = next;
    }
}

class World
{
    public const int Size = 1000, Cell = 20;
    readonly Dictionary<(int, int), List<Entity>> grid = [];

    public List<Entity> Entities { get; } = [];
    public event Action<Entity>? Bounced;

    public void Update()
    {
        foreach (List<Entity> cell in grid.Values)
            cell.Clear();
        foreach (Entity entity in Entities)
        {
            (int, int) key = ((int)entity.Position.X / Cell, (int)entity.Position.Y / Cell);
            if (!grid.TryGetValue(key, out List<Entity>? cell))
                grid[key] = cell = [];
            cell.Add(entity);
        }
        foreach (Entity entity in Entities)
            entity.Components.ForEach(component => component.Update(entity, this));
    }

    public void Bounce(Entity entity)
    {
        entity.Velocity = -entity.Velocity;
        Bounced?.Invoke(entity);
    }

    public IEnumerable<Entity> Near(Vector2 position)
    {
        for (int x = -1; x <= 1; x++)
        {
            for (int y = -1; y <= 1; y++)
            {
                if (grid.TryGetValue(((int)position.X / Cell + x, (int)position.Y / Cell + y), out List<Entity>? cell))
                {
                    foreach (Entity entity in cell)
                        yield return entity;
                }
            }
        }
    }
}
