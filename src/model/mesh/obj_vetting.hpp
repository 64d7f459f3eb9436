#pragma once

#include "materials.hpp"

namespace twinwake::model {

/// Faces and lines that follow one another in one object, with one material.
struct ObjRun {
    std::optional<std::size_t> use; ///< Its place in `VettedObj::uses`.
    bool muzzle{};
};

/// tinyobjloader reads a bad number as zero, checks no vertex number, cuts a name at its first
/// space and drops a group that has no faces. So it is given only geometry that has been vetted,
/// and all that has a name is kept here.
struct VettedObj {
    std::string geometry; ///< Each object in it is named by its place in `runs`.
    std::vector<ObjRun> runs;
    std::vector<Mention> libraries, uses;
    std::vector<bool> coloured;      ///< For each vertex.
    std::vector<Index> muzzlePoints; ///< Its `p` statements.
    std::vector<Index> underMuzzle;  ///< Vertices that were listed under its name.
    Warnings warnings;
};

/// Throws ShapeError at the first line that is faulty or passes a limit.
[[nodiscard]] VettedObj vetObj(std::string_view text);

} // namespace twinwake::model
