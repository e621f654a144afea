#include "tools/workbench/navigation/headline.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/mechanics/mechanic.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::optional<ActionId> action_if(bool is_offered, ActionId action) {
  return is_offered ? std::optional(action) : std::nullopt;
}

/// Of the frame's bookmark; empty where it has none.
std::string note_at(const Session& session) {
  const Bookmark* const bookmark = session.bookmark_at(session.frame());
  if (bookmark == nullptr || bookmark->note.empty()) return "";
  return (bookmark->name.empty() ? "" : bookmark->name + ": ") +
         replaced(bookmark->note, "\n", " ");
}

Headline finding_headline(const Finding& finding) {
  return {{fmt::format("{}: {}", finding.rule, finding.message), tone_of(finding.severity)},
          finding.cells};
}

Headline editor_headline(const std::vector<LevelFinding>& findings) {
  if (findings.empty()) return {};
  Headline headline = finding_headline(*std::ranges::max_element(findings, {}, &Finding::severity));
  headline.cells.clear();
  for (const Finding& finding : findings) {
    if (finding.severity < Severity::Warning) continue;
    headline.cells.insert(headline.cells.end(), finding.cells.begin(), finding.cells.end());
  }
  if (findings.size() > 1)
    headline.remark.text += fmt::format(" (and {} more)", findings.size() - 1);
  return headline;
}

Headline trace_headline(const trace::Trace& trace, int frame) {
  if (const trace::Fault* const fault = trace.fault_at(frame)) {
    return {{fmt::format("{}: {}", name_of(*fault), fault->message), Tone::Bad}, fault->cells};
  }
  if (trace.faults().empty()) {
    return {trace.unchecked().empty()
                ? Remark{"Every frame follows the rules", Tone::Good}
                : Remark{"No fault, but not everything could be checked", Tone::Warning}};
  }
  return {{"This log has " + counted(trace.faults().size(), "fault"), Tone::Warning},
          {},
          trace.faults().back().frame > frame ? ActionId::NextMark : ActionId::PreviousMark};
}

Headline victory_headline(const Navigator& navigator, const Session& session) {
  std::string text = fmt::format("Solved in {} and {}", counted(session.frame(), "move"),
                                 counted(session.frames().pushes_until(session.frame()), "push"));
  const auto* const playing = navigator.activity<PlayActivity>();
  if (const PlayActivity::Victory* const won = playing != nullptr ? playing->victory() : nullptr) {
    if (won->finishes_pack) {
      text += ". That was the last one: the whole pack is solved!";
      return {{text, Tone::Good}, {}, ActionId::ShowRecords};
    }
    if (!won->saved.is_first && won->saved.is_best_by_moves) text += ", your fewest moves";
    if (!won->saved.is_first && won->saved.is_best_by_pushes) text += ", your fewest pushes";
  }
  return {{text, Tone::Good},
          {},
          action_if(playing != nullptr && navigator.level_beside(1), ActionId::NextLevel)};
}

Headline comparison_headline(const Comparison& comparison, int position) {
  const std::optional<int> first = comparison.first_difference();
  const bool is_by_push = comparison.alignment() == Comparison::Alignment::ByPush;
  if (!first)
    return {{is_by_push ? "Both replays make the same pushes" : "The replays are the same",
             Tone::Good}};
  const std::string where = is_by_push ? "at push " + grouped(*comparison.first_different_push())
                                       : "in frame " + grouped(*first);
  return {{"The replays first differ " + where, Tone::Warning},
          {},
          action_if(first != position, ActionId::GoToDifference)};
}

Headline losing_move_headline(const replay::LosingMove& found, int frame) {
  const int lost = *found.first_lost;
  const std::string when = lost == 0          ? "from the start"
                           : found.is_exact() ? "at move " + grouped(lost)
                                              : "by move " + grouped(lost);
  return {{fmt::format("Lost {}: {}", when, found.reason), Tone::Bad},
          frame == lost ? found.cells : std::vector<Cell>{},
          action_if(found.last_winnable.has_value(), ActionId::ShowWinningLine)};
}

}  // namespace

Headline headline_of(const Navigator& navigator, const BoardState& board,
                     const Analysis& analysis) {
  const Session& session = board.session();
  const int frame = session.frame();
  if (const Finding* const marked = board.marked_finding()) return finding_headline(*marked);
  if (navigator.mode() == Mode::Edit) return editor_headline(analysis.findings(*board.level()));
  if (const Viewer* const viewer = navigator.viewer();
      viewer != nullptr && viewer->comparison() && viewer->comparison()->is_ready()) {
    return comparison_headline(*viewer->comparison(), viewer->position());
  }
  if (session.trace() != nullptr) return trace_headline(*session.trace(), frame);

  const std::optional<LevelFinding> worst =
      board.has_level() ? analysis.worst_finding(*board.level()) : std::nullopt;
  if (session.game() != nullptr) {
    if (session.is_won()) return victory_headline(navigator, session);
    if (const std::string note = note_at(session); !note.empty()) return {{note}};
    return frame == 0 && worst && worst->list < 0 ? finding_headline(*worst) : Headline{};
  }
  const History* const history = session.history();
  if (history == nullptr) return worst ? finding_headline(*worst) : Headline{};
  if (session.level().is_in_doubt()) return {{unknown_because(session.level()), Tone::Warning}};
  if (const auto& illegal = history->line().illegal(); illegal && session.is_at_end()) {
    return {{fmt::format("Move {} ({}) is illegal: {}", grouped(illegal->number),
                         name_of(illegal->direction), illegal->cause),
             Tone::Bad},
            {illegal->target}};
  }
  if (history->is_solved()) return victory_headline(navigator, session);
  if (const replay::LosingMove* const found = navigator.losing_move();
      found != nullptr && found->outlook_at(frame) == replay::Outlook::Lost) {
    return losing_move_headline(*found, frame);
  }
  if (const std::optional<Deadlock>& deadlock = session.shown().deadlock) {
    return {{"Deadlock: " + deadlock->reason, Tone::Bad},
            deadlock->boxes,
            action_if(navigator.mode() == Mode::Play && frame > 0, ActionId::UndoPush)};
  }
  if (const std::string note = note_at(session); !note.empty()) return {{note}};
  const bool is_at_fault = worst && worst->severity == Severity::Error && worst->list < 0;
  if (frame > 0) return {};
  if (is_at_fault) return finding_headline(*worst);
  if (history->board().is_classic()) return {};
  return {{"A level with " + names_of(history->board().mechanics())}, {}, ActionId::ShowRules};
}

}  // namespace sokoscope
