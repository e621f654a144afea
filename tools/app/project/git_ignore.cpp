#include "tools/app/project/git_ignore.h"

#include "core/text/strings.h"
#include "tools/app/documents/run_reader.h"
#include "tools/host/folders.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

Result<std::string> list_ignored(const std::filesystem::path& folder,
                                 const std::filesystem::path& scratch) {
  Launch git{{"git", "init", "--quiet", "--bare", "--template="},
             scratch,
             {{"GIT_DIR", scratch.string()},
              {"GIT_CONFIG_NOSYSTEM", "1"},
              {"GIT_CONFIG_GLOBAL", (scratch / "none").string()}}};
  if (Result<std::string> made = output_of(git, "git"); !made) return made;
  git.environment["GIT_WORK_TREE"] = folder.string();
  git.environment["GIT_INDEX_FILE"] = (folder / ".git" / "index").string();
  if (!is_plain_file(folder / ".git" / "index"))
    git.environment["GIT_INDEX_FILE"] = (scratch / "index").string();
  git.command = {"git",
                 "ls-files",
                 "-z",
                 "--others",
                 "--ignored",
                 "--directory",
                 "--exclude-per-directory=.gitignore"};
  return output_of(git, "git");
}

}  // namespace

Result<std::set<std::string>> ignored_by_git(const std::filesystem::path& folder) {
  std::error_code failure;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(failure);
  if (failure) return Error{"there is no folder for temporary files: " + failure.message()};
  const Result<std::filesystem::path> scratch = make_unique_folder(parent);
  if (!scratch) return scratch.error();
  const Result<std::string> listed = list_ignored(absolute_path(folder), absolute_path(*scratch));
  std::filesystem::remove_all(*scratch, failure);
  if (!listed) return listed.error();
  std::set<std::string> paths;
  for (const std::string_view path : split(*listed, '\0')) paths.emplace(path);
  return paths;
}

}  // namespace sokoscope
