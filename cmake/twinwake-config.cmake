include("${CMAKE_CURRENT_LIST_DIR}/twinwake-targets.cmake")

# Only a program that saves replays needs it.
find_package(ZLIB QUIET)
if(TARGET ZLIB::ZLIB)
    set_property(TARGET twinwake::sim APPEND PROPERTY INTERFACE_LINK_LIBRARIES ZLIB::ZLIB)
endif()
