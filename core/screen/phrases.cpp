#include "core/screen/phrases.h"

#include <algorithm>
#include <initializer_list>

#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

using PhraseList = std::initializer_list<std::string_view>;

bool has_phrase(std::string_view line, PhraseList phrases) {
  return std::ranges::any_of(phrases, [&](auto phrase) { return contains_any_case(line, phrase); });
}

bool has_word(const std::vector<std::string>& words, PhraseList wanted) {
  return std::ranges::find_first_of(words, wanted) != words.end();
}

}  // namespace

bool announces_win(std::string_view line) {
  const std::vector<std::string> words = words_in(line);
  const bool is_hedged = has_word(words, {"no", "not", "false", "if", "when", "once", "until",
                                          "tip", "hint", "cannot"}) ||
                         has_phrase(line, {"to win", "to solve", "to complete", "n't", "不", "未"});
  const bool is_about_one_box =
      has_word(words, {"box", "crate", "goal", "target", "of", "left", "more"}) &&
      !has_word(words, {"all", "every"});
  if (is_hedged || is_about_one_box) return false;
  constexpr std::size_t kShortLine = 5;
  return has_phrase(
             line, {"you win",     "you won",       "have won",       "ve won",      "you solved",
                    "congrat",     "victor",        "level complete", "level clear", "level solved",
                    "stage clear", "puzzle solved", "gagné",          "victoire",    "gewonnen",
                    "ganaste",     "ganado",        "felicidades",    "vinto",       "venceu",
                    "parabéns",    "wygra",         "обеда",          "оздравля",    "恭喜",
                    "胜利",        "过关",          "通关",           "你赢",        "クリア",
                    "おめでとう",  "축하",          "클리어"}) ||
         (words.size() <= kShortLine && !holds(line, '/') && !holds(line, '%') &&
          has_word(words, {"win", "won", "winner", "solved", "completed", "cleared"}));
}

bool announces_defeat(std::string_view line) {
  return has_phrase(
      line, {"game over", "you lose", "you lost", "out of moves", "no moves left", "time is up",
             "time's up", "perdu", "perdiste", "verloren", "失败", "ゲームオーバー"});
}

bool reports_error(std::string_view line) {
  return has_phrase(
      line, {"traceback", "exception", "error", "panic", "fault", "core dumped", "assert", "abort",
             "out of range", "out of bounds", " died", "undefined"});
}

bool asks_to_continue(std::string_view line) {
  if (has_phrase(line, {"any key", "任意键", "何かキー", "une touche", "cualquier tecla"}))
    return true;
  return has_phrase(line, {"press enter", "press <enter>", "press [enter]", "hit enter",
                           "press return"}) &&
         (!contains_any_case(line, " to ") || has_phrase(line, {"continue", "try again", "go on"}));
}

std::vector<std::string> words_in(std::string_view line) {
  std::vector<std::string> words(1);
  for (const char c : line) {
    if (is_letter(c) || !is_ascii(c)) {
      words.back() += lower_case(c);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
  return words;
}

std::string without_numbers(std::string_view line) {
  std::string rest(line);
  std::erase_if(rest, [](char c) { return is_digit(c) || c == ' '; });
  return rest;
}

}  // namespace sokoscope::screen
