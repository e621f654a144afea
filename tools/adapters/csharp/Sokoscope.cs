// Lets `sokoscope probe --protocol` play a game. See docs/protocol.md.
using System;
using System.Collections.Generic;
using System.IO;

/// <summary>Levels and boards are rows in the usual symbols.</summary>
public sealed class Sokoscope
{
    public Action<string[]> Load;  // forgets all earlier play
    public Action<int, int> Move;  // dx and dy; y counts downwards
    public Func<IEnumerable<string>> Rows;
    public Func<bool> IsWon;
    public Action Undo;            // may stay null
    public Action Restart;         // likewise

    /// <summary>Answers commands until the input ends. The level is one of the game's own.</summary>
    public void Serve(string[] level)
    {
        // Not Console.Out, which an engine may have redirected to its log.
        var input = new StreamReader(Console.OpenStandardInput());
        var output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        output.WriteLine("sokoscope 1 load" + (Undo != null ? " undo" : "") + (Restart != null ? " restart" : ""));
        for (string line; (line = input.ReadLine()) != null;)
        {
            switch (line.Split(' ')[0])
            {
                case "start": Load((string[])level.Clone()); break;
                case "load": Load(line.Substring("load ".Length).Split('|')); break;
                case "up": Move(0, -1); break;
                case "down": Move(0, 1); break;
                case "left": Move(-1, 0); break;
                case "right": Move(1, 0); break;
                case "undo": Undo(); break;
                case "restart": Restart(); break;
            }
            output.WriteLine(string.Join("\n", Rows()) + "\nwon: " + (IsWon() ? "yes" : "no") + "\nok");
        }
    }
}
