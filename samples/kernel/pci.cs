// Lists the devices on the PCI bus.
//   kiln run samples/kernel/pci.cs samples/kernel/PciFunction.cs --stdlib core --target x86_64-none
// targets: none
// options: PciFunction.cs

foreach (PciFunction function in PciFunction.All())
{
    string kind = function.Class switch
    {
        0x0101 => "IDE controller",
        0x0106 => "SATA controller",
        0x0200 => "Ethernet controller",
        0x0300 => "VGA controller",
        0x0600 => "host bridge",
        0x0601 => "ISA bridge",
        0x0680 => "other bridge",
        0x0C03 => "USB controller",
        var other => $"class {other:x4}",
    };
    Console.WriteLine($"{function} {function.Vendor:x4}:{function.Product:x4} {kind}");
}
