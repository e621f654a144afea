#include "tools/workbench/files/opener.h"

#include <fmt/core.h>

#include <memory>

#include "core/text/display.h"
#include "tools/app/project/keep_setting.h"
#include "tools/app/store/resume.h"
#include "tools/workbench/files/advice.h"
#include "tools/workbench/shell/legend_dialog.h"

namespace sokoscope {

void Opener::open(OpenRequest request) {
  for (std::filesystem::path& path : request.paths) {
    if (path != "-") path = absolute_path(path);
  }
  if (request.paths.size() == 1 && is_picture_file(request.paths[0])) {
    open_picture_file(request.paths[0]);
    if (request.then) request.then();
    return;
  }
  if (request.options.directions.empty()) request.options.directions = directions_;
  if (request.is_recent) last_paths_ = request.paths;
  std::erase_if(jobs_, [](const Job& job) { return !job.is_running(); });
  jobs_.push_back(shell_.background.start_and_wait_briefly([this, request](
                                                               const Background::Worker& worker) {
    try {
      worker.post([this, request, result = load(request, worker.stop)] { take(request, result); });
    } catch (...) {
      // At the start, autosave is waiting for this.
      if (request.then) worker.post(request.then);
      throw;
    }
  }));
}

void Opener::note_recent(const std::filesystem::path& path) {
  Resume list{.recent_files = std::move(recent_files_)};
  list.note_recent(path);
  recent_files_ = std::move(list.recent_files);
}

void Opener::take(const OpenRequest& request, LoadResult result) {
  if (result.plan) return take_folder(request, result);
  // A file that could be read has symbols of the game's own, which the game knows best.
  const auto is_asked_about = [&](const FileVersion& one) {
    return one.file.path == result.needing_legend->path;
  };
  if (board_.has_own_game() && result.needing_legend &&
      std::ranges::any_of(result.documents, is_asked_about)) {
    result.needing_legend.reset();
  }
  for (const Error& error : result.errors) shell_.messages.error(text_with_advice(error));
  for (const std::filesystem::path& path : request.paths) {
    const auto is_of_path = [&](const Error& error) {
      return error.file == path.string() && error.kind != ErrorKind::UnknownRule;
    };
    if (!request.is_recent || std::ranges::any_of(result.errors, is_of_path)) continue;
    note_recent(path);
    shell_.dialogs.set_last_folder(path.parent_path());
  }
  if (!result.documents.empty()) add_documents(request, std::move(result.documents));
  for (const LogFile& log : result.logs) show_log(log);
  if (request.frame) navigator_.go_to_frame(*request.frame);
  if (const std::optional<TextNeedingLegend>& text = result.needing_legend) {
    OpenRequest again{{text->path}, request.options, {}, request.level, request.frame};
    if (text->is_log) again.options.read_as = ReadAs::Log;
    if (!text->is_log && request.known_packs.empty()) again.paths = request.paths;
    again.options.infers_legend = false;
    trace::TraceOptions tried = request.options.trace;
    if (tried.legend.empty()) tried.legend = request.options.legend;
    ask_for_legend(*text, tried, [this, again](const Legend& legend) mutable {
      again.options.legend = again.options.trace.legend = legend;
      open(again);
    });
  }
  if (!result.needing_pairs.empty()) ask_for_pairs(request, result.needing_pairs);
  if (request.then) request.then();
}

void Opener::add_documents(const OpenRequest& request, std::vector<FileVersion> versions) {
  const std::vector<DocumentId> ids = library_.open(std::move(versions));
  levels_.set_text("");
  navigator_.follow_library();
  int levels = 0;
  for (const DocumentId id : ids) {
    const Document& opened = library_.document(id);
    if (!opened.is_replay() && Library::is_listed(opened)) levels += opened.level_count();
  }
  const std::string name = request.paths.size() == 1 ? request.paths.front().filename().string()
                                                     : counted(ids.size(), "file");
  const bool names_levels = levels > 0 && !library_.document(ids.front()).is_replay();
  shell_.messages.notify("Opened " + name + (names_levels ? ": " + counted(levels, "level") : ""));
  if (request.shows && !show_attempts(ids)) show_documents(ids, request.level);
}

/// If testers' files are among them, stays on the level or goes to the first that they played.
bool Opener::show_attempts(const std::vector<DocumentId>& ids) {
  const auto file = std::ranges::find_if(
      ids, [&](DocumentId id) { return library_.document(id).tested_pack().has_value(); });
  if (file == ids.end()) return false;
  const Document& pack = library_.document(*library_.document(*file).tested_pack());
  const AttemptBook book(library_, shell_);
  LevelRef level = board_.document() == &pack ? *board_.level() : LevelRef{pack.id(), 0};
  for (LevelRef other{pack.id(), 0};
       other.index < pack.level_count() && book.count(level).plays == 0; ++other.index) {
    if (book.count(other).plays > 0) level = other;
  }
  if (level != board_.level() || navigator_.mode() == Mode::Edit)
    navigator_.show_level(level, Mode::Play);
  shell_.view.show_panel(PanelId::Replays);
  return true;
}

/// A replay that was named, else the first pack, else the first replay of a folder.
void Opener::show_documents(const std::vector<DocumentId>& ids, std::optional<int> level) {
  const auto first = [&](const std::function<bool(const Document&)>& matches) -> const Document* {
    const auto found =
        std::ranges::find_if(ids, [&](DocumentId id) { return matches(library_.document(id)); });
    return found == ids.end() ? nullptr : &library_.document(*found);
  };
  const auto is_listed = [](const Document& one) {
    return Library::is_listed(one) && one.level_count() > 0;
  };
  const Document* pack =
      first([&](const Document& one) { return is_listed(one) && !one.is_replay(); });
  if (pack == nullptr) pack = first(is_listed);
  const Document* replay = first([](const Document& one) {
    return one.is_replay() &&
           (one.file().origin == Origin::Named || one.file().origin == Origin::Pasted);
  });
  if (replay == nullptr && pack == nullptr) replay = &library_.document(ids.front());

  if (pack != nullptr) {
    const int count = pack->level_count();
    if (level > count) {
      shell_.messages.error(fmt::format("There is no level {}: {} has {}.", *level, pack->name(),
                                        counted(count, "level")));
    }
    navigator_.show_level({pack->id(), std::clamp(level.value_or(1), 1, count) - 1},
                          changes_pack(navigator_.mode()) ? navigator_.mode() : Mode::Play);
  }
  if (replay != nullptr)
    replay->is_moves_only() ? show_moves(replay->id()) : navigator_.show_replay(replay->id());
  for (const DocumentId id : ids) {
    const Document* const one = library_.find(id);
    if (one == nullptr || !one->is_moves_only() || !Library::is_listed(*one)) continue;
    shell_.messages.error(
        in_file({"open the level that these moves are for first"}, one->path()).text());
    library_.close(id);
  }
}

/// Moves with no level of their own name beside them become a replay of the level on the board.
void Opener::show_moves(DocumentId moves) {
  if (!library_.level_of_replay(moves)) {
    if (!board_.has_level()) return;
    library_.attach(moves, *board_.level());
  }
  navigator_.show_replay(moves);
}

void Opener::show_log(const LogFile& log) {
  shell_.messages.notify(fmt::format("Opened {}: {}, {}", log.path.filename().string(),
                                     counted(log.trace->frame_count(), "frame"),
                                     counted(log.trace->faults().size(), "fault")));
  for (const std::string& note : log.trace->notes()) shell_.messages.notify(note);
  log_options_ = log.reading.trace;
  navigator_.open_log(std::make_shared<LogFile>(log));
}

void Opener::ask_for_legend(const TextNeedingLegend& text, const trace::TraceOptions& tried,
                            std::function<void(const Legend&)> then) {
  const std::optional<trace::TraceOptions> trace =
      text.is_log ? std::optional(tried) : std::nullopt;
  const std::filesystem::path settings_file =
      text.path.is_absolute() ? settings_file_for(text.path) : "";
  auto answer = [this, settings_file, then = std::move(then)](const Legend& legend, bool keeps) {
    if (keeps) keep_in_settings(settings_file, "legend", legend.text());
    then(legend);
  };
  shell_.dialogs.show(filled_in({text.path.string(), text.text, trace, std::move(answer),
                                 text.options, text.fitting, settings_file},
                                tried.legend));
}

void Opener::keep_in_settings(const std::filesystem::path& file, std::string_view key,
                              const std::string& value) {
  const Result<> kept = keep_setting(file, key, value);
  if (!kept) return shell_.messages.error(kept.error().text());
  shell_.messages.notify(fmt::format("Kept the {} in {}", key, file.string()));
}

void Opener::open_text(const std::string& text, const Legend& legend, const std::string& name) {
  LoadResult result = load_pasted(library_.unused_name(name.empty() ? "Pasted" : name), text,
                                  {.legend = legend, .directions = directions_});
  if (result.needing_legend) {
    result.needing_legend->path = "the pasted text";
    return ask_for_legend(*result.needing_legend, {legend},
                          [this, text](const Legend& given) { open_text(text, given); });
  }
  if (!result.logs.empty()) {
    LogFile& log = result.logs.front();
    log.path = name.empty() ? navigator_.logs().unused_name("Pasted log") : name;
    show_log(log);
    return navigator_.go_to_frame(log.trace->last_frame());
  }
  if (result.documents.empty()) {
    const Error& why = result.errors.front();
    return shell_.messages.error("Cannot paste: " + Error{why.message, why.place}.text());
  }
  const std::size_t count = result.documents.front().file.pack->levels.size();
  add_documents({}, std::move(result.documents));
  shell_.messages.notify("Pasted " + counted(count, "level"));
}

}  // namespace sokoscope
