// The application. It declares no ring, so it is in the user ring: verifiable code only.

public static class Welcome
{
    const int Top = 2, Bottom = Screen.Height - 3;

    public static void Draw(Screen screen)
    {
        string blank = new(' ', Screen.Width);
        for (int row = 0; row < Screen.Height; row++)
            screen.Write(row, 0, blank, Color.Gray, row == 0 ? Color.Blue : Color.Black);
        screen.Write(0, 2, "Hello from managed code on bare metal", Color.White, Color.Blue);

        for (int column = 0; column < Screen.Width; column++)
        {
            double height = (1 + Math.Sin(column / 6.0) * Math.Exp(-column / 90.0)) / 2;
            var color = (Color)(1 + column * 6 / Screen.Width);
            for (int row = Bottom - (int)(height * (Bottom - Top)); row <= Bottom; row++)
                screen.Write(row, column, " ", color, color);
        }

        const string Prompt = "Press Enter in the terminal to end.";
        screen.Write(Screen.Height - 1, 2, Prompt, Color.Yellow, Color.Black);
        screen.MoveCursor(Screen.Height - 1, 3 + Prompt.Length);
    }
}
