find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)

add_library(sokoscope_io STATIC)
sokoscope_sources(sokoscope_io .)
target_link_libraries(sokoscope_io PUBLIC sokoscope_core spdlog::spdlog
                                   PRIVATE fmt::fmt ZLIB::ZLIB Iconv::Iconv PkgConfig::uchardet)
