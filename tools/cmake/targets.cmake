# How every target of ours is put together.

string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(GNUInstallDirs)
if(WIN32)
  set(this_system windows)
  set(other_system posix)
  # A package for Windows is one folder, with the programs at its top.
  set(bin_destination .)
  set(data_destination .)
  set(levels_from_bin levels)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN UNICODE _CRT_SECURE_NO_WARNINGS
                          _WIN32_WINNT=0x0A00 NTDDI_VERSION=0x0A000006)
  # As much stack as a thread has on Linux.
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
  if(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  endif()
else()
  set(this_system posix)
  set(other_system windows)
  set(bin_destination ${CMAKE_INSTALL_BINDIR})
  set(data_destination ${CMAKE_INSTALL_DATADIR}/sokoscope)
  file(RELATIVE_PATH levels_from_bin ${CMAKE_INSTALL_FULL_BINDIR}
       ${CMAKE_INSTALL_FULL_DATADIR}/sokoscope/levels)
endif()

if(SOKOSCOPE_SANITIZE OR SOKOSCOPE_FUZZ)
  # Assertions stay in. Optimising instrumented code is slow, and pays only in core.
  set(CMAKE_CXX_FLAGS_RELEASE "-O0 -g1")
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SOKOSCOPE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
elseif(SOKOSCOPE_SANITIZE)
  # These checks of pointers take over a quarter of the time to compile, and the address sanitizer
  # finds most of what they do. Fuzzing keeps them.
  add_compile_options(-fno-sanitize=null,vptr,alignment,pointer-overflow,object-size)
endif()

if(SOKOSCOPE_SANITIZE_THREADS)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()

# The programs then do not depend on where the checkout is, so a compiler cache serves them all.
if(NOT MSVC)
  add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

# Gives `target` our warnings and include root.
function(sokoscope_configure target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
  else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wformat=2
                                             -Wno-missing-field-initializers)
  endif()
  if(SOKOSCOPE_WERROR)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
  endif()
endfunction()

# Makes `name`, whose only use is its precompiled standard headers and any that are given after it.
function(sokoscope_precompiled name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  sokoscope_configure(${name})
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <deque> <filesystem> <functional> <map>
    <memory> <memory_resource> <mutex> <numeric> <optional> <set> <span> <stop_token> <string>
    <thread> <unordered_map> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# Has `target` use the headers of one that sokoscope_precompiled made with the same options.
function(sokoscope_reuse_headers target precompiled)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  if(SOKOSCOPE_PRECOMPILE)
    set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM ${precompiled})
  endif()
endfunction()

find_package(fmt REQUIRED)
sokoscope_precompiled(standard_headers)

# Makes `target` from every .cpp file below the given folders, but for those in sub-folders that are
# named after EXCEPT, or after another system: `posix` or `windows`. With SOKOSCOPE_UNITY the files
# of one folder share a translation unit, so their file-local names must differ.
function(sokoscope_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" EXCEPT)
  list(APPEND arg_EXCEPT ${other_system})
  list(JOIN arg_EXCEPT | left_out)
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    string(REGEX REPLACE "/$" "" folder ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)(${left_out})/")
    list(TRANSFORM sources PREPEND ${folder}/)
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${parent} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SOKOSCOPE_UNITY} UNITY_BUILD_MODE GROUP)
  sokoscope_configure(${target})
  sokoscope_reuse_headers(${target} standard_headers)
endfunction()

# Compiles several folders as one unit, for a target that is made of them already. Most of a small
# unit's time goes into library code that its neighbours compile too. A unit should stay under 15 s,
# which is what a change to one of its files then takes.
function(sokoscope_one_unit first)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
             OUTPUT_VARIABLE here)
  string(MAKE_C_IDENTIFIER "${here}/${first}/and_others" group)
  foreach(folder ${ARGV})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB sources ${folder}/*.cpp)
    if(NOT sources)
      message(FATAL_ERROR "${folder} has no source file")
    endif()
    list(TRANSFORM sources REPLACE // /)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
