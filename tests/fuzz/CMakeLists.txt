# Only the `fuzz` preset builds this. Every build declares it, so that the linter reads it.
if(ELITE_FUZZ)
    add_executable(elite-fuzz)
    target_link_options(elite-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(elite-fuzz OBJECT EXCLUDE_FROM_ALL)
endif()
elite_sources(elite-fuzz "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(elite-fuzz PRIVATE
    "${PROJECT_SOURCE_DIR}/src/model" "${PROJECT_SOURCE_DIR}/src/storage")
target_link_libraries(elite-fuzz PRIVATE elite_test_support)
