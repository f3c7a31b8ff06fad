// The driver. In the hardware ring it can reach what the kernel has granted or handed to it, and
// nothing else: mapping another port here is a compile error.

using Kiln;

[assembly: Ring(Ring.Hardware)]

public enum Color { Black, Blue, Green, Cyan, Red, Magenta, Brown, Gray, Yellow = 14, White = 15 }

public sealed class Screen(Mapped<ushort>[] cells)
{
    public const int Width = 80, Height = 25;

    [MappedPort(0x3D4)] static byte selectedRegister;
    [MappedPort(0x3D5)] static byte register;

    public void Write(int row, int column, string text, Color ink, Color paper)
    {
        for (int i = 0; i < text.Length && column + i < Width; i++)
            cells[row * Width + column + i].Value = (ushort)((int)paper << 12 | (int)ink << 8 | (byte)text[i]);
    }

    public string ReadRow(int row)
    {
        var text = new char[Width];
        for (int i = 0; i < Width; i++)
            text[i] = (char)(byte)cells[row * Width + i].Value;
        return new string(text);
    }

    public void MoveCursor(int row, int column)
    {
        const byte CursorHigh = 14, CursorLow = 15;
        int position = row * Width + column;
        selectedRegister = CursorHigh;
        register = (byte)(position >> 8);
        selectedRegister = CursorLow;
        register = (byte)position;
    }
}
