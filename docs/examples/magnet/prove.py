from magnet import Magnet
from sokoscope import serve

game = Magnet()
serve(game, ["######", "#$.b@#", "######"],
      state=lambda: f"charges={game.charges}", actions={"pull": game.pull})
