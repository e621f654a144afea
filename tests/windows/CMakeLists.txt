# What is particular to Windows. run_under_wine.sh runs it with the other tests, and more.
add_executable(test-helper)
sokoscope_sources(test-helper helper)
sokoscope_unoptimised(test-helper)
target_link_libraries(test-helper PRIVATE sokoscope_host)

add_executable(protocol-game ${PROJECT_SOURCE_DIR}/tools/adapters/cpp/example.cpp)

sokoscope_test(windows_tests FOLDERS unit LIBRARIES sokoscope_app)
add_dependencies(windows_tests sokoscope test-helper protocol-game)
