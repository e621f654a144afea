"""Sends an adapter's example more commands than a pipe holds, all at once, and checks each answer.

    send_ahead.py plain|extras COMMAND...
"""

import subprocess
import sys

ROUNDS = 2000
has_extras = sys.argv[1] == "extras"


def answer(row: str, made: int) -> list[str]:
    state = [f"state: made\\n{made}"] if has_extras else []
    return ["######", row, "######  ", *state, "won: yes" if "*" in row else "won: no", "ok"]


# The level's last row ends in spaces, which must reach the game.
commands = ["load ######|#@$ .#|######  ", "right", "up", "right",
            "action go-back" if has_extras else "undo", "restart"]
answers = (answer("#@$ .#", 0) + answer("# @$.#", 1) * 2 + answer("#  @*#", 2)
           + answer("# @$.#", 1) + answer("#@$ .#", 0))
greeting = "sokoscope 1 load undo restart" + (" state action:go-back" if has_extras else "")

ran = subprocess.run(sys.argv[2:], input="\n".join(commands * ROUNDS) + "\n", text=True,
                     capture_output=True, check=False)
lines = ran.stdout.splitlines()
assert greeting in lines, (lines[:5], ran.stderr)
lines = lines[lines.index(greeting) + 1:]
assert lines[:len(answers)] == answers, lines[:len(answers)]
assert lines == answers * ROUNDS, f"{lines.count('ok')} of {len(commands) * ROUNDS} answers came"
