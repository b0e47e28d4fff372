# Installs the program, with its manual and what a desktop needs.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME application)
warren_package(application warren science "creatures dig a dungeon and an ecosystem lives in it" [[
A desktop tool for level designers. Each species is a short list of local
rules. Watch what they dig and who survives, rewind, change a rule, and
export the level, the charts or the whole world.]])
# These are loaded while the program runs, so the linker knows nothing of them.
set(CPACK_DEBIAN_APPLICATION_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")

string(TIMESTAMP iso_date "%Y-%m-%d" UTC)
configure_file(org.example.Warren.metainfo.xml.in org.example.Warren.metainfo.xml @ONLY)

set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/warren)

install(TARGETS warren)
install(CODE "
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
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual} PATTERN *.sh EXCLUDE)
install(DIRECTORY ../species ../resources/scenarios DESTINATION ${data}/warren)
