#pragma once

#include "twinwake/flight/ship_type.hpp"
#include "twinwake/model/mesh.hpp"

namespace twinwake::model {

/// The mesh that each type of ship is drawn with. Copy `builtIn()` to replace some.
class Library {
public:
    /// Our own designs, from assets/ships/, read on first use.
    [[nodiscard]] static const Library& builtIn();

    [[nodiscard]] const Mesh& operator[](flight::ShipType type) const { return meshes_[type]; }

    /// False, and nothing changed, if no type has that name.
    bool replace(std::string_view name, Mesh mesh);

private:
    Table<flight::ShipType, Mesh> meshes_;
};

} // namespace twinwake::model
