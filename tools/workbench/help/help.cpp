#include "tools/workbench/help/help.h"

#include "tools/workbench/help/embedded.h"

namespace sokoscope {
namespace {

/// The second level has a box too many, and only a search shows that the third cannot be solved.
constexpr std::string_view kExamplePack = R"(#######
#     #
#@ $ .#
#     #
#######
Title: Sound

########
#      #
#@ $$ .#
#      #
########
Title: A box too many

######
#    #
# $ ##
##$.@#
#  .##
######
Title: Looks fine
)";

/// The game forgets the goal when the player steps off it.
constexpr std::string_view kExampleLog = R"(#######
#@.$ .#
#  $  #
#######

move: right
#######
# +$ .#
#  $  #
#######

move: right
#######
#  @$.#
#  $  #
#######
)";

}  // namespace

void Help::open_example(const std::string& name, std::string_view text) {
  shell_.view.shows_welcome = false;
  opener_.open_text(std::string(text), {}, name);
}

void Help::show_example_pack() {
  open_example("Example pack", kExamplePack);
  navigator_.set_mode(Mode::Pack);
  pack_check_.start(false);
  shell_.view.show_panel(PanelId::Problems);
  shell_.messages.set_status(
      "Click a problem to see it on the board. Open your own pack with Ctrl+O and check it with "
      "F7.");
}

void Help::show_example_replay() {
  open_example("Example replay", example_replay());
  shell_.messages.set_status(
      "Left and Right step, Space plays, and F8 goes to the move that lost the level.");
}

void Help::show_example_log() {
  open_example("Example log", kExampleLog);
  shell_.messages.set_status(
      "This game forgets a goal. Have yours print its board after each move, and open that with "
      "Ctrl+O.");
}

void Help::show_about() {
  shell_.dialogs.show(Question{
      "Sokoscope " + std::string(program_version()),
      "A toolkit for people who make Sokoban games and levels: check a pack, step through a "
      "replay, debug a game.\n\nThe sokoscope command does the same in a terminal."});
}

ActionsOn<Help> Help::actions() {
  using Id = ActionId;
  const auto show_manual = [](Help& help) { help.shell_.dialogs.show(ManualDialog{}); };
  const auto show_welcome = [](Help& help) { help.shell_.view.shows_welcome = true; };
  return {
      {Id::ShowManual, "Manual…", {"Shift+F1"}, show_manual},
      {Id::ShowWelcome, "Getting Started", {}, show_welcome},
      {Id::ExamplePack, "Example: Check a Pack", {}, &Help::show_example_pack},
      {Id::ExampleReplay, "Example: Step Through a Replay", {}, &Help::show_example_replay},
      {Id::ExampleLog, "Example: Debug a Game", {}, &Help::show_example_log},
      {Id::ShowAbout, "About Sokoscope", {}, &Help::show_about},
  };
}

}  // namespace sokoscope
