# A program written against release 0.1. It must build and print expected.txt with every later
# release, so nothing in this folder may change.
cmake_minimum_required(VERSION 3.22)
project(tour CXX)
find_package(sokoscope 0.1 REQUIRED)
add_executable(tour tour.cpp)
target_compile_options(tour PRIVATE -Werror=switch)
target_link_libraries(tour PRIVATE sokoscope::core)
