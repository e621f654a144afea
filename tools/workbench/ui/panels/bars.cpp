#include "tools/workbench/ui/panels/bars.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/model/menus.h"

namespace sokoscope {
namespace {

void draw_menu_item(const Ui& ui, const Action& action) {
  const std::string chord(action.chords.empty() ? "" : action.chords.front());
  ui.painter.fonts.need(action.label);
  if (ImGui::MenuItem(std::string(action.label).c_str(), chord.c_str(),
                      action.is_on && action.is_on(ui.bench), action.can_run(ui.bench))) {
    ui.ask_action(action.id);
  }
  const ImVec2 corner = ImGui::GetItemRectMin();
  ui.painter.landmark(action.label,
                      Rect::at(corner, ImGui::GetItemRectSize().x, ImGui::GetItemRectSize().y));
}

void draw_recent_files(const Ui& ui) {
  const std::vector<std::filesystem::path>& recent = ui.bench.opener.recent_files();
  if (!ImGui::BeginMenu("Open Recent", !recent.empty())) return;
  for (int index = 0; index < std::ssize(recent); ++index) {
    const std::filesystem::path& path = recent[index];
    Rect row = Rect::at(ImGui::GetCursorScreenPos(), ui.px(420), ImGui::GetTextLineHeight());
    ImGui::PushID(index);
    if (ImGui::Selectable("##recent", false, 0, {row.width(), row.height()})) {
      ui.ask([path](Workbench& bench) { bench.opener.open({{path}}); });
    }
    ImGui::PopID();
    row.cut_left(ui.painter.text(row, path.filename().string(), ui.theme.text) + ui.px(12));
    ui.painter.text(row, path.parent_path().string(), ui.theme.muted, Font::Small, Align::Right);
  }
  ImGui::EndMenu();
}

std::string summary_of(const Workbench& bench) {
  if (const trace::Trace* const trace = bench.board.session().trace()) {
    return fmt::format("{}  ·  {}  ·  {}", bench.board.session().source.filename().string(),
                       counted(trace->frame_count(), "frame"),
                       counted(trace->faults().size(), "fault"));
  }
  const Document* const pack = bench.board.document();
  if (pack == nullptr) return "";
  const PackSummary& summary = bench.analysis.summary(pack->id());
  std::string game;
  for (const std::string& word : bench.shell.game_command) {
    game += (game.empty() ? "" : " ") + path_from(word).filename().string();
  }
  return fmt::format("{}{}  ·  {}  ·  {}  ·  {}, {}{}", pack->label(),
                     pack->has_unsaved_edits() ? " (unsaved)" : "", pack->file().encoding.name,
                     counted(pack->level_count(), "level"),
                     counted(summary.count(Severity::Error), "error"),
                     counted(summary.count(Severity::Warning), "warning"),
                     game.empty() ? "" : "  ·  played by " + shortened(game, 40));
}

std::string status_text(const Workbench& bench) {
  const Viewer* const viewer = bench.navigator.viewer();
  if (bench.opener.is_busy()) return "Reading…";
  if (bench.game_player.is_slow()) return "Waiting for the game…";
  if (bench.navigator.search().is_running()) return bench.navigator.search().task() + "…";
  if (viewer != nullptr && viewer->is_seeking_breakpoint()) return "Running to a breakpoint…";
  return bench.shell.messages.status();
}

std::string hovered_text(const Ui& ui) {
  const Grid& grid = ui.session().shown().grid;
  const std::optional<Cell> cell = ui.view().hovered;
  if (!cell || !grid.contains(*cell)) return "";
  const bool is_dead = ui.derived.survey(ui.bench)[grid.index_of(*cell)].is_dead;
  return fmt::format("{}: {}{}", to_string(*cell), ui.derived.description(ui.bench, *cell),
                     is_dead ? ", dead square" : "");
}

}  // namespace

void draw_menu_bar(const Ui& ui, Rect rect) {
  if (!ImGui::BeginMenuBar()) return;
  ImGui::SetCursorPosY(std::round((rect.height() - ImGui::GetFrameHeight()) / 2));
  for (const Menu& menu : all_menus()) {
    if (!menu.is_in_bar) continue;
    const std::string title(menu.title);
    const float left = ImGui::GetCursorScreenPos().x;
    ui.painter.landmark(title + " menu",
                        {left, rect.top, left + ui.painter.width_of(title), rect.bottom});
    if (!ImGui::BeginMenu(title.c_str())) continue;
    for (const std::vector<ActionId>& group : menu.groups) {
      if (&group != &menu.groups.front()) ImGui::Separator();
      for (const ActionId action : group) {
        draw_menu_item(ui, action_of(action));
        if (action == ActionId::Open) draw_recent_files(ui);
      }
    }
    ImGui::EndMenu();
  }
  ui.painter.text(rect.inset(ui.px(16), 0), "Ctrl+P  commands      F1  keys", ui.theme.muted,
                  Font::Small, Align::Right);
  ImGui::EndMenuBar();
}

void draw_status_bar(const Ui& ui, Rect rect) {
  const Workbench& bench = ui.bench;
  ui.painter.fill(rect.cut_top(1), ui.theme.line);
  rect = rect.inset(ui.px(12), 0);
  rect.cut_left(ui.painter.text(rect, summary_of(bench), ui.theme.muted, Font::Small) + ui.px(28));
  rect.cut_right(
      ui.painter.text(rect, hovered_text(ui), ui.theme.muted, Font::Small, Align::Right) +
      ui.px(16));
  if (bench.exporter.is_running()) {
    rect.cut_left(ui.painter.text(rect, "Exporting…", ui.theme.text, Font::Small) + ui.px(8));
    progress_bar(ui.painter, rect.cut_left(ui.px(140)),
                 static_cast<float>(bench.exporter.share_done()));
    if (icon_button(ui.painter, "cancel-export", rect.cut_left(ui.px(28)), Icon::Close,
                    "Cancel the export", Look::Quiet)) {
      ui.ask([](Workbench& same) { same.exporter.cancel(); });
    }
    return;
  }
  ui.painter.text(rect, status_text(bench), ui.theme.text, Font::Small);
}

}  // namespace sokoscope
