find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(picture_libraries REQUIRED IMPORTED_TARGET stb cgif fontconfig freetype2)

add_library(sokoscope_picture STATIC)
sokoscope_sources(sokoscope_picture .)
target_link_libraries(sokoscope_picture PUBLIC sokoscope_core
                                        PRIVATE fmt::fmt PkgConfig::picture_libraries)
