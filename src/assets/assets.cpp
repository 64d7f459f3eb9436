#include "twinwake/assets/assets.hpp"

#include <stdexcept>
#include <string>

namespace twinwake::assets {

std::string_view text(std::string_view name) {
    for (const Asset& asset : all())
        if (asset.name == name) return asset.text;
    throw std::out_of_range{"no built-in asset is called " + std::string{name}};
}

} // namespace twinwake::assets
