#include "common/resources.hpp"

#include "twinwake/storage/ships.hpp"

namespace twinwake::ui {

Resources::Resources(Notices& notices, storage::DataFolder folder, bool withImports)
    : data{std::move(folder)}, notices_{notices} {
    reloadShips(withImports);
}

game::Rules Resources::rules(storage::RuleSet set) {
    game::Rules loaded = builtInRules(set);
    notices_->attempt([&] { loaded = loadRules(set, data); });
    return loaded;
}

void Resources::reloadShips(bool withImports) {
    storage::LoadedShips loaded =
        withImports ? loadShips(data) : storage::LoadedShips{model::Library::builtIn()};
    ships = std::move(loaded.library);
    for (std::string& problem : loaded.problems)
        notices_->warn(std::move(problem));
}

} // namespace twinwake::ui
