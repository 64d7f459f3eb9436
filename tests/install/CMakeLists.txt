function(twinwake_install_test name program example)
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND}
        "-DBUILD=${PROJECT_BINARY_DIR}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}"
        "-DPROGRAM=${program}" "-DEXAMPLE=${example}" "-DCONFIG=$<CONFIG>"
        "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
        "-DFLAGS=${CMAKE_CXX_FLAGS}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/use_install.cmake")
    # Each install writes its manifest into the build folder.
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK install)
endfunction()

twinwake_install_test(install twinwake-sim "${PROJECT_SOURCE_DIR}/examples/pilot")

if(UNIX)
    add_test(NAME install-first-run COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/first_run"
        "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/first-run")
endif()
