# Run by CPack, which would otherwise carry on and make a package that lacks something.
if(CPACK_SOKOSCOPE_MISSING_NOTICES)
  message(FATAL_ERROR "The package needs /usr/share/doc/NAME/copyright of each of these: "
                      "${CPACK_SOKOSCOPE_MISSING_NOTICES}")
endif()

# Without these a Debian package names none of its libraries.
if(CPACK_GENERATOR STREQUAL DEB)
  foreach(tool dpkg-shlibdeps file)
    find_program(found_${tool} ${tool})
    if(NOT found_${tool})
      message(FATAL_ERROR "The package needs ${tool}: install Debian's dpkg-dev and file.")
    endif()
  endforeach()
endif()
