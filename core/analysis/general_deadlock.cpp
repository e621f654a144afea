#include "core/analysis/general_deadlock.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// Why the boxes of a label are too few for its goals, if they are. `useless` are those that can no
/// longer get to a goal.
std::optional<Deadlock> shortage_of_boxes(const Board& board, const Position& position, Label label,
                                          std::span<const LabelledBox> boxes,
                                          std::span<const LabelledBox> useless) {
  Deadlock found{DeadlockKind::Unmatchable};
  board.goals().for_each([&](Square goal) {
    if (label_of(board.ground(goal), kGoal) == label) found.area.push_back(board.cell_of(goal));
  });
  for (const LabelledBox box : useless) {
    if (box.label == label) found.boxes.push_back(board.cell_of(box.square));
  }
  const auto left = std::ranges::count(boxes, label, &LabelledBox::label) - std::ssize(found.boxes);
  if (left >= std::ssize(found.area)) return std::nullopt;
  std::string cause = the_boxes_at(found.boxes) + " can never reach a goal";
  if (found.boxes.empty()) {
    for (const Square hole : position.filled) found.boxes.push_back(board.cell_of(hole));
    if (found.boxes.empty()) return std::nullopt;
    cause = the_boxes_at(found.boxes) + " went into a hole";
  }
  found.reason = fmt::format(
      "{}, which leaves {} for {}", cause, counted(left, "box"),
      counted(std::ssize(found.area), describe(labelled(kGoal, label), board.labels())));
  return found;
}

}  // namespace

std::string the_boxes_at(const std::vector<Cell>& cells) {
  return fmt::format("the {} at {}", cells.size() == 1 ? "box" : "boxes", to_string(cells));
}

std::optional<Deadlock> find_general_deadlock(const Board& board, BoxPaths& paths,
                                              const Position& position, DeadlockKind deepest) {
  std::vector<LabelledBox> boxes;
  position.boxes.for_each([&](Square box) { boxes.push_back({box, position.label_at(box)}); });
  Deadlock found;
  for (const LabelledBox box : boxes) {
    if (paths.is_dead(box)) found.boxes.push_back(board.cell_of(box.square));
  }
  if (!found.boxes.empty()) {
    const bool has_hole = board.uses(kHoles) && paths.may_vanish(boxes.front().label);
    found.reason =
        fmt::format("{} can never reach a goal{}{}", the_boxes_at(found.boxes),
                    board.uses(kLabels) ? " of the same colour" : "", has_hole ? " or a hole" : "");
    return found;
  }
  if (deepest < DeadlockKind::Frozen) return std::nullopt;

  std::vector<LabelledBox> useless;
  for (const LabelledBox box : paths.frozen_among(boxes)) {
    if (is_placed(board.flags_at(box.square, position))) continue;
    useless.push_back(box);
    if (!paths.may_stay(box.label)) found.boxes.push_back(board.cell_of(box.square));
  }
  if (!found.boxes.empty()) {
    std::sort(found.boxes.begin(), found.boxes.end());
    found.kind = DeadlockKind::Frozen;
    found.reason = fmt::format("{} {} stuck for good off {}", the_boxes_at(found.boxes),
                               found.boxes.size() == 1 ? "is" : "are",
                               found.boxes.size() == 1 ? "its goal" : "their goals");
    return found;
  }
  if (deepest < DeadlockKind::Unmatchable || board.rules().win == WinRule::AllBoxes) {
    return std::nullopt;
  }

  for (const LabelledBox box : boxes) {
    if (paths.to_goal(box) == kNoWay) useless.push_back(box);
  }
  std::ranges::sort(useless);
  useless.erase(std::unique(useless.begin(), useless.end()), useless.end());
  for (const Label label : paths.labels()) {
    if (auto shortage = shortage_of_boxes(board, position, label, boxes, useless)) return shortage;
  }
  return std::nullopt;
}

}  // namespace sokoscope
