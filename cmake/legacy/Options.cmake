# Release 0.1's options. One that is given sets the option that has taken its place.
foreach(name IN ITEMS HEADLESS TESTS FUZZ WERROR)
    if(DEFINED ELITE_${name})
        set(TWINWAKE_${name} ${ELITE_${name}})
    endif()
endforeach()
