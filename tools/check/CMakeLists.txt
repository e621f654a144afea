find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(check_toml REQUIRED IMPORTED_TARGET tomlplusplus)

add_library(sokoscope_check STATIC)
sokoscope_sources(sokoscope_check .)
target_link_libraries(sokoscope_check PUBLIC sokoscope_io PRIVATE fmt::fmt PkgConfig::check_toml)
