add_library(warren_widgets STATIC)
warren_sources(warren_widgets ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(warren_widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(warren_widgets PRIVATE ${widget_headers})
target_link_libraries(warren_widgets
    PUBLIC warren_core Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 cgif)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*)
qt_add_resources(warren_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${icons})
