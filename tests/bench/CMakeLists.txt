# Every .cpp file here is part of one program; `--benchmark_filter` picks among them.
find_package(benchmark REQUIRED)
add_executable(sokoscope-bench)
sokoscope_sources(sokoscope-bench .)
target_link_libraries(sokoscope-bench PRIVATE test_support sokoscope_app
                                              benchmark::benchmark_main)
add_dependencies(sokoscope-bench sokoscope faulty-game)
if(SOKOSCOPE_WINDOW)
  target_compile_definitions(sokoscope-bench PRIVATE SOKOSCOPE_WINDOW)
  target_link_libraries(sokoscope-bench PRIVATE window_rig)
endif()
