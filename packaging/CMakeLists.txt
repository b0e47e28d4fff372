# What `cmake --install` puts beside the program, and the Debian package of it all.
# Warren has no address of its own, so compulsory fields use the reserved example.org.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warren)
set(CPACK_PACKAGE_CONTACT "The Warren project <warren@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "creatures dig a dungeon and an ecosystem lives in it")
set(CPACK_PACKAGE_DESCRIPTION [[
A desktop tool for level designers. Each species is a short list of local
rules. Watch what they dig and who survives, rewind, change a rule, and
export the level, the charts or the whole world.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so the linker knows nothing of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
include(CPack)

string(TIMESTAMP iso_date "%Y-%m-%d" UTC)
string(TIMESTAMP mail_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(org.example.Warren.metainfo.xml.in org.example.Warren.metainfo.xml @ONLY)
configure_file(changelog.in changelog @ONLY)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/warren)

install(CODE "
    execute_process(COMMAND gzip -9nfk [[${made}/changelog]] COMMAND_ERROR_IS_FATAL ANY)
    set(program [[$<TARGET_FILE:warren>]])
    set(version ${PROJECT_VERSION})
    set(iso_date ${iso_date})
    set(output [[${made}/warren.1]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake]])")
install(FILES ${made}/warren.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES org.example.Warren.desktop DESTINATION ${data}/applications)
install(FILES ${made}/org.example.Warren.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES warren-mime.xml DESTINATION ${data}/mime/packages RENAME warren.xml)
install(FILES ../resources/icons/warren.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES copyright ${made}/changelog.gz ../README.md ../CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual} PATTERN *.sh EXCLUDE)
install(DIRECTORY ../species ../resources/scenarios DESTINATION ${data}/warren)
