#include "core/external/playback.h"
#include "core/external/protocol.h"
#include "tests/fuzz/targets/targets.h"

namespace sokoscope {

void fuzz_external_game(std::string_view bytes) {
  const external::LevelText level{{"#####", "#@k.#", "#####"}, *Legend::parse("wall=1,floor=0")};
  const external::SceneReader scenes(level);
  external::AnswerReader reader;
  reader.expect(level);
  reader.feed(bytes);
  while (const std::optional<external::Answer> answer = reader.take_answer()) {
    require(reader.greeting().has_value(), "the greeting comes first");
    const external::Scene scene = scenes.read(answer->frame);
    require(scene.grid.count(kUnknown) == std::ssize(scene.strays),
            "each unknown cell has its text");
  }
  const external::Greeting greeting{.actions = {"wait", "use-2"}};
  const MoveList list{"", std::string(bytes.substr(0, bytes.find('\n')))};
  const Result<external::Commands> moves = parse_commands(list, greeting);
  if (!moves) return;
  const Result<external::Commands> again =
      parse_commands({"", spelled(*moves, greeting)}, greeting);
  require(again && *again == *moves, "spelled moves read back");
}

}  // namespace sokoscope
