# Installs the build in BUILD under WORK, then builds and runs EXAMPLE against that install alone.
file(REMOVE_RECURSE "${WORK}")
set(prefix "${WORK}/a prefix")

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${BUILD}" OUTPUT_VARIABLE output
        ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install . --config "${CONFIG}" --prefix "${WORK}/first")
file(RENAME "${WORK}/first" "${prefix}") # An install can be moved.
run("${prefix}/bin/twinwake-sim" --data-dir "${WORK}/data" duel)

file(GLOB_RECURSE headers RELATIVE "${prefix}/include" "${prefix}/include/*")
if(NOT headers STREQUAL "twinwake/sim.hpp")
    message(FATAL_ERROR "Only twinwake/sim.hpp should be installed, not: ${headers}")
endif()

run(${CMAKE_CTEST_COMMAND} --build-and-test "${EXAMPLE}" "${WORK}/example"
    --build-generator "${GENERATOR}" --build-config "${CONFIG}"
    --build-options "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
                    "-DCMAKE_CXX_FLAGS=${FLAGS}"
    --test-command pilot)
if(NOT output MATCHES "Won 5 of 5 against idle")
    message(FATAL_ERROR "The example's pilot should always beat one that does nothing")
endif()
