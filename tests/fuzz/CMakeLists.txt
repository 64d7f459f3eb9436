# Only the `fuzz` preset builds this. Every build declares it, so that the linter reads it.
if(TWINWAKE_FUZZ)
    add_executable(twinwake-fuzz)
    target_link_options(twinwake-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(twinwake-fuzz OBJECT EXCLUDE_FROM_ALL)
endif()
twinwake_sources(twinwake-fuzz "${CMAKE_CURRENT_SOURCE_DIR}")

# It borrows the support files that it needs, to leave the layers above net unbuilt.
target_sources(twinwake-fuzz PRIVATE ../support/files.cpp ../support/pretend_network.cpp)
target_compile_definitions(twinwake-fuzz PRIVATE TWINWAKE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_include_directories(twinwake-fuzz PRIVATE ..
    "${PROJECT_SOURCE_DIR}/src/legacy" "${PROJECT_SOURCE_DIR}/src/net" "${PROJECT_SOURCE_DIR}/src/storage")
target_link_libraries(twinwake-fuzz PRIVATE twinwake_net)
