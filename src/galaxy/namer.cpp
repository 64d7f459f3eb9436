#include "namer.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::galaxy {
namespace {

constexpr int mostRedraws = 64;
/// A few syllables soon run out of short names.
constexpr int redrawsAtEachLength = 8;

} // namespace

Namer::Namer(const ChartPlan& plan, Random random) : lengths_{plan.nameLengths}, random_{random} {
    for (const std::string& syllable : plan.syllables) {
        if (syllable.starts_with('-'))
            endings_.push_back(lowerCase(syllable.substr(1)));
        else
            syllables_.push_back(lowerCase(syllable));
    }
}

std::string Namer::next() {
    for (int draw = 0; draw < mostRedraws; ++draw) {
        const std::string name = spelt(draw / redrawsAtEachLength);
        const bool fits = draw < redrawsAtEachLength || name.size() <= longestName;
        if (!name.empty() && fits && taken_.insert(name).second) return capitalised(name);
    }
    const std::string repeated = spelt(0);
    return capitalised(repeated.empty() ? std::ranges::max(syllables_) : repeated);
}

std::string Namer::spelt(int extraSyllables) {
    std::string name;
    for (int left = random_.pick(lengths_) + extraSyllables; left > 0; --left)
        name += random_.pick(left == 1 && !endings_.empty() ? endings_ : syllables_);
    return name;
}

} // namespace twinwake::galaxy
