find_package(PkgConfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF 5 REQUIRED)
pkg_check_modules(picture_libraries REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(sokoscope_picture STATIC)
sokoscope_sources(sokoscope_picture .)
target_link_libraries(sokoscope_picture
  PUBLIC sokoscope_core
  PRIVATE sokoscope_host fmt::fmt Freetype::Freetype GIF::GIF PkgConfig::utf8proc
          PkgConfig::picture_libraries)
