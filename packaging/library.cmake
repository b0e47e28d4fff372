# Installs libwarren, with its header, its CMake package and its pkg-config file.

set(about [[
Warren's engine behind one C header, for games. Creatures dig a dungeon while
an ecosystem lives in it, and a game steps, reads and changes that world.]])
warren_package(library libwarren0 libs "living dungeons for games: shared library" "${about}")
warren_package(development libwarren-dev libdevel "living dungeons for games: header and static library"
    "${about}\nThis package also has the examples.")

# What the static library needs, as the linker and as Debian name it.
set(static_libraries yaml-cpp tbb fmt expat png utf8proc z zstd xxhash stdc++ m)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libwarren0 (= ${PROJECT_VERSION}), libyaml-cpp-dev, libtbb-dev, \
libfmt-dev, libexpat1-dev, libpng-dev, libutf8proc-dev, zlib1g-dev, libzstd-dev, libxxhash-dev, g++")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

set(lib ${CMAKE_INSTALL_LIBDIR})
list(JOIN static_libraries " -l" static_flags)
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(warren.pc.in warren.pc @ONLY)
configure_file(warren-config.cmake.in warren-config.cmake @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(warren-config-version.cmake COMPATIBILITY SameMajorVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(TARGETS libwarren EXPORT warren-targets LIBRARY COMPONENT library NAMELINK_COMPONENT development)
install(TARGETS warren_core)
install(FILES ../core/api/warren.h TYPE INCLUDE)
install(EXPORT warren-targets NAMESPACE warren:: DESTINATION ${lib}/cmake/warren)
install(FILES ${made}/warren-config.cmake ${made}/warren-config-version.cmake DESTINATION ${lib}/cmake/warren)
install(FILES ${made}/warren.pc DESTINATION ${lib}/pkgconfig)
install(DIRECTORY ../docs/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libwarren-dev)
