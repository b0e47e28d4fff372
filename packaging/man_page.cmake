# Writes the man page from the program's own help, so that the two cannot differ.
# Needs `program`, `version`, `iso_date` and `output`.

execute_process(COMMAND ${program} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ".*\nCommands:" "" overview "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")

set(commands "")
foreach(name IN LISTS names)
    string(STRIP ${name} name)
    execute_process(COMMAND ${program} ${name} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "\nUsage: [^ ]* ([^\n]*)" ".\n.PP\n.B warren \\1" help "${help}")
    string(REGEX REPLACE "\n\n+(Positionals|Options):" "" help "${help}")
    # An option's help follows it after two spaces, or on the next line.
    string(REGEX REPLACE "\n   +" "  " help "${help}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n\\\\&" help "${help}")
    string(STRIP "${help}" help)
    string(APPEND commands ".SS ${name}\n${help}\n")
endforeach()
string(STRIP "${commands}" commands)

configure_file(${CMAKE_CURRENT_LIST_DIR}/warren.1.in ${output} @ONLY)
execute_process(COMMAND gzip -9nf ${output} COMMAND_ERROR_IS_FATAL ANY)
