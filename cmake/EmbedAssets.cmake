# Writes the FILES under ROOT to OUTPUT as the table behind assets::all().
set(arrays "")
set(entries "")
set(count 0)
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name "${ROOT}" "${file}")
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND arrays "constexpr char file${count}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", {file${count}, sizeof file${count} - 1}},\n")
    math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"twinwake/assets/assets.hpp\"
#include <array>
namespace twinwake::assets {
namespace {
${arrays}constexpr std::array<Asset, ${count}> table{{
${entries}}};
}
std::span<const Asset> all() { return table; }
}
")
