#include "twinwake/model/library.hpp"

#include "twinwake/assets/assets.hpp"
#include "twinwake/model/obj.hpp"

#include <fmt/core.h>

namespace twinwake::model {

const Library& Library::builtIn() {
    static const Library ours = [] {
        const auto asset = [](const std::string& name) {
            return std::string{assets::text("ships/" + name)};
        };
        Library library;
        for (const flight::ShipType type : every<flight::ShipType>) {
            const std::string file = fmt::format("{}.obj", nameOf(type));
            try {
                library.meshes_[type] = buildMesh(readObj(asset(file), asset));
            } catch (const ShapeError& error) {
                throw ShapeError{fmt::format("assets/ships/{}: {}", file, error.what())};
            }
        }
        return library;
    }();
    return ours;
}

bool Library::replace(std::string_view name, Mesh mesh) {
    const auto type = named<flight::ShipType>(name);
    if (type) meshes_[*type] = std::move(mesh);
    return type.has_value();
}

} // namespace twinwake::model
