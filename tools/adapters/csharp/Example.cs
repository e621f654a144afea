// A whole game on the adapter:
//   mcs Example.cs Sokoscope.cs -out:game.exe && sokoscope probe --protocol -- mono game.exe
using System;
using System.Collections.Generic;
using System.Linq;

sealed class Sokoban
{
    string[] level;
    char[][] grid;
    readonly Stack<string[]> history = new Stack<string[]>();

    static bool IsAnyOf(char symbol, string symbols) => symbols.IndexOf(symbol) >= 0;

    string[] Rows() => grid.Select(row => new string(row)).ToArray();

    void Show(string[] rows) => grid = rows.Select(row => row.ToCharArray()).ToArray();

    void Load(string[] rows)
    {
        level = rows;
        history.Clear();
        Show(rows);
    }

    void Move(int dx, int dy)
    {
        int y = Array.FindIndex(grid, row => row.Any(symbol => IsAnyOf(symbol, "@+")));
        int x = Array.FindIndex(grid[y], symbol => IsAnyOf(symbol, "@+"));
        Func<int, char> at = steps => grid[y + steps * dy][x + steps * dx];
        Action<int, char, char> put = (steps, onFloor, onGoal) =>
            grid[y + steps * dy][x + steps * dx] = IsAnyOf(at(steps), ".+*") ? onGoal : onFloor;
        bool isPush = IsAnyOf(at(1), "$*");
        if (at(1) == '#' || (isPush && IsAnyOf(at(2), "#$*"))) return;
        history.Push(Rows());
        if (isPush) put(2, '$', '*');
        put(1, '@', '+');
        put(0, ' ', '.');
    }

    static void Main()
    {
        var game = new Sokoban();
        // The rows show all that there is to this game, so its further state is empty.
        new Sokoscope
        {
            Load = game.Load,
            Move = game.Move,
            Rows = game.Rows,
            IsWon = () => !game.grid.Any(row => row.Contains('$')),
            Undo = () => { if (game.history.Count > 0) game.Show(game.history.Pop()); },
            Restart = () => game.Load(game.level),
        }.Serve(new[] { "#######", "#     #", "#@$ . #", "# $ . #", "#######" }, state: () => "");
    }
}
