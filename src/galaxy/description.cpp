#include "phrases.hpp"
#include "twinwake/galaxy/system.hpp"
#include "twinwake/math/random.hpp"

#include <cassert>

namespace twinwake::galaxy {
namespace {

/// Writes out a phrase, with a choice from the named list in place of each {name}.
class GuideWriter {
public:
    explicit GuideWriter(const System& system)
        : system_{system},
          random_{Random::stream(std::uint64_t{system.seed.a} << 32 |
                                 std::uint64_t{system.seed.b} << 16 | system.seed.c)} {}

    std::string written(std::string_view phrase) {
        std::string text;
        for (std::size_t open{}; (open = phrase.find('{')) != std::string_view::npos;) {
            const std::size_t close = phrase.find('}');
            text += phrase.substr(0, open);
            text += chosen(phrase.substr(open + 1, close - open - 1));
            phrase.remove_prefix(close + 1);
        }
        return text.append(phrase);
    }

private:
    std::string chosen(std::string_view list) {
        if (list == "name") return system_.name;
        if (list == "politics") list = nameOf(system_.government);
        if (list == "work") list = isAgricultural(system_.economy) ? "farming" : "industry";
        const auto lists = phraseLists();
        const auto found = std::ranges::find(lists, list, &PhraseList::name);
        assert(found != lists.end());
        return written(random_.pick(found->phrases));
    }

    const System& system_;
    Random random_;
};

} // namespace

std::string descriptionOf(const System& system) {
    return GuideWriter{system}.written("{entry}");
}

} // namespace twinwake::galaxy
