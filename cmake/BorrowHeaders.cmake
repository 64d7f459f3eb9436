# Uses these installed libraries from their headers alone, for the downloads, which must need none
# of them. They are linked into a folder of their own, to keep the Linux headers beside them out of
# a build for Windows.
include("${CMAKE_CURRENT_LIST_DIR}/Fetch.cmake")
set(borrowed "${CMAKE_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}")

function(twinwake_borrow package header)
    file(CREATE_LINK "/usr/include/${header}" "${borrowed}/${header}" SYMBOLIC)
    twinwake_header_library(${package} "${borrowed}")
endfunction()

twinwake_borrow(fmt fmt)
twinwake_borrow(spdlog spdlog)
twinwake_borrow(glm glm)
twinwake_borrow(CLI11 CLI)
twinwake_borrow(tomlplusplus toml++)
twinwake_borrow(nlohmann_json nlohmann)
twinwake_borrow(tinyobjloader tiny_obj_loader.h)
twinwake_borrow(asio asio)
twinwake_borrow(doctest doctest)
