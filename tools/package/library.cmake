# `core` as a CMake package. Only the names that docs/install.md shows are promised to other
# programs; all else in these headers may change.
set(public_headers
    analysis/deadlock.h analysis/reach.h analysis/survey.h
    replay/losing_move.h trace/fault.h trace/options.h trace/reader.h
    trace/advice.h trace/trace.h trace/unchecked.h model/input.h
    format/formats.h format/legend.h format/moves/moves.h format/pack.h format/write.h
    lint/finding.h lint/lint.h lint/rule.h
    model/board.h model/cell.h model/frames.h model/grid.h model/history.h model/kinds.h
    model/level.h model/limits.h model/line.h model/result.h model/rules.h model/ruleset.h
    model/square_set.h
    solver/solver.h)
set(include_folder ${CMAKE_INSTALL_INCLUDEDIR}/sokoscope)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/core/${header} DESTINATION ${include_folder}/core/${folder})
endforeach()
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/include/ DESTINATION ${include_folder})

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sokoscope)
set_target_properties(sokoscope_core PROPERTIES EXPORT_NAME core)
target_compile_features(sokoscope_core INTERFACE cxx_std_20)
install(TARGETS sokoscope_core EXPORT sokoscope-targets INCLUDES DESTINATION ${include_folder})
install(EXPORT sokoscope-targets NAMESPACE sokoscope:: DESTINATION ${config_folder})
write_basic_package_version_file(sokoscope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES sokoscope-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/sokoscope-config-version.cmake
        DESTINATION ${config_folder})
