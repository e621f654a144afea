# How every target of ours is put together.

string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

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
endif()

# Gives `target` our warnings and include root.
function(sokoscope_configure target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  # Designated initialisers leave fields at their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wformat=2
                                           -Wno-missing-field-initializers)
  if(SOKOSCOPE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Makes `target` from every .cpp file below the given folders. With SOKOSCOPE_UNITY the files of one
# folder share a translation unit, so their file-local names must differ.
function(sokoscope_sources target)
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    string(REGEX REPLACE "/$" "" folder ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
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
endfunction()
