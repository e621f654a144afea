#include "tools/app/store/records.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ctime>
#include <utility>

#include "core/format/formats.h"
#include "core/format/moves/moves.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/region.h"
#include "core/model/rules.h"
#include "core/text/display.h"
#include "tools/app/store/fingerprint.h"
#include "tools/app/store/stored_file.h"
#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

std::string hex_name(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

auto rank_of(const Record& record, Measure measure) {
  return measure == Measure::ByMoves
             ? std::tuple(record.moves, record.pushes, record.by_solver, record.seconds)
             : std::tuple(record.pushes, record.moves, record.by_solver, record.seconds);
}

auto rank_by_moves(const Record& record) { return rank_of(record, Measure::ByMoves); }

std::optional<Playback> winning_playback(const Grid& grid, const Moves& moves) {
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  if (!start) return std::nullopt;
  Playback playback = play(board, *start, moves);
  return playback.solved ? std::optional(std::move(playback)) : std::nullopt;
}

Result<Record> parse_record(std::string text, BoardKey key) {
  const Result<Pack> pack = read_pack(std::move(text));
  if (!pack) return pack.error();
  if (pack->levels.size() != 1 || pack->levels[0].lists.empty()) return Error{"it is not a replay"};
  const Level& level = pack->levels[0];
  if (board_key(level.grid) != key) return Error{"its board has changed"};
  const Result<ParsedMoves> moves = parse_moves(level.lists[0]);
  if (!moves) return moves.error();
  const std::optional<Playback> playback = winning_playback(level.grid, moves->moves);
  if (!playback) return Error{"its moves do not solve the level"};
  Record record{.player = std::string(level.note("Player").value_or("")),
                .moves = static_cast<int>(moves->moves.size()),
                .pushes = playback->pushes,
                .date = std::string(level.note("Date").value_or("")),
                .by_solver = level.note("By solver") == "yes"};
  const std::string_view seconds = level.note("Seconds").value_or("0");
  std::from_chars(seconds.data(), seconds.data() + seconds.size(), record.seconds);
  if (!std::isfinite(record.seconds)) record.seconds = 0;
  return record;
}

bool is_of_later_version(std::string_view text) {
  constexpr std::string_view kHeader = ":: way ";
  int version = 0;
  if (text.starts_with(kHeader)) {
    std::from_chars(text.data() + kHeader.size(), text.data() + text.size(), version);
  }
  return version > kWayVersion;
}

std::string text_of_win(const Level& level, const Win& win, const std::string& lurd) {
  std::string notes =
      fmt::format("Player: {}\nSeconds: {:.1f}\nDate: {:%Y-%m-%d %H:%M}", printable(win.player),
                  win.seconds, fmt::localtime(std::time(nullptr)));
  if (win.by_solver) notes += "\nBy solver: yes";
  if (!win.pack_name.empty()) notes += "\nPack: " + printable(win.pack_name);
  if (win.level_number > 0) notes += fmt::format("\nLevel: {}", win.level_number);
  const Level replay{level.grid, level.title, level.author, notes, {{"Solution", lurd}}};
  return kWayFormat.write({.levels = {replay}}, {}).text;
}

}  // namespace

BoardKey board_key(const Grid& grid) {
  BoardKey key = lasting_hash({});
  const Grid board = cropped(grid);
  Grid classic = board;
  classic.rules = {};
  if (mechanics_of(board) == kClassic && content_of(classic) == Region::of(board)) {
    for (const std::string& row : board.rows()) key = lasting_hash(row + '\n', key);
    return key;
  }
  Ruleset rules = board.rules;
  rules.edge = {};  // it bears on play only through the size
  key = lasting_hash(fmt::format("{}\n{}\n", rules.text(), board.width()), key);
  for (const Flags cell : board.cells())
    key = lasting_hash(kinds_text(cell, board.labels) + '\n', key);
  return key;
}

const Record* best_of(std::span<const Record> records, Measure measure) {
  const auto best = std::ranges::min_element(
      records, {}, [&](const Record& record) { return rank_of(record, measure); });
  return best == records.end() ? nullptr : &*best;
}

Records::Records(const std::filesystem::path& folder) : folder_(folder / "records") { refresh(); }

Result<SavedWin> Records::add(const Level& level, const Win& win) {
  const std::optional<Playback> playback = winning_playback(level.grid, win.moves);
  if (!playback) return Error{"the moves do not solve the level"};
  const BoardKey key = board_key(level.grid);
  const std::string text = text_of_win(level, win, playback->lurd);
  Result<Record> record = parse_record(text, key);
  if (!record) return Error{"this board cannot be written as a replay: " + record.error().message};

  // The name comes from the content, so two running copies never write different wins to one file.
  const std::string game =
      hex_name(lasting_hash(fmt::format("{} {} {}", playback->lurd, win.by_solver, win.player)));
  const std::filesystem::path folder = folder_ / hex_name(key);
  record->file = folder / fmt::format("{}-{}.way", game, hex_name(lasting_hash(text)));
  BoardRecords& board = boards_[key];
  if (!board.is_read || board.folder_stamp != stamp_of(folder)) read_board(key, board);
  SavedWin saved{*record, true, true, true};
  for (const Record& rival : board.records) {
    if (rival.by_solver != win.by_solver) continue;
    if (rival.moves == record->moves && rival.seconds <= record->seconds &&
        rival.file.filename().string().starts_with(game)) {
      return SavedWin{rival};  // the same win again, as after an undo and a redo
    }
    saved.is_first = false;
    saved.is_best_by_moves &=
        std::pair(record->moves, record->pushes) < std::pair(rival.moves, rival.pushes);
    saved.is_best_by_pushes &=
        std::pair(record->pushes, record->moves) < std::pair(rival.pushes, rival.moves);
  }
  if (const Result<> made = make_private_folder(folder); !made) return made.error();
  if (const Result<> written = write_atomically(record->file, text); !written) {
    return written.error();
  }
  board.folder_stamp = stamp_of(folder);
  board.records.insert(
      std::ranges::upper_bound(board.records, rank_by_moves(*record), {}, rank_by_moves), *record);
  return saved;
}

std::span<const Record> Records::of(BoardKey key) {
  const auto board = boards_.find(key);
  if (board == boards_.end()) return {};
  if (!board->second.is_read) read_board(key, board->second);
  return board->second.records;
}

Progress Records::progress(BoardKey key) {
  const std::span<const Record> records = of(key);
  if (records.empty()) return Progress::Unsolved;
  return std::ranges::all_of(records, &Record::by_solver) ? Progress::SolvedBySolver
                                                          : Progress::Solved;
}

void Records::refresh() {
  for (auto& [key, board] : boards_) board.is_read = false;
  for (const std::filesystem::path& entry : entries_of(folder_)) {
    const std::string name = entry.filename().string();
    BoardKey key = 0;
    std::from_chars(name.data(), name.data() + name.size(), key, 16);
    if (name == hex_name(key)) boards_.try_emplace(key);
  }
}

std::vector<std::string> Records::take_messages() { return std::exchange(messages_, {}); }

void Records::read_board(BoardKey key, BoardRecords& board) {
  std::unordered_map<std::string, Record> known;
  for (Record& record : std::exchange(board.records, {})) {
    const std::string file = record.file.string();
    known.emplace(file, std::move(record));
  }
  board.folder_stamp = stamp_of(folder_ / hex_name(key));
  for (const std::filesystem::path& file : entries_of(folder_ / hex_name(key))) {
    if (file.extension() != ".way" || passed_over_.contains(file)) continue;
    if (const auto same = known.find(file.string()); same != known.end()) {
      board.records.push_back(std::move(same->second));
      continue;
    }
    const Result<std::string> text = read_bytes(file);
    Result<Record> record = text ? parse_record(*text, key) : text.error();
    if (record) {
      record->file = file;
      board.records.push_back(std::move(*record));
    } else if (!text || is_of_later_version(*text)) {  // nothing is known to be wrong with it
      passed_over_.insert(file);
      messages_.push_back(
          fmt::format("The record {} is skipped: {}.", file.string(), record.error().message));
    } else {
      set_aside(file, record.error(), messages_);
    }
  }
  std::ranges::stable_sort(board.records, {}, rank_by_moves);
  board.is_read = true;
}

}  // namespace sokoscope
