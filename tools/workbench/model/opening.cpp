#include "tools/workbench/model/opening.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/debug/trace/reader.h"
#include "core/text/display.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/legend_dialog.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// What a request's paths turned out to hold.
struct Arrivals {
  LoadedFiles packs;
  std::vector<Error> doubts;
  std::shared_ptr<const Trace> trace;
  std::filesystem::path trace_path;
  std::optional<LegendDialog> question;
  std::map<std::filesystem::path, FileStamp> stamps;  ///< from before they were read
};

/// Says whether the file is a log, sound or not.
bool take_if_trace(const std::filesystem::path& path, const OpenRequest& request, Arrivals& found) {
  std::error_code ignored;
  if (!request.trace && !std::filesystem::is_regular_file(path, ignored)) return false;
  const Result<DecodedText> file = read_text(path, request.encoding);
  if (!file) return false;
  const TraceOptions options = request.trace.value_or(TraceOptions{.legend = request.legend});
  const bool is_log = request.trace || path.extension() == ".log" || path.extension() == ".trace";
  if (!is_log && !looks_like_trace(file->text, options)) return false;
  Result<Trace> trace = read_trace(file->text, options);
  if (trace && found.trace) {
    found.packs.errors.push_back({"not opened: one log is shown at a time", {}, path.string()});
  } else if (trace) {
    found.trace = std::make_shared<Trace>(std::move(*trace));
    found.trace_path = path;
  } else if (trace.error().kind == ErrorKind::NeedsLegend) {
    found.question = LegendDialog{path.string(), file->text, options};
  } else if (is_log) {
    found.packs.errors.push_back(in_file(trace.error(), path));
  } else {
    return false;
  }
  return true;
}

Arrivals read_request(const OpenRequest& request) {
  Arrivals found;
  std::vector<std::filesystem::path> packs;
  LoadedFiles loaded;
  for (const std::filesystem::path& path : request.paths) {
    found.stamps[path] = stamp_of(path);
    const auto known = request.known_packs.find(path);
    if (known == request.known_packs.end()) {
      if (!take_if_trace(path, request, found)) packs.push_back(path);
    } else if (Result<LevelFile> file = load_file(path, known->second)) {
      loaded.files.push_back(std::move(*file));
    } else {
      loaded.errors.push_back(file.error());
    }
  }
  if (!packs.empty()) loaded = load_files(packs, {request.legend, request.encoding});
  for (Error& error : loaded.errors) {
    const bool asks = error.kind == ErrorKind::NeedsLegend && !found.question;
    const Result<DecodedText> file = asks ? read_text(error.file, request.encoding) : Error{};
    if (file) found.question = LegendDialog{error.file, file->text};
    if (!file) found.packs.errors.push_back(std::move(error));
  }
  for (LevelFile& file : loaded.files) {
    if (!file.pack->levels.empty() || file.pack->format == PackFormat::MovesOnly) {
      found.stamps.emplace(file.path, stamp_of(file.path));
      for (const Error& doubt : file.pack->doubts) {
        found.doubts.push_back(in_file(doubt, file.path));
      }
      found.packs.files.push_back(std::move(file));
    } else if (file.origin == Origin::Named) {
      found.packs.errors.push_back(in_file(file.pack->why_empty, file.path));
    }
  }
  const bool has_nothing = found.packs.files.empty() && !found.trace && !found.question;
  if (has_nothing && found.packs.errors.empty() && !packs.empty()) {
    found.packs.errors.push_back({"there are no levels here", {}, packs.front().string()});
  }
  return found;
}

/// Moves with no level of their own name beside them are played on the level that is shown.
void show_bare_moves(Workbench& workbench, int file) {
  const LevelFile moves = workbench.library.file(file);
  if (workbench.library.files().owner_of(file)) return show_replay(workbench, file);
  forget_file(workbench, moves.path);
  if (const Result<> shown = show_moves(workbench, moves.pack->moves); !shown) {
    complain(workbench, in_file(shown.error(), moves.path).text());
  }
}

void show_files(Workbench& workbench, const std::vector<LevelFile>& files,
                std::optional<int> level) {
  const auto index_of = [&](const LevelFile& file) {
    return *workbench.library.files().find(file.path);
  };
  const auto is_named_replay = [](const LevelFile& file) {
    return file.is_replay() && (file.origin == Origin::Named || file.origin == Origin::Pasted);
  };
  const auto pack = std::ranges::find_if(files, [&](const LevelFile& file) {
    return !file.pack->levels.empty() && !workbench.library.files().owner_of(index_of(file));
  });
  const auto replay = std::ranges::find_if(files, is_named_replay);
  if (pack != files.end()) {
    const int count = static_cast<int>(workbench.library.file(index_of(*pack)).pack->levels.size());
    if (level > count) {
      complain(workbench, fmt::format("There is no level {}: {} has {}.", *level,
                                      pack->path.filename().string(), counted(count, "level")));
    }
    if (workbench.mode == Mode::Replay) workbench.mode = Mode::Play;
    show_level(workbench, {index_of(*pack), std::clamp(level.value_or(1), 1, count) - 1});
  }
  if (replay == files.end()) return;
  if (replay->pack->levels.empty()) return show_bare_moves(workbench, index_of(*replay));
  show_replay(workbench, index_of(*replay));
}

void ask_and_reopen(Workbench& workbench, LegendDialog question, OpenRequest request) {
  const Legend tried = request.trace ? request.trace->legend : request.legend;
  request.paths = {question.name};
  request.trace = question.trace;
  request.then = nullptr;
  request.known_packs.clear();
  question.then = [request](Workbench& bench, const Legend& legend) {
    OpenRequest again = request;
    again.legend = legend;
    if (again.trace) again.trace->legend = legend;
    open(bench, std::move(again));
  };
  ask_for_legend(workbench, std::move(question), tried);
}

void note_opened(Workbench& workbench, const OpenRequest& request, const Arrivals& found) {
  for (const std::filesystem::path& path : request.paths) {
    const auto is_of_path = [&](const Error& error) { return error.file == path; };
    if (!request.is_recent || std::ranges::any_of(found.packs.errors, is_of_path)) continue;
    workbench.keeping.resume.note_recent(path);
    workbench.last_folder = path.parent_path();
  }
}

void take_arrivals(Workbench& workbench, const OpenRequest& request, const Arrivals& found) {
  for (const Error& error : found.packs.errors) complain(workbench, error.text());
  for (const Error& doubt : found.doubts) complain(workbench, doubt.text());
  note_opened(workbench, request, found);
  std::vector<LevelFile> fresh;
  std::size_t levels = 0;
  for (const LevelFile& file : found.packs.files) {
    if (has_unsaved_edits(workbench, file.path)) continue;
    drop_draft(workbench, file.path);
    workbench.watch.note(file.path, found.stamps.at(file.path));
    workbench.opening.named_encodings[file.path] = request.known_packs.contains(file.path)
                                                       ? request.known_packs.at(file.path).encoding
                                                       : request.encoding;
    fresh.push_back(file);
    if (!file.is_replay()) levels += file.pack->levels.size();
  }
  if (!found.packs.files.empty()) {
    const std::string name = request.paths.size() == 1 ? request.paths.front().filename().string()
                                                       : counted(found.packs.files.size(), "file");
    say(workbench,
        "Opened " + name +
            (levels > 0 && !found.packs.files.front().is_replay() ? ": " + counted(levels, "level")
                                                                  : ""));
    workbench.library.put(std::move(fresh));
    workbench.library.set_filter("");
    if (workbench.current && !workbench.library.has(*workbench.current)) workbench.current.reset();
    show_files(workbench, found.packs.files, request.level);
  }
  if (found.trace) {
    workbench.opening.trace_options = request.trace.value_or(TraceOptions{request.legend});
    workbench.opening.named_encodings[found.trace_path] = request.encoding;
    workbench.watch.note(found.trace_path, found.stamps.at(found.trace_path));
    show_trace(workbench, found.trace, found.trace_path);
  }
  if (request.frame) go_to_frame(workbench, *request.frame);
  if (found.question) ask_and_reopen(workbench, *found.question, request);
  if (request.then) request.then(workbench);
}

}  // namespace

bool Opening::is_busy() const { return std::ranges::any_of(jobs, &Job::is_running); }

void open(Workbench& workbench, OpenRequest request) {
  for (std::filesystem::path& path : request.paths) {
    std::error_code ignored;
    if (path != "-") path = std::filesystem::absolute(path, ignored).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
  }
  std::erase_if(workbench.opening.jobs, [](const Job& job) { return !job.is_running(); });
  workbench.opening.jobs.push_back(
      workbench.background.start_and_linger([request](const Background::Worker& worker) {
        worker.post([request, found = read_request(request)](Workbench& bench) {
          take_arrivals(bench, request, found);
        });
      }));
}

void open_text(Workbench& workbench, const std::string& text, const Legend& legend) {
  const std::string name = unused_name(workbench, "Pasted");
  const auto ask = [&](std::optional<TraceOptions> trace) {
    const auto again = [text](Workbench& bench, const Legend& given) {
      open_text(bench, text, given);
    };
    ask_for_legend(workbench, {"the pasted text", text, std::move(trace), again}, legend);
  };
  if (const TraceOptions options{legend}; looks_like_trace(text, options)) {
    Result<Trace> trace = read_trace(text, options);
    if (!trace && trace.error().kind == ErrorKind::NeedsLegend) return ask(options);
    if (trace) {
      workbench.opening.trace_options = options;
      return show_trace(workbench, std::make_shared<Trace>(std::move(*trace)), "Pasted log");
    }
  }
  const Result<LevelFile> file = file_from_text(name, text, legend);
  if (!file && file.error().kind == ErrorKind::NeedsLegend) return ask(std::nullopt);
  if (!file || file->pack->levels.empty()) {
    const Error& why = file ? file->pack->why_empty : file.error();
    return complain(workbench, "Cannot paste: " + Error{why.message, why.place}.text());
  }
  workbench.library.put({*file});
  workbench.library.set_filter("");
  show_files(workbench, {*file}, std::nullopt);
  say(workbench, "Pasted " + counted(file->pack->levels.size(), "level"));
}

void reopen_with_legend(Workbench& workbench) {
  const LevelFile& file = *current_file(workbench);
  if (has_unsaved_edits(workbench, file.path)) return complain(workbench, "Save your edits first.");
  const auto again = [file](Workbench& bench, const Legend& legend) {
    if (file.origin == Origin::Pasted) return open_text(bench, file.pack->text, legend);
    open(bench, {.paths = {file.path},
                 .legend = legend,
                 .encoding = bench.opening.named_encodings[file.path]});
  };
  ask_for_legend(workbench, {file.path.string(), file.pack->text, {}, again}, file.pack->legend);
}

void reopen_in_encoding(Workbench& workbench) {
  const LevelFile& file = *current_file(workbench);
  if (has_unsaved_edits(workbench, file.path)) return complain(workbench, "Save your edits first.");
  ask_for_text(
      workbench, "Read the file again",
      {"Encoding", file.encoding.name, "guess, or a name such as GB18030"},
      [file, level = workbench.current->index + 1](Workbench& bench, const std::string& name) {
        open(bench,
             {.paths = {file.path}, .legend = file.pack->legend, .encoding = name, .level = level});
      });
}

LevelId add_loose_level(Workbench& workbench, const std::string& name, Level level) {
  const std::string path = unused_name(workbench, name);
  auto pack = std::make_shared<Pack>();
  pack->levels.push_back(std::move(level));
  pack->spans.resize(1);
  workbench.library.put({{.path = path, .pack = std::move(pack), .origin = Origin::Pasted}});
  return {*workbench.library.files().find(path), 0};
}

void play_from_frame(Workbench& workbench, Mode mode) {
  const Session& session = workbench.session;
  const std::string name =
      fmt::format("Frame {} of {}", session.frame(), session.source.stem().string());
  show_level(workbench, add_loose_level(workbench, name, {session.shown().grid, name}));
  set_mode(workbench, mode);
}

std::string unused_name(const Workbench& workbench, const std::string& stem) {
  std::string name = stem;
  for (int number = 2; workbench.library.files().find(name); ++number) {
    name = fmt::format("{} {}", stem, number);
  }
  return name;
}

}  // namespace sokoscope
