# These tests also drive both command lines, and release 0.1's library.
target_include_directories(test-legacy PRIVATE "${PROJECT_SOURCE_DIR}/src/cli")
target_link_libraries(test-legacy PRIVATE twinwake_cli elite::sim)

twinwake_install_test(legacy-install elite-sim
    "${PROJECT_SOURCE_DIR}/tests/fixtures/release-0.1/frozen/pilot")
