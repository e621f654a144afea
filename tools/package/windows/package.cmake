# A package for Windows is one folder that runs wherever it lies. `cpack` in the build folder makes
# a zip of it and, where NSIS is installed, an installer.
set(here ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${notices_file} DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)

if(SOKOSCOPE_MINGW_PREFIX)
  file(GLOB libraries ${SOKOSCOPE_MINGW_PREFIX}/bin/*.dll)
  file(COPY ${libraries} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  file(COPY ${libraries} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}) # for write_icon
  install(FILES ${libraries} DESTINATION .)
endif()

# Where a font is not found, tools/host/windows/fonts.cpp takes one of Windows's own.
foreach(name Inter-Regular.otf Inter-Medium.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf
             wqy-microhei.ttc)
  find_file(SOKOSCOPE_FONT_${name} ${name} PATHS /usr/share/fonts NO_CMAKE_FIND_ROOT_PATH
            PATH_SUFFIXES opentype/inter truetype/jetbrains-mono truetype/wqy)
  if(SOKOSCOPE_FONT_${name})
    file(COPY ${SOKOSCOPE_FONT_${name}} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
    install(FILES ${SOKOSCOPE_FONT_${name}} DESTINATION fonts)
  endif()
endforeach()

set(icon ${CMAKE_CURRENT_BINARY_DIR}/sokoscope.ico)
add_custom_command(OUTPUT ${icon} COMMAND write_icon all ${icon} DEPENDS write_icon VERBATIM)
add_custom_target(icon DEPENDS ${icon})
foreach(program IN LISTS programs)
  set(description "Sokoscope")
  if(program STREQUAL sokoscope)
    set(description "Sokoscope command line")
  endif()
  configure_file(${here}/program.rc.in ${program}.rc @ONLY)
  add_library(${program}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES
                              OBJECT_DEPENDS ${icon})
  add_dependencies(${program}-resources icon)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME sokoscope-${PROJECT_VERSION}-windows-x64)
find_program(CPACK_SOKOSCOPE_MAKENSIS makensis)
if(CPACK_SOKOSCOPE_MAKENSIS AND TARGET sokoscope-gui)
  add_executable(edit_path ${here}/edit_path.cpp)
  sokoscope_configure(edit_path)
  target_link_options(edit_path PRIVATE $<$<BOOL:${MINGW}>:-municode -s>)
  set_target_properties(edit_path PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
  list(APPEND CPACK_GENERATOR External)
  set(CPACK_EXTERNAL_ENABLE_STAGING ON)
  set(CPACK_EXTERNAL_PACKAGE_SCRIPT ${here}/make_installer.cmake)
  set(CPACK_SOKOSCOPE_PARTS ${CMAKE_CURRENT_BINARY_DIR})
endif()
