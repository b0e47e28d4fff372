# The wolf-sheep model written by hand, which the engine is measured against.
add_executable(baseline baseline.cpp)

file(GLOB benches CONFIGURE_DEPENDS *_bench.cpp)
add_executable(bench main.cpp ../support/drawn_tileset.cpp ${benches})
target_link_libraries(bench PRIVATE warren_app Qt6::Test)
target_compile_definitions(bench PRIVATE
    WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WARREN_PROGRAM="$<TARGET_FILE:warren>" BASELINE_PROGRAM="$<TARGET_FILE:baseline>")
add_dependencies(bench warren baseline)

set_target_properties(baseline bench PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
