#pragma once

#include "twinwake/input/bindings.hpp"
#include "twinwake/input/pad_layout.hpp"
#include "twinwake/model/import.hpp"
#include "twinwake/storage/data_folder.hpp"
#include "twinwake/storage/replay_file.hpp"
#include "twinwake/storage/saved_career.hpp"

namespace twinwake::storage {

class Library;

/// The files that are kept as text.
enum class TextKind : std::uint8_t { Settings, DuelOptions, Scores, Rules, Scenario };

/// What an old id may have named.
enum class IdKind : std::uint8_t { Hull, Weapon, Arena, RuleSet };

/// The one way by which older and foreign formats reach storage. Each is asked before a file is
/// read in the current format, and gives nothing for a file that is not its business, as this class
/// does for every file. They refuse by throwing FileError; `origin` is for messages.
class Converters {
public:
    virtual ~Converters() = default;

    /// Called at the start, when the platform's own data folder is to be used.
    virtual void carryOver(const DataFolder& data) const;

    /// The whole file in the current version. Any mistake that is left in it is on its own line
    /// still.
    [[nodiscard]] virtual std::optional<std::string>
    upgraded(TextKind kind, std::string_view text, const std::filesystem::path& origin) const;
    /// The nearest row of the game's own pack to one that is known by an old id.
    [[nodiscard]] virtual std::optional<std::string> currentId(IdKind kind,
                                                               std::string_view oldId) const;

    /// The stored `bindings`, moved to the right places if their file named keys by label.
    [[nodiscard]] virtual std::optional<input::Bindings>
    bindingsByPlace(const DataFolder& data, const input::Bindings& bindings,
                    const input::Keycaps& keycaps) const;
    /// For a pad that has no layout, one that the player once chose or wrote.
    [[nodiscard]] virtual std::optional<input::PadLayout> padLayout(const DataFolder& data,
                                                                    const input::RawPad& pad) const;

    [[nodiscard]] virtual std::optional<CommanderFile>
    commander(std::string_view bytes, const std::filesystem::path& origin,
              const Library& library) const;
    [[nodiscard]] virtual std::vector<CommanderFormat>
    commanderFormats(const SavedCareer& career) const;
    /// In the format that the file's name implies. Adds a sentence for each thing that is lost.
    [[nodiscard]] virtual std::optional<std::string>
    exported(const SavedCareer& career, const std::filesystem::path& file,
             std::vector<std::string>& losses) const;
    /// How far a commander has got, as the `mission` key of the command line says it.
    [[nodiscard]] virtual std::string stageOf(const game::Commander& commander,
                                              const game::Content& content) const;

    [[nodiscard]] virtual std::optional<Replay> replay(std::string_view bytes,
                                                       const std::filesystem::path& origin,
                                                       const Library& library) const;
    /// `bytes` may be only the first `replayHeadSize` of the file.
    [[nodiscard]] virtual std::optional<ReplaySummary>
    replaySummary(std::string_view bytes, const std::filesystem::path& origin) const;

    /// Besides ".obj".
    [[nodiscard]] virtual std::vector<std::string> shipExtensions() const;
    /// From a file that is not OBJ: unpainted, under their raw names. Throws model::ShapeError.
    [[nodiscard]] virtual model::Haul<model::ImportedShip>
    foreignShips(const model::ShipFile& file) const;
    /// A stored ship's text, in the current format.
    [[nodiscard]] virtual std::string currentShip(std::string text) const;
    /// The name under which a ship from another game is stored.
    [[nodiscard]] virtual std::string shipName(std::string_view written) const;
    /// The ids of the hulls that a stored ship with an old name is drawn for, the nearest first.
    [[nodiscard]] virtual std::vector<std::string> hullsReplacedBy(std::string_view name) const;
};

/// One that knows no other format.
[[nodiscard]] const Converters& noConverters();

} // namespace twinwake::storage
