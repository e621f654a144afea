#include "tools/workbench/ui/panels/rules_panel.h"

#include <fmt/core.h>

namespace sokoscope {
namespace {

struct RuleChoice {
  std::string label;
  std::string setting;  ///< as Ruleset::with takes it
};

/// Cuts a row off the top of `rect`.
void draw_rule_choices(const Ui& ui, Rect& rect, const Ruleset& rules, const char* name,
                       const char* tip, const std::vector<RuleChoice>& choices) {
  Rect row = rect.cut_top(ui.px(28)).inset(ui.px(16), ui.px(3));
  if (Painter::is_pointed_at(row)) ui.painter.tooltip(tip);
  ui.painter.text(row.cut_left(ui.px(48)), name, ui.theme.muted);
  std::vector<std::string> labels;
  int chosen = -1;
  for (const RuleChoice& each : choices) {
    if (*rules.with(each.setting) == rules) chosen = static_cast<int>(labels.size());
    labels.push_back(each.label);
  }
  const int clicked = choice(ui.painter, name, row, labels, chosen);
  if (clicked == chosen) return;
  ui.ask([changed = *rules.with(choices[clicked].setting)](Workbench& bench) {
    if (!bench.board.has_level()) {
      return bench.shell.messages.notify("Only the rules of a level can be changed here.");
    }
    bench.navigator.start_editor().set_rules(changed);
  });
}

std::vector<RuleChoice> push_choices(int push) {
  std::vector<RuleChoice> choices{{"1 box", "push=1"}, {"2", "push=2"}, {"3", "push=3"}};
  if (push > std::ssize(choices) && push < kAnyPush) {
    choices.push_back({std::to_string(push), fmt::format("push={}", push)});
  }
  choices.push_back({"Any number", "push=any"});
  return choices;
}

}  // namespace

void RulesPanel::draw(const Ui& ui, Rect rect) {
  if (!ui.bench.board.has_board()) {
    return guidance(ui.painter, rect, "The rules of the level on the board are shown here.");
  }
  if (ui.bench.board.has_own_game()) {
    return guidance(ui.painter, rect, "The rules are those of your game, which makes every move.");
  }
  const Session& session = ui.session();
  const Grid& grid = session.trace() != nullptr ? session.shown().grid : session.level().grid;
  const Ruleset& rules = grid.rules;
  draw_rule_choices(
      ui, rect, rules, "Win",
      "Exact: the boxes stand on exactly the goals. All goals: boxes may be left over. All boxes: "
      "goals may stay empty.",
      {{"Exact", "win=exact"}, {"All goals", "win=all-goals"}, {"All boxes", "win=all-boxes"}});
  draw_rule_choices(ui, rect, rules, "Push", "How many boxes in a line one move can push",
                    push_choices(rules.push));
  draw_rule_choices(ui, rect, rules, "Edge",
                    "Whether the edge of the board is meant to stop the player and the boxes",
                    {{"Needs walls", "edge=open"}, {"Is a wall", "edge=wall"}});
  draw_rule_choices(ui, rect, rules, "Ice", "What slides on ice",
                    {{"All slide", "ice=all"}, {"Only boxes", "ice=boxes"}});
  if (action_of(ActionId::ShareRules).can_run(ui.bench)) {
    Rect strip = rect.cut_top(ui.px(34)).inset(ui.px(16), ui.px(4));
    action_button(ui, strip, ActionId::ShareRules);
  }
  rect.cut_top(ui.px(6));
  ui.painter.fill(rect.cut_top(1), ui.theme.line);
  rect.cut_top(ui.px(6));

  const std::vector<RuleInWords>& words = words_.get(session.revision(), [&] {
    std::vector<RuleInWords> lines = rules_in_words(grid);
    if (lines.empty()) {
      lines.push_back(
          {{kBox, kGoal}, "Classic Sokoban: push every box onto a goal, one at a time."});
    }
    return lines;
  });
  const float text_width = rect.width() - ui.px(104);
  const auto height_of = [&](const RuleInWords& rule) {
    return ui.painter.height_of_paragraph(rule.text, text_width, Font::Small);
  };
  float tallest = ui.px(26);
  for (const RuleInWords& rule : words) tallest = std::max(tallest, height_of(rule));
  rows_.draw(ui.painter, "rules", rect, static_cast<int>(words.size()), tallest + ui.px(10), -1,
             [&](const RowList::Row& row) {
               const RuleInWords& rule = words[row.index];
               Rect rest = row.rect.inset(ui.px(10), 0);
               Rect icons = rest.cut_left(ui.px(52));
               for (const Flags cell : rule.samples) {
                 ui.art.draw_cell(ui.painter, cell,
                                  icons.cut_left(ui.px(26)).centred(ui.px(26), ui.px(26)));
               }
               rest.cut_left(ui.px(8));
               ui.painter.paragraph(rest.cut_left(text_width).centred(text_width, height_of(rule)),
                                    rule.text, ui.theme.text, Font::Small);
             });
}

}  // namespace sokoscope
