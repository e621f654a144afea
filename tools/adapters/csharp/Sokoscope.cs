// Lets Sokoscope play a game. See docs/protocol.md.
using System;
using System.Collections.Generic;
using System.IO;

/// <summary>Levels and boards are rows of symbols.</summary>
public sealed class Sokoscope
{
    public Action<string[]> Load;  // forgets all earlier play
    public Action<int, int> Move;  // dx and dy; y counts downwards
    public Func<IEnumerable<string>> Rows;
    public Func<bool> IsWon;
    public Action Undo;            // may stay null
    public Action Restart;         // likewise

    /// <summary>Answers commands until the input ends. The level is one of the game's own.</summary>
    /// <param name="state">All that affects play and is not in Rows, or "" if there is nothing.</param>
    /// <param name="actions">The game's further moves, by names such as "wait".</param>
    public void Serve(string[] level, Func<string> state = null, IDictionary<string, Action> actions = null)
    {
        // Not Console.Out, which an engine may have redirected to its log.
        var input = new StreamReader(Console.OpenStandardInput());
        var output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        string greeting = "sokoscope 1 load" + (Undo != null ? " undo" : "") + (Restart != null ? " restart" : "");
        if (state != null) greeting += " state";
        if (actions != null) foreach (string name in actions.Keys) greeting += " action:" + name;
        output.WriteLine(greeting);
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
                case "action": actions[line.Substring("action ".Length)](); break;
                case "undo": Undo(); break;
                case "restart": Restart(); break;
            }
            string answer = string.Join("\n", Rows());
            string hidden = state != null ? state() : "";
            if (!string.IsNullOrEmpty(hidden)) answer += "\nstate: " + hidden.Replace("\n", "\\n");
            output.WriteLine(answer + "\nwon: " + (IsWon() ? "yes" : "no") + "\nok");
        }
    }
}
