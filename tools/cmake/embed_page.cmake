# Run with -DFOLDER=assets/page -DSCRIPTS=a.js,b.js -DOUTPUT=page_files.cpp: writes the source that
# defines what core/format/playtest/page_files.h declares.

# Defines the constant `name` as the given files of FOLDER, one after the other.
function(embed name)
  set(text "")
  foreach(file IN LISTS ARGN)
    file(READ ${FOLDER}/${file} content)
    string(APPEND text "${content}")
  endforeach()
  file(APPEND ${OUTPUT} "const std::string_view sokoscope::${name} = R\"page(${text})page\";\n")
endfunction()

string(REPLACE "," ";" scripts ${SCRIPTS})
file(WRITE ${OUTPUT} "#include \"core/format/playtest/page_files.h\"\n")
embed(kPageHtml page.html)
embed(kPageStyle page.css)
embed(kPageScript ${scripts})
