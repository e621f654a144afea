#include "core/text/display.h"
#include "tools/workbench/model/actions/menus.h"
#include "tools/workbench/model/branching.h"
#include "tools/workbench/model/file_dialog.h"
#include "tools/workbench/model/navigation.h"

namespace sokoscope {
namespace {

Action seek_action(std::string_view name, std::string_view label,
                   std::vector<std::string_view> chords, int (*target)(const Frames&, int),
                   Modes modes = kInReplay) {
  return {name,
          label,
          std::move(chords),
          [target](Workbench& workbench) {
            seek(workbench, target(workbench.session.frames(), workbench.session.frame()));
          },
          has_frames,
          modes};
}

Action mark_action(std::string_view name, std::string_view label, std::string_view chord,
                   int step) {
  return {name,
          label,
          {chord},
          [step](Workbench& workbench) { seek(workbench, *mark_beside(workbench, step)); },
          [step](const Workbench& workbench) { return mark_beside(workbench, step).has_value(); }};
}

void play_or_pause(Workbench& workbench) {
  set_mode(workbench, Mode::Replay);
  toggle_playback(workbench);
}

void ask_for_frame(Workbench& workbench) {
  const auto submit = [](Workbench& bench, const Form::Fields& fields) -> Result<> {
    const Result<int> frame = number_in(fields[0], 0, bench.session.frames().last_frame());
    if (!frame) return frame.error();
    seek(bench, *frame);
    return {};
  };
  const std::string range = "0 to " + grouped(workbench.session.frames().last_frame());
  show_dialog(workbench, Form{"Go to frame", "Go", {{"Frame", "", range}}, submit});
}

void bookmark_frame(Workbench& workbench) {
  ask_for_bookmark(workbench, workbench.session.history()->branch_index(),
                   workbench.session.frame());
}

bool can_break(const Workbench& workbench) {
  return has_frames(workbench) && !workbench.transport.breakpoints.empty();
}

bool can_compare(const Workbench& workbench) {
  return has_game(workbench) || workbench.session.trace() != nullptr;
}

void ask_to_compare(Workbench& workbench) {
  ask_for_file(workbench, {.title = "Compare with a replay",
                           .purpose = FileDialog::Purpose::OpenFile,
                           .then = compare_with_file});
}

bool is_comparing(const Workbench& workbench) { return workbench.comparison.has_value(); }

bool has_difference(const Workbench& workbench) {
  return workbench.comparison && workbench.comparison->first_difference;
}

void go_to_difference(Workbench& workbench) {
  seek(workbench, *workbench.comparison->first_difference);
}

bool is_lost(const Workbench& workbench) {
  const LosingMove* const outlook = current_outlook(workbench);
  return outlook != nullptr && outlook->first_lost;
}

bool could_have_won(const Workbench& workbench) {
  return is_lost(workbench) && current_outlook(workbench)->last_winnable;
}

void go_to_losing_move(Workbench& workbench) {
  seek(workbench, *current_outlook(workbench)->first_lost);
}

}  // namespace

Menu replay_menu() {
  return {
      "Replay",
      {{{"play", "Play or Pause", {"Space", "Pad A"}, play_or_pause, has_frames, kInReplay},
        seek_action("step-back", "Step Back", {"Left", "A", "Pad Left"},
                    [](const Frames&, int frame) { return frame - 1; }),
        seek_action("step-forward", "Step Forward", {"Right", "D", "Pad Right"},
                    [](const Frames&, int frame) { return frame + 1; }),
        seek_action("previous-push", "Previous Push", {"Shift+Left"},
                    [](const Frames& frames, int frame) { return frames.previous_push(frame); }),
        seek_action("next-push", "Next Push", {"Shift+Right"},
                    [](const Frames& frames, int frame) { return frames.next_push(frame); }),
        seek_action(
            "first-frame", "First Frame", {"Home"}, [](const Frames&, int) { return 0; },
            kInPlay | kInReplay),
        seek_action(
            "last-frame", "Last Frame", {"End"},
            [](const Frames& frames, int) { return frames.last_frame(); }, kInPlay | kInReplay),
        {"go-to-frame", "Go to Frame…", {"Ctrl+G"}, ask_for_frame, has_frames},
        {"faster", "Faster", {"Up", "]"}, with(change_speed, 1), {}, kInReplay},
        {"slower", "Slower", {"Down", "["}, with(change_speed, -1), {}, kInReplay}},
       {{"bookmark", "Bookmark Frame…", {"Ctrl+B"}, bookmark_frame, has_game},
        mark_action("next-mark", "Next Fault or Mark", "F8", 1),
        mark_action("previous-mark", "Previous Fault or Mark", "Shift+F8", -1),
        {"run-forward",
         "Run to Breakpoint",
         {"F5"},
         with(run_until_breakpoint, Heading::Forward),
         can_break},
        {"run-back",
         "Run Back to Breakpoint",
         {"Shift+F5"},
         with(run_until_breakpoint, Heading::Backward),
         can_break}},
       {{"losing-move", "Go to the Losing Move", {}, go_to_losing_move, is_lost},
        {"winning-line", "Show a Winning Line", {}, show_winning_line, could_have_won}},
       {{"compare", "Compare With…", {}, ask_to_compare, can_compare},
        {"first-difference", "Go to the Difference", {}, go_to_difference, has_difference},
        {"stop-comparing",
         "Stop Comparing",
         {},
         [](Workbench& workbench) { workbench.comparison.reset(); },
         is_comparing}}}};
}

}  // namespace sokoscope
