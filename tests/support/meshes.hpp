#pragma once

#include "support/content.hpp"
#include "twinwake/model/library.hpp"

namespace twinwake::test {

/// Of the game's own hulls, under any of its rule sets.
[[nodiscard]] inline const model::Library& ourMeshes() {
    static const model::Library meshes{standard().flight.hulls, builtInPacks().reader(),
                                       standard().surface.scenery};
    return meshes;
}

[[nodiscard]] inline const model::Mesh& meshOf(std::string_view hull) {
    return ourMeshes()[ref<flight::Hull>(hull)];
}

/// Calls `check(hull, mesh)` for each of the game's own hulls.
void forEachDesign(auto check) {
    const Rows<flight::Hull>& hulls = standard().flight.hulls;
    for (const flight::Hull& hull : hulls)
        check(hull, ourMeshes()[hulls.refTo(hull)]);
}

} // namespace twinwake::test
