# Everything but main() is a library, so that tests can drive the real window.
add_library(warren_app STATIC)
warren_sources(warren_app ${CMAKE_CURRENT_SOURCE_DIR}/commands)
warren_sources(warren_app ${CMAKE_CURRENT_SOURCE_DIR}/window)
set_target_properties(warren_app PROPERTIES AUTOMOC ON)
target_precompile_headers(warren_app PRIVATE ${widget_headers})
target_link_libraries(warren_app PUBLIC warren_widgets CLI11::CLI11)

add_executable(warren main.cpp)
target_link_libraries(warren PRIVATE warren_app)
install(TARGETS warren)
