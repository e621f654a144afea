# NOTICES.txt: the copyright files of the Debian packages whose code or fonts are in ours, and the
# licences that they refer to. Where one is missing, installing goes on and packaging fails.
set(noticed libcli11-dev libfmt-dev libfreetype-dev libgif-dev libpugixml-dev libspdlog-dev
            libstb-dev libtomlplusplus-dev libuchardet-dev libutf8proc-dev libvterm-dev
            libyaml-dev nettle-dev nlohmann-json3-dev)
if(SOKOSCOPE_WINDOW)
  list(APPEND noticed libglfw3-dev libimgui-dev libmd4c-dev python3-glad)
endif()
if(WIN32)
  list(APPEND noticed fonts-inter fonts-jetbrains-mono fonts-wqy-microhei libz-mingw-w64-dev
                      mingw-w64-common gcc-mingw-w64-base nsis-common)
else()
  list(APPEND noticed zlib1g-dev)
endif()

set(notices_file ${CMAKE_CURRENT_BINARY_DIR}/NOTICES.txt)
string(REPEAT = 80 rule)
string(CONCAT notices
  "Sokoscope is built with the libraries and fonts below, as Debian packages them. Each notice is\n"
  "Debian's copyright file, which may also name parts that Sokoscope does not use. None of this is\n"
  "the licence of Sokoscope itself.\n\n"
  "Portions of this software are copyright (c) The FreeType Project. All rights reserved.\n"
  "The source of each is to be had from Debian 12, with `apt-get source NAME`.\n")
set(CPACK_SOKOSCOPE_MISSING_NOTICES "")
foreach(package IN LISTS noticed)
  unset(copyright)
  find_file(copyright copyright PATHS ${SOKOSCOPE_MINGW_PREFIX}/share/doc /usr/share/doc
            PATH_SUFFIXES ${package} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(copyright)
    file(READ ${copyright} text)
    string(APPEND notices "\n${rule}\n${package}\n${rule}\n\n${text}")
  else()
    list(APPEND CPACK_SOKOSCOPE_MISSING_NOTICES ${package})
  endif()
endforeach()

string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" licences "${notices}")
list(REMOVE_DUPLICATES licences)
foreach(licence IN LISTS licences)
  if(EXISTS ${licence})
    file(READ ${licence} text)
    string(APPEND notices "\n${rule}\n${licence}\n${rule}\n\n${text}")
  endif()
endforeach()
file(WRITE ${notices_file} "${notices}")
