# Everything but main() is a library, so that tests can drive the real window.
add_library(warren_app STATIC)
warren_sources(warren_app ${CMAKE_CURRENT_SOURCE_DIR}/commands)
warren_sources(warren_app ${CMAKE_CURRENT_SOURCE_DIR}/window)
set_target_properties(warren_app PROPERTIES AUTOMOC ON)
target_precompile_headers(warren_app PRIVATE ${widget_headers})
target_link_libraries(warren_app PUBLIC warren_widgets CLI11::CLI11)

# The manual is part of the program, for the Help menu.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(warren_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(warren main.cpp)
target_link_libraries(warren PRIVATE warren_app)
