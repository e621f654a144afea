find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(app_libraries REQUIRED IMPORTED_TARGET tomlplusplus uchardet
                  vterm libutf8proc)

add_library(sokoscope_app STATIC)
sokoscope_sources(sokoscope_app .)
sokoscope_one_unit(check solve review playtest)
sokoscope_one_unit(documents search)
sokoscope_one_unit(store project text)
sokoscope_one_unit(probe logs .)
target_link_libraries(sokoscope_app
  PUBLIC sokoscope_host sokoscope_picture spdlog::spdlog
  PRIVATE fmt::fmt ZLIB::ZLIB PkgConfig::app_libraries nlohmann_json::nlohmann_json)

# The checkout's levels are for a program that runs from its build folder, not an installed one.
target_compile_definitions(sokoscope_app PRIVATE
  SOKOSCOPE_INSTALLED_LEVELS="${levels_from_bin}"
  SOKOSCOPE_CHECKOUT_LEVELS="${PROJECT_SOURCE_DIR}/levels")
