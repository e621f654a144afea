find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(sokoscope_core STATIC)
sokoscope_sources(sokoscope_core .)
target_link_libraries(sokoscope_core PUBLIC Threads::Threads
                                     PRIVATE fmt::fmt pugixml::pugixml PkgConfig::utf8proc)
if(SOKOSCOPE_SANITIZE OR SOKOSCOPE_FUZZ)
  target_compile_options(sokoscope_core PRIVATE -O1)
endif()
