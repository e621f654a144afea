# What `cmake --install` and `cpack` deliver.
set(programs sokoscope)
if(TARGET sokoscope-gui)
  list(APPEND programs sokoscope-gui)
endif()
install(TARGETS ${programs} RUNTIME DESTINATION ${bin_destination})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels ${PROJECT_SOURCE_DIR}/tools/adapters
        DESTINATION ${data_destination} PATTERN __pycache__ EXCLUDE)

add_executable(write_icon EXCLUDE_FROM_ALL write_icon.cpp)
sokoscope_configure(write_icon)
target_link_libraries(write_icon PRIVATE sokoscope_picture)
set_target_properties(write_icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

include(notices.cmake)
if(WIN32)
  include(windows/package.cmake)
else()
  include(unix.cmake)
endif()

set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/check_package.cmake)
include(CPack)
