#!/usr/bin/env python3
"""Has `sokoscope probe --page` play a game on a canvas, in a real Chromium.

    page_test.py PROGRAM

The game's undo leaves the box behind, and its restart loads the page again. The page also tries to
reach a server of this test's own, and it draws nothing if it gets a file from beside its folder or
finds what an earlier start has stored.
"""

import json
import select
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

LEVEL = ["######", "#    #", "#@$ .#", "#    #", "######"]
PAGE = """<!doctype html>
<link rel=preconnect href="http://127.0.0.1:PORT/">
<button onclick="this.remove(); begin()">New game</button><canvas width=300 height=200></canvas>
<script>
fetch("http://127.0.0.1:PORT/").catch(() => {});
new WebSocket("ws://localhost:PORT/");
navigator.sendBeacon("http://127.0.0.1:PORT/");
new Worker(URL.createObjectURL(new Blob(['new WebSocket("ws://127.0.0.1:PORT/")'])));
const urls = ["stun:127.0.0.1:PORT", "turn:127.0.0.1:PORT?transport=tcp"];
const peer = new RTCPeerConnection({iceServers: [{urls, username: "a", credential: "b"}]});
peer.createDataChannel("");
peer.setLocalDescription();
const rows = LEVEL, steps = {ArrowUp: -6, ArrowDown: 6, ArrowLeft: -1, ArrowRight: 1};
const cells = rows.join(""), past = [], pen = document.querySelector("canvas").getContext("2d");
let player = cells.indexOf("@"), box = cells.indexOf("$");
function square(at, colour, margin) {
  pen.fillStyle = colour;
  const side = 32 - 2 * margin;
  pen.fillRect(at % 6 * 32 + margin, Math.floor(at / 6) * 32 + margin, side, side);
}
function draw() {
  [...cells].forEach((symbol, at) => square(at, symbol === "#" ? "grey" : "wheat", 0));
  square(cells.indexOf("."), "red", 12);
  square(box, "brown", 4);
  square(player, "blue", 7);
}
const isReloaded = performance.getEntriesByType("navigation")[0].type === "reload";
if (isReloaded) document.querySelector("button").click();
async function begin() {
  if (await fetch("link.txt").catch(() => null) || localStorage.played && !isReloaded) return;
  localStorage.played = true;
  draw();
  onkeydown = ({key}) => {
    const to = player + steps[key], beyond = to + steps[key];
    if (key === "r") location.reload();
    if (key === "u") player = past.pop() ?? player;
    if (key in steps && cells[to] !== "#" && (to !== box || cells[beyond] !== "#")) {
      past.push(player);
      if (to === box) box = beyond;
      player = to;
    }
    draw();
    if (cells[box] === ".") alert("You win!");
  };
}
</script>
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, socket.create_server(("127.0.0.1", 0)) as server:
        page, report = Path(scratch, "game", "my game.html"), Path(scratch, "report.html")
        page.parent.mkdir()
        port = str(server.getsockname()[1])
        datagrams = socket.socket(type=socket.SOCK_DGRAM)
        datagrams.bind(server.getsockname())
        page.write_text(PAGE.replace("PORT", port).replace("LEVEL", json.dumps(LEVEL)))
        Path(scratch, "private.txt").write_text("private")
        (page.parent / "link.txt").symlink_to("../private.txt")
        options = ["--start-keys", "click:New", "--undo-key", "u", "--restart-key", "r",
                   "--format", "json"]
        done = subprocess.run([sys.argv[1], "probe", "--page", page, "--html", report, *options],
                              capture_output=True, text=True)
        assert done.returncode == 1, done.stdout + done.stderr
        result = json.loads(done.stdout)
        assert result["board"] == LEVEL, result["board"]
        faults = [(fault["kind"], fault["keys"]) for fault in result["faults"]]
        assert faults == [("bad-undo", "Right u")], faults
        assert 'alt="after" src="data:image/png' in report.read_text()
        assert not (reached := select.select([server, datagrams], [], [], 0)[0]), reached


if __name__ == "__main__":
    main()
