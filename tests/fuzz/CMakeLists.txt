# Only the `fuzz` preset builds this. Every build declares it, so that the linter reads it.
if(ELITE_FUZZ)
    add_executable(elite-fuzz)
    target_link_options(elite-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(elite-fuzz OBJECT EXCLUDE_FROM_ALL)
endif()
elite_sources(elite-fuzz "${CMAKE_CURRENT_SOURCE_DIR}")

# It borrows the one support file that it needs, to leave the layers above storage unbuilt.
target_sources(elite-fuzz PRIVATE ../support/files.cpp)
target_compile_definitions(elite-fuzz PRIVATE ELITE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_include_directories(elite-fuzz PRIVATE ..
    "${PROJECT_SOURCE_DIR}/src/model" "${PROJECT_SOURCE_DIR}/src/storage")
target_link_libraries(elite-fuzz PRIVATE elite_storage)
