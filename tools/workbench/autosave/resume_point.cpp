#include "tools/workbench/autosave/resume_point.h"

#include <algorithm>
#include <array>

#include "core/format/moves/saved_game.h"
#include "core/format/pieces/pieces.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// As `resume.toml` has them, in the order of Mode.
constexpr std::array<std::string_view, 6> kModeWords{"play", "replay", "edit",
                                                     "pack", "replay", "play"};

/// It holds moves that are in no file.
bool is_in_progress(const Session& session) {
  return session.holds_moves() && (session.source.empty() || session.is_changed());
}

Resume::File stored_file_of(const Document& document, const Library& library) {
  Resume::File file{document.path(), document.file().pack->given_legend().text(),
                    document.version().options.encoding};
  file.pairs = name_of(document.version().options.pairs);
  file.rules = document.file().pack->options.rules;
  const std::optional<LevelRef> level =
      Library::is_listed(document) ? std::nullopt : library.level_of_replay(document.id());
  if (level && library.document(level->document).is_on_disk()) {
    file.pack = library.document(level->document).path();
    file.level = level->index + 1;
  }
  return file;
}

/// Gives a replay its level again where its own file does not say which that is.
void restore_attachments(const Resume& resume, Library& library) {
  for (const Resume::File& file : resume.open_files) {
    const Document* const replay = library.find(file.path);
    if (replay == nullptr || !replay->is_replay() || !Library::is_listed(*replay)) continue;
    const Document* const pack = library.find(file.pack);
    if (pack != nullptr && pack != replay && Library::is_listed(*pack) &&
        library.has({pack->id(), file.level - 1})) {
      library.attach(replay->id(), {pack->id(), file.level - 1});
    } else if (replay->is_moves_only()) {
      library.close(replay->id());
    }
  }
}

/// The game's level may have moved, changed or gone, or never have been in a file.
LevelRef level_of_game(const Session& game, Library& library, std::optional<LevelRef> likely) {
  const Level& played = game.level();
  if (likely && library.level(*likely).grid == played.grid) return *likely;
  for (const auto& [id, document] : library.documents()) {
    for (int index = 0; Library::is_listed(document) && index < document.level_count(); ++index) {
      if (document.level(index).grid == played.grid) return {id, index};
    }
  }
  return library.add_unfiled("Last game", {played.grid, played.title});
}

/// Adds the branches of `other` whose moves or bookmarks `history` does not hold.
void add_missing_branches(History& history, const History& other) {
  for (const Branch& branch : other.branches()) {
    const Moves& moves = branch.line.moves();
    const auto holds_it = [&](const Branch& own) {
      return std::ranges::mismatch(moves, own.line.moves()).in1 == moves.end() &&
             (branch.bookmarks.empty() || branch.bookmarks == own.bookmarks);
    };
    if (std::ranges::any_of(history.branches(), holds_it)) continue;
    const int index = history.add_branch(branch.name.empty() ? "Earlier game" : branch.name, moves);
    for (const Bookmark& bookmark : branch.bookmarks) history.set_bookmark(index, bookmark);
  }
}

}  // namespace

ResumePoint::ResumePoint(const Library& library, const BoardState& board, Mode mode,
                         const LogFile* log, std::vector<std::filesystem::path> recent_files) {
  const Session& session = board.session();
  resume_ = {.frame = session.frame(),
             .mode = std::string(kModeWords[static_cast<int>(mode)]),
             .shows_last_game = is_in_progress(session),
             .recent_files = std::move(recent_files)};
  for (const auto& [id, document] : library.documents()) {
    // Stored data never names a program to run, so what a reader printed is not opened again.
    if (!document.is_on_disk() || document.file().is_from_reader) continue;
    resume_.open_files.push_back(stored_file_of(document, library));
  }
  if (session.source.is_absolute()) {
    resume_.current_file = session.source;
    if (log != nullptr) resume_.trace = log->reading.trace;
  } else if (board.has_level() && board.document()->is_on_disk()) {
    resume_.current_file = board.document()->path();
    resume_.level = board.level()->index + 1;
  }
  std::vector<const Session*> games = board.games();
  std::erase_if(games, [](const Session* game) { return !is_in_progress(*game); });
  for (const Session* const game : games) {
    games_.push_back(*game);
    resume_.games.push_back({"", game->source.is_absolute() ? game->source : "",
                             game->source_fingerprint, game->timer.seconds(),
                             game->has_seen_solver});
  }
}

Result<> ResumePoint::save(const std::filesystem::path& data_folder,
                           std::vector<Resume::Game>& stored) const {
  Resume resume = resume_;
  for (std::size_t index = 0; index < games_.size(); ++index) {
    resume.games[index].way = write_way(games_[index].level_with_moves(CursorMark::Always));
  }
  Result<> saved = save_resume(resume, data_folder, stored);
  if (saved) stored = std::move(resume.games);
  return saved;
}

void restore_games(const Resume& resume, BoardState& board) {
  for (const Resume::Game& stored : resume.games) {
    const Result<Pack> pack = read_pack(stored.way);
    if (!pack || pack->levels.empty()) continue;
    const Level& level = pack->levels.front();
    Result<History> history = history_of(level);
    // Actions, or a board without one player, can be played only by a game's own program.
    const auto has_action = [](const MoveList& list) { return holds(list.text, '{'); };
    const bool needs_game =
        !history || board.has_own_game() || std::ranges::any_of(level.lists, has_action);
    Result<external::GameHistory> in_game = needs_game ? external::GameHistory::of(level) : Error{};
    if (needs_game && !in_game) continue;
    const std::optional<Session> earlier = board.take_game([&](const Session& other) {
      return !needs_game && other.is_changed() && other.source == stored.source &&
             other.level().grid == level.grid;
    });
    if (earlier) add_missing_branches(*history, *earlier->history());
    Session game =
        needs_game ? Session(level, std::move(*in_game)) : Session(level, std::move(*history));
    game.source = stored.source;
    game.source_fingerprint = stored.fingerprint;
    game.timer = PlayTimer(stored.seconds);
    game.has_seen_solver = stored.has_seen_solver || (earlier && earlier->has_seen_solver);
    game.mark_changed();
    board.park(std::move(game));
  }
}

void restore_position(const Resume& resume, Library& library, BoardState& board,
                      Navigator& navigator) {
  restore_attachments(resume, library);
  const Document* const current = library.find(resume.current_file);
  if (current != nullptr && current->is_replay()) {
    navigator.show_replay(current->id());
    board.session().seek(resume.frame);
  } else if (current != nullptr && library.has({current->id(), resume.level - 1})) {
    navigator.show_level({current->id(), resume.level - 1}, Mode::Play);
  }
  if (!board.has_board() && !board.has_level()) navigator.show_first_level();

  restore_games(resume, board);
  const auto is_restored = [](const Session& game) { return game.is_changed(); };
  if (std::optional<Session> game =
          resume.shows_last_game ? board.take_game(is_restored) : std::nullopt) {
    const LevelRef level = level_of_game(*game, library, board.level());
    board.session() = Session();  // or the replay as it is on disk would be parked beside it
    navigator.show(Mode::Play, std::move(*game), level);
  }
  const auto word = std::ranges::find(kModeWords, resume.mode) - kModeWords.begin();
  if (word < std::ssize(kModeWords) && !resume.trace && board.has_level()) {
    navigator.set_mode(static_cast<Mode>(word));
  }
}

}  // namespace sokoscope
