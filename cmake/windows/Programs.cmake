# What Windows needs of each program. Included after the programs have been declared.
enable_language(RC)
foreach(program IN ITEMS twinwake twinwake-sim)
    if(NOT TARGET ${program})
        continue()
    endif()
    target_sources(${program} PRIVATE cmake/windows/program.rc)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_sources(${program} PRIVATE cmake/windows/utf8_paths.cpp)
        target_link_options(${program} PRIVATE LINKER:--wrap=mbrtowc)
    endif()
endforeach()

# A double click opens the game's window and no console.
if(MINGW AND TARGET twinwake)
    set_target_properties(twinwake PROPERTIES WIN32_EXECUTABLE ON)
endif()
