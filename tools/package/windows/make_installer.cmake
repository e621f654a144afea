# Run by CPack once the files are staged. CPack's own NSIS script asks for an administrator, and
# cuts a long PATH short.

# The uninstaller removes these by name, and so leaves whatever the user has put beside them.
set(files ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${files} ${files}/*)
list(REVERSE entries)
set(removals "")
foreach(entry IN LISTS entries)
  string(REPLACE "/" "\\" name "${entry}")
  if(IS_DIRECTORY ${files}/${entry})
    string(APPEND removals "RMDir \"$INSTDIR\\${name}\"\n")
  else()
    string(APPEND removals "Delete \"$INSTDIR\\${name}\"\n")
  endif()
endforeach()
file(WRITE ${CPACK_SOKOSCOPE_PARTS}/removals.nsh "${removals}")

set(CPACK_EXTERNAL_BUILT_PACKAGES ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe)
execute_process(
  COMMAND ${CPACK_SOKOSCOPE_MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${CPACK_PACKAGE_VERSION}
          -DFILES=${files} -DPARTS=${CPACK_SOKOSCOPE_PARTS}
          -DOUTPUT=${CPACK_EXTERNAL_BUILT_PACKAGES} ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
  COMMAND_ERROR_IS_FATAL ANY)
