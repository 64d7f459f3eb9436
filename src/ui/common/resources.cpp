#include "common/resources.hpp"

#include "twinwake/storage/rules_file.hpp"
#include "twinwake/storage/ships.hpp"

namespace twinwake::ui {

Resources::Resources(Notices& notices, storage::Library& library, const storage::Settings& settings)
    : notices_{notices}, library_{library}, settings_{settings} {
    load();
}

void Resources::load() {
    for (std::string& warning : library_->catalogue().warnings())
        notices_->warn(std::move(warning));
    content_ = library_->content(library_->recipe());
    reloadShips();
}

game::SharedContent Resources::contentUnder(std::string_view ruleSet) {
    game::SharedContent made;
    if (notices_->attempt([&] { made = library_->content(recipeFor(*library_, ruleSet)); }))
        return made;

    // The player's changes are faulty, or the rule set has gone with its pack.
    game::Recipe unchanged = library_->recipe();
    for (const packs::RuleSetName& set : library_->catalogue().ruleSets(unchanged))
        if (sameName(set.id, ruleSet)) unchanged.ruleSet = set.id;
    return library_->content(unchanged);
}

model::Library Resources::meshesOf(const game::SharedContent& content) {
    if (content == content_) return meshes_;
    // Damage was reported when the usual content's shapes were read.
    return settings_.importedShips ? loadShips(*library_, *content).library
                                   : packedShips(*library_, *content);
}

void Resources::reload() {
    notices_->clear(); // What was wrong may have been mended.
    library_->reload();
    load();
}

void Resources::switchPack(std::string_view id, bool on) {
    if (notices_->attempt([&] { library_->catalogue().switchPack(id, on); })) load();
}

void Resources::reloadShips() {
    storage::LoadedShips loaded = settings_.importedShips
                                      ? loadShips(*library_, *content_)
                                      : storage::LoadedShips{packedShips(*library_, *content_)};
    meshes_ = std::move(loaded.library);
    for (std::string& problem : loaded.problems)
        notices_->warn(std::move(problem));
    ++reloads_;
}

} // namespace twinwake::ui
