# Debian has no Windows builds of these libraries, but each also works from its headers alone. They
# are linked into a folder of their own, to keep the Linux headers beside them out of the build.
set(borrowed "${CMAKE_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}")

function(twinwake_borrow package header)
    file(CREATE_LINK "/usr/include/${header}" "${borrowed}/${header}" SYMBOLIC)
    add_library(${package}::${package} INTERFACE IMPORTED)
    target_include_directories(${package}::${package} INTERFACE "${borrowed}")
    target_compile_definitions(${package}::${package} INTERFACE ${ARGN})
endfunction()

twinwake_borrow(fmt fmt FMT_HEADER_ONLY)
twinwake_borrow(spdlog spdlog SPDLOG_FMT_EXTERNAL)
twinwake_borrow(glm glm)
twinwake_borrow(CLI11 CLI)
twinwake_borrow(tomlplusplus toml++)
twinwake_borrow(nlohmann_json nlohmann)
twinwake_borrow(tinyobjloader tiny_obj_loader.h)

file(CONFIGURE OUTPUT "${borrowed}/tiny_obj_loader.cpp"
    CONTENT "#define TINYOBJLOADER_IMPLEMENTATION\n#include <tiny_obj_loader.h>\n")
add_library(borrowed_tinyobjloader STATIC "${borrowed}/tiny_obj_loader.cpp")
target_include_directories(borrowed_tinyobjloader SYSTEM PRIVATE "${borrowed}")
target_link_libraries(tinyobjloader::tinyobjloader INTERFACE borrowed_tinyobjloader)
