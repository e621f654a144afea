# Without these CPack carries on, and makes a package that names none of its libraries.
foreach(tool dpkg-shlibdeps file)
  find_program(found_${tool} ${tool})
  if(NOT found_${tool})
    message(FATAL_ERROR "The package needs ${tool}: install Debian's dpkg-dev and file.")
  endif()
endforeach()
