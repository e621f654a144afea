# One target a layer, each in its own folder's CMakeLists.txt.
add_subdirectory(host)
add_subdirectory(app)
add_subdirectory(cli)
add_subdirectory(picture)
add_subdirectory(sound)

if(SOKOSCOPE_WINDOW)
  add_subdirectory(workbench)
endif()
