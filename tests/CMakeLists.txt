find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

sokoscope_precompiled(test_headers <random> <gmock/gmock.h>)

# Tests compile in a third of the time unoptimised; what they wait for is the optimised code in the
# libraries.
function(sokoscope_unoptimised target)
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
  target_link_libraries(${target} PRIVATE GTest::gmock)
  if(NOT target STREQUAL test_headers)
    sokoscope_reuse_headers(${target} test_headers)
  endif()
endfunction()
sokoscope_unoptimised(test_headers)

# A test program from the given folders.
function(sokoscope_test target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  add_executable(${target})
  sokoscope_sources(${target} ${arg_FOLDERS})
  sokoscope_unoptimised(${target})
  target_link_libraries(${target} PRIVATE test_support GTest::gmock_main ${arg_LIBRARIES})
  add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
  set_tests_properties(${target} PROPERTIES TIMEOUT 900)
endfunction()

add_library(test_support STATIC)
sokoscope_sources(test_support support)
target_link_libraries(test_support PUBLIC sokoscope_host fmt::fmt)
target_compile_definitions(test_support PUBLIC SOKOSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               SOKOSCOPE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

add_library(faulty_game STATIC)
sokoscope_sources(faulty_game faulty_game/game)
sokoscope_unoptimised(faulty_game)

sokoscope_test(core_tests FOLDERS core)
sokoscope_test(app_tests FOLDERS tools/host tools/app LIBRARIES sokoscope_app faulty_game)
sokoscope_test(picture_tests FOLDERS tools/picture LIBRARIES sokoscope_picture)
add_subdirectory(fuzz)
if(SOKOSCOPE_WINDOW)
  add_subdirectory(window)
endif()

if(WIN32) # all that follows needs a POSIX shell
  add_subdirectory(windows)
  return()
endif()

sokoscope_test(cli_tests FOLDERS tools/cli/judging LIBRARIES nlohmann_json::nlohmann_json)
add_dependencies(cli_tests sokoscope faulty-game)

add_executable(faulty-game)
sokoscope_sources(faulty-game faulty_game/program)
target_link_libraries(faulty-game PRIVATE faulty_game)
sokoscope_unoptimised(faulty-game)
sokoscope_test(game_tests FOLDERS tools/cli/debugging tools/cli/terminal
               LIBRARIES sokoscope_app sokoscope_picture)
add_dependencies(game_tests sokoscope faulty-game)

# For page/run.sh.
add_executable(page-rooms)
sokoscope_sources(page-rooms page/rooms)
target_link_libraries(page-rooms PRIVATE test_support nlohmann_json::nlohmann_json)

# For engines/real_programs_test.sh.
add_executable(edit-level)
sokoscope_sources(edit-level engines/edit_level)
target_link_libraries(edit-level PRIVATE sokoscope_app)

# Two types of one name in one namespace would link, and then be mistaken for each other. In one
# unit they do not compile.
if(SOKOSCOPE_WINDOW AND NOT SOKOSCOPE_SANITIZE AND NOT SOKOSCOPE_FUZZ)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
       ${PROJECT_SOURCE_DIR}/core/*.h ${PROJECT_SOURCE_DIR}/tools/*.h ${PROJECT_SOURCE_DIR}/tests/*.h)
  list(FILTER headers EXCLUDE REGEX "/(${other_system}|adapters|package)/")
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN headers "" includes)
  file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
  add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
  sokoscope_unoptimised(all_headers)
  target_link_libraries(all_headers PRIVATE workbench_ui test_support glad)
  target_compile_definitions(all_headers PRIVATE GLFW_INCLUDE_NONE)
endif()

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)
if(NOT SOKOSCOPE_SANITIZE AND NOT SOKOSCOPE_FUZZ) # such a library links only into its like
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/install_test.sh
                                ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
  set_tests_properties(install PROPERTIES TIMEOUT 300)
endif()
if(NOT SOKOSCOPE_SANITIZE)
  add_subdirectory(bench)
endif()
