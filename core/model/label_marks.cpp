#include "core/model/label_marks.h"

#include <algorithm>
#include <cctype>
#include <string>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

// Both in the order of Labels::kColours.
constexpr std::array<std::uint32_t, Labels::kColours.size()> kLabelColours{
    0xe5484d, 0x3e6ff0, 0x2f9e44, 0xe6c619, 0x9d5ce0, 0xf2762e,
    0x1fb6cf, 0xee72b8, 0x9c6b44, 0xd5d9e0, 0x4b5160, 0x8b93a1};
constexpr std::string_view kColourLetters = "RBGYPOCINWKE";

}  // namespace

std::uint32_t rgb_of_label(Label label) {
  constexpr std::size_t kBrightColours = 8;
  const std::size_t index = label - 1;
  return kLabelColours[index < kLabelColours.size() ? index : index % kBrightColours];
}

bool is_bright(std::uint32_t rgb) {
  return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10 > 140;
}

std::vector<Label> labels_in(const Grid& grid) {
  std::array<bool, kLastLabel + 1> is_used{};
  for (const Flags cell : grid.cells()) {
    if (!(cell & kAllLabels) || (cell & kUnknown)) continue;
    for (const Flags kind : {kBox, kGoal, kDoor}) is_used[label_of(cell, kind)] = true;
  }
  std::vector<Label> labels;
  for (Label label = 1; label <= kLastLabel; ++label) {
    if (is_used[label]) labels.push_back(label);
  }
  return labels;
}

LabelLetters letters_of_labels(const Grid& grid) {
  LabelLetters letters{};
  std::ranges::copy(kColourLetters, letters.begin() + 1);
  std::string taken;
  for (const Label label : labels_in(grid)) taken += letters[label];
  for (Label label = kColourLetters.size() + 1; !grid.labels.name_of(label).empty(); ++label) {
    // Of "gate2" the digit says most.
    std::string choices(grid.labels.name_of(label));
    if (is_digit(choices.back())) choices.insert(0, 1, choices.back());
    for (char& c : choices) c = is_letter(c) ? static_cast<char>(std::toupper(c)) : c;
    choices += "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0l%";
    letters[label] = *std::ranges::find_if(choices, [&](char c) {
      return (is_letter(c) || is_digit(c) || c == '%') && !holds(taken, c);
    });
    taken += letters[label];
  }
  return letters;
}

}  // namespace sokoscope
