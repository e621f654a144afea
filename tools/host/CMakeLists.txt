find_package(fmt REQUIRED)
find_package(Fontconfig REQUIRED)

add_library(sokoscope_host STATIC)
sokoscope_sources(sokoscope_host posix)
target_link_libraries(sokoscope_host PUBLIC sokoscope_core PRIVATE fmt::fmt Fontconfig::Fontconfig)
