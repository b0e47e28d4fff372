add_library(warren_core STATIC)
warren_sources(warren_core ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(warren_core PUBLIC WARREN_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_precompile_headers(warren_core PRIVATE ${standard_headers})
target_link_libraries(warren_core
    PUBLIC fmt::fmt TBB::tbb
    PRIVATE yaml-cpp EXPAT::EXPAT PNG::PNG PkgConfig::utf8proc ZLIB::ZLIB PkgConfig::zstd PkgConfig::xxhash)

# Packing a point's x and y into one vector register costs the interpreter more than it saves.
target_compile_options(warren_core PRIVATE -fno-tree-slp-vectorize)

target_compile_options(warren_core PRIVATE -fopenmp-simd) # For the loops of a field. It needs no library.

# The shipped files are part of the program, so it never looks for them on disk.
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/species/*.yaml
    ${PROJECT_SOURCE_DIR}/resources/*.yaml ${PROJECT_SOURCE_DIR}/resources/*.txt)
add_custom_command(OUTPUT shipped_files.cpp DEPENDS io/embed.cmake ${shipped} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} "-Dfiles=${shipped}" -Doutput=shipped_files.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/io/embed.cmake)
target_sources(warren_core PRIVATE shipped_files.cpp)

# libwarren. The static one is core as it is; the shared one shows only warren.h.
add_library(libwarren SHARED $<TARGET_OBJECTS:warren_core>)
target_link_libraries(libwarren PRIVATE $<TARGET_PROPERTY:warren_core,LINK_LIBRARIES>)
# It stays loaded, since oneTBB's threads outlive the worlds that called them.
target_link_options(libwarren PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map,-z,nodelete)
target_include_directories(libwarren INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(libwarren PROPERTIES EXPORT_NAME warren VERSION ${PROJECT_VERSION} SOVERSION 0)
set_target_properties(libwarren warren_core PROPERTIES OUTPUT_NAME warren
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_library(warren::warren ALIAS libwarren)
