#include "tools/workbench/autosave/autosave.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "core/format/pieces/pieces.h"
#include "tools/workbench/autosave/resume_point.h"

namespace sokoscope {
namespace {

LoadOptions stored_options(const std::string& legend, const std::string& encoding,
                           const std::string& pairs, const std::string& rules) {
  const Result<PairOrder> order = parse_pair_order(pairs);
  return {.legend = legend_or_none(legend),
          .encoding = encoding,
          .pairs = order ? *order : PairOrder::Either,
          .rules = Ruleset().with(rules) ? rules : ""};
}

}  // namespace

void Autosave::start(OpenRequest request) {
  Loaded<Resume> loaded = load_resume(folder_);
  for (std::string& message : loaded.messages) shell_.messages.error(std::move(message));
  opener_.set_recent_files(loaded.value.recent_files);
  *stored_games_ = loaded.value.games;
  Loaded<std::vector<UserBreakpoint>> breakpoints = load_breakpoints(folder_);
  for (std::string& message : breakpoints.messages) shell_.messages.error(std::move(message));
  *stored_breakpoints_ = breakpoints.value;
  board_.breakpoints().assign(std::move(breakpoints.value));
  const bool resumes = request.paths.empty() && !request.level && !request.frame;
  request.is_recent = !request.paths.empty();
  request.shows = !resumes;
  shell_.view.shows_welcome = resumes && loaded.value == Resume{};
  for (const Resume::File& file : loaded.value.open_files) {
    if (!resumes || !file.path.is_absolute() || !path_exists(file.path)) continue;
    request.paths.push_back(file.path);
    request.known_packs[file.path] =
        stored_options(file.legend, file.encoding, file.pairs, file.rules);
  }
  if (request.paths.empty()) request.paths = {shell_.settings().levels()};
  request.then = [this, resumes, resume = std::move(loaded.value)] {
    // Files that are named open as they are; the games wait at their levels.
    resumes ? restore_position(resume, library_, board_, navigator_)
            : restore_games(resume, board_);
    if (resumes) shell_.messages.set_status("");
    if (resumes && resume.trace && path_exists(resume.current_file)) {
      opener_.open({.paths = {resume.current_file},
                    .options = {.read_as = ReadAs::Log, .trace = *resume.trace},
                    .frame = resume.frame});
    }
    enable();
    Loaded<std::vector<UnsavedPack>> found = recovery_->recover();
    for (std::string& message : found.messages) shell_.messages.error(std::move(message));
    for (UnsavedPack& pack : found.value) {
      if (!pack.levels.empty()) recover(std::move(pack), resumes);
    }
  };
  opener_.open(std::move(request));
}

void Autosave::enable() { recovery_ = std::make_shared<Recovery>(folder_); }

/// The file that the edits began from; where that is gone, a pack that is in no file.
DocumentId Autosave::document_to_recover(const UnsavedPack& unsaved) {
  if (!unsaved.path.is_absolute()) return library_.add_unfiled(unsaved.path.string());
  const Document* const open = library_.find(unsaved.path);
  if (open != nullptr && !open->is_moves_only() && !open->has_unsaved_edits() &&
      open->file().pack->given_legend().text() == unsaved.legend &&
      open->file().pack->options.rules == unsaved.rules &&
      open->version().options.encoding == unsaved.encoding) {
    return open->id();
  }
  const FileStamp stamp = stamp_of(unsaved.path);
  const LoadOptions options =
      stored_options(unsaved.legend, unsaved.encoding, unsaved.pairs, unsaved.rules);
  const Result<LevelFile> file = load_file(unsaved.path, options);
  if (file && !file->pack->levels.empty() && (open == nullptr || !open->has_unsaved_edits())) {
    return library_.open({{*file, options, stamp}}).front();
  }
  return library_.add_unfiled("Recovered " + unsaved.path.stem().string());
}

void Autosave::recover(UnsavedPack unsaved, bool is_shown) {
  const std::optional<LevelRef> shown = board_.level();
  const DocumentId id = document_to_recover(unsaved);
  for (const auto& [path, turns] : unsaved.turned_replays) {
    if (!path.is_absolute() || library_.find(path) != nullptr) continue;
    const FileStamp stamp = stamp_of(path);
    if (const Result<LevelFile> file = load_file(path)) library_.open({{*file, {}, stamp}});
  }
  const int current = unsaved.current;
  copies_[id] = {unsaved.path};
  library_.restore_edits(id, std::move(unsaved));
  if (is_shown || !shown || shown->document == id) navigator_.show_level({id, current}, Mode::Edit);
  shell_.messages.notify("Recovered unsaved edits of " + library_.document(id).name());
}

bool Autosave::is_outdated(DocumentId id, const Copy& copy) const {
  const Document* const document = library_.find(id);
  return document == nullptr || !document->has_unsaved_edits() || document->path() != copy.path;
}

/// The levels are shared with the library, and copied only by the writing itself.
Autosave::Writing Autosave::plan_writing() {
  const bool writes_all = !std::exchange(is_written_, false);
  std::erase_if(copies_, [&](const auto& entry) {
    if (!is_outdated(entry.first, entry.second)) return false;
    to_drop_.insert(entry.second.path);
    return true;
  });
  std::vector<std::pair<UnsavedPack, std::vector<DraftLevel>>> to_keep;
  for (const auto& [id, document] : library_.documents()) {
    if (!document.has_unsaved_edits()) continue;
    to_drop_.erase(document.path());
    if (!writes_all && copies_[id].revision == document.revision()) continue;
    copies_[id] = {document.path(), document.revision()};
    const int shown = board_.document() == &document ? board_.level()->index : 0;
    to_keep.emplace_back(UnsavedPack{document.path(),
                                     {},
                                     shown,
                                     document.fingerprint(),
                                     document.file().pack->given_legend().text(),
                                     document.version().options.encoding,
                                     document.texts(),
                                     std::string(name_of(document.version().options.pairs)),
                                     document.file().pack->options.rules},
                         document.draft().entries());
    for (const DocumentId each : library_.replays_of(id)) {
      const Document& replay = library_.document(each);
      if (replay.is_transformed())
        to_keep.back().first.turned_replays[replay.path()] = replay.turns();
    }
  }
  const auto* const tracing = navigator_.activity<TraceActivity>();
  const auto point = std::make_shared<const ResumePoint>(
      library_, board_, navigator_.mode(), tracing != nullptr ? &tracing->log() : nullptr,
      opener_.recent_files());
  return [point, to_drop = to_drop_, to_keep = std::move(to_keep), recovery = recovery_,
          games = stored_games_, breakpoints = board_.breakpoints().all(),
          stored_breakpoints = stored_breakpoints_, folder = folder_]() -> Result<> {
    Result<> all_kept;
    for (const auto& [texts, entries] : to_keep) {
      UnsavedPack pack = texts;
      pack.levels = copy_levels(entries);
      if (Result<> kept = recovery->keep(pack); !kept) all_kept = std::move(kept);
    }
    Result<> saved = point->save(folder, *games);
    if (saved && breakpoints != *stored_breakpoints) {
      saved = save_breakpoints(breakpoints, folder, *stored_breakpoints);
      if (saved) *stored_breakpoints = breakpoints;
    }
    // An old copy may be the only one of a pack that has got a new name, so it stays then.
    if (!all_kept) return all_kept;
    for (const std::filesystem::path& path : to_drop) recovery->drop(path);
    return saved;
  };
}

void Autosave::take_outcome(const Result<>& outcome) {
  is_written_ = static_cast<bool>(outcome);
  if (is_written_) to_drop_.clear();
  if (std::exchange(has_reported_failure_, !is_written_) != is_written_) return;
  if (is_written_) return shell_.messages.notify("Autosave works again.");
  shell_.messages.error("Autosave failed, and will keep trying. Save your work yourself: " +
                        outcome.error().text());
}

void Autosave::update() {
  constexpr double kLeastPause = 1;
  constexpr double kPauseAfterFailure = 5;
  if (!recovery_ || writing_.is_running()) return;
  const std::tuple state(board_.session().revision(), library_.revision(),
                         board_.breakpoints().revision(), navigator_.mode());
  const double pause = shell_.now - written_at_;
  if (state == written_ && (is_written_ || pause < kPauseAfterFailure)) return;
  // Edits that were saved or discarded must not come back after a crash, so those do not wait.
  const bool is_urgent = std::ranges::any_of(
      copies_, [&](const auto& entry) { return is_outdated(entry.first, entry.second); });
  const bool is_playing = navigator_.viewer() != nullptr && navigator_.viewer()->is_playing();
  if (!is_urgent && (is_playing || pause < kLeastPause)) return;
  written_ = state;
  written_at_ = shell_.now;
  writing_ =
      shell_.background.start([this, write = plan_writing()](const Background::Worker& worker) {
        worker.post([this, outcome = write()] { take_outcome(outcome); });
      });
}

void Autosave::finish() {
  while (writing_.is_running()) {
    shell_.background.deliver();
    std::this_thread::yield();
  }
  if (!recovery_) return;
  if (const Result<> done = plan_writing()(); !done)
    spdlog::error("Autosave failed: {}", done.error().text());
}

}  // namespace sokoscope
