#include "tools/workbench/model/clipboard.h"

#include <fmt/format.h>

#include "core/format/moves.h"
#include "core/text/display.h"
#include "tools/workbench/model/saving.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// The frames that lead up to this one, as a log.
std::string repro_of_trace(const Trace& trace, int last) {
  constexpr int kMostFrames = 50;
  last = std::max(last, std::min(1, trace.last_frame()));
  const int first = std::max(0, last - kMostFrames + 1);
  std::string text;
  for (int frame = first; frame <= last; ++frame) {
    const Input input = trace.input_at(frame);
    if (frame > first) text += '\n';
    if (frame > first && input != Input::Unknown) text += fmt::format("move: {}\n", name_of(input));
    text += board_text(trace.grid_at(frame));
  }
  return text;
}

/// A whole solution goes from the start; any other moves go on from where the player stands.
void paste_moves(Workbench& workbench, const ParsedMoves& pasted) {
  Session& session = workbench.session;
  if (session.history() == nullptr || workbench.mode == Mode::Edit) {
    return complain(workbench, "Moves can be pasted only onto a level that is being played.");
  }
  const Line& line = session.history()->line();
  const int from = play(line.board(), line.start(), pasted.moves).solved ? 0 : session.frame();
  Moves moves(line.moves().begin(), line.moves().begin() + from);
  moves.insert(moves.end(), pasted.moves.begin(), pasted.moves.end());
  const int shown = workbench.mode == Mode::Play ? static_cast<int>(pasted.moves.size()) : 0;
  workbench.transport.is_playing = false;
  session.show_branch("", moves, from + pasted.current.value_or(shown));
  say(workbench, "Pasted " + counted(pasted.moves.size(), "move"));
}

void paste_levels_into_pack(Workbench& workbench, const std::vector<Level>& levels) {
  if (current_file(workbench)->is_replay()) return add_level(workbench, levels.front());  // refused
  for (Level level : levels) {
    level.source = {};
    add_level(workbench, std::move(level));
  }
  say(workbench, "Added " + counted(levels.size(), "level") + " to the pack");
}

}  // namespace

void copy_position(Workbench& workbench) {
  Editor& editor = workbench.editor;
  const Grid& grid = workbench.session.shown().grid;
  const bool is_part = workbench.mode == Mode::Edit && editor.selection;
  editor.clip = is_part ? copied(grid, *editor.selection) : Grid();
  workbench.desktop.set_clipboard_text(board_text(is_part ? editor.clip : grid));
  workbench.notice = is_part ? "Copied the selection" : "Copied the position";
}

void copy_moves(Workbench& workbench) {
  workbench.desktop.set_clipboard_text(workbench.session.history()->line().lurd() + '\n');
  workbench.notice = "Copied the moves";
}

void copy_repro(Workbench& workbench) {
  const Session& session = workbench.session;
  workbench.desktop.set_clipboard_text(session.trace() != nullptr
                                           ? repro_of_trace(*session.trace(), session.frame())
                                           : game_text(workbench, CursorMark::Always));
  workbench.notice = "Copied board, moves and frame";
}

void paste(Workbench& workbench) {
  const std::string text = valid_utf8(workbench.desktop.clipboard_text());
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
    return complain(workbench, "There is no text on the clipboard.");
  }
  const bool is_editing = workbench.mode == Mode::Edit;
  const Grid& clip = workbench.editor.clip;
  if (is_editing && !clip.empty() && text == board_text(clip)) return paste_clip(workbench);
  const Result<Pack> pack = read_pack(text);
  if (pack && is_editing && !pack->levels.empty()) {
    return paste_levels_into_pack(workbench, pack->levels);
  }
  if (pack && pack->levels.empty()) {
    const bool is_moves = pack->format == PackFormat::MovesOnly;
    const Result<ParsedMoves> moves = is_moves ? parse_moves(pack->moves) : parse_moves(text);
    if (moves && !moves->moves.empty()) return paste_moves(workbench, *moves);
    if (!moves && is_moves) return complain(workbench, "Cannot paste: " + moves.error().text());
  }
  open_text(workbench, text);
  if (const Trace* const trace = workbench.session.trace();
      trace != nullptr && !workbench.session.source.is_absolute()) {
    seek(workbench, trace->last_frame());
  }
}

}  // namespace sokoscope
