# Writes the manual's pages as C++, so that the window has them wherever it is installed.
#
#   cmake -Ddocs=FOLDER -Dversion=1.0 -Doutput=FILE -P embed_manual.cmake
# The first page, then the guides; the reference follows in the order of its names.
set(first README validate-a-pack check-your-games-levels prove-levels-with-your-game
          step-through-a-replay review-a-pack
          playtest-a-pack debug-a-game graphical-games install windows)
list(TRANSFORM first APPEND .md)
file(GLOB pages RELATIVE ${docs} ${docs}/*.md)
list(REMOVE_ITEM pages ${first} architecture.md)

set(code "#include \"tools/workbench/help/embedded.h\"\n\nnamespace sokoscope {\n\n")
string(APPEND code "std::string_view program_version() { return \"${version}\"; }\n\n")
file(READ ${docs}/examples/attempt.way text)
string(APPEND code "std::string_view example_replay() { return R\"page(${text})page\"; }\n\n")
string(APPEND code "std::vector<std::string_view> manual_sources() {\n  return {\n")
foreach(page IN LISTS first pages)
  file(READ ${docs}/${page} text)
  string(APPEND code "R\"page(${text})page\",\n")
endforeach()
file(WRITE ${output} "${code}  };\n}\n\n}  // namespace sokoscope\n")
