cmake_minimum_required(VERSION 3.22)
project(pilot LANGUAGES CXX)

find_package(twinwake 0.2 REQUIRED)

add_executable(pilot main.cpp)
target_link_libraries(pilot PRIVATE twinwake::sim)
