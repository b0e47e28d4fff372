add_library(warren_core STATIC)
warren_sources(warren_core ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(warren_core PUBLIC WARREN_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_precompile_headers(warren_core PRIVATE ${standard_headers})
target_link_libraries(warren_core
    PUBLIC fmt::fmt TBB::tbb
    PRIVATE yaml-cpp EXPAT::EXPAT PkgConfig::utf8proc ZLIB::ZLIB PkgConfig::zstd PkgConfig::xxhash)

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
