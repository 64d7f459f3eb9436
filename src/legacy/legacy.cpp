#include "twinwake/legacy/legacy.hpp"

#include "controls/old_controls.hpp"
#include "data_folder.hpp"
#include "old_ids.hpp"
#include "replays/old_replay.hpp"
#include "saves/commander_files.hpp"
#include "saves/conversion.hpp"
#include "ships/foreign_ships.hpp"
#include "text/old_rules.hpp"
#include "text/old_text.hpp"

namespace twinwake::legacy {
namespace {

using std::filesystem::path;
using storage::IdKind;
using storage::TextKind;

/// An imported shape of the first was also drawn for the second.
constexpr auto standIns = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"cobra_mk_3", "cobra_mk_3_p"}, {"python", "python_p"}, {"asteroid", "rock_hermit"}});

std::span<const OldRow> oldRowsOf(IdKind kind) {
    switch (kind) {
    case IdKind::Hull: return oldShips;
    case IdKind::Weapon: return oldLasers;
    case IdKind::Arena: return oldArenas;
    case IdKind::RuleSet: break;
    }
    return oldRuleSets;
}

class OldFormats final : public storage::Converters {
public:
    explicit OldFormats(Ids ids) : ids_{ids} {}

    void carryOver(const storage::DataFolder& data) const override { carryOverTo(data.root); }

    [[nodiscard]] std::optional<std::string> upgraded(TextKind kind, std::string_view text,
                                                      const path& origin) const override {
        switch (kind) {
        case TextKind::Settings: return upgradedSettings(text);
        case TextKind::DuelOptions: return upgradedDuelSetUp(text, origin);
        case TextKind::Rules: return upgradedRules(text, origin, ids_);
        case TextKind::Scenario: return upgradedScenario(text, origin, ids_);
        case TextKind::Scores: break;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> currentId(IdKind kind,
                                                       std::string_view oldId) const override {
        const OldRow* row = oldRowNamed(oldRowsOf(kind), oldId);
        return row == nullptr ? std::nullopt : std::optional{std::string{row->in(ids_)}};
    }

    [[nodiscard]] std::optional<input::Bindings>
    bindingsByPlace(const storage::DataFolder& data, const input::Bindings& bindings,
                    const input::Keycaps& keycaps) const override {
        return oldKeysByPlace(data, bindings, keycaps);
    }

    [[nodiscard]] std::optional<input::PadLayout>
    padLayout(const storage::DataFolder& data, const input::RawPad& pad) const override {
        return oldPadLayout(data, pad);
    }

    [[nodiscard]] std::optional<storage::CommanderFile>
    commander(std::string_view bytes, const path& origin,
              const storage::Library& library) const override {
        return commanderFileIn(bytes, origin, library);
    }

    [[nodiscard]] std::vector<storage::CommanderFormat>
    commanderFormats(const storage::SavedCareer& career) const override {
        return classicFormatsFor(career);
    }

    [[nodiscard]] std::optional<std::string>
    exported(const storage::SavedCareer& career, const path& file,
             std::vector<std::string>& losses) const override {
        const bool asVersion1 = ids_ == Ids::Old && onOldChart(*career.content);
        if (isJsonFile(file) && !asVersion1) return std::nullopt;
        return inOldFormat(career, file, losses);
    }

    [[nodiscard]] std::string stageOf(const game::Commander& commander,
                                      const game::Content& content) const override {
        if (std::ranges::count(content.recipe.packs, oldPack) == 0)
            return Converters::stageOf(commander, content);
        return std::string{nameOf(stageReached(commander, content))};
    }

    [[nodiscard]] std::optional<storage::Replay>
    replay(std::string_view bytes, const path& origin,
           const storage::Library& library) const override {
        if (!isOldReplay(bytes)) return std::nullopt;
        return oldReplay(bytes, origin, library);
    }

    [[nodiscard]] std::optional<storage::ReplaySummary>
    replaySummary(std::string_view bytes, const path& origin) const override {
        if (!isOldReplay(bytes)) return std::nullopt;
        return oldReplaySummary(bytes, origin);
    }

    [[nodiscard]] std::vector<std::string> shipExtensions() const override {
        return {".txt", ".ssd", ".dsd", ".asm", ".bin"};
    }

    [[nodiscard]] Haul<ImportedShip> foreignShips(const model::ShipFile& file) const override {
        return shipsInForeignFile(file);
    }

    [[nodiscard]] std::string currentShip(std::string text) const override {
        constexpr std::string_view opening = "# elite ship format ";
        if (const std::size_t at = text.find(opening); at != std::string::npos)
            text.replace(at, opening.size(), "# twinwake ship format ");
        return text;
    }

    [[nodiscard]] std::string shipName(std::string_view written) const override {
        const OldRow* ship = oldRowNamed(oldShips, written);
        return std::string{ship != nullptr ? ship->id : written};
    }

    [[nodiscard]] std::vector<std::string> hullsReplacedBy(std::string_view name) const override {
        const OldRow* ship = oldRowNamed(oldShips, name);
        if (ship == nullptr) return {};
        std::vector<std::string> hulls{std::string{ship->in(ids_)}};
        for (const auto& [plain, variant] : standIns)
            if (plain == ship->id) hulls.emplace_back(variant);
        return hulls;
    }

private:
    Ids ids_;
};

} // namespace

const storage::Converters& converters() {
    static const OldFormats formats{Ids::Ours};
    return formats;
}

storage::Edition simEdition() {
    storage::Edition edition{.program = "elite",
                             .packs = {std::string{oldPack}},
                             .ruleSet = "modern",
                             .words = {{"hull", "ship"},
                                       {"hulls", "ships"},
                                       {"weapon", "laser"},
                                       {"weapons", "lasers"},
                                       {"skipper", "commander"},
                                       {"reach", "galaxy"},
                                       {"league", "light year"}},
                             .trafficSpeedUnit = oldTrafficSpeedUnit,
                             .seesFromCockpit = true,
                             .changedCareerRules = "classic"};
    for (const OldRow& ship : oldShips)
        edition.hullTitles.emplace_back(ship.id, ship.title);
    return edition;
}

const storage::Converters& simConverters() {
    static const OldFormats formats{Ids::Old};
    return formats;
}

} // namespace twinwake::legacy
