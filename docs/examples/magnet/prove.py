from magnet import Magnet
from sokoscope import serve

game = Magnet()
serve(game, ["######", "#$.e@#", "######"],
      state=lambda: f"charges={game.charges}", actions={"pull": game.pull})
