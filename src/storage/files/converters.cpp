#include "twinwake/storage/converters.hpp"

namespace twinwake::storage {

using std::filesystem::path;

void Converters::carryOver(const DataFolder& /*data*/) const {}

std::optional<std::string> Converters::upgraded(TextKind /*kind*/, std::string_view /*text*/,
                                                const path& /*origin*/) const {
    return std::nullopt;
}

std::optional<std::string> Converters::currentId(IdKind /*kind*/,
                                                 std::string_view /*oldId*/) const {
    return std::nullopt;
}

std::optional<input::Bindings>
Converters::bindingsByPlace(const DataFolder& /*data*/, const input::Bindings& /*bindings*/,
                            const input::Keycaps& /*keycaps*/) const {
    return std::nullopt;
}

std::optional<input::PadLayout> Converters::padLayout(const DataFolder& /*data*/,
                                                      const input::RawPad& /*pad*/) const {
    return std::nullopt;
}

std::optional<CommanderFile> Converters::commander(std::string_view /*bytes*/,
                                                   const path& /*origin*/,
                                                   const Library& /*library*/) const {
    return std::nullopt;
}

std::vector<CommanderFormat> Converters::commanderFormats(const SavedCareer& /*career*/) const {
    return {};
}

std::optional<std::string> Converters::exported(const SavedCareer& /*career*/, const path& /*file*/,
                                                std::vector<std::string>& /*losses*/) const {
    return std::nullopt;
}

std::string Converters::stageOf(const game::Commander& /*commander*/,
                                const game::Content& /*content*/) const {
    return "none";
}

std::optional<Replay> Converters::replay(std::string_view /*bytes*/, const path& /*origin*/,
                                         const Library& /*library*/) const {
    return std::nullopt;
}

std::optional<ReplaySummary> Converters::replaySummary(std::string_view /*bytes*/,
                                                       const path& /*origin*/) const {
    return std::nullopt;
}

std::vector<std::string> Converters::shipExtensions() const {
    return {};
}

model::Haul<model::ImportedShip> Converters::foreignShips(const model::ShipFile& /*file*/) const {
    return {};
}

std::string Converters::currentShip(std::string text) const {
    return text;
}

std::string Converters::shipName(std::string_view written) const {
    return std::string{written};
}

std::vector<std::string> Converters::hullsReplacedBy(std::string_view /*name*/) const {
    return {};
}

const Converters& noConverters() {
    static const Converters none;
    return none;
}

} // namespace twinwake::storage
