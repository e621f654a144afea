find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(picture_libraries REQUIRED IMPORTED_TARGET stb cgif freetype2)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(sokoscope_picture STATIC)
sokoscope_sources(sokoscope_picture .)
target_link_libraries(sokoscope_picture PUBLIC sokoscope_core
                                        PRIVATE sokoscope_host PkgConfig::utf8proc fmt::fmt PkgConfig::picture_libraries)
