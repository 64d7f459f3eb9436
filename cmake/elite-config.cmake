include("${CMAKE_CURRENT_LIST_DIR}/elite-targets.cmake")
