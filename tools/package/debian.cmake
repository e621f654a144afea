# `cpack` in the build folder makes sokoscope_VERSION_ARCH.deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sokoscope maintainers <maintainers@sokoscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sokoban developer toolkit")
set(CPACK_PACKAGE_DESCRIPTION
    "Validates and solves level packs, steps through replays, and checks the log\nof your own Sokoban game against the rules. It also edits and plays levels.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, fonts-inter, fonts-wqy-microhei, xvfb, libxcb-xtest0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "chromium, cmake, pkgconf, libfmt-dev, libpugixml-dev, libutf8proc-dev, libyaml-dev, nettle-dev, zlib1g-dev")
if(TARGET sokoscope-gui)
  # GL is loaded at run time, where dpkg-shlibdeps cannot see it.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", fonts-jetbrains-mono")
endif()
