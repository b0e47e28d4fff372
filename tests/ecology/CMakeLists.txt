add_library(ecology_checks STATIC)
warren_sources(ecology_checks ${CMAKE_CURRENT_SOURCE_DIR}/checks)
target_link_libraries(ecology_checks PUBLIC warren_core PRIVATE Qt6::Core)
target_compile_definitions(ecology_checks PRIVATE QT_NO_KEYWORDS) # TBB has a function named emit.

add_executable(ecology_report EXCLUDE_FROM_ALL)
warren_sources(ecology_report ${CMAKE_CURRENT_SOURCE_DIR}/report)
target_link_libraries(ecology_report PRIVATE ecology_checks)

target_link_libraries(test_ecology_quick PRIVATE ecology_checks)
