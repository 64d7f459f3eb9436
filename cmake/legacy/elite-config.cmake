# Release 0.1's package forwards to the one that was installed beside it.
include(CMakeFindDependencyMacro)
find_dependency(twinwake PATHS "${CMAKE_CURRENT_LIST_DIR}/../twinwake" NO_DEFAULT_PATH)
include("${CMAKE_CURRENT_LIST_DIR}/elite-targets.cmake")
