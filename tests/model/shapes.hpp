#pragma once

#include "twinwake/model/import.hpp"

#include <string>

namespace twinwake::test {

/// A cube of side 40 about the origin, as another tool would write it.
inline const std::string cubeObj = R"(v -20 -20 -20
v 20 -20 -20
v 20 20 -20
v -20 20 -20
v -20 -20 20
v 20 -20 20
v 20 20 20
v -20 20 20
f 4 3 2 1
f 5 6 7 8
f 1 2 6 5
f 2 3 7 6
f 3 4 8 7
f 4 1 5 8
)";

/// Five faces, with its tip forward and a drive on its base.
inline const std::string pyramidObj = R"(v -40 -20 -32
v 40 -20 -32
v 40 20 -32
v -40 20 -32
v 0 0 96
v -10 -8 -32
v 10 -8 -32
v 0 8 -32
f 4 3 2 1
f 1 2 5
f 2 3 5
f 3 4 5
f 4 1 5
f 8 7 6
)";

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

inline model::Shape shapeFromObj(std::string_view obj, const std::string& mtl = {}) {
    return model::readObj(obj, [&](const std::string&) { return mtl; }).shape;
}

/// Whether a shape that surrounds the origin has every face turned away from it.
inline bool facesOutwards(const model::Mesh& mesh) {
    return std::ranges::all_of(mesh.planes, [](model::Plane plane) { return plane.offset > 0; });
}

} // namespace twinwake::test
