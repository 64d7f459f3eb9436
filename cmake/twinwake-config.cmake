include("${CMAKE_CURRENT_LIST_DIR}/twinwake-targets.cmake")
