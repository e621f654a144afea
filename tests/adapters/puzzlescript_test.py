"""Tests the PuzzleScript adapter on stand_in/, since the engine is no part of this project."""

import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ADAPTER = HERE / "../../tools/adapters/javascript/puzzlescript.cjs"


def run(source: str, *commands: str,
        engine: Path = HERE / "stand_in") -> "subprocess.CompletedProcess[str]":
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.txt")
        game.write_text(source, encoding="utf-8")
        return subprocess.run(["node", ADAPTER, engine, game], text=True, capture_output=True,
                              input="".join(f"{each}\n" for each in commands), check=False)


def play(*commands: str, source: str = "") -> list[str]:
    """Each answer on one line, without `won: no` and `ok`."""
    answers = run(source, *commands).stdout.partition("\n")[2].replace("won: no\n", "")
    return [each.replace("\n", " ") for each in answers.split("\nok\n")[:-1]]


class PuzzleScript(unittest.TestCase):
    def test_the_first_line_says_what_the_game_has(self) -> None:
        for source, words in {
            "": " state action:action",
            "\ufeffnoaction\r\n": " state",
            "noaction random": "",
            "noaction randomdir": "",
            "noaction realtime_interval": " action:tick",
            "noaction checkpoint": " state action:restart",
            "noaction checkpoint norestart": " state",
        }.items():
            self.assertEqual(run(source).stdout, f"sokoscope 1 load undo restart{words}\n")

    def test_characters_are_spelled_as_in_the_game(self) -> None:
        self.assertEqual(play("start", "load #p.E#", source="P = Player"), ["#P.e#", "#p.E#"])

    def test_a_won_level_stays_until_it_is_undone(self) -> None:
        won = "#.p# state: 0,2=background+exit+player won: yes"
        self.assertEqual(play("load #pe#", "right", "left", "undo", "right", "load #p.e#", "right"),
                         ["#pe#", won, won, "#pe#", won, "#p.e#", "#.pe#"])

    def test_undo_passes_over_a_blocked_move(self) -> None:
        self.assertEqual(play("load #p..#", "right", "right", "right", "undo", "restart", "undo"),
                         ["#p..#", "#.p.#", "#..p#", "#..p#", "#.p.#", "#p..#", "#p..#"])

    def test_again_runs_to_its_end(self) -> None:
        ice = "i" * 50
        self.assertEqual(play(f"load #p{ice}.#", "right", "undo")[1:], [f"#.{ice}p#", f"#p{ice}.#"])

    def test_again_without_end_takes_no_more_keys(self) -> None:
        for source in "", "random":
            start, caught, still, freed = play("load biqib", "right", "action action", "undo",
                                               source=source)
            self.assertIn("state: endless-again", caught)
            self.assertEqual((still, freed), (caught, start))

    def test_a_message_is_closed_before_the_win_test(self) -> None:
        self.assertIn("won: yes", play("load #ps#", "right")[1])

    def test_what_no_character_shows_is_in_the_state(self) -> None:
        self.assertEqual(play("load #p.#", "action action", "right")[1:],
                         ["#p.# state: 0,1=background+dust+player",
                          "#.p# state: 0,1=background+dust"])

    def test_a_long_state_is_cut_but_still_tells_positions_apart(self) -> None:
        *_, without, with_dust = play("load #p" + "." * 40 + "#", *["action action", "right"] * 40,
                                      "action action")
        self.assertNotEqual(without, with_dust)
        self.assertLess(len(with_dust), 600)

    def test_a_checkpoint_is_state_and_is_undone(self) -> None:
        start, flag, back, _, spiked, _, restarted, again, _ = play(
            "load #xpf#", "right", "left", "up", "left", "left", "action restart", "restart",
            "left", source="checkpoint")
        self.assertEqual(back.split()[0], "#xpf#")
        self.assertNotEqual(back, start)
        self.assertEqual((spiked, restarted, again), (flag, flag, start))
        undone = play("load #xpf#", "right", "undo", "left", source="checkpoint")
        self.assertEqual(undone[-1], start)

    def test_chance_falls_the_same_way_after_an_undo(self) -> None:
        answers = play("load #pd#", "right", "undo", "right", "restart", "right", source="random")
        self.assertEqual(len(set(answers[1::2])), 1)

    def test_a_failure_names_its_cause(self) -> None:
        for ran, cause in ((run("broken"), "line 1 : No player.\nPuzzleScript cannot compile"),
                           (run("", "load #p?#"), "the character '?'"),
                           (run("", engine=HERE), "has no play.html")):
            self.assertEqual(ran.returncode, 2)
            self.assertIn(cause, ran.stderr)


unittest.main()
