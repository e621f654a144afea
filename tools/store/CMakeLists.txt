find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(store_toml REQUIRED IMPORTED_TARGET tomlplusplus)

add_library(sokoscope_store STATIC)
sokoscope_sources(sokoscope_store .)
target_link_libraries(sokoscope_store PUBLIC sokoscope_core sokoscope_io
                                      PRIVATE fmt::fmt spdlog::spdlog PkgConfig::store_toml)

# The checkout's levels are for a program that runs from its build folder, not an installed one.
include(GNUInstallDirs)
file(RELATIVE_PATH levels_from_bin ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/sokoscope/levels)
target_compile_definitions(sokoscope_store PRIVATE
  SOKOSCOPE_INSTALLED_LEVELS="${levels_from_bin}"
  SOKOSCOPE_CHECKOUT_LEVELS="${PROJECT_SOURCE_DIR}/levels")
