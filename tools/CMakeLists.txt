# One target a layer, each in its own folder's CMakeLists.txt.
add_subdirectory(io)
add_subdirectory(check)
add_subdirectory(cli)
add_subdirectory(picture)
add_subdirectory(sound)
add_subdirectory(store)

if(SOKOSCOPE_WINDOW)
  add_subdirectory(workbench)
endif()
