find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_subdirectory(bench EXCLUDE_FROM_ALL)
if(WARREN_FUZZERS)
    add_subdirectory(fuzz)
endif()

# The time goes into compiling tests, not into running their own lines.
add_compile_options(-O0)

add_library(test_support STATIC)
warren_sources(test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_precompile_headers(test_support PRIVATE ${widget_headers} <QTest>)
target_link_libraries(test_support PUBLIC warren_core Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(test_support PUBLIC
    WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WARREN_PROGRAM="$<TARGET_FILE:warren>")

# One program for each folder of tests, and one ctest entry for each NAME_test.cpp in it.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file STEM name)
    string(MAKE_C_IDENTIFIER test_${folder} target)
    if(NOT TARGET ${target})
        add_executable(${target})
        warren_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
        set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${target} PRIVATE test_support)
        target_precompile_headers(${target} REUSE_FROM test_support)
        if(NOT folder MATCHES "^(core|ecology)/")
            target_link_libraries(${target} PRIVATE warren_app)
        endif()
    endif()
    add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
    cmake_path(GET folder FILENAME label)
    set_tests_properties(${folder}/${name} PROPERTIES LABELS ${label} TIMEOUT 900) # Sanitizers slow the longest tenfold.
endforeach()

add_dependencies(test_docs libwarren)
target_compile_definitions(test_docs PRIVATE WARREN_BUILD_DIR="${PROJECT_BINARY_DIR}" WARREN_FLAGS="${CMAKE_CXX_FLAGS}")

add_subdirectory(ecology)
