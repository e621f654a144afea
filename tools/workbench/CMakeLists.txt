find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(Fontconfig REQUIRED)
include(../cmake/imgui.cmake)
include(../cmake/glad.cmake)

add_library(workbench_model STATIC)
sokoscope_sources(workbench_model model)
target_link_libraries(workbench_model PUBLIC sokoscope_check fmt::fmt PRIVATE spdlog::spdlog)

add_library(workbench_ui STATIC)
sokoscope_sources(workbench_ui ui)
target_link_libraries(workbench_ui PUBLIC workbench_model sokoscope_picture dear_imgui)

add_executable(sokoscope-gui)
sokoscope_sources(sokoscope-gui platform)
target_link_libraries(sokoscope-gui PRIVATE workbench_ui glad glfw Fontconfig::Fontconfig
                                            CLI11::CLI11 spdlog::spdlog)

# The checkout's levels are for a program that runs from its build folder, not an installed one.
include(GNUInstallDirs)
file(RELATIVE_PATH levels_from_bin ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/sokoscope/levels)
target_compile_definitions(sokoscope-gui PRIVATE
  SOKOSCOPE_VERSION="${PROJECT_VERSION}"
  SOKOSCOPE_INSTALLED_LEVELS="${levels_from_bin}"
  SOKOSCOPE_CHECKOUT_LEVELS="${PROJECT_SOURCE_DIR}/levels")
