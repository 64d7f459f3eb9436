#pragma once

#include "rule_sets.hpp"
#include "twinwake/packs/catalogue.hpp"

namespace twinwake::packs {

/// The packs that were on disk at one moment, each judged after those that load before it.
class Shelf {
public:
    explicit Shelf(Sources sources);

    [[nodiscard]] const Sources& sources() const { return sources_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// What is wrong with the folder of installed packs, rather than with one of them.
    [[nodiscard]] const Faults& troubles() const { return troubles_; }
    /// The built-in ones too, in order of loading.
    [[nodiscard]] const PackList& inUse() const { return inUse_; }

    /// Built in or on disk. Null if there is none.
    [[nodiscard]] const Pack* find(std::string_view id) const;
    /// The game's own, and then these. Throws MissingContent.
    [[nodiscard]] PackList packsOf(const std::vector<std::string>& ids) const;
    /// Every fault of a pack that need not be on the shelf.
    [[nodiscard]] Faults check(const Pack& pack, Faults& cautions) const;

private:
    struct Found {
        Pack pack;
        bool added{};
    };

    [[nodiscard]] std::vector<Found> findPacks();
    /// Shelves a pack after those that it needs, and empties its place among the found.
    void shelve(std::vector<std::optional<Found>>& found, std::size_t index,
                const std::set<std::string>& off);
    [[nodiscard]] Faults faultsOf(const Pack& pack, PackList before, Faults& cautions) const;
    void checkMeshes(const Pack& pack, const game::Content& content, FaultLog& log,
                     Faults& cautions) const;

    Sources sources_;
    std::vector<Entry> entries_;
    std::vector<std::unique_ptr<const Pack>> packs_; ///< One for each entry.
    PackList inUse_;
    Faults troubles_;
};

/// Throws FileError for anything that is not a mesh of that pack, which may be null.
[[nodiscard]] const std::string& bytesOf(const Pack* pack, const PackFile& file);

} // namespace twinwake::packs
