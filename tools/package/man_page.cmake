# Writes NAME.1.gz from NAME.1.in and what `program` says of itself with --help.
cmake_path(GET program FILENAME name)

# Appends the help of the program, or of one of its commands, to `help` as preformatted text.
function(add_help)
  execute_process(COMMAND ${program} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(STRIP "${text}" text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "\n." "\n\\&." text "${text}")
  set(help "${help}.nf\n${text}\n.fi\n" PARENT_SCOPE)
endfunction()

add_help()
string(REGEX MATCH "\nCommands:\n(  [^\n]*\n)*" commands "${help}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${commands}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  string(APPEND help ".SS ${name} ${command}\n")
  add_help(${command})
endforeach()
string(STRIP "${help}" help)

configure_file(${CMAKE_CURRENT_LIST_DIR}/../../assets/${name}.1.in ${name}.1 @ONLY)
execute_process(COMMAND gzip -9 --no-name --force ${name}.1 COMMAND_ERROR_IS_FATAL ANY)
