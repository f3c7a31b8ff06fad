// A screen of VGA text, by three assemblies in three rings. Only this one may make an address
// into a variable, and it decides which ports the driver gets.
//   kiln run samples/kernel/vga/Kernel/Kernel.csproj --stdlib core --target x86_64-none --display gtk

using Kiln;

[assembly: Ring(Ring.Kernel)]
[assembly: GrantPorts("Video", 0x3D4, 2)]

var cells = new Mapped<ushort>[Screen.Width * Screen.Height];
for (int i = 0; i < cells.Length; i++)
    cells[i] = Mapped.At<ushort>(0xB8000 + 2 * (ulong)i, Endian.Little);
var screen = new Screen(cells);

Welcome.Draw(screen);

Console.WriteLine($"The screen says: {screen.ReadRow(0).Trim()}");
Console.WriteLine("Press Enter to end.");
Console.ReadLine();
