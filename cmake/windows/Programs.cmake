# What Windows needs of each program. Included after the programs have been declared.
enable_language(RC)
foreach(program IN ITEMS twinwake twinwake-sim)
    if(TARGET ${program})
        target_sources(${program} PRIVATE cmake/windows/program.rc)
    endif()
endforeach()

# A double click opens the game's window and no console.
if(MINGW AND TARGET twinwake)
    set_target_properties(twinwake PROPERTIES WIN32_EXECUTABLE ON)
endif()
