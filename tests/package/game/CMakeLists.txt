# Somebody else's project, built against the installed package.
cmake_minimum_required(VERSION 3.22)
project(game CXX)
find_package(sokoscope 0.1 REQUIRED)

# No installed header may need one that is not installed.
get_target_property(include_folder sokoscope::core INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers ${include_folder}/*.h)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
file(WRITE ${PROJECT_BINARY_DIR}/every_header.h ${headers})

add_executable(game game.cpp)
target_compile_options(game PRIVATE -include ${PROJECT_BINARY_DIR}/every_header.h)
target_link_libraries(game PRIVATE sokoscope::core)
