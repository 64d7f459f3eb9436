# Fails the build when a layer reaches past its place. Takes ROOT, LAYERS (lowest first) and CORE.
cmake_minimum_required(VERSION 3.22)

function(forbid file pattern reason)
    file(STRINGS "${file}" lines REGEX "${pattern}")
    list(FILTER lines EXCLUDE REGEX "^ *//")
    if(lines)
        message(SEND_ERROR "${file}: ${reason}:\n  ${lines}")
    endif()
endfunction()

set(later ${LAYERS})
foreach(layer IN LISTS LAYERS)
    list(REMOVE_ITEM later ${layer})
    list(JOIN later "|" later_pattern)
    file(GLOB_RECURSE files "${ROOT}/src/${layer}/*pp" "${ROOT}/include/twinwake/${layer}/*pp")
    foreach(file IN LISTS files)
        # A program stands on top of the layers, wherever its main.cpp is kept.
        if(later AND NOT file MATCHES "/main\\.cpp$")
            forbid("${file}" "#include .twinwake/(${later_pattern})/" "${layer} uses a later layer")
        endif()
        if(NOT layer STREQUAL "platform")
            forbid("${file}" "#include <(SFML|SDL)" "only the platform layer includes SFML or SDL")
        endif()
        if(layer IN_LIST CORE)
            forbid("${file}"
                "(^|[ (<])(float|double)[ >&)]|#include <(cmath|chrono|random|[a-z]*stream|cstdio)>"
                "the core has no floating point, clock or I/O")
        endif()
    endforeach()
endforeach()
