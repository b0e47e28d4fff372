cmake_minimum_required(VERSION 3.25)
project(Warren VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(CTest)
include(GNUInstallDirs)

option(WARREN_CORE_ONLY "Build only libwarren, which needs no Qt" OFF)

find_package(yaml-cpp REQUIRED)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json REQUIRED) # For whole documents: Clang 19 refuses RapidJSON 1.1's, but not its stream reader.
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(rapidjson REQUIRED RapidJSON)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The first lets ccache work with precompiled headers, and the second is for unity builds.
    add_compile_options(-fpch-preprocess -Wno-subobject-linkage)
else()
    add_compile_options(-Wno-deprecated-declarations) # libstdc++ 12's stable_sort uses what it deprecates.
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Runs Qt's moc for every target and compiles nothing, which is all that clang-tidy needs.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_GLOBAL_AUTOGEN_TARGET_NAME generate_moc)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Gives a target every source file below a folder. A unity build joins each subfolder's files into one unit.
function(warren_sources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Parsing these is most of the time that a file takes to compile.
set(standard_headers <algorithm> <array> <bitset> <filesystem> <functional> <map> <memory> <optional> <ranges>
    <span> <string> <variant> <vector> <fmt/format.h>)
set(widget_headers ${standard_headers} <QtWidgets>)

add_subdirectory(core)
if(NOT WARREN_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg PrintSupport)
    find_package(QCustomPlotQt6 REQUIRED)
    find_package(CLI11 REQUIRED)
    add_subdirectory(widgets)
    add_subdirectory(app)
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
endif()
add_subdirectory(packaging)
