# Each folder here that holds *_test.cpp files is one doctest program. Tests may use any headless
# layer, and the private headers of the layer that they are named after.
add_library(twinwake_test_support STATIC)
twinwake_sources(twinwake_test_support "${CMAKE_CURRENT_SOURCE_DIR}/support")
target_include_directories(twinwake_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(twinwake_test_support PUBLIC twinwake_shell doctest::doctest)
target_compile_definitions(twinwake_test_support
    PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    PRIVATE TWINWAKE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_library(twinwake_test_main OBJECT main.cpp)
target_link_libraries(twinwake_test_main PUBLIC twinwake_test_support)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE suites)
list(REMOVE_DUPLICATES suites)
if(TWINWAKE_HEADLESS)
    list(REMOVE_ITEM suites platform app)
elseif(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(REMOVE_ITEM suites app) # It drives the real window with Xvfb and xdotool.
endif()

foreach(suite IN LISTS suites)
    set(target test-${suite})
    add_executable(${target})
    twinwake_sources(${target} "${CMAKE_CURRENT_SOURCE_DIR}/${suite}")
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src/${suite}")
    target_link_libraries(${target} PRIVATE twinwake_test_main nlohmann_json::nlohmann_json)
    if(suite STREQUAL "sim")
        target_link_libraries(${target} PRIVATE twinwake::sim)
    elseif(suite IN_LIST TWINWAKE_LAYERS)
        target_link_libraries(${target} PRIVATE twinwake_${suite})
    endif()
    # The work happens in the layers: optimising the assertions would only slow the build.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${suite} COMMAND ${target})
    set_tests_properties(${suite} PROPERTIES
        TIMEOUT 1800 SKIP_REGULAR_EXPRESSION "test cases: +0 \\|")
endforeach()

# The slowest start first, so that none is left running alone at the end.
set_tests_properties(balance ui game PROPERTIES COST 100)

target_link_libraries(test-cli PRIVATE twinwake::sim) # To compare its games with the library's.

if(TARGET test-platform) # It plays the whole game with SDL's virtual pads.
    target_include_directories(test-platform PRIVATE "${PROJECT_SOURCE_DIR}/src/ui")
    target_link_libraries(test-platform PRIVATE SDL2::SDL2)
endif()

if(TARGET test-app)
    add_dependencies(test-app twinwake)
    target_include_directories(test-app PRIVATE "${PROJECT_SOURCE_DIR}/src/platform")
    target_link_libraries(test-app PRIVATE SFML::Graphics)
    target_compile_definitions(test-app PRIVATE TWINWAKE_PROGRAM="$<TARGET_FILE:twinwake>")
endif()

add_subdirectory(fuzz)
add_subdirectory(install)
add_subdirectory(legacy)
add_subdirectory(same_bits)
