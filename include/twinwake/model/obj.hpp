#pragma once

#include "twinwake/model/shape.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace twinwake::model {

/// Gives the text of the material file that an OBJ file names, or nothing if there is none.
/// It may refuse the name by throwing ShapeError.
using MaterialSource = std::function<std::string(const std::string& name)>;

/// The game's own paints, if that is their file's name: a copy of our mesh may leave them behind.
[[nodiscard]] std::string ourMaterials(std::string_view name);

/// As the source stores them, before any repair.
struct Counts {
    std::size_t vertices{}, edges{}, faces{};

    bool operator==(const Counts&) const = default;
};

struct ObjModel {
    Shape shape; ///< Welded, wound outwards, and with no vertex that is not drawn.
    Counts counts;
    Warnings warnings;
};

/// Wavefront OBJ is right-handed, so x changes sign on the way in and out. Throws ShapeError.
[[nodiscard]] ObjModel readObj(std::string_view text, const MaterialSource& materials);

struct ObjText {
    std::string obj;
    std::string mtl;
};

[[nodiscard]] ObjText writeObj(const Shape& shape, std::string_view materialFile);

} // namespace twinwake::model
