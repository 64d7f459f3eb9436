# Installs the build in BUILD under WORK and runs PROGRAM from there, then builds and runs EXAMPLE
# against that install alone.
file(REMOVE_RECURSE "${WORK}")
set(prefix "${WORK}/a prefix")

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${BUILD}" OUTPUT_VARIABLE output
        ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install . --config "${CONFIG}" --prefix "${WORK}/first")
file(RENAME "${WORK}/first" "${prefix}") # An install can be moved.
run("${prefix}/bin/${PROGRAM}" --data-dir "${WORK}/data" duel --hits 1)

file(GLOB_RECURSE headers RELATIVE "${prefix}/include" "${prefix}/include/*")
list(FILTER headers EXCLUDE REGEX "^[a-z]+/sim\\.hpp$")
if(headers)
    message(FATAL_ERROR "Only the library's header should be installed, not: ${headers}")
endif()

run(${CMAKE_CTEST_COMMAND} --build-and-test "${EXAMPLE}" "${WORK}/example"
    --build-generator "${GENERATOR}" --build-config "${CONFIG}"
    --build-options "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
                    "-DCMAKE_CXX_FLAGS=${FLAGS}"
    --test-command pilot)
if(NOT output MATCHES "Won 5 of 5 against idle")
    message(FATAL_ERROR "The example's pilot should always beat one that does nothing")
endif()
