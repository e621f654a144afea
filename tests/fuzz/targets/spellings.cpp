#include "core/format/moves/moves.h"
#include "core/legend/inference.h"
#include "core/text/display.h"
#include "tests/fuzz/targets/targets.h"

namespace sokoscope {

void fuzz_spelling(std::string_view bytes) {
  const std::string text = valid_utf8(bytes);
  const std::string first_line = text.substr(0, text.find('\n'));
  const Result<MoveSpelling> spelling = MoveSpelling::parse(first_line);
  if (!spelling || spelling->empty()) return;
  const Result<MoveSpelling> again = MoveSpelling::parse(spelling->text());
  require(again && *again == *spelling, "a spelling's text gives the spelling");
  const MoveList list = in_lurd({"", text.substr(first_line.size()), {1, 1}}, *spelling);
  if (list.fault) return require(list.fault->place.line > 0, "a fault has a place");
  require(static_cast<bool>(parse_moves(list)), "a list without a fault is LURD");
}

void fuzz_inference(std::string_view bytes) {
  LegendInference inference;
  inference.add(valid_utf8(bytes), {});
  for (const Legend& legend : inference.legends()) {
    const Result<Legend> pasted = Legend::parse(legend.text());
    require(pasted && *pasted == legend, "a legend that is worked out can be pasted");
  }
}

}  // namespace sokoscope
