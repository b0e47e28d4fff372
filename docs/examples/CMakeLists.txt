cmake_minimum_required(VERSION 3.16)
project(dig C)

find_package(warren REQUIRED)

add_executable(dig dig.c)
target_link_libraries(dig warren::warren)

add_executable(dig_static dig.c)
target_link_libraries(dig_static warren::static)
