# The target dear_imgui: Dear ImGui with its OpenGL back end. Debian describes the library to
# pkg-config; newer builds bring a CMake package, whose prefix SOKOSCOPE_IMGUI names. Both have the
# back ends compiled in, so nothing is needed from Debian's documentation folder.
set(SOKOSCOPE_IMGUI "" CACHE PATH "The prefix of a Dear ImGui to use in the place of the system's")
add_library(dear_imgui INTERFACE)
if(SOKOSCOPE_IMGUI)
  list(PREPEND CMAKE_PREFIX_PATH ${SOKOSCOPE_IMGUI})
  find_package(imgui CONFIG REQUIRED PATHS ${SOKOSCOPE_IMGUI} NO_DEFAULT_PATH)
  list(POP_FRONT CMAKE_PREFIX_PATH)
else()
  find_package(imgui CONFIG QUIET)
endif()
if(imgui_FOUND)
  target_link_libraries(dear_imgui INTERFACE imgui::imgui)
else()
  pkg_check_modules(debian_imgui REQUIRED IMPORTED_TARGET imgui freetype2)
  list(TRANSFORM debian_imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE candidates)
  find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h HINTS ${debian_imgui_INCLUDE_DIRS} ${candidates}
            REQUIRED)
  target_include_directories(dear_imgui SYSTEM INTERFACE ${IMGUI_BACKENDS_DIR})
  target_link_libraries(dear_imgui INTERFACE PkgConfig::debian_imgui ${CMAKE_DL_LIBS})
endif()
