#include "twinwake/storage/library.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/converters.hpp"

namespace twinwake::storage {
namespace {

std::vector<packs::FileFault> faultyMeshes(const game::Content& content,
                                           const packs::FileReader& read) {
    const model::Library meshes{content.flight.hulls, read, content.surface.scenery};
    std::vector<packs::FileFault> faults;
    for (const model::MeshFault& fault : meshes.faults())
        faults.push_back({fault.file, fault.line, fault.cause});
    for (const model::MeshFault& warning : meshes.warnings())
        faults.push_back({warning.file, warning.line, warning.cause, true});
    return faults;
}

} // namespace

Library::Library(DataFolder data, Edition edition, const Converters& converters,
                 std::vector<std::filesystem::path> packFolders)
    : data_{std::move(data)}, edition_{std::move(edition)}, converters_{&converters},
      catalogue_{{.builtIn = edition_.packs,
                  .installed = data_.packs(),
                  .added = std::move(packFolders),
                  .checkFiles = faultyMeshes}} {}

game::Recipe Library::recipe() const {
    game::Recipe recipe = catalogue_.recipe();
    recipe.ruleSet = edition_.ruleSet;
    return recipe;
}

game::SharedContent Library::contentFor(const game::Recipe& recipe,
                                        const std::filesystem::path& file) const {
    try {
        return content(recipe);
    } catch (const packs::MissingContent& missing) {
        throw MissingContent{file, missing.what()};
    } catch (const packs::FaultyContent& faulty) {
        throw MissingContent{file, "its packs cannot be loaded", linesOf(faulty.what()).front()};
    }
}

std::string Library::currentText(TextKind kind, const std::filesystem::path& file,
                                 std::size_t limit) const {
    const std::string text = readFile(file, limit);
    return converters_->upgraded(kind, text, file).value_or(text);
}

} // namespace twinwake::storage
