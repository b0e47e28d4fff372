# What `cmake --install` installs, in components, and a Debian package for each.
# Warren has no address of its own, so compulsory fields use the reserved example.org.

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Warren project <warren@example.org>")
string(TIMESTAMP mail_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog @ONLY)

function(warren_package component name section summary description)
    string(TOUPPER ${component} upper)
    set(CPACK_DEBIAN_${upper}_PACKAGE_NAME ${name} PARENT_SCOPE)
    set(CPACK_DEBIAN_${upper}_PACKAGE_SECTION ${section} PARENT_SCOPE)
    set(CPACK_DEBIAN_${upper}_DESCRIPTION "${summary}\n${description}" PARENT_SCOPE)
    install(CODE "execute_process(COMMAND gzip -9nc [[${made}/changelog]] OUTPUT_FILE [[${made}/changelog.gz]]
        COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
    install(FILES copyright ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name} COMPONENT ${component})
endfunction()

include(library.cmake)
if(TARGET warren)
    include(program.cmake)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warren)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
