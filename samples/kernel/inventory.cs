// A kernel that uses .NET's own Dictionary, LINQ and string interpolation.
//
//     kiln run --target x86_64-none samples/kernel/inventory.cs
//
// stdlib: dotnet
// targets: x86_64-none
// levels: default
Device[] devices =
[
    new("timer", "system", 4), new("keyboard", "input", 5), new("mouse", "input", 5),
    new("serial", "console", 8), new("vga", "console", 32), new("disk", "storage", 9),
];

var portsByKind = new Dictionary<string, int>();
foreach (Device device in devices)
    portsByKind[device.Kind] = portsByKind.GetValueOrDefault(device.Kind) + device.Ports;

foreach (var (kind, ports) in portsByKind.OrderByDescending(pair => pair.Value))
{
    var names = devices.Where(device => device.Kind == kind).Select(device => device.Name);
    Console.WriteLine($"{kind,-8}{ports,3} ports: {string.Join(", ", names)}");
}
Console.WriteLine($"{devices.Average(device => device.Ports):F1} ports a device");

record Device(string Name, string Kind, int Ports);
