# The target dear_imgui: Dear ImGui with its OpenGL back end. Debian describes the library to
# pkg-config; newer builds bring a CMake package, which `-Dimgui_DIR=...` selects. Both have the
# back ends compiled in, so nothing is needed from Debian's documentation folder.
add_library(dear_imgui INTERFACE)
find_package(imgui CONFIG QUIET)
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
