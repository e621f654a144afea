#include "tools/workbench/solve/pack_check.h"

#include <fmt/core.h>

#include <memory>

#include "core/text/display.h"
#include "tools/host/system.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

std::vector<DocumentId> PackCheck::chosen_packs() const {
  std::vector<DocumentId> packs;
  if (!is_of_all_packs_ && board_.has_level()) packs.push_back(board_.level()->document);
  if (!is_of_all_packs_) return packs;
  for (const auto& [id, document] : library_.documents()) {
    if (Library::is_listed(document)) packs.push_back(id);
  }
  return packs;
}

Remark PackCheck::tally() const {
  PackSummary sum;
  int levels = 0;
  int judged = 0;
  for (const DocumentId pack : chosen_packs()) {
    levels += library_.document(pack).level_count();
    for (std::size_t status = 0; status < sum.statuses.size(); ++status) {
      sum.statuses[status] += analysis_.summary(pack).statuses[status];
      judged += analysis_.summary(pack).statuses[status];
    }
  }
  if (judged == 0) return {};
  std::string text = fmt::format("{}: {} of {} solvable{}",
                                 is_of_all_packs_ ? "All packs" : board_.document()->name(),
                                 grouped(sum.count(Status::Solved)), grouped(levels),
                                 analysis_.game() != nullptr ? " in the game" : "");
  for (const Status status : {Status::Unsolvable, Status::Unknown, Status::Invalid}) {
    if (sum.count(status) > 0)
      text += fmt::format(", {} {}", grouped(sum.count(status)), name_of(status));
  }
  if (judged < levels) text += fmt::format(", {} not checked", grouped(levels - judged));
  return {text, sum.count(Status::Solved) == levels   ? Tone::Good
                : sum.count(Status::Solved) == judged ? Tone::Plain
                                                      : Tone::Warning};
}

void PackCheck::start(bool is_of_all_packs) {
  is_of_all_packs_ = is_of_all_packs;
  std::vector<DraftLevel> unproven;
  std::vector<LevelRef> places;
  int levels = 0;
  for (const DocumentId pack : chosen_packs()) {
    const Document& document = library_.document(pack);
    levels += document.level_count();
    for (LevelRef level{pack, 0}; level.index < document.level_count(); ++level.index) {
      const bool is_in_doubt = analysis_.game() == nullptr && library_.level(level).is_in_doubt();
      if (analysis_.verdict(level).is_proven() || is_in_doubt) continue;
      places.push_back(level);
      unproven.push_back(document.draft().entries()[level.index]);
    }
  }
  to_do_ = static_cast<int>(unproven.size());
  done_ = 0;
  shell_.view.lists_all_problems = is_of_all_packs;
  shell_.view.show_panel(PanelId::Solver);
  const Callback report = [this, levels] {
    shell_.messages.notify("Checked " + counted(levels - to_do_ + done_, "level"));
  };
  if (GameAnalysis* const game = analysis_.game()) {
    job_ = shell_.background.start([report, search = game->search_work(places, [this] {
      ++done_;
    })](const Background::Worker& worker) {
      search(worker);
      worker.post(report);
    });
    return;
  }
  job_ = shell_.background.start([this, unproven, report](const Background::Worker& worker) {
    const auto on_level = [&](const LevelResult& result, const std::vector<Problem>&, int) {
      if (result.reason == kInterrupted) return;
      worker.post([this, result, level = unproven[result.level.index].level] {
        ++done_;
        // A fault of structure is lint's to report, and may lie in the text and not in the board.
        if (result.status == Status::Invalid) return;
        analysis_.learn(level->grid, verdict_of(result, Objective::AnySolution));
      });
    };
    const auto pack = std::make_shared<Pack>();
    pack->levels = copy_levels(unproven);
    const int jobs = std::max(1, core_count() - 1);  // one core is left to the window
    check_files(FileSet({LevelFile{.pack = pack}}), {.jobs = jobs}, {}, worker.stop, on_level);
    worker.post(report);
  });
}

ActionsOn<PackCheck> PackCheck::actions() {
  const auto has_level = [](const PackCheck& check) { return check.board_.has_level(); };
  const auto has_packs = [](const PackCheck& check) { return !check.library_.documents().empty(); };
  return {
      {ActionId::CheckPack, "Check Pack", {"F7"}, with(&PackCheck::start, false), has_level},
      {ActionId::CheckAllPacks,
       "Check All Open Packs",
       {"Shift+F7"},
       with(&PackCheck::start, true),
       has_packs},
  };
}

}  // namespace sokoscope
