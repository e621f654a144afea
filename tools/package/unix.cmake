# The usual folders below a prefix, with the library and what a desktop needs.
include(CMakePackageConfigHelpers)

set(assets ${PROJECT_SOURCE_DIR}/assets)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${notices_file} TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# Man pages and completion both come from `--help`, so they cannot fall behind it.
foreach(program IN LISTS programs)
  add_custom_command(
    OUTPUT ${program}.1.gz
    COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:${program}> -Dversion=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake
    DEPENDS ${program} man_page.cmake ${assets}/${program}.1.in
    VERBATIM)
  list(APPEND generated ${program}.1.gz)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME ${program}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()

if(TARGET sokoscope-gui)
  foreach(size 32 48 128 256)
    add_custom_command(OUTPUT icon-${size}.png COMMAND write_icon ${size} icon-${size}.png
                       DEPENDS write_icon VERBATIM)
    list(APPEND generated icon-${size}.png)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png RENAME sokoscope.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps)
  endforeach()
  install(FILES ${assets}/sokoscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${assets}/sokoscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()
add_custom_target(package_files ALL DEPENDS ${generated})

include(library.cmake)
include(debian.cmake)
