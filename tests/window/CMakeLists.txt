add_library(window_rig STATIC)
sokoscope_sources(window_rig rig)
sokoscope_unoptimised(window_rig)
find_package(spdlog REQUIRED)
target_link_libraries(window_rig PUBLIC workbench_ui test_support PRIVATE spdlog::spdlog)

sokoscope_test(workbench_tests FOLDERS ../tools/workbench LIBRARIES window_rig)

if(NOT WIN32)
  add_test(NAME real_window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/real_window_test.sh
                                    ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  set_tests_properties(real_window PROPERTIES TIMEOUT 600)
endif()
