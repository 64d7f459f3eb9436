#include "namer.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/math/random.hpp"

namespace twinwake::galaxy {
namespace {

constexpr int mostRedraws = 64;
/// A few syllables soon run out of short names.
constexpr int redrawsAtEachLength = 8;

} // namespace

Namer::Namer(const ChartPlan& plan) : plan_{plan} {
    for (const std::string& syllable : plan.syllables) {
        if (syllable.starts_with('-'))
            endings_.push_back(lowerCase(syllable.substr(1)));
        else
            syllables_.push_back(lowerCase(syllable));
    }
}

std::string Namer::nameFor(Seed seed) {
    std::string name = spelt(seed, 0);
    if (name.empty()) name = std::ranges::max(syllables_);
    if (plan_.namesRepeat || taken_.insert(name).second) return capitalised(name);

    Random random = Random::stream(seed.bits(), taken_.size());
    for (int redraw = 0; redraw < mostRedraws; ++redraw) {
        const std::string other = spelt(seedFrom(random.next()), redraw / redrawsAtEachLength);
        if (!other.empty() && other.size() <= longestName && taken_.insert(other).second)
            return capitalised(other);
    }
    return capitalised(name);
}

std::string Namer::spelt(Seed seed, int extraSyllables) const {
    std::string name;
    const bool longer = (seed.a & 0x40) != 0;
    for (int left = plan_.nameLengths[longer ? 1 : 0] + extraSyllables; left > 0; --left) {
        const auto& choices = left == 1 && !endings_.empty() ? endings_ : syllables_;
        name += choices[static_cast<std::size_t>(seed.c >> 8) % choices.size()];
        seed = seed.twisted();
    }
    return name;
}

} // namespace twinwake::galaxy
