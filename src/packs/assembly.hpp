#pragma once

#include "row_maker.hpp"
#include "rule_sets.hpp"

namespace twinwake::packs {

inline constexpr auto rulesFileKeys = names("version", "base");

/// Fills one piece of content, of any form, from packs and then from changes to them.
class Assembly {
public:
    Assembly(const Form& form, FaultLog& log);

    /// Any kind that is neither in the form nor one of `otherKinds` is a fault.
    void addPack(const Pack& pack, NameList otherKinds = {});
    /// Only the rows of the form's kinds, leaving the rest of the pack to another assembly.
    void addOwnKindsOf(const Pack& pack);
    /// A rule set's table or a rules file, after every pack. The caller reads `ownKeys`.
    void addChanges(Passage table, NameList ownKeys);
    void fill(void* content);

    /// Logs a fault that was found in the finished content, at the line that is most to blame.
    void report(const RowFault& fault) const;

private:
    /// A table of kinds. Gives each entry to the maker of its rows, or keeps it for `fill`.
    void share(const Passage& table, NameList ownKeys, void (RowMaker::*take)(const Passage&));
    [[nodiscard]] bool followsFromAnotherFault(const std::string& key) const;

    const Form& form_;
    Reading reading_;
    std::map<std::string, RowMaker> makers_; ///< By kind.
    std::vector<Passage> plainTables_;
    std::vector<Passage> sources_; ///< Every table of kinds, in order.
    int layer_{};
};

} // namespace twinwake::packs
