#include "music.hpp"

#include "assembly.hpp"
#include "form_of.hpp"
#include "twinwake/music/score.hpp"
#include "words.hpp"

namespace twinwake::packs {
namespace {

/// Whether any of a pack's top-level keys is one of these.
bool holdsAnyOf(const Pack& pack, const std::vector<std::string_view>& kinds) {
    for (const PackDocument& document : pack.documents)
        for (const TomlValue& entry : document.root.entries())
            if (std::ranges::count(kinds, plainName(entry.key())) != 0) return true;
    return false;
}

} // namespace

const Form& musicForm() {
    return formOf<music::Book>();
}

music::SharedBook musicOf(const PackList& packs, FaultLog& log) {
    Assembly assembly{musicForm(), log};
    for (const Pack* pack : packs)
        assembly.addOwnKindsOf(*pack);
    auto book = std::make_shared<music::Book>();
    assembly.fill(book.get());
    for (const music::Piece& piece : book->pieces) {
        RowFaults faults;
        std::ignore = scoreOf(piece, faults);
        for (const RowFault& fault : faults)
            assembly.report(fault);
    }
    return book;
}

bool holdsMusic(const Pack& pack) {
    return holdsAnyOf(pack, musicForm().keys());
}

bool holdsOnlyMusic(const Pack& pack) {
    return holdsMusic(pack) && !holdsAnyOf(pack, contentForm().keys()) &&
           !holdsAnyOf(pack, {"rules"});
}

} // namespace twinwake::packs
