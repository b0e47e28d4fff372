add_executable(fuzz readers.cpp ../support/histories.cpp ../support/worlds.cpp)
target_link_libraries(fuzz PRIVATE warren_core Qt6::Gui)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
