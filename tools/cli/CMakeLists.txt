find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(sokoscope)
sokoscope_sources(sokoscope .)
target_link_libraries(sokoscope PRIVATE sokoscope_app sokoscope_picture
                                        CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                            SOKOSCOPE_VERSION="${PROJECT_VERSION}")
